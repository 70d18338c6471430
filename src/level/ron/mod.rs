//! Level and pack files.

mod dead_text;
mod file;
mod puzzle;
mod read;
mod serde;
mod write;

pub use read::Heading;
pub(super) use read::{read_level, read_pack};
pub use write::to_ron;
pub(super) use write::{pack_to_ron, patch, patch_pack, to_compact_ron};

/// The newest format that this build reads. A file is written in the lowest that holds it.
pub(super) const NEWEST_FORMAT: usize = 2;

const LEVEL_FIELDS: [&str; 8] =
    ["format", "title", "note", "hint", "author", "puzzle", "captions", "translations"];
