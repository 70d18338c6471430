//! The floor in front of the board, and what lies on it further back.

use fastrand::Rng;

use super::standing::{EMBER, WATER};
use crate::game::{prelude::*, scene::art::Sketch};

/// How far it reaches to either side.
const REACH: f32 = 200.0;

/// Words are written over it, so its pattern is faint.
pub fn floor(sketch: &mut Sketch, theme: &Theme, extent: Vec2) {
    let (colours, kind, mut rng) = (&theme.colours, theme.place().floor, Rng::with_seed(5));
    if !theme.bare {
        sketch.band(Rect::new(-REACH, -REACH, REACH, 0.0), colours.ground, colours.ground);
    }
    let (width, height) = match kind {
        Flooring::Planks | Flooring::Rails => (2.6, 0.24),
        Flooring::Plates => (1.5, 0.6),
        Flooring::Ice | Flooring::Lava | Flooring::Shards => (1.1, 0.45),
        Flooring::Masonry | Flooring::Water | Flooring::Moss => (0.9, 0.33),
    };
    let half = extent.x.max(5.0) * 2.2;
    for course in (0..(0.7 / height) as u8 + 1).filter(|_| !theme.flat).map(f32::from) {
        let (top, mut x) = (-0.08 - course * height, -half - rng.f32());
        while x < half {
            let stone = Rect::new(x, top - height, x + width * (0.7 + 0.6 * rng.f32()), top)
                .inflate(-0.025);
            let paint = colours.pebble.mix(colours.ground, rng.f32() * 0.3 + course * height * 0.6);
            lay(sketch, kind, stone, paint, colours, &mut rng);
            x = stone.max.x + 0.025;
        }
    }
    let edge = match kind {
        Flooring::Moss if !theme.flat => colours.ground_edge.mix(MOSS, 0.6),
        Flooring::Ice if !theme.flat => colours.ground_edge.lighter(0.55),
        _ => colours.ground_edge,
    };
    sketch.rect(Rect::new(-REACH, -0.07, REACH, 0.0), edge);
}

const MOSS: Paint = Paint(Srgba::rgb(0.3, 0.58, 0.26));

fn lay(
    sketch: &mut Sketch,
    kind: Flooring,
    stone: Rect,
    paint: Paint,
    colours: &Colours,
    rng: &mut Rng,
) {
    let [low, high] = [stone.min, stone.max];
    match kind {
        Flooring::Ice | Flooring::Lava | Flooring::Shards => {
            let mut lean = || (rng.f32() - 0.5) * 0.3;
            let slab = [
                low + Vec2::X * lean(),
                vec2(high.x + lean(), low.y),
                high - Vec2::X * 0.1,
                vec2(low.x + 0.1, high.y),
            ];
            let seam = match kind {
                Flooring::Lava => EMBER.faded(0.5 + high.y * 0.35),
                _ => colours.mineral.faded(0.12),
            };
            sketch.outlined(&slab, paint, 0.02, seam);
        }
        Flooring::Planks | Flooring::Rails => {
            sketch.band(stone, paint.mix(colours.wood.darker(0.55), 0.3), paint)
        }
        Flooring::Plates => {
            sketch.band(stone, paint.mix(colours.iron.darker(0.5), 0.3), paint);
            for x in [low.x + 0.1, high.x - 0.1] {
                sketch.polygon(vec2(x, high.y - 0.1), 0.03, 6, colours.ground_edge);
            }
        }
        Flooring::Masonry | Flooring::Water | Flooring::Moss => {
            sketch.band(stone, paint, paint.mix(colours.ground, 0.3))
        }
    }
}

/// A pool, a track or tufts, between the board and the wall.
pub fn far_floor(sketch: &mut Sketch, theme: &Theme, extent: Vec2, rng: &mut Rng) {
    let (colours, half) = (&theme.colours, extent.x.max(5.0) * 2.2);
    let mut anywhere = move || (rng.f32() * 2.0 - 1.0) * half;
    let mut scattered = |count: usize| {
        (0..count).map(|index| (anywhere(), (index * 7 % 10) as f32 / 10.0)).collect::<Vec<_>>()
    };
    match theme.place().floor {
        kind @ (Flooring::Water | Flooring::Lava | Flooring::Ice) => {
            let (paint, strength) =
                if kind == Flooring::Lava { (EMBER, 0.5) } else { (WATER, 0.3) };
            sketch.band(
                Rect::new(-half, 0.0, half, 0.55),
                paint.faded(strength * 0.5),
                paint.faded(strength),
            );
            for (x, share) in scattered(40) {
                let ripple = vec2(x, 0.08 + share * 0.42);
                sketch.stroke(
                    &[ripple, ripple + Vec2::X * (0.7 - share * 0.4)],
                    0.025,
                    paint.lighter(0.5).faded(0.3),
                );
            }
        }
        Flooring::Rails => {
            let faint = |paint: Paint| paint.mix(colours.halo, 0.62);
            for x in (-half as i32 * 2..half as i32 * 2).map(|half_units| half_units as f32 / 2.0) {
                sketch.stroke(
                    &[vec2(x, 0.0), vec2(x + 0.1, 0.24)],
                    0.14,
                    faint(colours.wood.darker(0.4)),
                );
            }
            for y in [0.07, 0.2] {
                sketch.stroke(&[vec2(-half, y), vec2(half, y)], 0.035, faint(colours.iron));
            }
        }
        kind @ (Flooring::Moss | Flooring::Shards) => {
            let paint =
                if kind == Flooring::Moss { MOSS } else { colours.mineral }.mix(colours.halo, 0.6);
            for (x, share) in scattered(110) {
                sketch.fill(
                    &[
                        vec2(x - 0.06, 0.0),
                        vec2(x + share * 0.2 - 0.1, 0.12 + share * 0.25),
                        vec2(x + 0.06, 0.0),
                    ],
                    paint,
                );
            }
        }
        Flooring::Masonry | Flooring::Planks | Flooring::Plates => {
            for (x, share) in scattered(20) {
                sketch.polygon(
                    vec2(x, 0.0),
                    0.1 + share * 0.22,
                    7,
                    colours.far_rock.mix(colours.rock, share),
                );
            }
        }
    }
}
