//! Films and figures, drawn off screen by the game's own scene with time stepped by hand.

mod director;
mod film;
mod gif;
mod png;
mod render;
mod slate;
mod studio;
mod video;

pub use film::{ExportError, Film, Look};
pub use render::render;
pub use studio::Studio;
