//! Caves: sticks thrown from alternate sides break mineral, and loose clusters fall.
//!
//! ```
//! use lodestone::sim::{Puzzle, Status, cave::{Cave, Goal, Grid, Height}};
//!
//! let mut cave = Cave::new(Grid::from_rows(&["x*", "x."])?).with_goal(Some(Goal::Deliver))?;
//! let throw = cave.apply(Height::new(2))?;
//! assert_eq!((throw.tiles_fell, cave.status()), (1, Status::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bound;
mod candidate;
mod compact;
mod edits;
mod explain;
mod milestones;
mod notation;
mod position;
mod throw;
mod tweaks;

#[doc(hidden)]
pub use edits::CaveEdit;
pub use position::Cave;
pub use throw::Motion;

pub use super::tiles::{Cell, Event, Gap, Goal, Gravity, Grid, Height, Outcome, Side, Step, Tile};
