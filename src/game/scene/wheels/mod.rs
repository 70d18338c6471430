//! Wheels, lamps and grips. A puzzle spawns and places them, and they dress themselves.

mod figures;
mod motion;
mod overlay;
mod pieces;

use bevy::prelude::*;
pub use figures::{distant_wheel, letter, pole_paint, tooth_direction, wheel};
pub use motion::{flash_size, parting_size, settle_lead, turn_lead, turned_by};
pub use overlay::{Disc, LEAST_LETTERED, paint_flat_wheel};
pub use pieces::{Hub, WheelFace, WheelPiece};

pub fn plugin(app: &mut App) {
    app.add_plugins(pieces::plugin);
}
