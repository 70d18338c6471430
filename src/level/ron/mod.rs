//! Level and pack files.

mod cave;
mod gears;
mod items;
mod node;
mod patch;
mod read;
mod scan;
mod slips;
mod syntax;
mod value;
mod write;

pub(super) use patch::patch;
pub(super) use read::{read_level, read_pack};
#[cfg(feature = "game")]
pub(crate) use scan::{Token, tokens};
pub(super) use write::to_compact_ron;
pub use write::to_ron;

/// The newest format that this build reads, and the one that it writes.
const FORMAT: usize = 1;
