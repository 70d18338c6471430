//! What lies behind either puzzle.

use bevy::prelude::*;

use super::{
    art::{Art, Layer},
    stage::Pinned,
};

/// In widths and heights of the free area.
const REACH: f32 = 0.78;

/// A pool of light behind the board.
pub fn halo(art: &mut Art) -> impl Bundle + use<> {
    let mesh = art.shared("halo", |sketch, colours| {
        sketch.radial(|at| {
            // It stops just under the panels, where it would be drawn for nothing.
            let point = (at * REACH).clamp(vec2(-0.51, -0.46), vec2(0.51, 0.56));
            (point, colours.halo.mix(colours.night, (point.length() / REACH).powf(1.15)))
        });
    });
    (
        art.solid(mesh),
        Layer::Halo.at(Vec2::ZERO),
        Pinned { anchor: vec2(0.5, 0.45), stretched: true },
    )
}
