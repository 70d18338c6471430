//! Drawings of the lodestone and its vault.

use std::f32::consts::PI;

use super::chamber::{cavern, outline};
use crate::{
    game::{
        prelude::*,
        scene::{
            art::{Lit, Sketch},
            crystal,
            wheels::letter,
        },
    },
    sim::wheel::Pole,
};

/// Where it lies, from the middle of the vault.
pub const LYING: Vec2 = vec2(0.0, 0.15);
/// Where it hangs under the pithead, and how large it is there.
pub const RAISED: Vec2 = vec2(0.0, 0.66);
pub const RAISED_SIZE: f32 = 0.55;

const VAULT_SEED: usize = 99;

pub fn vault_wall(vault: Rect) -> Vec<Vec2> {
    outline(vault.half_size(), VAULT_SEED)
        .into_iter()
        .map(|corner| corner + vault.center())
        .collect()
}

pub fn vault(sketch: &mut Sketch, theme: &Theme, half: Vec2) {
    let colours = &theme.colours;
    let (edge, stone) = (colours.night, colours.iron.mix(colours.night, 0.45));
    cavern(sketch, half, VAULT_SEED, Lit(colours.halo, edge), colours.iron);
    for (side, pole) in [(-1.0, colours.north), (1.0, colours.south)] {
        let foot = vec2(side * (half.x - 1.0), -half.y + 0.3);
        for tip in [vec2(0.45, 0.6), vec2(-0.7, 0.55), vec2(0.1, 1.1), vec2(-0.4, 1.45)] {
            crystal(
                sketch,
                [foot, foot + tip * vec2(side, 1.0)],
                0.11 * tip.length(),
                Lit(pole.mix(edge, 0.4), pole.mix(edge, 0.65)),
            );
        }
    }
    for (step, width) in [(0.0, 1.2), (1.0, 0.85), (2.0, 0.5)] {
        let floor = -half.y + 0.06 + step * 0.26;
        sketch.rect(
            Rect::new(-width, floor, width, floor + 0.27),
            Lit(stone.lighter(0.08), stone.darker(0.25)),
        );
    }
}

/// Two units tall, with its poles at its tips. Its field reaches further as `power` goes from 0 to 1.
pub fn lodestone(sketch: &mut Sketch, colours: &Colours, power: f32) {
    for (tip, pole) in [(Vec2::Y, colours.north), (Vec2::NEG_Y, colours.south)] {
        sketch.glow(tip * 0.55, 1.2 + 2.0 * power, pole.faded(0.55 + 0.4 * power));
    }
    for (reach, side) in [1.3, 2.0, 2.9].into_iter().flat_map(|reach| [(reach, -1.0), (reach, 1.0)])
    {
        let along = |step: u8| {
            let (across, up) = (f32::from(step) / 32.0 * PI).sin_cos();
            vec2(side * across * across * (0.4 + 0.6 * power), up * across * 0.9) * reach
                + Vec2::Y * up * 0.75
        };
        for (steps, pole) in [(0..=16, colours.north), (16..=32, colours.south)] {
            sketch.stroke(
                &steps.map(along).collect::<Vec<_>>(),
                0.03,
                pole.faded((0.35 + 0.6 * power) * (1.25 - reach * 0.2)),
            );
        }
    }
    let rim = [vec2(-0.58, 0.04), vec2(-0.2, -0.1), vec2(0.3, -0.08), vec2(0.58, 0.06)];
    let body = colours.iron.darker(0.55);
    sketch.fill(&[Vec2::Y, rim[0], Vec2::NEG_Y, rim[3]].map(|corner| corner * 1.06), colours.text);
    for (tip, pole, name, dimming) in
        [(Vec2::Y, colours.north, Pole::N, 0.0), (Vec2::NEG_Y, colours.south, Pole::S, 0.15)]
    {
        for (&[left, right], shade) in rim.array_windows().zip([0.25, 0.0, 0.55]) {
            sketch.fill(
                &[tip, left, right],
                Lit(
                    pole.lighter(0.2).mix(body, shade + dimming),
                    pole.mix(body, shade + dimming + 0.2),
                ),
            );
        }
        sketch.upright(vec2(0.04, -0.08) + tip * 0.33, |sketch| {
            letter(sketch, name, 0.22, colours.on_pole)
        });
    }
}
