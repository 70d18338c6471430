//! Drawings of the stick and the throwers.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::game::{
    base::{Colours, Paint},
    scene::art::{Lit, Sketch, arc},
};

/// Its tip is at the origin, and it points right.
pub fn stick(sketch: &mut Sketch, colours: &Colours) {
    sketch.line(
        vec2(-1.5, 0.0),
        vec2(-0.2, 0.0),
        0.085,
        Lit(colours.wood, colours.wood.lighter(0.25)),
    );
    sketch.fill(&[Vec2::ZERO, vec2(-0.27, 0.1), vec2(-0.23, 0.0), vec2(-0.27, -0.1)], colours.text);
}

/// A streak one unit long that ends at the origin.
pub fn trail(sketch: &mut Sketch, colours: &Colours) {
    let streak = [vec2(-1.0, 0.0), vec2(0.0, -0.11), vec2(0.0, 0.11)];
    sketch.fill(&streak, Lit(colours.accent.faded(0.0), colours.accent.faded(0.45)));
}

/// The platform and its rope. Like the body, it has its origin at the height of the stick.
pub fn lift(sketch: &mut Sketch, colours: &Colours) {
    sketch.line(vec2(-0.56, -0.6), vec2(-0.56, 80.0), 0.04, colours.ground_edge.faded(0.4));
    sketch.line(
        vec2(-0.6, -0.64),
        vec2(0.52, -0.64),
        0.14,
        Lit(colours.wood.darker(0.2), colours.wood.darker(0.45)),
    );
    sketch.disc(vec2(-0.56, -0.64), 0.035, colours.iron.lighter(0.4));
}

/// A miner who faces right.
pub fn miner(sketch: &mut Sketch, colours: &Colours, coat: Paint) {
    let (head, trousers) = (vec2(0.0, 0.44), colours.iron.darker(0.35));
    for (hip, foot) in [(-0.1, -0.17), (0.1, 0.15)] {
        sketch.line(vec2(hip, -0.25), vec2(foot, -0.48), 0.16, trousers);
        sketch.line(
            vec2(foot - 0.02, -0.52),
            vec2(foot + 0.08, -0.52),
            0.11,
            colours.wood.darker(0.55),
        );
    }
    sketch.rounded(
        Rect::new(-0.25, -0.32, 0.25, 0.25),
        0.15,
        Lit(coat.lighter(0.1), coat.darker(0.18)),
    );
    sketch.rect(Rect::new(-0.25, -0.2, 0.25, -0.14), coat.darker(0.5));
    sketch.disc(head, 0.24, Lit(colours.skin, colours.skin.darker(0.1)));
    sketch.disc(head + vec2(0.12, -0.03), 0.032, colours.on_pole);
    sketch.disc(head + vec2(0.04, -0.11), 0.045, colours.north.faded(0.25));
    let helmet: Vec<_> = arc(head + Vec2::Y * 0.06, 0.27, 0.0, PI).collect();
    sketch.fill(&helmet, Lit(colours.gem.lighter(0.3), colours.gem));
    sketch.line(head + vec2(-0.28, 0.06), head + vec2(0.33, 0.06), 0.06, colours.gem.darker(0.12));
    sketch.disc(head + vec2(0.22, 0.19), 0.07, Paint::WHITE);
    sketch.line(vec2(-0.02, 0.12), vec2(0.24, -0.01), 0.14, coat.darker(0.25));
    sketch.disc(vec2(0.29, -0.01), 0.08, colours.skin);
}

pub fn lamplight(sketch: &mut Sketch, colours: &Colours) {
    sketch.glow(vec2(0.22, 0.63), 1.05, colours.gem.faded(0.55));
}
