//! Drawings of the stick and the miners. A miner faces right, with the origin at the height of its stick.

use std::f32::consts::PI;

use crate::game::{
    prelude::*,
    scene::art::{Lit, Sketch, Sketcher, arc},
};

/// Where the parts of a miner are joined to its body.
pub const FEET: Vec2 = vec2(0.0, -0.66);
pub const NECK: Vec2 = vec2(0.0, 0.12);
pub const SHOULDER: Vec2 = vec2(-0.04, 0.0);
pub const ARM: f32 = 0.3;
/// From the neck.
pub const HEADLAMP: Vec2 = vec2(0.29, 0.44);

const LINE: f32 = 0.028;
const INK: Paint = Paint(Srgba::rgb(0.16, 0.08, 0.08));

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Face {
    #[default]
    Smiling,
    Intent,
    Gaping,
    Wincing,
    Puzzled,
    Yawning,
    Laughing,
    Glum,
}

/// Its tip is at the origin, and it points right.
pub fn stick(sketch: &mut Sketch, colours: &Colours) {
    sketch.line(vec2(-1.4, 0.0), vec2(-0.2, 0.0), 0.1, INK);
    sketch.line(vec2(-1.4, 0.0), vec2(-0.2, 0.0), 0.06, colours.wood.lighter(0.25));
    sketch.outlined(&[Vec2::ZERO, vec2(-0.24, 0.08), vec2(-0.24, -0.08)], Paint::WHITE, 0.018, INK);
}

/// A streak one unit long that ends at the origin.
pub fn trail(sketch: &mut Sketch, colours: &Colours) {
    let streak = [vec2(-1.0, 0.0), vec2(0.0, -0.11), vec2(0.0, 0.11)];
    sketch.fill(&streak, Lit(colours.accent.faded(0.0), colours.accent.faded(0.45)));
}

pub fn platform(sketch: &mut Sketch, colours: &Colours) {
    let plank = Rect::new(-0.66, FEET.y - 0.11, 0.52, FEET.y);
    sketch.rect(plank.inflate(0.02), INK);
    sketch.rect(plank, Lit(colours.wood.darker(0.2), colours.wood.darker(0.45)));
}

/// It rises one unit from the origin.
pub fn rope(sketch: &mut Sketch, colours: &Colours) {
    sketch.stroke(&[Vec2::ZERO, Vec2::Y], 0.03, colours.wood.darker(0.1));
}

/// It reaches one unit from the origin.
pub fn beam(sketch: &mut Sketch, colours: &Colours) {
    sketch.beam(
        Vec2::ZERO,
        [vec2(1.0, 0.25), vec2(1.0, -1.35)],
        colours.gem.lighter(0.7).faded(0.36),
    );
}

pub fn body(sketch: &mut Sketch, colours: &Colours, coat: Paint) {
    for x in [-0.12, 0.12] {
        sketch.line(vec2(x, -0.3), vec2(x, -0.55), 0.15 + 2.0 * LINE, INK);
        sketch.line(vec2(x, -0.3), vec2(x, -0.55), 0.15, colours.iron.darker(0.35));
        sketch.line(vec2(x - 0.04, -0.6), vec2(x + 0.08, -0.6), 0.13, INK.lighter(0.06));
    }
    let torso = Rect::new(-0.24, -0.42, 0.24, 0.16);
    sketch.rounded(torso.inflate(LINE), 0.17, INK);
    sketch.rounded(torso, 0.145, Lit(coat.lighter(0.14), coat.darker(0.12)));
    sketch.rect(Rect::new(0.06, -0.26, 0.11, 0.14), coat.darker(0.35));
    sketch.rect(Rect::new(-0.24, -0.31, 0.24, -0.23), INK.lighter(0.1));
    sketch.rect(Rect::new(0.04, -0.32, 0.14, -0.22), colours.gem);
}

