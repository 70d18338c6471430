//! How one screen leads to another without knowing it: it writes a [`Go`]. What that names is read
//! in the background, and the screen changes once it is ready.

mod generated;
mod go;
mod link;
mod loader;
mod opened;
mod source;
mod travel;

pub use generated::daily_difficulty;
pub use go::{Go, ToOpen, WayOut};
pub use link::{Link, ask_for_pack};
pub use loader::{open_shelf, playable};
pub use opened::OpenLevel;
pub use source::{Source, check_editable};
pub use travel::{Opening, plugin};
