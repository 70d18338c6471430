//! Drawings of what is above the ground.

use std::f32::consts::{FRAC_PI_4, TAU};

use fastrand::Rng;

use crate::game::{
    prelude::*,
    scene::art::{Lit, Sketch, arc},
};

/// The axle of the wheel that the lift hangs from.
const PULLEY: Vec2 = vec2(0.0, 1.6);

/// Night in a dark theme and day in a light one, with hills and pines.
pub fn sky(sketch: &mut Sketch, theme: &Theme, view: Rect) {
    let colours = &theme.colours;
    let [high, low] = if theme.dark {
        [colours.night.mix(colours.halo, 0.35), colours.halo]
    } else {
        [colours.night.mix(colours.south, 0.22), colours.halo]
    };
    let (left, right) = (view.min.x - 1.0, view.max.x + 1.0);
    sketch.rect(Rect::new(left, 2.9, right, view.max.y.max(3.0) + 1.0), high);
    sketch.band(Rect::new(left, -0.1, right, 3.0), high, low);
    let columns = || {
        (left as i32 - 3..right as i32 + 3)
            .map(|column| (column as f32, Rng::with_seed(column as u64 ^ 0x5eed)))
    };
    for (x, mut rng) in columns().filter(|_| theme.dark) {
        for height in 0..(view.max.y * 1.6) as usize {
            let at = vec2(x + rng.f32(), 0.6 + (height as f32 + rng.f32()) / 1.6);
            sketch.polygon(
                at,
                0.008 + rng.f32().powi(3) * 0.018,
                6,
                colours.text.faded(0.45 + rng.f32() * 0.5),
            );
        }
    }
    let moon = vec2(3.3, 1.5);
    sketch.glow(moon, 1.3, colours.gem.lighter(0.7).faded(0.5));
    sketch.disc(moon, 0.22, colours.gem.lighter(if theme.dark { 0.8 } else { 0.35 }));

    let near = colours.rock.mix(colours.ground_edge, if theme.dark { 0.08 } else { 0.35 });
    for (x, mut rng) in columns().filter(|(x, _)| x % 2.0 == 0.0) {
        let peak = vec2(x + rng.f32(), 0.45 + rng.f32() * 0.6);
        sketch.fill(&[vec2(x - 2.2, -0.1), peak, vec2(x + 3.0, -0.1)], low.mix(colours.rock, 0.5));
    }
    for (x, mut rng) in columns().filter(|(x, _)| !(-3.0..2.0).contains(x)) {
        for _ in 0..rng.u8(..4) {
            pine(sketch, x + rng.f32(), 0.3 + rng.f32() * 0.35, near);
        }
    }
}

fn pine(sketch: &mut Sketch, x: f32, height: f32, paint: Paint) {
    for (bottom, half) in [(0.0, 0.3), (0.25, 0.24), (0.5, 0.17)] {
        let tier = [vec2(-half, bottom), vec2(0.0, bottom + 0.5), vec2(half, bottom)];
        sketch.fill(&tier.map(|corner| vec2(x, 0.0) + corner * height), paint);
    }
}

/// The turf, the miners' hut, and the frame over the shaft.
pub fn pithead(sketch: &mut Sketch, theme: &Theme) {
    let colours = &theme.colours;
    let (wood, dark_wood) = (colours.wood.darker(0.2), colours.wood.darker(0.5));
    sketch.rect(Rect::new(-2.9, 0.0, -1.9, 0.5), Lit(dark_wood, dark_wood.darker(0.3)));
    sketch
        .fill(&[vec2(-3.05, 0.48), vec2(-2.4, 0.88), vec2(-1.75, 0.48)], colours.iron.darker(0.4));
    sketch.rect(Rect::new(-2.3, 0.0, -2.07, 0.36), dark_wood.darker(0.55));
    sketch.glow(vec2(-2.62, 0.27), 0.7, colours.gem.faded(0.7));
    sketch.rect(Rect::new(-2.73, 0.17, -2.51, 0.37), colours.gem.lighter(0.45));
    sketch.stroke(&[vec2(-1.9, 0.42), PULLEY + vec2(-0.17, 0.22)], 0.02, colours.wood.faded(0.8));

    for side in [-1.0, 1.0] {
        sketch.stroke(
            &[vec2(side * 0.34, -0.02), vec2(side * 40.0, -0.02)],
            0.08,
            colours.ground_edge,
        );
        sketch.line(vec2(side * 1.15, 0.03), vec2(side * 0.45, 0.95), 0.055, dark_wood);
        sketch.line(vec2(side * 0.62, 0.03), vec2(side * 0.36, 1.3), 0.085, wood);
        sketch.line(vec2(side * 0.36, 1.3), PULLEY, 0.06, wood);
    }
    sketch.line(vec2(-0.48, 1.28), vec2(0.48, 1.28), 0.08, wood);
    sketch.stroke(&[Vec2::ZERO, PULLEY], 0.025, colours.wood);
    for spoke in 0..4 {
        let reach = Vec2::from_angle(FRAC_PI_4 * spoke as f32 + 0.3) * 0.27;
        sketch.stroke(&[PULLEY - reach, PULLEY + reach], 0.022, colours.iron);
    }
    sketch.stroke(&arc(PULLEY, 0.28, 0.0, TAU + 0.1).collect::<Vec<_>>(), 0.06, colours.brass);
    sketch.disc(PULLEY, 0.06, colours.brass);
}
