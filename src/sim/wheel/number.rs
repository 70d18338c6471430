//! Which wheel.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::ron::fields::number;

/// A wheel's number, counted from 1. In a train that is its place from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WheelNumber(#[serde(with = "number")] usize);

impl WheelNumber {
    /// The wheel that a player calls `number`. Whether it exists is for a board to say.
    pub const fn new(number: usize) -> Self {
        Self(number)
    }

    /// The wheel with this many before it.
    pub const fn from_index(index: usize) -> Self {
        Self(index + 1)
    }

    /// The number that a player sees.
    pub const fn number(self) -> usize {
        self.0
    }

    /// How many wheels come before it. For wheel 0 that lies outside every board.
    pub const fn index(self) -> usize {
        self.0.wrapping_sub(1)
    }
}

impl fmt::Display for WheelNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
