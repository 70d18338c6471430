//! Level and pack files.

mod file;
mod puzzle;
mod read;
mod write;

pub(super) use read::{read_level, read_pack};
pub use write::to_ron;
pub(super) use write::{patch, to_compact_ron};

/// The newest format that this build reads, and the one that it writes.
const FORMAT: usize = 1;

const LEVEL_FIELDS: [&str; 7] =
    ["format", "title", "note", "author", "puzzle", "captions", "translations"];
