//! The small words of wheels.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::sim::Misfit;

/// A tooth's magnetic pole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pole {
    /// North, also written `0`.
    N,
    /// South, also written `1`.
    S,
}

impl Pole {
    /// `N` or `S`.
    pub const fn letter(self) -> char {
        match self {
            Self::N => 'N',
            Self::S => 'S',
        }
    }

    /// The pole that a letter of either case, or a digit, stands for.
    pub const fn from_symbol(symbol: char) -> Result<Self, Misfit> {
        match symbol {
            'N' | 'n' | '0' => Ok(Self::N),
            'S' | 's' | '1' => Ok(Self::S),
            _ => Err(Misfit::Character(symbol)),
        }
    }
}

/// Eight teeth, counted from 0 at 12 o'clock, clockwise. It displays as letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wheel(u8);

impl Wheel {
    /// How many teeth a wheel has.
    pub const TEETH: usize = 8;
    /// The tooth at 12 o'clock.
    pub const TOP: usize = 0;
    /// The tooth at 3 o'clock, which faces the next wheel.
    pub const RIGHT: usize = 2;
    /// The tooth at 6 o'clock, which faces a wheel below.
    pub const BOTTOM: usize = 4;
    /// The tooth at 9 o'clock, which faces the wheel before.
    pub const LEFT: usize = 6;

    /// The wheel whose tooth `i` is S where bit `i` is set.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The inverse of [`from_bits`](Self::from_bits).
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The pole of a tooth.
    pub const fn pole(self, tooth: usize) -> Pole {
        if self.0 >> (tooth % Self::TEETH) & 1 == 1 { Pole::S } else { Pole::N }
    }

    /// This wheel with the other pole on one tooth.
    #[must_use]
    pub const fn flipped(self, tooth: usize) -> Self {
        Self(self.0 ^ 1 << (tooth % Self::TEETH))
    }

    /// This wheel after turning so many teeth clockwise, or counter-clockwise if negative.
    #[must_use]
    pub const fn turned(self, teeth: i32) -> Self {
        Self(self.0.rotate_left(teeth.rem_euclid(Self::TEETH as i32) as u32))
    }

    /// This wheel as a mirror beside it shows it.
    #[must_use]
    pub(crate) const fn mirrored(self) -> Self {
        Self(self.0.reverse_bits().rotate_left(1))
    }

    /// The fewest teeth that it must turn to show `pole` at 12 o'clock, if it has that pole.
    pub(crate) fn teeth_from(self, pole: Pole) -> Option<usize> {
        let shows =
            |&teeth: &usize| [teeth, Self::TEETH - teeth].map(|t| self.pole(t)).contains(&pole);
        (0..=Self::TEETH / 2).find(shows)
    }

    /// The fewest teeth that it turns to look the same again: 1, 2, 4 or 8.
    pub(in crate::sim) fn period(self) -> usize {
        [1, 2, 4].into_iter().find(|&teeth| self.turned(teeth) == self).map_or(8, |n| n as usize)
    }

    /// The teeth as the judge writes them, in `0` and `1`.
    pub fn digits(self) -> String {
        format!("{:08b}", self.0.reverse_bits())
    }
}

impl FromStr for Wheel {
    type Err = Misfit;

    fn from_str(text: &str) -> Result<Self, Misfit> {
        // Digits, as the judge writes them, are read with no branch for each.
        if text.len() == Self::TEETH && text.bytes().all(|digit| digit | 1 == b'1') {
            return Ok(Self(text.bytes().rev().fold(0, |bits, digit| bits << 1 | digit & 1)));
        }
        let (mut bits, mut teeth) = (0, 0);
        for symbol in text.chars() {
            bits |= u8::from(Pole::from_symbol(symbol)? == Pole::S) << (teeth % Self::TEETH);
            teeth += 1;
        }
        if teeth == Self::TEETH { Ok(Self(bits)) } else { Err(Misfit::Teeth(teeth)) }
    }
}

impl fmt::Display for Wheel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..Self::TEETH).try_for_each(|tooth| self.pole(tooth).letter().fmt(f))
    }
}

/// Which way a wheel turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Clockwise.
    Cw,
    /// Counter-clockwise.
    Ccw,
}

impl Direction {
    /// The way that a gripped neighbour turns.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Cw => Self::Ccw,
            Self::Ccw => Self::Cw,
        }
    }

    /// 1 for clockwise and -1 for counter-clockwise, as the judge writes them.
    pub const fn sign(self) -> i32 {
        match self {
            Self::Cw => 1,
            Self::Ccw => -1,
        }
    }
}
