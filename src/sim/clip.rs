//! A copied part of a board, and the plain text that it travels as.

#![allow(missing_docs, reason = "public only for the editor, and hidden from the library's pages")]

use std::{fmt, str::FromStr};

use super::{
    Misfit,
    tiles::{Area, Cell, Grid, LONGEST_SIDE, Tile},
    wheel::{Pole, Wheel, WheelNumber, drawn},
};

/// What is to be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Area(Area),
    Wheel(WheelNumber),
}

/// A wheel with all that travels with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bay {
    pub wheel: Wheel,
    pub crank: bool,
    pub lamp: Option<Pole>,
}

/// A block of tiles, and the wheels among them. It displays as its rows and then a wheel to a
/// line, such as `NNSNNNNN crank S` for one with a crank and a lamp, and parses from the same.
/// A line such as `socket 3 1` gives a socket's column and height in the block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// With air where the wheels are.
    tiles: Grid,
    wheels: Vec<(Cell, Bay)>,
    sockets: Vec<Cell>,
}

const CRANK: &str = "crank";
const SOCKET: &str = "socket";

impl Clip {
    /// What lies in `area` of `tiles`, `wheels` and `sockets`, if any of it is inside the grid.
    pub(super) fn of(
        area: Area,
        tiles: &Grid,
        wheels: impl IntoIterator<Item = (Cell, Bay)>,
        sockets: Vec<Cell>,
    ) -> Option<Self> {
        let low = Some(area.low).filter(|&low| tiles.contains(low))?;
        let width = area.high.x.min(tiles.width() - 1).checked_sub(low.x)? + 1;
        let height = area.high.y.min(tiles.height() - 1).checked_sub(low.y)? + 1;
        let own =
            |cell: Cell| area.contains(cell).then(|| Cell::new(cell.x - low.x, cell.y - low.y));
        let mut block = Grid::empty(width, height);
        for (cell, tile) in tiles.tiles().filter_map(|(cell, tile)| Some((own(cell)?, tile))) {
            block.set(cell, Some(tile));
        }
        let wheels = wheels.into_iter().filter_map(|(cell, bay)| Some((own(cell)?, bay)));
        let sockets = sockets.into_iter().filter_map(own).collect();
        Some(Self { tiles: block, wheels: wheels.collect(), sockets })
    }

    /// Wheels side by side.
    pub(super) fn of_wheels(bays: &[Bay]) -> Self {
        let wheels = bays.iter().enumerate().map(|(x, &bay)| (Cell::new(x, 0), bay));
        Self { tiles: Grid::empty(bays.len(), 1), wheels: wheels.collect(), sockets: Vec::new() }
    }

    pub fn wheel_count(&self) -> usize {
        self.wheels.len()
    }

    /// The cells that it covers from `top_left`, down to the floor at most.
    pub fn area_at(&self, top_left: Cell) -> Area {
        let right = top_left.x.saturating_add(self.tiles.width() - 1);
        Area::between(
            top_left,
            Cell::new(right, top_left.y.saturating_sub(self.tiles.height() - 1)),
        )
    }

    /// Each of its cells as laid from `top_left`, with what it holds. Some may lie off the board.
    pub fn tiles_at(&self, top_left: Cell) -> impl Iterator<Item = (Cell, Option<Tile>)> {
        let cells = Area::whole(&self.tiles).cells();
        cells.filter_map(move |cell| Some((self.laid(cell, top_left)?, self.tiles.get(cell))))
    }

    pub(super) fn wheels_at(&self, top_left: Cell) -> impl Iterator<Item = (Cell, Bay)> {
        self.wheels.iter().filter_map(move |&(cell, bay)| Some((self.laid(cell, top_left)?, bay)))
    }

    /// Its sockets as laid from `top_left`. Some may lie off the board.
    pub fn sockets_at(&self, top_left: Cell) -> impl Iterator<Item = Cell> {
        self.sockets.iter().filter_map(move |&cell| self.laid(cell, top_left))
    }

    pub(super) fn bays(&self) -> impl Iterator<Item = Bay> {
        self.wheels.iter().map(|&(_, bay)| bay)
    }

    fn laid(&self, cell: Cell, top_left: Cell) -> Option<Cell> {
        let down = self.tiles.height() - 1 - cell.y;
        Some(Cell::new(top_left.x.checked_add(cell.x)?, top_left.y.checked_sub(down)?))
    }
}

impl fmt::Display for Clip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.tiles.rows();
        for (index, &(Cell { x, y }, Bay { wheel, crank, lamp })) in self.wheels.iter().enumerate()
        {
            let symbol = drawn::symbol(WheelNumber::from_index(index));
            lines[self.tiles.height() - 1 - y].replace_range(x..=x, &symbol.to_string());
            let words = [
                Some(wheel.to_string()),
                crank.then(|| CRANK.into()),
                lamp.map(|pole| pole.letter().into()),
            ];
            lines.push(words.into_iter().flatten().collect::<Vec<_>>().join(" "));
        }
        lines.extend(
            self.sockets.iter().map(|cell| format!("{SOCKET} {} {}", cell.x + 1, cell.y + 1)),
        );
        f.write_str(&lines.join("\n"))
    }
}

/// Lines may also be as a level file has them, in quotes and with commas and comments.
/// Wheels with no rows stand side by side.
impl FromStr for Clip {
    type Err = Misfit;

    fn from_str(text: &str) -> Result<Self, Misfit> {
        let is_padding = |c: char| crate::text::is_space(c) || matches!(c, '"' | ',' | '\u{feff}');
        let lines = (text.split(['\n', '\r']))
            .map(|line| line.split_once("//").map_or(line, |(line, _)| line))
            .map(|line| line.trim_matches(is_padding))
            .filter(|line| !line.is_empty());
        let (mut rows, mut bays, mut sockets) = (Vec::new(), Vec::new(), Vec::new());
        for line in lines {
            // No row reads as teeth: eight such characters would draw some wheel twice.
            match read_bay(line) {
                Some(bay) => bays.push(bay),
                None if let Some(cell) = read_socket(line) => sockets.push(cell),
                None => rows.push(line),
            }
            if line.len().max(rows.len()) > LONGEST_SIDE || bays.len() > drawn::MOST {
                return Err(Misfit::TooLarge);
            }
        }
        if rows.is_empty() && !bays.is_empty() {
            return Ok(Self::of_wheels(&bays));
        }
        let (tiles, cells) = drawn::split(&rows, bays.len())?;
        if !sockets.iter().all(|&cell| tiles.contains(cell)) {
            return Err(Misfit::GoalSize);
        }
        Ok(Self { tiles, wheels: cells.into_iter().zip(bays).collect(), sockets })
    }
}

fn read_socket(line: &str) -> Option<Cell> {
    let (column, height) = line.strip_prefix(SOCKET)?.trim_start().split_once(' ')?;
    let from_one = |word: &str| word.trim().parse::<usize>().ok()?.checked_sub(1);
    Some(Cell::new(from_one(column)?, from_one(height)?))
}

fn read_bay(line: &str) -> Option<Bay> {
    let mut words = line.split_whitespace();
    let mut bay = Bay { wheel: words.next()?.parse().ok()?, crank: false, lamp: None };
    for word in words {
        match word {
            CRANK => bay.crank = true,
            pole => bay.lamp = Some(Pole::from_symbol(pole.parse().ok()?).ok()?),
        }
    }
    Some(bay)
}
