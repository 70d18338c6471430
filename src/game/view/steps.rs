//! One move as explain mode shows it.

use super::Member;
use super::{Canvas, Subject};
use crate::game::base::Words;
use crate::sim::{Board, Move, Puzzle, with_puzzle};

pub trait Explained: Puzzle {
    /// The steps of `mv`, if it can be made here.
    fn steps(&self, mv: Self::Move) -> Option<Box<dyn Steps>>;
}

impl Explained for Board {
    fn steps(&self, mv: Move) -> Option<Box<dyn Steps>> {
        with_puzzle!(self, own: P => own.steps(P::move_within(mv)?))
    }
}

/// Steps are counted from 0.
pub trait Steps: Send + Sync {
    fn count(&self) -> usize;

    fn caption(&self, step: usize, words: &Words) -> String;

    /// The line of pseudocode that the step carries out.
    fn line(&self, step: usize) -> usize;

    /// How many of the move's ticks are done at the step.
    fn ticks(&self, step: usize) -> usize;

    /// What the step's caption speaks of.
    fn subject(&self, step: usize) -> Subject;

    fn paint(&self, step: usize, canvas: &Canvas, moment: Moment);

    /// The rounds that lead up to a step, if it is worked out bit by bit.
    fn rounds(&self, _step: usize) -> Option<&dyn Rounds> {
        None
    }
}

/// The rounds of a loop. They are counted from 0, and share the number of the step that they end in.
pub trait Rounds {
    fn count(&self) -> usize;

    fn caption(&self, round: usize, words: &Words) -> String;

    /// One round past the last is the step itself.
    fn paint(&self, round: usize, canvas: &Canvas, words: &Words);
}

/// How far along a step's drawing is.
#[derive(Clone, Copy)]
pub struct Moment {
    /// Seconds that the step has been showing.
    pub age: f32,
    /// How far the step's last tick is through its time on screen, from 0 to 1.
    pub share: f32,
}

/// How many of a move's ticks come before the first with an event that is `beyond` a step.
pub fn ticks_until<E>(ticks: &[Vec<E>], beyond: impl Fn(&E) -> bool) -> usize {
    ticks.iter().take_while(|events| !events.iter().any(&beyond)).count()
}
