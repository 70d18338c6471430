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
pub use controls::aim_ui;
pub use drawing::draw_tiles_ui;
pub use forecast::{Forecast, WouldLand, choose_throw};
pub use lesson::{Telling, list_of_numbers};
pub use tools::TileTools;
pub use wording::{describe_throw, describe_tile_goal, name_throw};

use crate::game::scene::tiles::{self, Tiled};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        brush::plugin,
        controls::plugin,
        drawing::plugin,
        forecast::plugin,
        keys::plugin,
        tools::plugin,
    ));
}

/// Connects all that, and the tiles on screen, to one puzzle.
pub fn plugin_for<P: Tiled>(app: &mut App) {
    app.add_plugins((
        tiles::plugin_for::<P>,
        controls::plugin_for::<P>,
        drawing::plugin_for::<P>,
        forecast::plugin_for::<P>,
    ));
}
