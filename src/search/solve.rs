//! Shortest solutions.

use super::{
    GaveUp, Limits,
    anytime::{Patience, search},
    run::Run,
};
use crate::sim::{Board, Move, Puzzle};

/// The positions and the bytes that [`is_hopeless`] may spend.
const GLANCE: (usize, usize) = (200_000, 64 << 20);

/// The work that it may do, which ends it sooner on a large board.
const GLANCE_WORK: usize = 1 << 22;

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
}

/// A [`Verdict`] that, on giving up, keeps what the search had found by then.
#[derive(Clone, Debug, PartialEq)]
pub enum Findings<T = Vec<Move>> {
    /// The goal can be reached, and in no fewer moves than these.
    Solved(T),
    /// It is proved that it cannot. A sandbox has no goal to reach.
    Unsolvable,
    /// The search stopped before it was sure.
    GaveUp {
        /// Which limit stopped it.
        why: GaveUp,
        /// The shortest win that it found.
        best: Option<Vec<Move>>,
        /// It proved that no win is shorter than this.
        at_least: usize,
    },
}

impl<T> Findings<T> {
    /// What `run` found, given how it ended.
    pub(super) fn of<U>(
        run: Run,
        ending: Result<U, GaveUp>,
        solved: impl FnOnce(Vec<Move>, U) -> T,
    ) -> Self {
        match (ending, run.best) {
            (Ok(more), Some(best)) => Self::Solved(solved(best, more)),
            (Ok(_), None) => Self::Unsolvable,
            (Err(why), best) => Self::GaveUp { why, best, at_least: run.at_least as usize },
        }
    }
}

impl<T> From<Findings<T>> for Verdict<T> {
    fn from(findings: Findings<T>) -> Self {
        match findings {
            Findings::Solved(found) => Self::Solved(found),
            Findings::Unsolvable => Self::Unsolvable,
            Findings::GaveUp { why, .. } => Self::GaveUp(why),
        }
    }
}

/// Finds a provably shortest list of moves that wins from `board`.
pub fn solve(board: &Board, limits: &Limits) -> Verdict {
    investigate(board, limits).into()
}

/// As [`solve`], but on giving up it has the best win found and a lower bound on par.
pub fn investigate(board: &Board, limits: &Limits) -> Findings {
    let mut run = Run::new(board, limits);
    let ending = search(&mut run, Patience::ENDLESS);
    Findings::of(run, ending, |moves, ()| moves)
}

/// Whether a brief search proves that the goal cannot be reached. It is false of a sandbox, and
/// may be false of a hopeless level that takes longer to refute.
pub fn is_hopeless(board: &Board) -> bool {
    let limits = Limits::positions(GLANCE.0).with_memory(GLANCE.1).with_threads(1);
    let mut run = Run::new(board, &limits);
    run.seeks_only_a_refutation = true;
    let ending = search(&mut run, Patience { without: GLANCE_WORK, ..Patience::ANY_WIN });
    ending.is_ok() && run.best.is_none() && !board.is_sandbox()
}
