//! Level and pack files. The types in `schema`, and each puzzle's own, state the format.

mod dead_text;
mod glossary;
mod moves;
mod puzzle;
mod read;
mod schema;
mod write;

pub(super) use read::{read_level, read_pack};
pub use schema::Heading;
pub(super) use schema::NEWEST_FORMAT;
pub use write::to_ron;
pub(super) use write::{pack_to_ron, patch, patch_pack, to_compact_ron};
