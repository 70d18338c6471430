//! The largest things that the readers accept.
//!
//! ```
//! use lodestone::level::{self, limits};
//!
//! let reading = level::read("input", &format!("{} 1", limits::CAVE_SIDE + 1));
//! assert_eq!(reading.faults()[0].message, "too many rows");
//! ```

use crate::{
    sim::{gears, tiles},
    text::ron,
};

/// Bytes in a file.
pub const FILE_BYTES: usize = 16 << 20;
/// Rows in a cave, and cells in a row.
pub const CAVE_SIDE: usize = tiles::LONGEST_SIDE;
/// Wheels in a train.
pub const WHEELS: usize = gears::MOST_WHEELS;
/// Moves in a list.
pub const MOVES: usize = ron::LONGEST_LIST;
/// Brackets within brackets in RON.
pub const NESTING: usize = ron::NESTING;

pub(super) const CAVE_HELP: &str = "the limit is a cave of 1,000 × 1,000; make it smaller";
pub(super) const WHEELS_HELP: &str = "the limit is 100,000 wheels; use fewer";
pub(super) const MOVES_HELP: &str = "the limit is 100,000 moves; use fewer";
pub(super) const FILE_HELP: &str = "the limit is 16 MiB; check that this is the right file";
