//! The board in the world, and the pieces that puzzles build it from.

mod area;
pub mod art;

mod board;
mod camera;
mod effects;
mod explain;
mod follow;
mod lesson;
mod light;
mod overview;
mod place;
mod pseudocode;
mod runs;
mod side_by_side;
mod slide;
pub mod sound;
pub mod tiles;
pub mod wheels;

pub use area::{board_pane, board_ui, set_stage};
use bevy::prelude::*;
pub use board::{BoardRoot, Cut, Rested, Ticked};
pub use camera::PixelsPerUnit;
pub use effects::{Effects, Particle, SteadyCamera, Treasure};
pub use explain::{Explain, LIVELY_SECONDS, Teach};
pub use lesson::Lesson;
pub use light::{CastsShadows, Costly, Light, Lighting, Quality, UnlitWall};
pub use overview::overview_ui;
pub use place::{Site, add_place, crystal, stand};
pub use pseudocode::pseudocode_lines_ui;
pub use runs::Runs;
pub use side_by_side::{RunCards, RunsPane};
pub use slide::{Slide, caption};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        board::plugin,
        camera::plugin,
        overview::plugin,
        sound::plugin,
        effects::plugin,
        light::plugin,
        explain::plugin,
        side_by_side::plugin,
        follow::plugin,
        tiles::plugin,
        wheels::plugin,
    ));
}
