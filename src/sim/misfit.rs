//! Why a puzzle cannot be made.

use super::wheel::WheelNumber;

/// Why the parts given do not make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    /// There are no rows, columns or wheels.
    #[error("the board is empty")]
    Empty,
    /// A cave's rows differ in length.
    #[error("the rows differ in length")]
    Ragged,
    /// A character is no tile and no pole.
    #[error("`{0}` has no meaning here")]
    Character(char),
    /// A wheel has this many teeth.
    #[error("a wheel has 8 teeth, not {0}")]
    Teeth(usize),
    /// The goal's picture differs in size from the board.
    #[error("the goal is not the size of the board")]
    GoalSize,
    /// An `All` has too few goals or too many, or holds another.
    #[error("`All` takes 2 to 4 goals, none of them an `All`")]
    GoalParts,
    /// A crank is on a wheel that is not there.
    #[error("there is no wheel {0} for a crank")]
    Crank(WheelNumber),
    /// The four-wheel score was asked of another train.
    #[error("`Score` needs exactly four wheels")]
    Score,
    /// A board of tiles and wheels is past 100 × 100, or has more than 32 wheels.
    #[error("with wheels among its tiles, a board is at most 100 × 100 and has at most 32")]
    TooLarge,
    /// A wheel is in no cell, in several, or in another wheel's; or is drawn but has no teeth listed.
    #[error("wheel {0} must be listed, and stand in exactly one cell of its own")]
    WheelPlace(WheelNumber),
}
