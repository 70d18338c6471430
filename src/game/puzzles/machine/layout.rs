//! Where a wheel's parts stand in its cell.

use bevy::math::{Vec2, vec2};

use crate::{
    game::{
        scene::{
            tiles::centre,
            wheels::{Disc, Hub, tooth_direction},
        },
        view::Canvas,
    },
    sim::{
        machine::{Contact, Machine},
        tiles::Cell,
        wheel::{Direction, WheelNumber},
    },
};

pub const RADIUS: f32 = 0.49;
/// From an axle to its lamp, in a corner that the teeth leave free.
pub const BADGE: Vec2 = Vec2::splat(0.46);
pub const BADGE_RADIUS: f32 = 0.135;

pub fn disc_in(cell: Cell) -> Disc {
    Disc { axle: centre(cell), radius: RADIUS, hub: Hub::Numbered }
}

pub fn disc_of(machine: &Machine, wheel: WheelNumber) -> Disc {
    disc_in(machine.wheels()[wheel.index()].cell)
}

/// Where the two wheels' teeth meet.
pub fn meeting(machine: &Machine, contact: Contact) -> Vec2 {
    let [one, other] = contact.wheels.map(|wheel| disc_of(machine, wheel).axle);
    one.midpoint(other)
}

/// An arrow beside a wheel, on the side that has the most air.
pub fn paint_turning(canvas: &Canvas, machine: &Machine, wheel: WheelNumber, way: Direction) {
    let cell = machine.wheels()[wheel.index()].cell;
    let is_air = |&(dx, dy): &(isize, isize)| {
        cell.y.checked_add_signed(dy).is_some()
            && machine.solids().get(cell.offset(dx, dy)).is_none()
    };
    let sides = [(0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1)];
    let (dx, dy) = sides.into_iter().find(is_air).unwrap_or((-1, 1));
    disc_in(cell).paint_arrow(canvas, way, vec2(dx as f32, dy as f32).to_angle());
}

/// Where a mark may stand by a contact and hide no tooth.
pub fn beside(machine: &Machine, contact: Contact) -> Vec2 {
    meeting(machine, contact) - tooth_direction(contact.teeth[0]).perp().abs() * 0.42
}
