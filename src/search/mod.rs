//! The solver, hints, the grading of levels, help with their design, and the generator.
//!
//! ```
//! use lodestone::search::{Difficulty, Kind, Limits, generate, solve};
//!
//! let level = generate(Kind::Cave, Difficulty::ALL[0], 7);
//! let shortest = solve(&level.board, &Limits::default()).solved();
//! assert_eq!(shortest.map(|moves| moves.len()), Some(level.moves.len()));
//! ```

mod anneal;
mod anytime;
mod apart;
mod beam;
mod crew;
mod design;
mod generate;
mod grade;
mod guide;
mod hint;
mod limits;
mod plan;
mod proof;
mod records;
mod rehearsal;
mod run;
mod seen;
mod shard;
mod shorten;
mod shortlist;
mod solve;
mod sweep;
mod whole;

pub use design::{
    Aim, Brief, Demand, Idea, Ideas, Merit, Suggestion, Suggestions, first_moves, ideas,
    idle_moves, idle_pieces, improve, shortest_solutions, suggest, suggest_for,
};
pub use generate::{generate, generate_on_threads};
pub use grade::{Grade, grade, investigate_grade};
pub use guide::{Advice, Guide, Reach};
pub use hint::{Hint, hint};
pub use limits::{Effort, GaveUp, Limits};
pub use solve::{Findings, Verdict, investigate, is_hopeless, solve};

pub use crate::sim::{Difficulty, Kind};
