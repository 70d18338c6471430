//! Goals that read the tiles.

use super::{Cell, Grid, Height, Tile, grid::Word};
use crate::sim::{Loss, Misfit, Progress, Status, combined};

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
    /// Each cell that is pictured as a gem, a *socket*, holds a gem.
    Place(Grid),
    /// Two to four goals, none an `All`, are true at once.
    All(Vec<Self>),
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

    /// The goal that asks for a gem in each of these cells, on a board the size of `grid`.
    pub fn place(grid: &Grid, sockets: impl IntoIterator<Item = Cell>) -> Self {
        let mut picture = Grid::empty(grid.width(), grid.height());
        sockets.into_iter().for_each(|cell| picture.set(cell, Some(Tile::Gem)));
        Self::Place(picture)
    }

    /// The goals that an `All` combines. Any other goal is its own one part.
    pub fn parts(&self) -> &[Self] {
        if let Self::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    /// The goal that asks for all of `parts`: none for none, and the part itself for one.
    pub fn from_parts(mut parts: Vec<Self>) -> Option<Self> {
        if parts.len() > 1 { Some(Self::All(parts)) } else { parts.pop() }
    }

    pub(in crate::sim) fn parts_mut(&mut self) -> &mut [Self] {
        if let Self::All(parts) = self { parts } else { std::slice::from_mut(self) }
    }

    /// The cells that must hold a gem, from the floor up and from left to right in each part.
    pub fn sockets(&self) -> Vec<Cell> {
        let pictures = self.parts().iter().filter_map(|part| match part {
            Self::Place(picture) => Some(picture),
            _ => None,
        });
        pictures.flat_map(Grid::gems).collect()
    }

    /// Says whether it can be asked of a board the size of `grid`.
    pub(in crate::sim) fn check(&self, grid: &Grid) -> Result<(), Misfit> {
        match self {
            Self::Shape(picture) | Self::Place(picture) if picture.size() != grid.size() => {
                Err(Misfit::GoalSize)
            }
            Self::All(parts) => {
                combined::check(parts, |part| matches!(part, Self::All(_)))?;
                parts.iter().try_for_each(|part| part.check(grid))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    pub(in crate::sim) fn loss(&self, grid: &Grid, gems_broken: usize) -> Option<Loss> {
        let gems = |grid: &Grid| count(&grid.words, |word| word.gem);
        match self {
            Self::Deliver => (gems_broken > 0).then_some(Loss::GemBroken),
            Self::Place(sockets) => (gems(grid) < gems(sockets)).then_some(Loss::TooFewGems),
            Self::All(parts) => parts.iter().find_map(|part| part.loss(grid, gems_broken)),
            Self::Shatter | Self::Flatten(_) | Self::Shape(_) => None,
        }
    }

    #[inline]
    pub(in crate::sim) fn status(&self, grid: &Grid, gems_broken: usize) -> Status {
        match self.loss(grid, gems_broken) {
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
            Self::Place(sockets) => {
                grid.words.iter().zip(&sockets.words).all(|(a, b)| b.gem & !a.gem == 0)
            }
            Self::All(parts) => parts.iter().all(|part| part.holds(grid)),
        }
    }

    /// Gems broken or delivered, or sockets filled, out of all; tiles too high or cells that differ, out of none.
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
            Self::Place(sockets) => {
                let filled = |(a, b): (&Word, &Word)| (a.gem & b.gem).count_ones() as usize;
                let have = words.iter().zip(&sockets.words).map(filled).sum();
                (have, count(&sockets.words, |word| word.gem))
            }
            Self::All(parts) => {
                let each = parts.iter().map(|part| part.progress(grid, gems_broken));
                return combined::progress(each);
            }
        };
        Progress { have, want }
    }
}
