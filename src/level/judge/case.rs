//! One case, and where it was read from.

use std::ops::Range;

use crate::{level::Level, sim::Board};

/// One of the inputs in a judge text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// Its board and moves.
    pub level: Level,
    /// The number that its answer starts with, as in `#1 10`, if it is a case of problem 4013.
    pub number: Option<usize>,
    /// Where it is in the text.
    pub span: Range<usize>,
    /// Where its moves are in the text.
    pub(in crate::level) moves_span: Range<usize>,
    /// The board after its moves, if they were played as it was read.
    pub(crate) known_end: Option<Board>,
}
