//! The moves of a whole game, decided before it is played, and the small changes made to them.

use std::ops::Range;

use fastrand::Rng;

use crate::sim::player::{Look, Rule};

/// Of ten changes, so many leave moves to a rule of thumb, if those apply.
const BY_RULE: u8 = 3;
/// The rules that a change draws from.
const RULES: [Rule; 6] =
    [Rule::Lowest, Rule::Lowest, Rule::Lowest, Rule::Highest, Rule::Cheapest, Rule::Costliest];
/// The most times in a row that a change has one side make the same move, and follow the rule.
const LONGEST_RUNS: (usize, usize) = (12, 30);

#[derive(Clone)]
pub(super) struct Plan {
    choices: Vec<Choice>,
    /// How many moves the puzzle lists.
    moves: u32,
    has_rule: bool,
}

#[derive(Clone, Copy)]
enum Choice {
    /// By its place in the puzzle's list.
    Move(u32),
    Rule(Rule),
}

impl Plan {
    /// A plan of no length, for a puzzle that lists so many `moves` and begins with this `look`.
    pub fn new(moves: usize, look: Look) -> Self {
        Self { choices: Vec::new(), moves: moves as u32, has_rule: look.usual.is_some() }
    }

    pub fn len(&self) -> usize {
        self.choices.len()
    }

    /// Adds so many moves, which follow the rule of thumb or else are random.
    pub fn lengthen(&mut self, count: usize, rng: &mut Rng) {
        let new = || match self.has_rule {
            true => Choice::Rule(Rule::default()),
            false => Choice::Move(rng.u32(..self.moves)),
        };
        self.choices.extend(std::iter::repeat_with(new).take(count));
    }

    /// The rule to look by after so many moves have been `made`.
    #[inline]
    pub fn rule(&self, made: usize) -> Rule {
        match self.choices.get(made) {
            Some(&Choice::Rule(rule)) => rule,
            _ => Rule::default(),
        }
    }

    /// The move to make then, if there is one.
    #[inline]
    pub fn next(&self, made: usize, look: Look) -> Option<usize> {
        match *self.choices.get(made)? {
            Choice::Move(by) => Some(by as usize),
            Choice::Rule(_) => look.usual,
        }
    }

    /// The plan with a change to the first of these `moves`, and maybe to later ones of the same side.
    /// The other side's moves stay as they are, so that much of the game still goes as it did.
    pub fn varied(&self, moves: Range<usize>, rng: &mut Rng) -> Self {
        let mut own: Vec<_> = self.choices[moves.clone()].iter().copied().step_by(2).collect();
        let any = rng.u32(..self.moves);
        let (new, longest) = match self.has_rule {
            false => (Choice::Move(any), LONGEST_RUNS.0),
            true if rng.u8(..10) < BY_RULE => {
                (Choice::Rule(RULES[rng.usize(..RULES.len())]), LONGEST_RUNS.1)
            }
            // Where there is digging to do, a low throw moves the most.
            true => (Choice::Move(any.min(rng.u32(..self.moves))), LONGEST_RUNS.0),
        };
        // The lesser of two draws makes short runs the likelier.
        let run = rng.usize(1..=longest).min(rng.usize(1..=longest)).min(own.len());
        let stretch = rng.usize(1..=own.len());
        match rng.u8(..8) {
            // Replace moves, put some in, take one out, or change their order.
            0 | 1 => own[..run].fill(new),
            2..=4 => {
                own.rotate_right(run);
                own[..run].fill(new);
            }
            5 => own.rotate_left(1),
            6 => own[..stretch].rotate_left(run % stretch),
            _ => own[..stretch].rotate_right(run % stretch),
        }
        let mut plan = self.clone();
        plan.choices[moves].iter_mut().step_by(2).zip(own).for_each(|(old, new)| *old = new);
        plan
    }
}
