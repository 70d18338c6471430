//! A machine as rows of text, in which wheels are `1` to `9`, then `a` to `w`.

use std::fmt;

use super::{Cell, Machine, Placed, Tile, Wheel, WheelNumber};
use crate::sim::{Misfit, wheel::drawn};

impl Machine {
    /// The character that draws a wheel, or `?` for a number that no wheel can have.
    pub fn symbol(wheel: WheelNumber) -> char {
        drawn::symbol(wheel)
    }

    /// Reads rows of tiles and wheels, top first. `wheels` has their teeth, from wheel 1.
    pub fn from_rows(rows: &[impl AsRef<str>], wheels: &[Wheel]) -> Result<Self, Misfit> {
        let (tiles, cells) = drawn::split(rows, wheels.len())?;
        let placed = cells.into_iter().zip(wheels).map(|(cell, &wheel)| Placed { cell, wheel });
        Self::new(tiles, placed.collect())
    }

    /// The rows as text, top first.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |cell| match self.grid.get(cell) {
            Some(Tile::Iron) if let Some(wheel) = self.wheel_at(cell) => Self::symbol(wheel),
            tile => Tile::symbol(tile),
        };
        let row = |y| (0..self.width()).map(|x| symbol(Cell::new(x, y))).collect();
        (0..self.height()).rev().map(row).collect()
    }

    /// Each wheel in `0` and `1`.
    pub(super) fn digits(&self) -> Vec<String> {
        self.teeth().map(Wheel::digits).collect()
    }

    pub(super) fn teeth(&self) -> impl Iterator<Item = Wheel> + Clone {
        self.wheels.iter().map(|placed| placed.wheel)
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&[self.rows(), self.digits()].concat().join("\n"))
    }
}
