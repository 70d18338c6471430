//! The board in the world, and the pieces that puzzles build it from.

mod area;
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

pub use area::{board_pane, board_ui, set_stage};
pub use backdrop::{Pinned, halo};
use bevy::prelude::*;
pub use board::{BoardRoot, Cut, Rested, Ticked};
pub use camera::PixelsPerUnit;
pub use effects::{Effects, Particle, SteadyCamera};
pub use explain::{Explain, LIVELY_SECONDS, Teach, caption, join_captions};
pub use ornaments::crystal;
pub use overview::overview_ui;
pub use pseudocode::pseudocode_lines_ui;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        board::plugin,
        camera::plugin,
        overview::plugin,
        sound::plugin,
        backdrop::plugin,
        effects::plugin,
        ornaments::plugin,
        explain::plugin,
        follow::plugin,
        tiles::plugin,
        wheels::plugin,
    ));
}
