//! The goals that a position would meet, in a form that is quick to compare.

use super::{
    super::{Cell, Goal, Machine, Wheel},
    theme::Theme,
    workshop::WIDTH,
};
use crate::sim::{
    tiles::{self, Word},
    wheel,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Aim {
    gems: Gems,
    /// A bit for each wheel that is to show the pole that it does not at the start.
    lamps: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Gems {
    Anywhere,
    OnTheFloor,
    In(Cells),
}

/// A bit for each cell, counted along the rows from the floor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cells(u128);

impl Cells {
    pub fn of(machine: &Machine, part: fn(&Word) -> u64) -> Self {
        let rows = machine.grid.words.iter().rev();
        Self(rows.fold(0, |cells, row| cells << WIDTH | u128::from(part(row))))
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let left = std::iter::successors(Some(self.0), |bits| Some(bits & bits.checked_sub(1)?));
        let bits = left.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize);
        bits.map(|bit| Cell::new(bit % WIDTH, bit / WIDTH))
    }
}

impl Aim {
    /// Visits each aim of the theme that `position` meets.
    pub fn for_each(
        start: &Machine,
        position: &Machine,
        theme: Theme,
        mut visit: impl FnMut(Self),
    ) {
        let top = |machine: &Machine, index: usize| machine.wheels[index].wheel.pole(Wheel::TOP);
        let differs = |&index: &usize| top(start, index) != top(position, index);
        let lamps = || (0..start.wheels.len()).filter(differs).map(|index| 1 << index);
        let gems = Cells::of(position, |row| row.gem);
        // A socket behind a tile would be hard to see.
        let in_the_open = gems.0 != 0 && gems.iter().all(|cell| start.grid.get(cell).is_none());
        match theme {
            Theme::Lamps => {
                for one in lamps() {
                    lamps()
                        .for_each(|other| visit(Self { gems: Gems::Anywhere, lamps: one | other }));
                }
            }
            _ if !in_the_open => {}
            Theme::Both => lamps().for_each(|lamps| visit(Self { gems: Gems::In(gems), lamps })),
            Theme::Carrying | Theme::Lifting | Theme::Dropping => {
                visit(Self { gems: Gems::In(gems), lamps: 0 });
                if gems.iter().all(|cell| cell.y == 0) {
                    visit(Self { gems: Gems::OnTheFloor, lamps: 0 });
                }
            }
        }
    }

    pub fn goal(self, start: &Machine) -> Option<Goal> {
        let of_gems = match self.gems {
            Gems::Anywhere => None,
            Gems::OnTheFloor => Some(tiles::Goal::Deliver),
            Gems::In(cells) => Some(tiles::Goal::place(&start.grid, cells.iter())),
        };
        let lamp = |(index, wheel): (usize, Wheel)| {
            (self.lamps >> index & 1 == 1).then(|| wheel.flipped(Wheel::TOP).pole(Wheel::TOP))
        };
        let poles = (self.lamps != 0).then(|| start.teeth().enumerate().map(lamp).collect());
        let of_wheels = poles.map(wheel::Goal::Top).map(Goal::Wheels);
        Goal::from_parts(of_gems.map(Goal::Tiles).into_iter().chain(of_wheels).collect())
    }
}
