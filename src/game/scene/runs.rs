//! The same moves made twice: by the rules, and as a program with a known mistake makes them.

use crate::{
    game::{
        prelude::*,
        view::{Diagrammed, Fork, mistake_name},
    },
    level::{Level, Mistake},
    sim::{Board, Move},
};

pub struct Runs {
    pub mistake: Mistake,
    /// As far as the move in which the runs part, if they do.
    pub moves: Vec<Move>,
    /// The wrong position after them.
    pub wrong: Option<Board>,
    fork: Option<Fork>,
}

impl Runs {
    /// This plays through the moves, which takes a while if they are many.
    pub fn new(start: &Board, moves: &[Move], mistake: Mistake) -> Self {
        let level = Level::new("", start.clone()).with_moves(moves.into());
        let Some(parting) = mistake.parting(&level) else {
            return Self { mistake, moves: level.moves, wrong: None, fork: None };
        };
        let fork = parting.before.fork(moves[parting.made], &parting);
        Self { mistake, moves: moves[..=parting.made].into(), wrong: Some(parting.wrong), fork }
    }

    /// The number of the move in which they part.
    pub fn parting(&self) -> Option<usize> {
        self.fork.as_ref().map(|_| self.moves.len())
    }

    /// How they part, if that is in move `number`.
    pub fn fork_in(&self, number: usize) -> Option<&Fork> {
        self.fork.as_ref().filter(|_| number == self.moves.len())
    }

    /// Of the right run, and of the wrong one.
    pub fn names(&self, words: &Words) -> [String; 2] {
        let mistake = mistake_name(self.mistake, words);
        [say!(words, "run-right"), say!(words, "run-wrong", mistake = mistake)]
    }
}
