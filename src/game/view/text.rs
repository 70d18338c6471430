//! A puzzle in words.

use super::Member;
use crate::sim::wheel::Lamp;
use crate::{
    game::{base::Words, widgets::clipped},
    level::{Level, Mistake},
    sim::{Board, Kind, Outcome, Puzzle, with_puzzle},
};

pub trait Described: Puzzle {
    /// For each part of the goal: what to do, and how far along it is.
    fn describe_goal_parts(&self, words: &Words) -> Vec<[String; 2]>;

    /// The same for the whole goal. A sandbox has none.
    fn describe_goal(&self, words: &Words) -> Option<[String; 2]> {
        let join = |[goal, tally]: [String; 2], [next, its]: [String; 2]| {
            [format!("{goal} + {next}"), format!("{tally} · {its}")]
        };
        self.describe_goal_parts(words).into_iter().reduce(join)
    }

    /// Why a move did nothing, where that is not plain to see.
    fn describe_mishap(&self, _outcome: &Self::Outcome, _words: &Words) -> Option<[String; 2]> {
        None
    }

    /// Each wheel's lamp, where the goal is to light some.
    fn lamps(&self) -> Vec<Option<Lamp>> {
        Vec::new()
    }

    /// A move, and what came of it.
    fn describe_move(&self, outcome: &Self::Outcome, words: &Words) -> [String; 2];
}

impl Described for Board {
    fn describe_goal_parts(&self, words: &Words) -> Vec<[String; 2]> {
        with_puzzle!(self, own => own.describe_goal_parts(words))
    }

    fn describe_mishap(&self, outcome: &Outcome, words: &Words) -> Option<[String; 2]> {
        with_puzzle!(self, own: P => own.describe_mishap(P::outcome_within(outcome)?, words))
    }

    fn lamps(&self) -> Vec<Option<Lamp>> {
        with_puzzle!(self, own => Described::lamps(own))
    }

    fn describe_move(&self, outcome: &Outcome, words: &Words) -> [String; 2] {
        with_puzzle!(self, own: P => P::outcome_within(outcome).map(|it| own.describe_move(it, words)))
            .unwrap_or_default()
    }
}

/// Judge text is titled after its puzzle, whose name the game has in each language.
pub fn title_of(level: &Level, words: &Words) -> String {
    let kind = level.board.kind();
    match level.title_in(words.tag()) {
        title if title == kind.title() => PuzzleText::Name.of(kind, words),
        title => clipped(title, 200).into(),
    }
}

pub fn mistake_name(mistake: Mistake, words: &Words) -> String {
    words.get(&format!("mistake-{}", mistake.id()))
}

pub fn advice(mistake: Mistake, words: &Words) -> String {
    words.get(&format!("advice-{}", mistake.id()))
}

/// What the game says of a puzzle as a whole. Each is a message, such as `puzzle-cave-rules`.
#[derive(Clone, Copy, Debug)]
pub enum PuzzleText {
    /// Of one board.
    Name,
    /// Of many.
    Heading,
    Rules,
    /// A line for each kind of step.
    Pseudocode,
    /// A list of moves as it is typed.
    Moves,
}

impl PuzzleText {
    pub fn of(self, kind: Kind, words: &Words) -> String {
        words.get(&format!("puzzle-{}-{self:?}", kind.name()).to_lowercase())
    }

    /// Each puzzle with its name.
    pub fn names(words: &Words) -> impl Iterator<Item = (Kind, String)> {
        Kind::ALL.iter().map(|&kind| (kind, Self::Name.of(kind, words)))
    }
}
