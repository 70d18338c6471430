//! The game's name, cut in mineral, with a wheel for each O.

use crate::{
    game::{
        prelude::*,
        scene::{
            art::Sketcher,
            wheels::{Hub, WheelFace, wheel},
        },
    },
    sim::wheel::Wheel,
};

/// How far the name reaches. Its letters are one unit high, and stand on the origin.
pub const WIDTH: f32 = 8.6;

const STROKE: f32 = 0.21;

type Strokes = &'static [&'static [(f32, f32)]];

const L: Strokes = &[&[(0.0, 1.0), (0.0, 0.0), (0.46, 0.0)]];
const D: Strokes =
    &[&[(0.0, 0.0), (0.0, 1.0), (0.33, 1.0), (0.58, 0.75), (0.58, 0.25), (0.33, 0.0), (0.0, 0.0)]];
const E: Strokes =
    &[&[(0.48, 1.0), (0.0, 1.0), (0.0, 0.0), (0.48, 0.0)], &[(0.0, 0.52), (0.38, 0.52)]];
const S: Strokes = &[&[
    (0.5, 1.0),
    (0.14, 1.0),
    (0.0, 0.86),
    (0.0, 0.66),
    (0.14, 0.52),
    (0.4, 0.5),
    (0.54, 0.36),
    (0.54, 0.14),
    (0.4, 0.0),
    (0.02, 0.0),
]];
const T: Strokes = &[&[(0.0, 1.0), (0.62, 1.0)], &[(0.31, 1.0), (0.31, 0.0)]];
const N: Strokes = &[&[(0.0, 0.0), (0.0, 1.0), (0.6, 0.0), (0.6, 1.0)]];

const LETTERS: [(f32, Strokes); 7] =
    [(0.1, L), (2.15, D), (3.07, E), (3.87, S), (4.7, T), (6.98, N), (7.96, E)];
const WHEELS: [(f32, u8, Hub); 2] =
    [(1.3, 0b1010_0110, Hub::Crank), (6.08, 0b0101_1001, Hub::Plain)];

pub fn paint_name(sketcher: Sketcher, colours: &Colours) {
    let coats = [
        (vec2(0.03, -0.05), STROKE + 0.08, colours.on_pole),
        (Vec2::ZERO, STROKE + 0.06, colours.on_pole),
        (Vec2::ZERO, STROKE, colours.mineral),
        (vec2(-0.025, 0.035), STROKE * 0.4, colours.mineral.lighter(0.45)),
    ];
    let key = colours.mineral.0.to_u8_array();
    sketcher.draw_cached(("name", key), |sketch| {
        for (shift, width, paint) in coats {
            for (left, strokes) in LETTERS {
                for ends in strokes.iter().flat_map(|stroke| stroke.array_windows::<2>()) {
                    let [from, to] = ends.map(|(x, y)| vec2(left + x, y) + shift);
                    sketch.line(from, to, width, paint);
                }
            }
        }
    });
    for (x, teeth, hub) in WHEELS {
        let face = WheelFace { teeth: Wheel::from_bits(teeth), hub };
        sketcher
            .at(vec2(x, 0.5), 0.67)
            .draw_cached(("o", key), |sketch| wheel(sketch, colours, face));
    }
}
