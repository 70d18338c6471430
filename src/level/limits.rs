//! The largest things that the readers accept.

/// Bytes in a file.
pub const FILE_BYTES: usize = 16 << 20;
/// Rows in a cave, and cells in a row.
pub const CAVE_SIDE: usize = 1_000;
/// Wheels in a train.
pub const WHEELS: usize = 100_000;
/// Moves in a list.
pub const MOVES: usize = 100_000;
/// Brackets within brackets in RON.
pub const NESTING: usize = 16;

pub(super) const CAVE_HELP: &str = "the limit is a cave of 1,000 × 1,000; make it smaller";
pub(super) const WHEELS_HELP: &str = "the limit is 100,000 wheels; use fewer";
pub(super) const MOVES_HELP: &str = "the limit is 100,000 moves; use fewer";
pub(super) const FILE_HELP: &str = "the limit is 16 MiB; check that this is the right file";
