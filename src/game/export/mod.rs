//! Films and figures, drawn off screen by the game's own scene with time stepped by hand.

mod caption_bar;
mod director;
mod film;
mod gif;
mod png;
mod render;
mod studio;
mod video;

pub use film::{ExportError, Film, FilmStyle, mistake_name, run_heading};
pub use render::render;
pub use studio::Studio;
