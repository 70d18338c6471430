//! What wins a gear train.

use super::{Gears, Pole};
use crate::sim::Progress;

/// What a player must bring about in a gear train.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The 12 o'clock poles read so, from the left. `None` is either.
    Top(Vec<Option<Pole>>),
    /// Exactly so many wheels show S at 12 o'clock.
    South(usize),
}

impl Goal {
    /// Wheels that show the pole asked of them, or that show S, out of those wanted.
    pub(super) fn progress(&self, gears: &Gears) -> Progress {
        match self {
            Self::Top(poles) => {
                let mut progress = Progress { have: 0, want: 0 };
                for (index, &wanted) in poles.iter().enumerate() {
                    progress.have += usize::from(wanted == Some(gears.top(index)));
                    progress.want += usize::from(wanted.is_some());
                }
                progress
            }
            &Self::South(want) => Progress { have: gears.south_count(), want },
        }
    }
}
