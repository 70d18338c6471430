//! The steps of one move, and which is showing.

use super::Runs;
use crate::{
    game::{
        prelude::*,
        view::{Canvas, Explained, Moment, Rounds, Steps, Subject},
    },
    sim::{Board, Move},
};

pub struct Lesson {
    /// Moves before this one.
    pub made: usize,
    pub at: usize,
    /// The round that is showing, until the step that the rounds lead up to is reached.
    pub round: Option<usize>,
    /// Seconds that the step has been showing.
    pub(super) age: f32,
    steps: Box<dyn Steps>,
    count: usize,
    has_rounds: bool,
}

impl Lesson {
    /// Beside a mistaken run it has no rounds, and ends where the `runs` part.
    pub fn new(made: usize, board: &Board, mv: Move, runs: Option<&Runs>) -> Option<Self> {
        let steps = board.steps(mv)?;
        let fork = runs.and_then(|runs| runs.fork_in(made + 1));
        let count = fork.map_or(usize::MAX, |fork| fork.step + 1).min(steps.count());
        Some(Self { made, at: 0, round: None, age: 0.0, steps, count, has_rounds: runs.is_none() })
    }

    pub fn step_count(&self) -> usize {
        self.count
    }

    pub fn caption(&self, words: &Words) -> String {
        match self.round.zip(self.rounds()) {
            Some((round, rounds)) => rounds.caption(round, words),
            None => self.steps.caption(self.at, words),
        }
    }

    /// The line of pseudocode that the step carries out.
    pub fn line(&self) -> usize {
        self.steps.line(self.at)
    }

    pub fn subject(&self) -> Subject {
        self.steps.subject(self.at)
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 == self.count && self.round.is_none()
    }

    /// How many of the move's ticks are done. It stays under way until its last step.
    pub fn ticks(&self) -> usize {
        if self.is_at_end() { usize::MAX } else { self.steps.ticks(self.at) }
    }

    /// Goes to the next round or step, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        let next = match self.round {
            Some(round) => round + 1,
            None if self.is_at_end() => return false,
            None => {
                self.at += 1;
                0
            }
        };
        (self.round, self.age) = ((next < self.round_count()).then_some(next), 0.0);
        true
    }

    /// The same, backward.
    pub fn retreat(&mut self) -> bool {
        match (self.round.unwrap_or(self.round_count()).checked_sub(1), self.at.checked_sub(1)) {
            (Some(round), _) => self.round = Some(round),
            (None, Some(step)) => (self.at, self.round) = (step, None),
            (None, None) => return false,
        }
        self.age = 0.0;
        true
    }

    /// The step's last tick is this `share` of the way through its time on screen.
    pub fn paint(&self, canvas: &Canvas, share: f32, words: &Words) {
        match self.rounds() {
            Some(rounds) => rounds.paint(self.round.unwrap_or(rounds.count()), canvas, words),
            None => self.steps.paint(self.at, canvas, Moment { age: self.age, share }),
        }
    }

    fn rounds(&self) -> Option<&dyn Rounds> {
        self.steps.rounds(self.at).filter(|_| self.has_rounds)
    }

    fn round_count(&self) -> usize {
        self.rounds().map_or(0, Rounds::count)
    }
}
