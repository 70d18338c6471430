//! What wins a cave.

use super::{Cave, Grid, Height, grid::Word};
use crate::sim::Progress;

/// What a player must bring about in a cave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// No gem is left.
    Shatter,
    /// Every gem is at height 1, and none was broken.
    Deliver,
    /// No tile is above this height.
    Flatten(Height),
    /// Exactly the pictured cells hold a tile, of any kind.
    Shape(Grid),
}

fn count(words: &[Word], plane: impl Fn(&Word) -> u64) -> usize {
    words.iter().map(|word| plane(word).count_ones() as usize).sum()
}

/// The rows above `line`.
fn above(grid: &Grid, line: Height) -> &[Word] {
    grid.words.get(line.number().saturating_mul(grid.stride)..).unwrap_or_default()
}

impl Goal {
    /// Whether the tiles are as asked. Unlike a tally, this ends at the first that is not.
    #[inline]
    pub(super) fn holds(&self, grid: &Grid) -> bool {
        match self {
            Self::Shatter => grid.words.iter().all(|word| word.gem == 0),
            Self::Deliver => above(grid, Height::new(1)).iter().all(|word| word.gem == 0),
            Self::Flatten(line) => above(grid, *line).iter().all(|word| word.solid == 0),
            Self::Shape(shape) => {
                grid.words.iter().zip(&shape.words).all(|(a, b)| a.solid == b.solid)
            }
        }
    }

    /// Gems broken or delivered, out of all; tiles too high or cells that differ, out of none.
    pub(super) fn progress(&self, cave: &Cave) -> Progress {
        let Grid { words, stride, .. } = cave.grid();
        let all_gems = || count(words, |word| word.gem) + cave.gems_broken();
        let (have, want) = match self {
            Self::Shatter => (cave.gems_broken(), all_gems()),
            Self::Deliver => (count(&words[..*stride], |word| word.gem), all_gems()),
            Self::Flatten(line) => (count(above(cave.grid(), *line), |word| word.solid), 0),
            Self::Shape(shape) => {
                let differ = |(a, b): (&Word, &Word)| (a.solid ^ b.solid).count_ones() as usize;
                (words.iter().zip(&shape.words).map(differ).sum(), 0)
            }
        };
        Progress { have, want }
    }
}
