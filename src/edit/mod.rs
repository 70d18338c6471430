//! Changes to a level as plain operations, and the text that records them. No Bevy.

mod change;
mod document;
mod undo;
mod words;

pub use change::*;
pub use document::{Document, Shortfall};
pub use words::Phrase;

pub use crate::sim::{
    clip::{Clip, Selection},
    tiles::{Area, Edge, Line, TileEdit, cells_between},
};
