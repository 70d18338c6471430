//! A machine that is being built, and the rules by which pieces are put in it.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{
    super::{Cell, Grid, Machine, Placed, Side, Tile, Wheel},
    story::Mover,
    theme::Theme,
};
use crate::sim::difficulty::below;

pub const WIDTH: usize = 11;
/// The top row stays empty, so that a miner can always miss.
pub const HEIGHT: usize = 9;
const MOST_WHEELS: usize = 7;

/// Teeth that can be read at a glance: all alike, one run of the other pole, or two opposite.
const PATTERNS: [u8; 10] = [0, 0, 0, 0, 0b1, 0b1, 0b11, 0b111, 0b1111, 0b1_0001];

/// A step to a neighbouring cell.
pub type Way = (isize, isize);
pub const UP: Way = (0, 1);
pub const RIGHT: Way = (1, 0);
pub const DOWN: Way = (0, -1);
pub const LEFT: Way = (-1, 0);

pub fn step(cell: Cell, (dx, dy): Way, times: isize) -> Cell {
    cell.offset(dx * times, dy * times)
}

/// The tooth that points this way.
pub fn tooth(way: Way) -> usize {
    match way {
        UP => Wheel::TOP,
        RIGHT => Wheel::RIGHT,
        DOWN => Wheel::BOTTOM,
        _ => Wheel::LEFT,
    }
}

pub struct Workshop<'a> {
    pub rng: &'a mut Rng,
    pub theme: Theme,
    /// With iron where the wheels are.
    pub grid: Grid,
    pub wheels: Vec<Placed>,
    pub first: Side,
    /// Where things come to rest in the best win so far.
    pub visits: &'a [(Cell, Mover)],
    /// The ways of loads, which a frame keeps away from.
    pub clear: Vec<Cell>,
    /// New pieces that are still to be given a frame.
    pub unframed: Vec<Cell>,
}

impl<'a> Workshop<'a> {
    pub fn empty(rng: &'a mut Rng, theme: Theme) -> Self {
        let first = if rng.bool() { Side::Left } else { Side::Right };
        let (grid, wheels) = (Grid::empty(WIDTH, HEIGHT), Vec::new());
        Self {
            rng,
            theme,
            grid,
            wheels,
            first,
            visits: &[],
            clear: Vec::new(),
            unframed: Vec::new(),
        }
    }

    pub fn round(
        machine: &Machine,
        visits: &'a [(Cell, Mover)],
        rng: &'a mut Rng,
        theme: Theme,
    ) -> Self {
        let Machine { grid, wheels, side: first, .. } = machine.clone();
        let clear = visits.iter().map(|&(cell, _)| cell).collect();
        Self { rng, theme, grid, wheels, first, visits, clear, unframed: Vec::new() }
    }

    /// The machine, if all of it can be held up. Its wheels are numbered in reading order.
    pub fn finish(mut self) -> Option<Machine> {
        for cell in std::mem::take(&mut self.unframed) {
            self.frame(cell)?;
        }
        self.wheels.sort_by_key(|placed| (Reverse(placed.cell.y), placed.cell.x));
        let machine = Machine::new(self.grid, self.wheels).ok()?.with_side(self.first);
        machine.at_rest.then_some(machine)
    }

    pub fn chance(&mut self, per_cent: usize) -> bool {
        below(self.rng, 100) < per_cent
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(below(self.rng, options.len().max(1))).copied()
    }

    pub fn wheel_in(&self, cell: Cell) -> Option<Wheel> {
        self.wheels.iter().find(|placed| placed.cell == cell).map(|placed| placed.wheel)
    }

    pub fn is_iron(&self, cell: Cell) -> bool {
        self.grid.get(cell) == Some(Tile::Iron) && self.wheel_in(cell).is_none()
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        cell.x < WIDTH && cell.y < HEIGHT - 1 && self.grid.get(cell).is_none()
    }

    /// The neighbours that are not air.
    pub fn touching(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.neighbours().into_iter().filter(|&next| self.grid.get(next).is_some())
    }

    /// Puts a tile in a free cell that touches nothing but some of `joined`.
    pub fn put(&mut self, cell: Cell, tile: Tile, joined: &[Cell]) -> Option<()> {
        let fits = self.is_free(cell) && self.touching(cell).all(|next| joined.contains(&next));
        fits.then(|| self.grid.set(cell, Some(tile)))
    }

    /// The same for a wheel, whose teeth mostly grip what they face.
    pub fn put_wheel(&mut self, cell: Cell, joined: &[Cell]) -> Option<()> {
        (self.wheels.len() < MOST_WHEELS).then_some(())?;
        self.put(cell, Tile::Iron, joined)?;
        let wheel = self.teeth_for(cell);
        self.wheels.push(Placed { cell, wheel });
        Some(())
    }

    pub fn teeth_for(&mut self, cell: Cell) -> Wheel {
        let pattern = PATTERNS[below(self.rng, PATTERNS.len())];
        let mut wheel = Wheel::default();
        for _ in 0..3 {
            let bits = if self.rng.bool() { pattern } else { !pattern };
            wheel = Wheel::from_bits(bits).turned(below(self.rng, Wheel::TEETH) as i32);
            if [UP, RIGHT, DOWN, LEFT].into_iter().all(|way| !self.slips(cell, wheel, way)) {
                break;
            }
        }
        wheel
    }

    fn slips(&self, cell: Cell, wheel: Wheel, way: Way) -> bool {
        let (next, own) = (step(cell, way, 1), wheel.pole(tooth(way)));
        let facing = self.wheel_in(next).map(|other| other.pole(tooth((-way.0, -way.1))));
        facing == Some(own) || self.grid.get(next) == Some(Tile::Magnet(own))
    }
}
