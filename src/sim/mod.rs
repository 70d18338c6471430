//! The rules of the puzzles, their goals and the history of moves. No I/O and no clock.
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
pub(crate) mod clip;
mod combined;
mod definition;
mod difficulty;
pub mod gears;
mod history;
pub mod machine;
mod milestone;
mod misfit;
pub(crate) mod packing;
pub(crate) mod player;
mod puzzle;
mod refusals;
pub(crate) mod space;
mod stars;
pub mod tiles;
mod tweak;
pub mod wheel;

pub use board::{Board, Event, Kind, Motion, Move, Outcome};
pub(crate) use board::{Listed, puzzles, with_kind, with_puzzle};
pub use combined::GOALS_IN_ALL;
pub(crate) use definition::{
    Bounded, Candidate, Definition, Editable, Examples, Generated, Lineage, MoveNotation, Notation,
    Setup, Tweakable,
};
pub use difficulty::Difficulty;
pub use history::{History, Line};
pub use milestone::Milestone;
use milestone::Milestones;
pub use misfit::Misfit;
pub use puzzle::{IllegalMove, Loss, Progress, Puzzle, Status};
pub use stars::Aid;
pub(crate) use tweak::Contents;
pub use tweak::{Feat, Piece, Tweak};
