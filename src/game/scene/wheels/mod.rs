//! Wheels, lamps and grips. A puzzle spawns them and says what each tick does to them, and they
//! move and dress themselves.

mod figures;
mod motion;
mod overlay;
mod pieces;

use bevy::prelude::*;
pub use figures::{
    Hub, LAMP_SIZE, TOOTH_REACH, TOOTH_SIZE, WheelFace, empty_socket, lamp, letter, link,
    pole_badge, pole_paint, tooth_direction, wheel,
};
pub use motion::{
    Contact, Flash, GripLink, Gripping, Lamp, Spin, Turned, Wheel, set_grip, strained, turned,
};
pub use overlay::{Disc, LEAST_LETTERED, paint_flat_wheel};
pub use pieces::WheelPiece;

pub fn plugin(app: &mut App) {
    app.add_plugins((motion::plugin, pieces::plugin));
}
