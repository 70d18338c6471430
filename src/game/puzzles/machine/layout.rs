//! Where a wheel's parts stand in its cell.

use bevy::math::{Vec2, vec2};

use crate::{
    game::{
        scene::{
            tiles::centre,
            wheels::{Disc, LAMP_SIZE, tooth_direction},
        },
        view::Canvas,
    },
    sim::{
        machine::{Contact, Machine},
        wheel::{Direction, WheelNumber},
    },
};

/// It leaves a gap between two wheels, for their link.
pub const RADIUS: f32 = 0.455;
pub const LAMP_RADIUS: f32 = RADIUS * LAMP_SIZE;
pub const LINK: f32 = 0.17;

/// From an axle to the number of a wheel whose hub is a lamp, in a corner that the teeth leave free.
pub const NUMBER_TAG: Vec2 = vec2(-0.4, 0.4);

pub fn disc_of(machine: &Machine, wheel: WheelNumber) -> Disc {
    Disc { axle: centre(machine.wheels()[wheel.index()].cell), radius: RADIUS }
}

/// Where the two wheels' teeth meet.
pub fn meeting(machine: &Machine, contact: Contact) -> Vec2 {
    let [one, other] = contact.wheels.map(|wheel| disc_of(machine, wheel).axle);
    one.midpoint(other)
}

/// The way from an axle to its arrow: to the air if it can, or else to a tile, and never to a wheel.
pub fn arrow_side(machine: &Machine, wheel: WheelNumber) -> Vec2 {
    let cell = machine.wheels()[wheel.index()].cell;
    let crowding = |&(dx, dy): &(isize, isize)| {
        let next = cell.offset(dx, dy);
        let is_solid =
            cell.y.checked_add_signed(dy).is_none() || machine.solids().get(next).is_some();
        (machine.wheel_at(next).is_some(), dx * dy != 0, is_solid)
    };
    let sides = [(-1, 0), (1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, -1)];
    sides.into_iter().min_by_key(crowding).map_or(Vec2::Y, |(dx, dy)| vec2(dx as f32, dy as f32))
}

pub fn paint_turning(canvas: &Canvas, machine: &Machine, wheel: WheelNumber, way: Direction) {
    disc_of(machine, wheel).paint_arrow(canvas, way, arrow_side(machine, wheel).to_angle());
}

/// Where a mark may stand by a contact and hide no tooth.
pub fn beside(machine: &Machine, contact: Contact) -> Vec2 {
    meeting(machine, contact) + tooth_direction(contact.teeth[0]).perp().abs() * vec2(0.42, -0.42)
}
