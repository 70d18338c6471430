//! Wheels drawn in rows of tiles, as `1` to `9` and then `a` to `w`.

use super::WheelNumber;
use crate::sim::{
    Misfit,
    tiles::{Cell, Grid},
};

/// The most wheels that each have a character. They stop just short of `x`.
pub const MOST: usize = 32;
const BASE: u32 = MOST as u32 + 1;

/// The character that draws a wheel, or `?` for a number that has none.
pub fn symbol(wheel: WheelNumber) -> char {
    let digit = u32::try_from(wheel.number()).ok().filter(|&digit| digit > 0);
    digit.and_then(|digit| char::from_digit(digit, BASE)).unwrap_or('?')
}

/// The wheel that a character draws.
pub fn wheel_of(symbol: char) -> Option<WheelNumber> {
    symbol.to_digit(BASE).filter(|&digit| digit > 0).map(|digit| WheelNumber::new(digit as usize))
}

/// Each wheel that is drawn in `rows`, in reading order.
pub fn drawn_wheels(rows: &[impl AsRef<str>]) -> impl Iterator<Item = (WheelNumber, Cell)> {
    rows.iter().zip((0..rows.len()).rev()).flat_map(|(row, y)| {
        let drawn = move |(x, symbol)| Some((wheel_of(symbol)?, Cell::new(x, y)));
        row.as_ref().chars().enumerate().filter_map(drawn)
    })
}

/// The tiles of `rows`, and the cells of its `wheels`, each of which must be drawn once.
pub fn split(rows: &[impl AsRef<str>], wheels: usize) -> Result<(Grid, Vec<Cell>), Misfit> {
    let bare = |row: &_| AsRef::<str>::as_ref(row).replace(|c| wheel_of(c).is_some(), ".");
    let tiles = Grid::from_rows(&rows.iter().map(bare).collect::<Vec<_>>())?;
    let mut cells = vec![None; wheels];
    for (wheel, cell) in drawn_wheels(rows) {
        let vacant = cells.get_mut(wheel.index()).filter(|place| place.is_none());
        *vacant.ok_or(Misfit::WheelPlace(wheel))? = Some(cell);
    }
    let found = |(index, cell): (_, Option<_>)| {
        cell.ok_or(Misfit::WheelPlace(WheelNumber::from_index(index)))
    };
    Ok((tiles, cells.into_iter().enumerate().map(found).collect::<Result<_, _>>()?))
}
