//! Tiles, their falls, sticks and throwers, for any puzzle whose view has [`Tiled`] to give.

mod aim;
mod debris;
mod entities;
mod figures;
mod layout;
mod material;
mod overlay;
mod pace;
mod patch;
mod rulers;
mod scenery;
mod sheet;
mod stick;
mod throwers;

pub use aim::{Aim, WouldFall};
use bevy::prelude::*;
pub use entities::Fall;
pub use figures::{lamplight, miner};
pub use layout::{GridLayout, area_of, cell_at, cell_rect, centre, heading};
pub use overlay::{cross_out, differing_cells, paint_tiles, tile_paint};
pub use pace::{throw_seconds, throw_sound};
pub use patch::{Figure, Patch};
pub use rulers::{heights_ui, paint_columns, paint_height};
pub use stick::Stick;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        aim::plugin,
        debris::plugin,
        entities::plugin,
        material::plugin,
        scenery::plugin,
        stick::plugin,
        throwers::plugin,
    ));
}
