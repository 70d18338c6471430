//! Gears: a row of magnetic wheels that carry their neighbours.
//!
//! ```
//! use lodestone::sim::{Puzzle, gears::{Direction, Gears, Turn, WheelNumber}};
//!
//! let mut gears = Gears::new(&["NNSNNNNN".parse()?, "NSNNNNNN".parse()?])?;
//! let chain = gears.apply(Turn::new(WheelNumber::new(1), Direction::Cw))?;
//! assert_eq!((chain.carried(), gears.south_count()), (1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bound;
mod candidate;
mod compact;
mod edits;
mod explain;
mod goal;
mod milestones;
mod notation;
mod outlook;
mod position;
mod terms;
mod train;
mod turn;
mod tweaks;

#[doc(hidden)]
pub use edits::GearsEdit;
pub use explain::Step;
pub use position::Gears;
pub use terms::{Answer, Turn};
pub use turn::{Chain, Event, Motion};

pub use super::wheel::{Direction, Goal, Pole, Wheel, WheelNumber};

/// Wheels in a train that is read or edited.
pub(crate) const MOST_WHEELS: usize = 100_000;
