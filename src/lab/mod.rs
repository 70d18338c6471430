//! Why an answer is wrong: the known mistakes, and stress testing of a user's program.
//!
//! [`compare`] marks an answer that was pasted in. [`Stress`] runs a [`Program`] on inputs that
//! keep a [`Problem`]'s promises, shrinks the first that it fails, and looks for a [`Symptom`] of
//! something other than logic, or a [`Mistake`] that gives the same answers.

mod answer;
mod assemble;
mod at_rest;
mod input;
mod inputs;
mod judge;
mod launch;
mod layout;
mod mistake;
mod problem;
mod program;
mod report;
mod shrink;
mod stress;
mod suspect;
mod symptom;

pub use answer::{AnswerError, Comparison, compare};
pub use input::Input;
pub use inputs::inputs;
pub use judge::TestedInput;
pub use mistake::{Judged, Parting, ThrowPart, Worked, WorkedTurn};
pub use problem::Problem;
pub use program::{Program, ProgramRun, RunEnd, RunError, Runnable};
pub use shrink::Shrunk;
pub use stress::{Activity, Counterexample, Stress};
pub use suspect::Suspect;
pub use symptom::Symptom;

pub use crate::level::Mistake;
