//! The rules of both puzzles, their goals and the history of moves. No I/O and no clock.
//!
//! ```
//! use lodestone::sim::{Puzzle, cave::{Cave, Grid, Height}};
//!
//! let mut cave = Cave::new(Grid::from_rows(&["xx", "x.", "x."])?);
//! cave.apply(Height::new(2))?;
//! assert_eq!(cave.answer(), "..\nxx\nx.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub mod cave;
pub mod gears;
mod history;
pub(crate) mod packing;
mod puzzle;
mod stars;

pub use board::{Board, Event, Motion, Move, Outcome};
pub use history::{History, Line};
pub use puzzle::{IllegalMove, Misfit, Progress, Puzzle, Status};
pub use stars::Aid;
