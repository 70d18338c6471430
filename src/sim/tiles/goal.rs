//! Goals that read the tiles.

use super::{Grid, Height, Tile, grid::Word};
use crate::sim::{Loss, Progress, Status};

/// What a player must bring about among the tiles.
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
    /// The goal that asks for just the cells of `grid` to be filled.
    pub fn outline_of(grid: &Grid) -> Self {
        let mut outline = Grid::empty(grid.width(), grid.height());
        grid.tiles().for_each(|(cell, _)| outline.set(cell, Some(Tile::Mineral)));
        Self::Shape(outline)
    }

    /// Whether it can be asked of a board the size of `grid`.
    pub(in crate::sim) fn fits(&self, grid: &Grid) -> bool {
        !matches!(self, Self::Shape(shape) if shape.size() != grid.size())
    }

    #[inline]
    pub(in crate::sim) fn loss(&self, gems_broken: usize) -> Option<Loss> {
        (gems_broken > 0 && matches!(self, Self::Deliver)).then_some(Loss::GemBroken)
    }

    #[inline]
    pub(in crate::sim) fn status(&self, grid: &Grid, gems_broken: usize) -> Status {
        match self.loss(gems_broken) {
            Some(_) => Status::Lost,
            None if self.holds(grid) => Status::Won,
            None => Status::Open,
        }
    }

    /// Whether the tiles are as asked. Unlike a tally, this ends at the first that is not.
    #[inline]
    fn holds(&self, grid: &Grid) -> bool {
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
    pub(in crate::sim) fn progress(&self, grid: &Grid, gems_broken: usize) -> Progress {
        let Grid { words, stride, .. } = grid;
        let all_gems = || count(words, |word| word.gem) + gems_broken;
        let (have, want) = match self {
            Self::Shatter => (gems_broken, all_gems()),
            Self::Deliver => (count(&words[..*stride], |word| word.gem), all_gems()),
            Self::Flatten(line) => (count(above(grid, *line), |word| word.solid), 0),
            Self::Shape(shape) => {
                let differ = |(a, b): (&Word, &Word)| (a.solid ^ b.solid).count_ones() as usize;
                (words.iter().zip(&shape.words).map(differ).sum(), 0)
            }
        };
        Progress { have, want }
    }
}
