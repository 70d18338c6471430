//! Where a wrong program first leaves the right run, and how it gets there.

use super::{ThrowPart, WorkedTurn};
use crate::sim::{
    Board,
    tiles::{Cell, Height, Side},
};

/// The first move after which a wrong run differs from the right one.
pub struct Parting {
    /// The moves before it.
    pub made: usize,
    /// The right position before it.
    pub before: Board,
    /// The wrong position after it.
    pub wrong: Board,
    pub worked: Worked,
}

/// How a wrong program works a move out.
pub enum Worked {
    Throw {
        side: Side,
        /// The row that it scans, as a true height.
        height: Height,
        hit: Option<Cell>,
        wrong_in: ThrowPart,
    },
    Turn(WorkedTurn),
}
