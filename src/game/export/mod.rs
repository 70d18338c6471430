//! Films, figures and pages, drawn off screen by the game's own scene with time stepped by hand.

mod caption_bar;
mod director;
mod error;
mod figure;
mod film;
mod gif;
mod page;
mod palette;
mod png;
mod posing;
mod preview;
mod render;
mod slides;
mod storyboard;
mod studio;
mod video;
mod wording;
mod worksheet;

pub use error::ExportError;
pub use figure::{FigureFrame, WholeFigure, frame_plugin};
pub use film::{Film, FilmStyle, Still, is_page};
pub use preview::{Extent, Preview, preview};
pub use render::render;
pub use storyboard::Storyboard;
pub use studio::Studio;
pub use video::check_ffmpeg;
