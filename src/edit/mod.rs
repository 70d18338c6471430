//! Changes to a level as plain operations, and the text that records them. No Bevy.

mod cave;
mod change;
mod document;
mod gears;

pub use cave::{Area, CaveEdit, Edge, cells_between};
pub use change::{Edit, blank_cave, blank_gears};
pub use document::Document;
pub use gears::GearsEdit;