/// From the shoulder, pointing right.
pub fn arm(sketch: &mut Sketch, colours: &Colours, coat: Paint) {
    sketch.line(Vec2::ZERO, Vec2::X * ARM, 0.13 + 2.0 * LINE, INK);
    sketch.disc(Vec2::X * ARM, 0.08 + LINE, INK);
    sketch.line(Vec2::ZERO, Vec2::X * (ARM - 0.06), 0.13, coat.darker(0.1));
    sketch.disc(Vec2::X * ARM, 0.08, colours.skin);
}

/// From the neck.
pub fn head(sketch: &mut Sketch, colours: &Colours, face: Face) {
    let (middle, nose) = (vec2(0.0, 0.2), vec2(0.27, 0.17));
    for (grown, paint) in
        [(LINE, Lit::from(INK)), (0.0, Lit(colours.skin, colours.skin.darker(0.06)))]
    {
        sketch.disc(nose, 0.05 + grown, paint);
        sketch.disc(middle, 0.27 + grown, paint);
    }
    sketch.disc(vec2(-0.02, 0.12), 0.055, colours.north.faded(0.25));
    let (eye, mouth) = (vec2(0.13, 0.215), vec2(0.13, 0.06));
    let curve = |sketch: &mut Sketch, at: Vec2, half: f32, bend: f32| {
        let path =
            [-1.0, -0.5, 0.0, 0.5, 1.0].map(|x: f32| at + vec2(x * half, (x * x - 0.5) * bend));
        sketch.stroke(&path, 0.026, INK);
    };
    match face {
        Face::Wincing | Face::Yawning => curve(sketch, eye, 0.05, 0.025),
        Face::Laughing => curve(sketch, eye, 0.05, -0.04),
        Face::Gaping => {
            sketch.disc(eye, 0.058, Paint::WHITE);
            sketch.disc(eye + vec2(0.018, -0.008), 0.03, INK);
        }
        Face::Smiling | Face::Intent | Face::Puzzled | Face::Glum => sketch.disc(eye, 0.036, INK),
    }
    match face {
        Face::Smiling => curve(sketch, mouth, 0.07, 0.035),
        Face::Intent => curve(sketch, mouth, 0.05, 0.0),
        Face::Puzzled => {
            sketch.stroke(&[mouth + vec2(-0.06, -0.015), mouth + vec2(0.06, 0.015)], 0.026, INK)
        }
        Face::Wincing | Face::Glum => curve(sketch, mouth, 0.06, -0.035),
        Face::Gaping | Face::Yawning => sketch.disc(mouth, 0.045, INK),
        Face::Laughing => {
            sketch.fill(&arc(mouth + Vec2::Y * 0.03, 0.085, PI, 2.0 * PI).collect::<Vec<_>>(), INK)
        }
    }
    let helmet: Vec<_> = arc(vec2(0.0, 0.31), 0.28, 0.0, PI).collect();
    sketch.outlined(&helmet, Lit(colours.gem.lighter(0.4), colours.gem), LINE, INK);
    sketch.stroke(
        &arc(vec2(0.0, 0.31), 0.2, 1.8, 2.6).collect::<Vec<_>>(),
        0.035,
        Paint::WHITE.faded(0.7),
    );
    for (grown, paint) in [(2.0 * LINE, INK), (0.0, colours.gem.darker(0.1))] {
        sketch.line(vec2(-0.3, 0.31), vec2(0.35, 0.31), 0.045 + grown, paint);
    }
    sketch.disc(HEADLAMP - Vec2::X * 0.04, 0.085 + LINE, INK);
    sketch.disc(HEADLAMP - Vec2::X * 0.025, 0.075, colours.gem.lighter(0.9));
}

/// A whole miner, for a picture in which it does not move its limbs.
pub fn miner(sketcher: Sketcher, colours: &Colours, coat: Paint, face: Face) {
    sketcher.draw(|sketch| body(sketch, colours, coat));
    sketcher.at(NECK, 1.0).draw(|sketch| head(sketch, colours, face));
    sketcher.at(SHOULDER, 1.0).draw(|sketch| arm(sketch, colours, coat));
}
