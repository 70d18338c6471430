//! Tiles, clusters, sticks and miners, for any puzzle that is [`Tiled`].

mod aim;
mod board;
mod clusters;
mod debris;
mod entities;
mod falling;
mod figures;
mod index;
mod layout;
mod material;
mod miners;
mod moods;
mod outline;
mod overlay;
mod pace;
mod patch;
mod pulling;
mod repaint;
mod rulers;
mod scenery;
mod sockets;
mod stick;

pub use aim::AimedHeight;
use bevy::prelude::*;
pub use board::{CutTiles, TileBoard, Tiled};
pub use entities::{Cluster, Falling, InCell, InCluster, Pulled, Tile, WouldFall};
pub use figures::{Face, miner};
pub use index::{CellIndex, Footing};
pub use layout::{GridLayout, area_of, cell_at, cell_rect, centre, heading};
pub use miners::Miner;
pub use moods::Mood;
pub use outline::Outline;
pub use overlay::{cross_out, differing_cells, paint_tiles, tile_paint};
pub use pace::throw_seconds;
pub use patch::{Figure, Patch};
pub use pulling::{HaltTiles, PullTiles};
pub use rulers::{paint_columns, paint_height, paint_heights};
pub use sockets::{Filled, Socket};
pub use stick::Stick;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        aim::plugin,
        debris::plugin,
        entities::plugin,
        falling::plugin,
        material::plugin,
        miners::plugin,
        pulling::plugin,
        repaint::plugin,
        sockets::plugin,
        rulers::plugin,
        scenery::plugin,
        stick::plugin,
    ));
}

/// Connects them to one puzzle. That puzzle has only to trigger [`CutTiles`] at each of its cuts.
pub fn plugin_for<P: Tiled>(app: &mut App) {
    app.add_plugins((
        aim::plugin_for::<P>,
        board::plugin_for::<P>,
        clusters::plugin_for::<P>,
        miners::plugin_for::<P>,
    ));
}
