//! What stands by the wall. Each is drawn one unit high, on the origin.

use std::f32::consts::PI;

use crate::game::{
    prelude::*,
    scene::art::{Lit, Sketch, arc},
};

pub const WATER: Paint = Paint(Srgba::rgb(0.45, 0.78, 0.95));
pub const EMBER: Paint = Paint(Srgba::rgb(1.0, 0.45, 0.12));
const LEAF: Paint = Paint(Srgba::rgb(0.32, 0.68, 0.36));

/// Draws one that is so high, and so clear against the wall. Returns the light that it gives, if any.
pub fn stand(
    sketch: &mut Sketch,
    colours: &Colours,
    kind: Fixture,
    foot: Vec2,
    height: f32,
    clearness: f32,
) -> Option<Paint> {
    let tone = |paint: Paint| {
        colours.far_rock.mix(colours.halo, 0.6 - clearness * 0.7).mix(paint, clearness * 0.75)
    };
    let lit = |paint: Paint| Lit(tone(paint), tone(paint.darker(0.55)));
    let at = |x: f32, y: f32| foot + vec2(if foot.x < 0.0 { -x } else { x }, y) * height;
    let block = |left, low, right, high| Rect::from_corners(at(left, low), at(right, high));
    match kind {
        Fixture::Crystals => {
            for (lean, length) in [(-0.27, 0.45), (0.26, 0.38), (0.01, 0.8)] {
                crystal(
                    sketch,
                    [at(lean * 0.3, -0.05), at(lean, length)],
                    height * length * 0.1,
                    lit(colours.mineral),
                );
            }
            return Some(colours.mineral.faded(0.3));
        }
        Fixture::Columns => {
            for (x, top) in [(0.0, 1.0), (-0.16, 0.6), (0.16, 0.75), (0.32, 0.35)] {
                let Lit(light, shade) = lit(colours.mineral.mix(colours.iron, 0.5));
                sketch.band(block(x + 0.01, 0.0, x + 0.08, top), shade, shade);
                sketch.band(
                    block(x - 0.08, 0.0, x + 0.01, top),
                    light.mix(shade, 0.3),
                    light.mix(shade, 0.6),
                );
                sketch.fill(
                    &[at(x - 0.08, top), at(x, top + 0.03), at(x + 0.08, top), at(x, top - 0.03)],
                    light,
                );
            }
        }
        Fixture::Mushrooms => {
            for (x, top) in [(0.05, 0.8), (-0.2, 0.42), (0.26, 0.25)] {
                sketch.fill(
                    &[
                        at(x - 0.07 * top, 0.0),
                        at(x - 0.03, top),
                        at(x + 0.03, top),
                        at(x + 0.07 * top, 0.0),
                    ],
                    lit(colours.dim),
                );
                let cap = arc(Vec2::ZERO, 1.0, 0.0, PI)
                    .map(|it| at(x + it.x * 0.36 * top, top + it.y * 0.24 * top));
                sketch.fill(&cap.collect::<Vec<_>>(), lit(colours.mineral));
                for (dx, dy) in [(-0.2, 0.07), (0.0, 0.15), (0.18, 0.08)] {
                    sketch.disc(
                        at(x + dx * top, top + dy * top),
                        height * top * 0.035,
                        tone(Paint::WHITE),
                    );
                }
            }
            return Some(colours.mineral.faded(0.3));
        }
        Fixture::Ferns => {
            for lean in [-0.55, 0.5, -0.25, 0.22, 0.02_f32] {
                let stem = |step: u8| {
                    let along = f32::from(step) / 10.0;
                    at(lean * along * along, along * (0.8 - lean.abs() * along * 0.8))
                };
                sketch.stroke(&(0..=10).map(stem).collect::<Vec<_>>(), height * 0.012, tone(LEAF));
                for (step, side) in (2..10).flat_map(|step| [(step, -1.0), (step, 1.0)]) {
                    let along = stem(step + 1) - stem(step);
                    let tip = stem(step + 1) + along.perp() * side * (1.7 - f32::from(step) * 0.14);
                    sketch.fill(&[stem(step), tip, stem(step) + along * 0.7], lit(LEAF));
                }
            }
        }
        Fixture::Waterfalls | Fixture::Lavafalls => {
            let paint = if kind == Fixture::Lavafalls { EMBER } else { WATER };
            for (x, half, strength) in
                [(0.0, 0.11, 0.5), (-0.05, 0.012, 0.7), (0.04, 0.022, 0.9), (0.16, 0.015, 0.5)]
            {
                sketch.band(
                    block(x - half, 0.02, x + half, 1.6),
                    paint.faded(0.0),
                    paint.faded(clearness * strength),
                );
            }
            for (x, size) in [(-0.13, 0.05), (-0.04, 0.08), (0.07, 0.07), (0.16, 0.04)] {
                sketch.disc(at(x, 0.03), height * size, tone(paint.lighter(0.4)));
            }
            return Some(paint.faded(0.5));
        }
        Fixture::Timbers => {
            let Lit(light, shade) = lit(colours.wood.darker(0.2));
            for (from, to) in [(at(-0.25, 0.0), at(0.25, 0.5)), (at(0.25, 0.5), at(-0.25, 1.0))] {
                sketch.stroke(&[from, to], height * 0.03, shade);
            }
            [-0.25, 0.25].into_iter().for_each(|x| {
                sketch.rect(block(x - 0.03, 0.0, x + 0.03, 1.05), light.mix(shade, 0.5))
            });
            [0.5, 1.0]
                .into_iter()
                .for_each(|y| sketch.rect(block(-0.33, y - 0.025, 0.33, y + 0.025), light));
        }
        Fixture::Carts => {
            for (x, y) in [(-0.13, 0.34), (0.12, 0.34), (0.0, 0.38)] {
                sketch.polygon(at(x, y), height * 0.09, 5, lit(colours.mineral.lighter(0.15)));
            }
            sketch.fill(
                &[at(-0.2, 0.07), at(-0.26, 0.33), at(0.26, 0.33), at(0.2, 0.07)],
                lit(colours.iron),
            );
            sketch.rect(block(-0.28, 0.3, 0.28, 0.345), tone(colours.iron.lighter(0.2)));
            for x in [-0.12, 0.12] {
                sketch.disc(at(x, 0.06), height * 0.06, tone(Paint::BLACK));
                sketch.disc(at(x, 0.06), height * 0.02, tone(colours.iron));
            }
        }
        Fixture::Arches => {
            let Lit(light, shade) = lit(colours.dim);
            let bow = arc(Vec2::ZERO, 1.0, 0.0, PI).map(|it| at(it.x * 0.27, 0.8 + it.y * 0.27));
            sketch.stroke(&bow.collect::<Vec<_>>(), height * 0.07, shade);
            for x in [-0.27, 0.27] {
                sketch.rect(block(x - 0.04, 0.0, x + 0.04, 0.8), Lit(light, shade));
                [0.0, 0.76]
                    .into_iter()
                    .for_each(|y| sketch.rect(block(x - 0.065, y, x + 0.065, y + 0.05), light));
            }
        }
        Fixture::Furnaces => {
            sketch.band(
                block(-0.06, 0.5, 0.06, 2.0),
                tone(Paint::BLACK).faded(0.0),
                tone(colours.iron.darker(0.5)),
            );
            sketch.fill(
                &[
                    at(-0.26, 0.0),
                    at(-0.24, 0.42),
                    at(-0.09, 0.62),
                    at(0.09, 0.62),
                    at(0.24, 0.42),
                    at(0.26, 0.0),
                ],
                lit(colours.iron.darker(0.3)),
            );
            let mouth = arc(Vec2::ZERO, 1.0, 0.0, PI).map(|it| at(it.x * 0.13, 0.08 + it.y * 0.2));
            sketch.fill(&mouth.collect::<Vec<_>>(), Lit(tone(EMBER), tone(colours.gem)));
            [-0.06, 0.0, 0.06].into_iter().for_each(|x| {
                sketch.rect(block(x - 0.008, 0.08, x + 0.008, 0.27), tone(Paint::BLACK))
            });
            return Some(EMBER.faded(0.5));
        }
        Fixture::Tanks => {
            sketch.stroke(
                &[at(0.0, 0.7), at(0.0, 0.95), at(0.06, 1.0), at(0.5, 1.0)],
                height * 0.045,
                tone(colours.brass.darker(0.4)),
            );
            sketch.rounded(
                block(-0.18, -0.1, 0.18, 0.78),
                height * 0.14,
                lit(colours.brass.darker(0.2)),
            );
            [0.15, 0.55]
                .into_iter()
                .for_each(|y| sketch.rect(block(-0.19, y, 0.19, y + 0.03), tone(colours.iron)));
            sketch.disc(at(0.0, 0.37), height * 0.07, tone(Paint::WHITE));
            sketch.stroke(&[at(0.0, 0.37), at(0.035, 0.41)], height * 0.012, tone(Paint::BLACK));
        }
    }
    None
}

/// A six-sided crystal from `foot` to `tip`, seen as a lit face and a shaded one.
pub fn crystal(sketch: &mut Sketch, [foot, tip]: [Vec2; 2], half: f32, Lit(lit, shade): Lit) {
    let along = (tip - foot).normalize_or_zero();
    let (left, shoulder) = (along.perp() * half, tip - along * half * 1.7);
    sketch.fill(&[foot, shoulder, tip, shoulder - left, foot - left * 0.8], shade);
    sketch.fill(
        &[foot + left * 0.8, shoulder + left, tip, shoulder - left * 0.15, foot - left * 0.1],
        lit,
    );
}
