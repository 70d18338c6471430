//! What the solver can tell a level's designer.

mod brief;
mod idea;
mod ideas;
mod idle;
mod improve;
mod shortest;
mod suggest;
mod suggestion;
mod trial;
mod ways;

pub use brief::{Aim, Brief, Demand, Merit};
pub use idea::{Idea, idle_moves};
pub use ideas::{Ideas, ideas};
pub use idle::idle_pieces;
pub use improve::improve;
pub use shortest::{first_moves, shortest_solutions};
pub use suggest::{suggest, suggest_for};
pub use suggestion::{Suggestion, Suggestions};

use super::{
    GaveUp, Limits, Verdict,
    anytime::{Patience, search},
    run::Run,
    sweep,
};
use crate::{
    level::{self, Level},
    sim::{Board, Move},
};

/// A shortest solution and how many there are, or `None` if it is proved that there is none.
fn measure(board: &Board, limits: &Limits) -> Result<Option<(Vec<Move>, f64)>, GaveUp> {
    let mut run = Run::new(board, limits);
    search(&mut run, Patience::ENDLESS)?;
    let count = sweep::count(&mut run)?;
    Ok(run.best.map(|solution| (solution, count)))
}

impl<T> Verdict<T> {
    /// Goes on from what was found, with work that may itself be given up.
    fn and_then<U>(self, more: impl FnOnce(T) -> Result<U, GaveUp>) -> Verdict<U> {
        match self {
            Self::Solved(found) => more(found).map_or_else(Verdict::GaveUp, Verdict::Solved),
            Self::Unsolvable => Verdict::Unsolvable,
            Self::GaveUp(why) => Verdict::GaveUp(why),
        }
    }
}

/// Whether a file of this board would play. That is for the reader alone to say.
fn is_playable(board: &Board) -> bool {
    level::read("", &level::to_ron(&Level::new("A", board.clone()))).level().is_some()
}
