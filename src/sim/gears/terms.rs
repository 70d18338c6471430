//! The small words of the gear puzzle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Direction, WheelNumber};

/// A move: one wheel turned by one tooth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(WheelNumber, Direction)", into = "(WheelNumber, Direction)")]
pub struct Turn {
    /// The wheel whose crank is turned.
    pub wheel: WheelNumber,
    /// Which way.
    pub direction: Direction,
}

impl Turn {
    /// A turn of `wheel` in `direction`.
    pub const fn new(wheel: WheelNumber, direction: Direction) -> Self {
        Self { wheel, direction }
    }
}

impl From<(WheelNumber, Direction)> for Turn {
    fn from((wheel, direction): (WheelNumber, Direction)) -> Self {
        Self { wheel, direction }
    }
}

impl From<Turn> for (WheelNumber, Direction) {
    fn from(turn: Turn) -> Self {
        (turn.wheel, turn.direction)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.direction {
            Direction::Cw => write!(f, "{}cw", self.wheel),
            Direction::Ccw => write!(f, "{}ccw", self.wheel),
        }
    }
}

/// What the judge reports of a train.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Answer {
    /// How many wheels show S at 12 o'clock.
    #[default]
    Count,
    /// 1, 2, 4 and 8 points for wheels 1 to 4 showing S at 12 o'clock. Four wheels only.
    Score,
}
