//! Owns the level's history. Everything that wants a move sends it a [`Command`], and everything
//! that shows one follows its [`Cue`]s.

mod messages;
mod running;
mod state;
mod systems;
mod under_way;

use bevy::prelude::*;
pub use messages::{Command, Cue, Play, SetLevel, Timeline, Way};
pub use state::Playback;
pub use systems::{Speed, Suggested, TickShare, level_opened, on_board, tick_changed};

pub fn plugin(app: &mut App) {
    app.add_plugins(systems::plugin);
}
