//! What a designer wants of a change to a level.

use std::cmp::Ordering;

use super::Ideas;
use crate::sim::{Board, Feat, Move, Piece, Puzzle, Tweak};

/// Which changes to look for.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Brief {
    /// What makes one change better than another.
    pub aim: Aim,
    /// The cells and wheels that must stay as they are.
    pub locked: Vec<Piece>,
    /// What must be true of the changed level.
    pub demands: Vec<Demand>,
    /// Leaves out the changes that are no better than the level as it is.
    pub only_gains: bool,
}

/// The direction in which to change a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// The highest par, and then the fewest shortest solutions.
    #[default]
    Harder,
    /// The fewest shortest solutions, at no lower par.
    Tighter,
    /// The most chance that random moves win within par.
    Easier,
}

/// Something that a changed level must have.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Demand {
    /// It has no more [idle moves](Ideas::idle) than before.
    NoMoreIdle,
    /// No wheel could be taken out, or be iron, and leave par and a win of each idea as they are.
    EveryWheelMatters,
    /// Every idea shows this, in a move that is not idle.
    Shows(Feat),
    /// These moves are still a shortest solution.
    Keeps(Vec<Move>),
}

/// The figures by which levels are compared.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Merit {
    /// The length of a shortest solution.
    pub par: usize,
    /// How many there are.
    pub solutions: f64,
    /// The exact chance that moves picked evenly at random win within par.
    pub random_wins: f64,
    /// How many ideas are known among them.
    pub ideas: usize,
    /// The most idle moves in any of those.
    pub idle: usize,
    /// What the dullest of them is worth: nothing for an idle move, 1 for a move that only breaks a
    /// tile, and 2 for any other.
    pub(super) interest: usize,
}

impl Merit {
    /// Of a board that has so many shortest `solutions`, with these ideas among them.
    pub fn new(board: &Board, solutions: f64, ideas: &Ideas) -> Self {
        let par = ideas.each.first().map_or(0, |idea| idea.moves.len());
        let interest = ideas
            .each
            .iter()
            .map(|idea| 2 * (par - idea.idle.len()) - idea.plain)
            .min()
            .unwrap_or(0);
        Self {
            ideas: ideas.each.len(),
            idle: ideas.idle(),
            interest,
            ..Self::counted(board, par, solutions)
        }
    }

    /// As far as it is known before the ideas are.
    pub(super) fn counted(board: &Board, par: usize, solutions: f64) -> Self {
        let moves = board.moves().len() as f64;
        let random_wins = (0..par).fold(solutions, |share, _| share / moves);
        Self { par, solutions, random_wins, ideas: 0, idle: 0, interest: 0 }
    }

    /// The moves of a win that are not idle, at the least.
    pub(super) fn work(self) -> usize {
        self.par - self.idle
    }
}

impl Aim {
    /// The order in which the best comes first. It does not look at ideas.
    pub(super) fn best_first(self, one: Merit, other: Merit) -> Ordering {
        let (higher_par, fewer) =
            (other.par.cmp(&one.par), one.solutions.total_cmp(&other.solutions));
        match self {
            Self::Harder => higher_par.then(fewer),
            Self::Tighter => fewer.then(higher_par),
            Self::Easier => {
                other.random_wins.total_cmp(&one.random_wins).then(higher_par.reverse())
            }
        }
    }
}

impl Brief {
    /// With nothing locked and nothing demanded.
    pub fn new(aim: Aim) -> Self {
        Self { aim, ..Self::default() }
    }

    /// The single changes to `board` that touch nothing locked.
    pub(super) fn tweaks(&self, board: &Board) -> Vec<Tweak> {
        let mut tweaks = board.tweaks();
        tweaks.retain(|tweak| !self.locked.contains(&tweak.piece()));
        tweaks
    }
}
