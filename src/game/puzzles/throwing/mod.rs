//! Playing, explaining and drawing any puzzle in which sticks are thrown at tiles.

mod atlas;
mod brush;
mod chalk;
mod controls;
mod drawing;
mod forecast;
mod keys;
mod lesson;
mod selection;
mod tools;
mod wording;

pub use atlas::{cell_name, cell_paint, describe_cells, place_of_cell, place_of_throw};
use bevy::prelude::*;
pub use brush::{Brush, Tool};
pub use controls::{aim_or_throw, aim_ui, throw_buttons_ui};
pub use drawing::{LentTool, LentTools, tile_drawing_ui, tile_tools_ui};
pub use forecast::{Forecaster, Ghosts};
pub use lesson::{Telling, list_of_numbers};
pub use tools::{first_side_ui, tile_goals_ui};
pub use wording::{describe_throw, describe_tile_goal};

pub fn plugin(app: &mut App) {
    app.add_plugins((brush::plugin, drawing::plugin, forecast::plugin, keys::plugin));
}
