//! How a gear train looks, moves and is played.

mod controls;
mod figures;
mod layout;
mod lesson;
mod overlay;
mod pick;
mod scenery;
mod wheels;
mod wording;

use bevy::prelude::*;
pub use controls::{act, board_ui, controls_ui};
pub use layout::{LAMP, Layout, TOOTH_REACH, tooth_direction};
pub use lesson::{PSEUDOCODE, describe_step, paint_step, step_line, step_ticks};
pub use overlay::{overlay_ui, paint_marks, paint_thumbnail};
pub use pick::Pick;
pub use wheels::{WheelView, seconds};
pub use wording::{describe_goal, describe_move};

pub fn plugin(app: &mut App) {
    app.add_plugins((pick::plugin, scenery::plugin, wheels::plugin));
}
