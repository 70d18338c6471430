//! What hangs from the roof. It is short over the board, and long at the sides.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::standing::{WATER, crystal};
use crate::game::{
    prelude::*,
    scene::art::{Lit, Sketch, arc},
};

pub fn hang(sketch: &mut Sketch, colours: &Colours, kind: Hanging, extent: Vec2, rng: &mut Rng) {
    let (half, roof) = (extent.x.max(5.0) * 2.0, extent.y.max(5.0) + 1.3);
    let faint = |paint: Paint, clearness: f32| colours.far_rock.mix(paint, clearness);
    match kind {
        Hanging::Beams => sketch.stroke(
            &[vec2(-half, roof - 0.7), vec2(half, roof - 0.7)],
            0.34,
            faint(colours.wood, 0.14),
        ),
        Hanging::Pipes => sketch.stroke(
            &[vec2(-half, roof - 0.8), vec2(half, roof - 0.8)],
            0.3,
            faint(colours.brass, 0.16),
        ),
        _ => {}
    }
    let mut x = -half;
    while x < half {
        let outward = (x.abs() / extent.x).min(1.3);
        let length = (1.2 + 2.6 * outward * outward) * (0.55 + 0.6 * rng.f32());
        let (top, tip) = (vec2(x, roof + 1.0), vec2(x + (rng.f32() - 0.5) * 0.3, roof - length));
        let clearness = 0.1 + 0.2 * outward * rng.f32();
        x += match kind {
            Hanging::Stalactites => spike(
                sketch,
                [top, tip],
                0.55,
                Lit(faint(colours.halo, clearness * 2.0), colours.rock),
            ),
            Hanging::Icicles => spike(
                sketch,
                [top, tip],
                0.26,
                Lit(faint(WATER, clearness * 1.5), faint(WATER, clearness * 0.6)),
            ),
            Hanging::Crystals => {
                let leaning = tip - Vec2::X * x * 0.08;
                crystal(
                    sketch,
                    [top, leaning],
                    0.3,
                    Lit(
                        faint(colours.mineral, clearness),
                        faint(colours.mineral, clearness * 0.45),
                    ),
                );
                0.7
            }
            Hanging::Roots => {
                root(sketch, [top, tip], faint(colours.wood.darker(0.25), clearness * 1.3), rng)
            }
            Hanging::Glowworms => {
                let glow = colours.mineral_light.faded(0.35 + clearness);
                sketch.stroke(&[top.with_x(tip.x), tip], 0.015, glow.faded(0.25));
                (0..4).for_each(|bead| {
                    sketch.polygon(tip + Vec2::Y * (bead * bead) as f32 * 0.14, 0.035, 6, glow)
                });
                sketch.glow(tip, 0.3, glow);
                0.65
            }
            Hanging::Beams => {
                let (joint, wood) = (vec2(x, roof - 0.7), faint(colours.wood, clearness));
                sketch.stroke(&[top, joint - Vec2::Y * 0.3], 0.3, wood);
                sketch.stroke(&[joint, joint + vec2(1.4, 1.4)], 0.16, wood);
                sketch.polygon(joint, 0.05, 6, colours.rock);
                2.2
            }
            Hanging::Chains => chain(sketch, tip, roof + 1.0, faint(colours.iron, clearness * 1.6)),
            Hanging::Pipes => {
                let (joint, metal) = (vec2(tip.x, roof - 0.8), faint(colours.brass, clearness));
                sketch.stroke(&[joint, tip.min(joint - Vec2::Y * 0.4)], 0.2, metal);
                sketch.rect(Rect::from_center_size(joint, Vec2::splat(0.42)), metal);
                sketch.stroke(
                    &arc(tip.min(joint - Vec2::Y * 0.4), 0.2, 0.0, TAU + 0.1).collect::<Vec<_>>(),
                    0.07,
                    metal.lighter(0.06),
                );
                1.7
            }
        } * (0.7 + 0.6 * rng.f32());
    }
    // The roof itself is lost in the dark, where the header's words are written.
    sketch.band(
        Rect::new(-half - 1.0, roof - 1.5, half + 1.0, roof - 0.2),
        colours.night,
        colours.night.faded(0.0),
    );
    sketch.band(
        Rect::new(-half - 1.0, roof - 0.2, half + 1.0, roof + 1.2),
        colours.night,
        colours.night,
    );
}

/// Each of these returns the room that it takes.
fn spike(sketch: &mut Sketch, [top, tip]: [Vec2; 2], half: f32, Lit(lit, shade): Lit) -> f32 {
    sketch.fill(&[top - Vec2::X * 0.05, tip, top + Vec2::X * half], shade);
    sketch.fill(&[top - Vec2::X * half, tip, top], lit);
    half * 1.5
}

fn root(sketch: &mut Sketch, [top, tip]: [Vec2; 2], paint: Paint, rng: &mut Rng) -> f32 {
    let phase = rng.f32() * TAU;
    let knot = |step: u8| {
        let at = top.lerp(tip, f32::from(step) / 18.0);
        at + Vec2::X * (at.y * 2.3 + phase).sin() * 0.14
    };
    for (steps, width) in [(0..=12, 0.17), (11..=15, 0.1), (14..=18, 0.045)] {
        sketch.stroke(&steps.map(knot).collect::<Vec<_>>(), width, paint);
    }
    for (step, side) in [(11, -1.0), (13, 1.0), (15, -1.0)] {
        sketch.stroke(
            &[vec2(0.0, 0.0), vec2(0.22, -0.12), vec2(0.3, -0.45)]
                .map(|it| knot(step) + it * vec2(side, 1.0)),
            0.035,
            paint,
        );
    }
    0.85
}

fn chain(sketch: &mut Sketch, hook: Vec2, top: f32, paint: Paint) -> f32 {
    sketch.stroke(&arc(hook - Vec2::Y * 0.2, 0.17, 1.4, TAU).collect::<Vec<_>>(), 0.07, paint);
    for link in (0..((top - hook.y) / 0.42) as u8)
        .map(|link| hook + Vec2::Y * (0.14 + f32::from(link) * 0.42))
    {
        let ring =
            arc(Vec2::ZERO, 1.0, 0.0, TAU).step_by(5).map(|point| link + point * vec2(0.08, 0.15));
        sketch.stroke(&ring.collect::<Vec<_>>(), 0.04, paint);
        sketch.stroke(&[link + Vec2::Y * 0.1, link + Vec2::Y * 0.32], 0.05, paint);
    }
    1.5
}
