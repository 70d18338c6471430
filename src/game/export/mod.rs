//! Films and figures, drawn off screen by the game's own scene with time stepped by hand.

mod director;
mod film;
mod gif;
mod png;
mod slate;
mod studio;
mod video;

pub use director::render;
pub use film::{ExportError, Film, Look};
