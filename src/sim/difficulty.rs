//! How hard a generated level is, and the dice that candidates are drawn with.

use std::ops::RangeInclusive;

use fastrand::Rng;

/// How hard a generated level is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u8);

impl Difficulty {
    /// Each difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The difficulty of this number, if it is from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.0 == number)
    }

    /// The number from 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The pars that levels of this difficulty have. The ranges do not overlap.
    pub fn par(self) -> RangeInclusive<usize> {
        self.pick([2..=2, 3..=4, 5..=6, 7..=8, 9..=12])
    }

    /// The one of five options that is for this difficulty.
    pub(crate) fn pick<T: Clone>(self, options: [T; 5]) -> T {
        options[usize::from(self.0) - 1].clone()
    }
}

/// A number below `end`, drawn the same way whatever the machine's word size.
pub(super) fn below(rng: &mut Rng, end: usize) -> usize {
    rng.u32(..end as u32) as usize
}
