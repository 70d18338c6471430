//! What a win is worth.

use serde::{Deserialize, Serialize};

/// The most help that an attempt has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Aid {
    /// None at all.
    #[default]
    Unaided,
    /// A hint.
    Hint,
    /// The whole solution.
    Solution,
    /// The moves are a replay of some that were made before, or go on from one.
    Replay,
}

impl Aid {
    /// The stars for a win in `moves` moves with this much help.
    pub fn stars(self, moves: usize, par: Option<usize>) -> u8 {
        let earned = match par {
            Some(par) if moves <= par => 3,
            Some(par) if moves <= par + 2 => 2,
            _ => 1,
        };
        earned.min(self.most_stars())
    }

    /// The stars that a win in par earns with this much help.
    pub fn most_stars(self) -> u8 {
        match self {
            Self::Unaided => 3,
            Self::Hint => 2,
            Self::Solution | Self::Replay => 0,
        }
    }
}
