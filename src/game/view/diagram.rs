//! What a comparison with a mistaken run asks of a puzzle.

use super::{Canvas, Framing, Member, Subject};
use crate::{
    game::base::Words,
    lab::Parting,
    sim::{Board, Move, Outcome, Puzzle, with_puzzle},
};

/// A puzzle with no known mistakes keeps the defaults.
pub trait Diagrammed: Puzzle {
    /// This position, with the move that has led to it if that is given.
    fn diagram(&self, _last: Option<&Self::Outcome>) -> Option<Box<dyn Diagram>> {
        None
    }

    /// The move from this position in which the runs part.
    fn fork(&self, _mv: Self::Move, _parting: &Parting) -> Option<Fork> {
        None
    }
}

impl Diagrammed for Board {
    fn diagram(&self, last: Option<&Outcome>) -> Option<Box<dyn Diagram>> {
        with_puzzle!(self, own: P => own.diagram(last.and_then(P::outcome_within)))
    }

    fn fork(&self, mv: Move, parting: &Parting) -> Option<Fork> {
        with_puzzle!(self, own: P => own.fork(P::move_within(mv)?, parting))
    }
}

/// One run at one moment, with no scenery. With no move in it, it has the units of the board, so
/// that the steps of a move can be drawn over it.
pub trait Diagram: Send + Sync {
    fn framing(&self) -> Framing;

    /// What stays in view if all of it cannot.
    fn subject(&self) -> Option<Subject>;

    fn paint(&self, canvas: &Canvas, words: &Words);

    /// What the run did in the move.
    fn summary(&self, words: &Words) -> String;
}

pub struct Fork {
    /// The first step of the move that the wrong run gets wrong, counted from 0.
    pub step: usize,
    /// The move as the right run makes it, and as the wrong one does.
    pub diagrams: [Box<dyn Diagram>; 2],
}
