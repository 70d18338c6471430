//! How a cave looks, moves and is played.

mod aim;
mod controls;
mod debris;
mod figures;
mod layout;
mod lesson;
mod material;
mod overlay;
mod pace;
mod scenery;
mod stick;
mod throwers;
mod tiles;
mod wording;

pub use aim::{Aim, FallPreview};
use bevy::prelude::*;
pub use controls::{act, board_ui, controls_ui};
pub use layout::{cell_at, cell_rect};
pub use lesson::{PSEUDOCODE, describe_step, paint_step, step_line, step_ticks};
pub use overlay::{overlay_ui, paint_marks, paint_thumbnail};
pub use pace::seconds;
pub use stick::Stick;
pub use tiles::TileView;
pub use wording::{describe_goal, describe_move};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        aim::plugin,
        debris::plugin,
        material::plugin,
        scenery::plugin,
        stick::plugin,
        throwers::plugin,
        tiles::plugin,
    ));
}
