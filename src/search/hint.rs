//! What to tell a player who is stuck.

use std::time::Instant;

use super::{GaveUp, Limits, Verdict, solve};
use crate::sim::{Board, History, Move};

/// Advice for the position at a history's playhead.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// These moves win from here, and no fewer do.
    Play(Vec<Move>),
    /// The level can no longer be won. It last could after this many moves.
    GoBack(usize),
    /// The level could never be won.
    Unsolvable,
    /// The search stopped without knowing.
    GaveUp(GaveUp),
}

/// Works out advice from where the player stands.
pub fn hint(history: &History<Board>, limits: &Limits) -> Hint {
    let (began, mut history) = (Instant::now(), history.clone());
    let here = history.made().len();
    // Once hopeless, always hopeless: so halve the range in which hope was lost.
    let (mut hopeful_before, mut hopeless_from, mut probe) = (0, here + 1, here);
    while hopeful_before < hopeless_from {
        history.seek(probe);
        match solve(history.position(), &limits.left_since(began)) {
            Verdict::Solved(moves) if probe == here => return Hint::Play(moves),
            Verdict::Solved(_) => hopeful_before = probe + 1,
            Verdict::Unsolvable => hopeless_from = probe,
            Verdict::GaveUp(why) => return Hint::GaveUp(why),
        }
        probe = hopeful_before.midpoint(hopeless_from);
    }
    hopeless_from.checked_sub(1).map_or(Hint::Unsolvable, Hint::GoBack)
}
