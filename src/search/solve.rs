//! Shortest solutions.

use super::{
    GaveUp, Limits,
    astar::{Shortest, Want, search},
};
use crate::sim::{Board, Listed, Move, with_puzzle};

/// What a search found out.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict<T = Vec<Move>> {
    /// The goal can be reached.
    Solved(T),
    /// It is proved that it cannot. A sandbox has no goal to reach.
    Unsolvable,
    /// The search stopped without knowing.
    GaveUp(GaveUp),
}

impl<T> Verdict<T> {
    /// What was found, if the goal can be reached.
    pub fn solved(self) -> Option<T> {
        match self {
            Self::Solved(found) => Some(found),
            Self::Unsolvable | Self::GaveUp(_) => None,
        }
    }

    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Verdict<U> {
        match self {
            Self::Solved(found) => Verdict::Solved(convert(found)),
            Self::Unsolvable => Verdict::Unsolvable,
            Self::GaveUp(why) => Verdict::GaveUp(why),
        }
    }
}

/// Finds a provably shortest list of moves that wins from `board`.
pub fn solve(board: &Board, limits: &Limits) -> Verdict {
    shortest(board, limits, Want::One).map(|found| found.moves)
}

pub(super) fn shortest(board: &Board, limits: &Limits, want: Want) -> Verdict<Shortest<Move>> {
    with_puzzle!(board, puzzle: P => verdict(search(puzzle, limits, want), P::any_move))
}

fn verdict<M>(
    result: Result<Option<Shortest<M>>, GaveUp>,
    wrap: fn(M) -> Move,
) -> Verdict<Shortest<Move>> {
    match result {
        Ok(Some(Shortest { moves, count })) => {
            Verdict::Solved(Shortest { moves: moves.into_iter().map(wrap).collect(), count })
        }
        Ok(None) => Verdict::Unsolvable,
        Err(why) => Verdict::GaveUp(why),
    }
}
