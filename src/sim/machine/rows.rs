//! A machine as rows of text, in which wheels are `1` to `9`, then `a` to `w`.

use std::fmt;

use super::{Cell, Grid, Machine, Placed, Tile, Wheel, WheelNumber};
use crate::sim::Misfit;

/// The base in which each wheel's number is one digit. That stops just short of `x`.
const BASE: u32 = Machine::MOST_WHEELS as u32 + 1;

/// The wheel that a character draws.
pub(super) fn wheel_of(symbol: char) -> Option<WheelNumber> {
    symbol.to_digit(BASE).filter(|&digit| digit > 0).map(|digit| WheelNumber::new(digit as usize))
}

/// Each wheel that is drawn in `rows`, in reading order.
pub(super) fn drawn_wheels(rows: &[impl AsRef<str>]) -> impl Iterator<Item = (WheelNumber, Cell)> {
    rows.iter().zip((0..rows.len()).rev()).flat_map(|(row, y)| {
        let drawn = move |(x, symbol)| Some((wheel_of(symbol)?, Cell::new(x, y)));
        row.as_ref().chars().enumerate().filter_map(drawn)
    })
}

impl Machine {
    /// The character that draws a wheel, or `?` for a number that no wheel can have.
    pub fn symbol(wheel: WheelNumber) -> char {
        let digit = u32::try_from(wheel.number()).ok().filter(|&digit| digit > 0);
        digit.and_then(|digit| char::from_digit(digit, BASE)).unwrap_or('?')
    }

    /// Reads rows of tiles and wheels, top first. `wheels` has their teeth, from wheel 1.
    pub fn from_rows(rows: &[impl AsRef<str>], wheels: &[Wheel]) -> Result<Self, Misfit> {
        let bare = |row: &_| AsRef::<str>::as_ref(row).replace(|c| wheel_of(c).is_some(), ".");
        let tiles = Grid::from_rows(&rows.iter().map(bare).collect::<Vec<_>>())?;
        let mut cells = vec![None; wheels.len()];
        for (wheel, cell) in drawn_wheels(rows) {
            let vacant = cells.get_mut(wheel.index()).filter(|place| place.is_none());
            *vacant.ok_or(Misfit::WheelPlace(wheel))? = Some(cell);
        }
        let place = |(index, (cell, &wheel)): (_, (Option<_>, _))| {
            let cell = cell.ok_or(Misfit::WheelPlace(WheelNumber::from_index(index)))?;
            Ok(Placed { cell, wheel })
        };
        let placed = cells.into_iter().zip(wheels).enumerate().map(place);
        Self::new(tiles, placed.collect::<Result<_, _>>()?)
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

    pub(super) fn teeth(&self) -> impl Iterator<Item = Wheel> {
        self.wheels.iter().map(|placed| placed.wheel)
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&[self.rows(), self.digits()].concat().join("\n"))
    }
}
