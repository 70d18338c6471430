//! The tiles that each column has beyond those that a goal leaves it room for.

use super::{Goal, Grid};
use crate::sim::packing::set_bits;

/// Counts one grid after another. It remembers the last, and looks only at the cells that differ.
#[derive(Default)]
pub(super) struct Columns {
    solid: Vec<u64>,
    /// For each column, the room that its tiles leave, which is negative if they are too many.
    room: Vec<i32>,
    with_spare: Vec<u64>,
    spare: u32,
}

impl Columns {
    /// For grids of this one's size. Only `Flatten` and `Shape` have anything to count.
    pub fn new(goal: &Goal, grid: &Grid) -> Self {
        let room = match goal {
            Goal::Flatten(line) => vec![line.number().min(grid.height()) as i32; grid.width()],
            Goal::Shape(shape) => {
                let mut room = vec![0; grid.width()];
                shape.for_each_tile(|x, _| room[x] += 1);
                room
            }
            _ => return Self::default(),
        };
        Self { solid: vec![0; grid.words.len()], room, with_spare: vec![0; grid.stride], spare: 0 }
    }

    /// The spare tiles of all columns.
    pub fn count_spare(&mut self, grid: &Grid) -> u32 {
        for (index, (known, word)) in self.solid.iter_mut().zip(&grid.words).enumerate() {
            for bit in set_bits(std::mem::replace(known, word.solid) ^ word.solid) {
                let place = index % grid.stride;
                let room = &mut self.room[place * 64 + bit];
                let before = *room;
                *room += if word.solid >> bit & 1 == 1 { -1 } else { 1 };
                self.spare = self.spare.wrapping_add_signed(before.min(0) - (*room).min(0));
                self.with_spare[place] ^= u64::from((before < 0) != (*room < 0)) << bit;
            }
        }
        self.spare
    }

    /// A row with a cell in each column of the last grid that has tiles to spare.
    pub fn with_spare(&self) -> &[u64] {
        &self.with_spare
    }
}
