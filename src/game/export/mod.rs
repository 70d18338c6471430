//! Films and figures, drawn off screen by the game's own scene with time stepped by hand.

mod caption_bar;
mod director;
mod figure;
mod film;
mod gif;
mod palette;
mod png;
mod preview;
mod render;
mod storyboard;
mod studio;
mod video;
mod wording;

pub use figure::{FigureFrame, WholeFigure, frame_plugin};
pub use film::{ExportError, Film, FilmStyle, Still, mistake_name, run_heading};
pub use preview::{Extent, Preview, preview};
pub use render::render;
pub use storyboard::Storyboard;
pub use studio::Studio;
pub use video::check_ffmpeg;
