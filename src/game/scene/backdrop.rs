//! What lies behind any board, and keeps its place on the screen whatever the zoom.

use bevy::prelude::*;

use crate::game::{
    base::Phase,
    scene::art::{Art, Layer},
    view::Stage,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, place_pinned.in_set(Phase::Frame));
}

/// It is drawn with the free area's height as its unit.
#[derive(Component)]
#[require(Transform)]
pub struct Pinned {
    /// From (0, 0) at the bottom left of the free area to (1, 1) at its top right.
    pub anchor: Vec2,
    /// Its unit across is the free area's width instead.
    pub stretched: bool,
}

fn place_pinned(stage: Res<Stage>, mut pinned: Query<(&Pinned, &mut Transform)>) {
    let view = stage.visible();
    for (pin, mut transform) in &mut pinned {
        let width = if pin.stretched { view.width() } else { view.height() };
        let translation = (view.min + view.size() * pin.anchor).extend(transform.translation.z);
        let scale = vec3(width, view.height(), 1.0);
        transform.set_if_neq(Transform::from_translation(translation).with_scale(scale));
    }
}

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
