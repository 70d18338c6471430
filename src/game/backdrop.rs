//! What lies behind either puzzle.

use bevy::prelude::*;

use super::{
    art::{Art, Layer},
    stage::Pinned,
};

/// A pool of light behind the board.
pub fn halo(art: &mut Art) -> impl Bundle + use<> {
    let mesh = art.shared("halo", |sketch, colours| {
        sketch.radial(Vec2::ZERO, 0.78, |reach| colours.halo.mix(colours.night, reach.powf(1.15)));
    });
    (art.ink(mesh), Layer::Halo.at(Vec2::ZERO), Pinned { anchor: vec2(0.5, 0.45), stretched: true })
}
