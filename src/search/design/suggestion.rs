//! What the solver offers a designer.

use std::cmp::Ordering;

use super::{Aim, Ideas, Merit, trial::Appraisal};
use crate::{
    search::GaveUp,
    sim::{Board, Move, Tweak},
};

/// A change, or a chain of them, that leaves a level playable and solvable.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What changes, or the first thing that does.
    pub change: Tweak,
    /// What else changes. Only [`improve`](crate::search::improve) gives any.
    pub further: Vec<Tweak>,
    /// The changed board.
    pub board: Board,
    /// One of its shortest solutions. Its length is the new par.
    pub solution: Vec<Move>,
    /// How many shortest solutions it has. Exact up to 2⁵³.
    pub solutions: f64,
    /// Those that really differ.
    pub ideas: Ideas,
    /// Its figures, to set beside those of the level as it is.
    pub merit: Merit,
    /// The place of the change among all, which breaks ties.
    pub(super) place: usize,
}

impl Suggestion {
    /// There is at least one of `changes`.
    pub(super) fn new(
        changes: &[Tweak],
        place: usize,
        Appraisal { board, solution, ideas, merit, .. }: Appraisal,
    ) -> Self {
        Self {
            change: changes[0],
            further: changes[1..].into(),
            board,
            solution,
            solutions: merit.solutions,
            ideas,
            merit,
            place,
        }
    }

    /// All that changes.
    pub fn changes(&self) -> impl Iterator<Item = Tweak> {
        std::iter::once(self.change).chain(self.further.iter().copied())
    }

    /// The order in which the best comes first: highest par, and then fewest shortest solutions.
    pub fn best_first(&self, other: &Self) -> Ordering {
        Aim::Harder.best_first(self.merit, other.merit).then(self.place.cmp(&other.place))
    }
}

/// What came of trying the changes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestions {
    /// The best that were found, best first.
    pub best: Vec<Suggestion>,
    /// How many changes there were to try.
    pub changes: usize,
    /// How many of those the search gave up on.
    pub undecided: usize,
    /// Why, if there are any.
    pub gave_up: Option<GaveUp>,
}

impl Suggestions {
    /// When the level itself could not be measured.
    pub(super) fn none_of(changes: usize, why: GaveUp) -> Self {
        Self { best: Vec::new(), changes, undecided: changes, gave_up: Some(why) }
    }
}
