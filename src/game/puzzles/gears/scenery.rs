//! The workshop round the wheels.

use bevy::prelude::*;

use super::{LAMP, layout::TrainLayout};
use crate::game::scene::{
    Pinned,
    art::{Art, Layer},
    halo,
    wheels::distant_wheel,
};

pub fn add_scenery(scene: &mut EntityCommands, layout: TrainLayout, art: &mut Art) {
    // Several rows fill the view by themselves.
    if layout.is_one_row() && !art.theme.bare {
        workshop(scene, art);
    }
    for first in (0..layout.count).step_by(layout.per_row) {
        let wheels = layout.per_row.min(layout.count - first);
        let mesh = art.variant("rails", wheels, |sketch, colours| {
            let last = Vec2::X * (wheels - 1) as f32 * super::layout::PITCH;
            sketch.line(
                Vec2::NEG_X * 1.12,
                last + Vec2::X * 1.12,
                0.22,
                colours.button.mix(colours.night, 0.2),
            );
            sketch.line(LAMP, last + LAMP, 0.04, colours.button.mix(colours.dim, 0.15));
        });
        scene.with_child((art.ink(mesh), Layer::Ground.at(layout.axle(first))));
    }
}

fn workshop(scene: &mut EntityCommands, art: &mut Art) {
    scene.with_child(halo(art));
    for (corner, anchor) in [Vec2::ZERO, Vec2::ONE].into_iter().enumerate() {
        let mesh = art.variant("distant wheels", corner, |sketch, colours| {
            let paint = colours.far_rock.mix(colours.rock, 0.55);
            let inward = 1.0 - 2.0 * anchor.x;
            distant_wheel(sketch, vec2(0.1, 0.1) * inward, 0.3, paint);
            distant_wheel(sketch, vec2(0.56, -0.03) * inward, 0.18, paint);
        });
        scene.with_child((
            art.ink(mesh),
            Layer::Scenery.at(Vec2::ZERO),
            Pinned { anchor, stretched: false },
        ));
    }
}
