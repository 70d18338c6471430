//! The smallest changes to a board, which the solver tries on a designer's behalf.

use std::fmt;

use super::{
    tiles::{Cell, Grid, Height, Tile, TileEdit},
    wheel::{Pole, Wheel, WheelNumber},
};

/// A single change to a board. It displays in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tweak {
    /// A cell becomes this tile, or air.
    Cell(Cell, Option<Tile>),
    /// A wheel's tooth, counted from 0 at 12 o'clock, flips to this pole.
    Tooth(WheelNumber, usize, Pole),
    /// The socket in the first cell moves to the second, which is next to it.
    Socket(Cell, Cell),
}

/// One thing on a board, which could be taken away. It displays in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// The tile in a cell.
    Tile(Cell),
    /// A wheel.
    Wheel(WheelNumber),
}

/// Something that a move can do, which a designer may want a win to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feat {
    /// A slip lets something fall.
    Slip,
    /// A wheel moves a magnet's load.
    Pull,
    /// It moves one up.
    Lift,
}

/// What a position is made of, whichever puzzle it is of.
pub(crate) struct Contents<'a> {
    /// Every cell that stops a stick.
    pub solids: Option<&'a Grid>,
    pub wheels: Vec<Wheel>,
}

impl Contents<'_> {
    /// Whether it has this wheel, or this cell, which may be air.
    pub fn has(&self, piece: Piece) -> bool {
        match piece {
            Piece::Tile(cell) => self.solids.is_some_and(|grid| grid.contains(cell)),
            Piece::Wheel(wheel) => wheel.index() < self.wheels.len(),
        }
    }
}

impl Tweak {
    /// The cell or the wheel that it changes.
    pub fn piece(self) -> Piece {
        match self {
            Self::Cell(cell, _) | Self::Socket(cell, _) => Piece::Tile(cell),
            Self::Tooth(wheel, ..) => Piece::Wheel(wheel),
        }
    }

    /// Each free cell that holds no gem, as each other of air, mineral and iron.
    pub(super) fn of_cells(grid: &Grid, is_free: impl Fn(Cell) -> bool) -> Vec<Self> {
        let rows = (0..grid.height()).rev();
        let cells = rows.flat_map(|y| (0..grid.width()).map(move |x| Cell::new(x, y)));
        let others = |cell| {
            let tiles = [None, Some(Tile::Mineral), Some(Tile::Iron)].into_iter();
            tiles
                .filter(move |&tile| tile != grid.get(cell))
                .map(move |tile| Self::Cell(cell, tile))
        };
        let open = |&cell: &Cell| is_free(cell) && grid.get(cell) != Some(Tile::Gem);
        cells.filter(open).flat_map(others).collect()
    }

    /// Each socket, moved to each cell next to it that has none.
    pub(super) fn of_sockets(grid: &Grid, sockets: &[Cell]) -> Vec<Self> {
        let moves = sockets.iter().flat_map(|&from| from.neighbours().map(|to| (from, to)));
        let free = moves.filter(|(_, to)| grid.contains(*to) && !sockets.contains(to));
        free.map(|(from, to)| Self::Socket(from, to)).collect()
    }

    /// The edits that make it, if it is a change to tiles or sockets.
    pub(super) fn tile_edits(self) -> Option<Vec<TileEdit>> {
        let mark = |cell, marked| TileEdit::PaintSockets(vec![cell], marked);
        match self {
            Self::Cell(cell, tile) => Some(vec![TileEdit::Paint(vec![cell], tile)]),
            Self::Socket(from, to) => Some(vec![mark(from, false), mark(to, true)]),
            Self::Tooth(..) => None,
        }
    }

    /// Each tooth of each wheel, flipped.
    pub(super) fn of_teeth(wheels: impl Iterator<Item = Wheel>) -> Vec<Self> {
        let flips = |(index, wheel): (usize, Wheel)| {
            let number = WheelNumber::from_index(index);
            let flip = move |tooth| Self::Tooth(number, tooth, wheel.flipped(tooth).pole(tooth));
            (0..Wheel::TEETH).map(flip)
        };
        wheels.enumerate().flat_map(flips).collect()
    }
}

impl Piece {
    pub(super) fn of_tiles(grid: &Grid) -> impl Iterator<Item = Self> {
        grid.tiles().map(|(cell, _)| Self::Tile(cell))
    }

    pub(super) fn of_wheels(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(|index| Self::Wheel(WheelNumber::from_index(index)))
    }
}

/// A cell as a player would find it, counted from 1.
fn place(cell: Cell) -> String {
    format!("column {}, height {}", cell.x + 1, Height::from_y(cell.y))
}

impl fmt::Display for Tweak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell, tile) => {
                let what = match tile {
                    None => "air",
                    Some(Tile::Mineral) => "mineral",
                    Some(Tile::Gem) => "a gem",
                    Some(Tile::Iron) => "iron",
                    Some(Tile::Magnet(Pole::N)) => "an N magnet",
                    Some(Tile::Magnet(Pole::S)) => "an S magnet",
                };
                write!(f, "{} becomes {what}", place(cell))
            }
            Self::Socket(from, to) => {
                write!(f, "the socket at {} moves to {}", place(from), place(to))
            }
            Self::Tooth(wheel, tooth, pole) => {
                write!(f, "wheel {wheel}, tooth {} becomes {}", tooth + 1, pole.letter())
            }
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Tile(cell) => write!(f, "the tile at {}", place(cell)),
            Self::Wheel(wheel) => write!(f, "wheel {wheel}"),
        }
    }
}
