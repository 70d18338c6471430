//! The board in the world, and the pieces that puzzles build it from.

pub mod art;
mod backdrop;
mod board;
mod camera;
mod effects;
mod explain;
mod follow;
mod ornaments;
mod overview;
mod pseudocode;
pub mod sound;
pub mod tiles;
pub mod wheels;

pub use backdrop::{Pinned, halo};
use bevy::prelude::*;
pub use board::{annotate, board_ui, set_stage};
pub use camera::PixelsPerUnit;
pub use effects::{Effects, Particle, SteadyCamera};
pub use explain::{Explain, LIVELY_SECONDS, Teach, caption, join_captions};
pub use ornaments::crystal;
pub use overview::overview_ui;
pub use pseudocode::pseudocode_lines_ui;

pub fn plugin(app: &mut App) {
    // Screens ask for sounds whether or not there is a speaker.
    app.add_message::<sound::Chime>();
    app.add_plugins((
        art::plugin,
        camera::plugin,
        backdrop::plugin,
        effects::plugin,
        ornaments::plugin,
        explain::plugin,
        follow::plugin,
        tiles::plugin,
        wheels::plugin,
    ));
}
