//! The small words of tiles and sticks.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{sim::wheel::Pole, text::ron::fields::number};

/// A row's number, counted from 1 at the floor. Throwing at a height is a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Height(#[serde(with = "number")] usize);

impl Height {
    /// The height that a player calls `number`. Whether it exists is for a cave to say.
    pub const fn new(number: usize) -> Self {
        Self(number)
    }

    /// The height of a [`Cell::y`].
    pub const fn from_y(y: usize) -> Self {
        Self(y + 1)
    }

    /// The number that a player sees.
    pub const fn number(self) -> usize {
        self.0
    }

    /// The [`Cell::y`] of this height. That of height 0 lies outside every cave.
    pub const fn y(self) -> usize {
        self.0.wrapping_sub(1)
    }
}

impl fmt::Display for Height {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A place in a cave, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Columns from the left wall.
    pub x: usize,
    /// Rows from the floor.
    pub y: usize,
}

impl Cell {
    /// The cell `x` from the left wall and `y` from the floor.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The cell `dx` to the right and `dy` up. Past a wall or the floor it lies outside every cave.
    #[must_use]
    pub const fn offset(self, dx: isize, dy: isize) -> Self {
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// The cells above, to the right, below and to the left.
    pub fn neighbours(self) -> [Self; 4] {
        [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(dx, dy)| self.offset(dx, dy))
    }
}

/// What fills a cell that is not air.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// `x`: breaks when hit.
    Mineral,
    /// `*`: breaks when hit, and counts toward goals.
    Gem,
    /// `#`: never breaks.
    Iron,
    /// `+` for N and `-` for S: never breaks, and a wheel grips it or slips. Only machines have it.
    Magnet(Pole),
}

impl Tile {
    /// Whether a stick breaks it.
    pub const fn breaks(self) -> bool {
        matches!(self, Self::Mineral | Self::Gem)
    }
    /// The character for a tile, or `.` for air.
    pub const fn symbol(tile: Option<Self>) -> char {
        match tile {
            None => '.',
            Some(Self::Mineral) => 'x',
            Some(Self::Gem) => '*',
            Some(Self::Iron) => '#',
            Some(Self::Magnet(Pole::N)) => '+',
            Some(Self::Magnet(Pole::S)) => '-',
        }
    }

    /// The tile or air that a character stands for.
    pub const fn from_symbol(symbol: char) -> Result<Option<Self>, crate::sim::Misfit> {
        match symbol {
            '.' => Ok(None),
            'x' | 'X' => Ok(Some(Self::Mineral)),
            '*' => Ok(Some(Self::Gem)),
            '#' => Ok(Some(Self::Iron)),
            '+' => Ok(Some(Self::Magnet(Pole::N))),
            '-' => Ok(Some(Self::Magnet(Pole::S))),
            _ => Err(crate::sim::Misfit::Character(symbol)),
        }
    }
}

/// Where a stick comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// It flies to the right.
    #[default]
    Left,
    /// It flies to the left.
    Right,
}

impl Side {
    /// Who throws, for ever, if this side is next.
    pub fn in_turn(self) -> impl Iterator<Item = Self> {
        [self, self.opposite()].into_iter().cycle()
    }
    /// The side that throws next.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// Which loose clusters fall after a throw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Gravity {
    /// All of them, a row per tick. Falling clusters never stop one another.
    #[default]
    Together,
    /// Only the first in reading order, until any other tile stops it. The rest hang.
    OnePerThrow,
}
