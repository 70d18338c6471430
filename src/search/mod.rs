//! The solver, hints, the grading of levels and the generator.

mod astar;
mod generate;
mod grade;
mod hint;
mod limits;
mod solve;

pub use generate::generate;
pub use grade::{Grade, grade};
pub use hint::{Hint, hint};
pub use limits::{Effort, GaveUp, Limits};
pub use solve::{Verdict, solve};

pub use crate::sim::{Difficulty, Kind};
