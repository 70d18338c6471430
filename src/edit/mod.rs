//! Changes to a level as plain operations, and the text that records them. No Bevy.

mod change;
mod document;
mod undo;

pub use change::*;
pub use document::Document;

pub use crate::sim::tiles::{Area, Edge, TileEdit, cells_between};
