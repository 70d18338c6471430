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
    text::{Saying, ron, wording},
};

/// Bytes in a file.
pub const FILE_BYTES: usize = 16 << 20;
/// Bytes in a zip, and in all of its levels once they are unpacked.
pub const ZIP_BYTES: usize = 64 << 20;
/// Files and folders in a zip.
pub const ZIP_ENTRIES: usize = 10_000;
/// Rows in a cave, and cells in a row.
pub const CAVE_SIDE: usize = tiles::LONGEST_SIDE;
/// Wheels in a train.
pub const WHEELS: usize = gears::MOST_WHEELS;
/// Moves in a list.
pub const MOVES: usize = ron::LONGEST_LIST;
/// Cases in one judge text.
pub const CASES: usize = 1_000;
/// Bytes of other text before the first case of judge text. A log picked by mistake is not read to its end.
pub const PREAMBLE_BYTES: usize = 64 << 10;
/// Bytes of source code or notes that are searched for cases in comments and strings.
pub const SOURCE_BYTES: usize = 2 << 20;
/// Brackets within brackets in RON.
pub const NESTING: usize = ron::NESTING;

pub(super) const CAVE_HELP: Saying =
    wording!("cave-limit", "the limit is a cave of 1,000 × 1,000; make it smaller");
pub(super) const WHEELS_HELP: Saying =
    wording!("wheels-limit", "the limit is 100,000 wheels; use fewer");
pub(super) const MOVES_HELP: Saying =
    wording!("moves-limit", "the limit is 100,000 moves; use fewer");
pub(super) const ZIP_BYTES_HELP: Saying = wording!(
    "zip-bytes-limit",
    "the limit for a zip is 64 MiB, packed or unpacked; split the pack, or use a folder"
);
pub(super) const ZIP_ENTRIES_HELP: Saying =
    wording!("zip-entries-limit", "the limit for a zip is 10,000; split the pack, or use a folder");
pub(super) const CASES_HELP: Saying =
    wording!("cases-limit", "the limit is 1,000 cases; split the file");
pub(super) const PREAMBLE_HELP: Saying = wording!(
    "preamble-limit",
    "the limit is 64 KiB of other text before a level; check that this is the right file"
);
pub(super) const SOURCE_HELP: Saying = wording!(
    "source-limit",
    "the limit is 2 MiB for source code with a level in it, and 64 KiB of other text before a \
     level; check that this is the right file"
);
pub(super) const FILE_HELP: Saying =
    wording!("file-limit", "the limit is 16 MiB; check that this is the right file");
