//! Why an answer is wrong: the known mistakes.

mod answer;
mod mistake;

pub use answer::{AnswerError, Comparison, compare};
pub use mistake::Mistake;
