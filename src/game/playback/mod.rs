//! Owns the level's history. Everything that wants a move sends it a [`Command`], and everything
//! that shows one follows its [`Cue`]s.

mod flight;
mod messages;
mod state;
mod systems;

pub use flight::count_ticks;
pub use messages::{Command, Cue, Way};
pub use state::Playback;
pub use systems::{Beat, Speed, plugin};
