//! The far wall. No facet covers another, so each of its pixels is drawn once.

use std::f32::consts::PI;

use fastrand::Rng;

use crate::game::{prelude::*, scene::art::Sketch};

/// Joins two lines of as many points with facets, each a little lighter or darker than `paint`.
fn strip(
    sketch: &mut Sketch,
    [inner, outer]: [&[Vec2]; 2],
    paint: Paint,
    rough: f32,
    rng: &mut Rng,
) {
    for (&[a, b], &[c, d]) in inner.array_windows().zip(outer.array_windows()) {
        for corners in if rng.bool() { [[a, b, c], [b, d, c]] } else { [[a, b, d], [a, d, c]] } {
            sketch.facet(corners, paint.darker(rng.f32() * rough));
        }
    }
}

/// Arches of rock, one within another, which lead back to the light.
pub fn cavern(sketch: &mut Sketch, colours: &Colours, extent: Vec2, rng: &mut Rng) {
    const CORNERS: usize = 22;
    // Each arch's size, and how far its rock has faded from the light to the dark.
    const ARCHES: [(f32, f32); 7] = [
        (0.25, 0.0),
        (0.46, 0.08),
        (0.64, 0.26),
        (0.8, 0.34),
        (0.94, 0.54),
        (1.08, 0.7),
        (1.22, 0.86),
    ];
    let reach = vec2(extent.x.max(5.0) * 1.12, extent.y.max(5.0) * 1.02);
    let mut inner = vec![Vec2::NEG_Y * 0.1; CORNERS + 1];
    for (size, dark) in ARCHES {
        let corner = |index: usize| {
            let way = Vec2::from_angle(
                PI * (index as f32 + (rng.f32() - 0.5) * 0.6) / CORNERS as f32 * 1.04 - 0.06,
            );
            way.signum() * way.abs().powf(0.72) * reach * (size + (rng.f32() - 0.5) * 0.085)
        };
        let outer: Vec<_> = (0..=CORNERS).map(corner).collect();
        let paint = colours
            .halo
            .mix(colours.mineral.lighter(0.4), 0.16 * (1.0 - dark).powi(3))
            .mix(colours.night, dark);
        strip(sketch, [&inner, &outer], paint, 0.09 + 0.1 * dark, rng);
        inner = outer;
    }
}

/// Benches of sandstone that step up to either side, under the open sky.
pub fn quarry(sketch: &mut Sketch, colours: &Colours, extent: Vec2, rng: &mut Rng) {
    const HALF: i32 = 22;
    let step = extent.x.max(5.0) * 2.6 / HALF as f32;
    let line = |height: f32, rng: &mut Rng| -> Vec<Vec2> {
        let corner = |index: i32| {
            let bench = ((index.abs() as f32 - 3.0).max(0.0) / 3.0).floor().min(4.0);
            let y = height * extent.y.max(5.0) * (0.62 + 0.13 * bench) + (rng.f32() - 0.5) * 0.2;
            vec2((index as f32 + rng.f32() * 0.5) * step, y - 0.15)
        };
        (-HALF..=HALF).map(corner).collect()
    };
    let mut lower = line(0.0, rng);
    for (height, shade) in
        [(0.2, 0.5), (0.23, 0.0), (0.45, 0.4), (0.48, 0.0), (0.68, 0.25), (0.7, 0.0), (0.86, 0.1)]
    {
        let upper = line(height, rng);
        strip(sketch, [&lower, &upper], colours.halo.mix(colours.rock, shade), 0.035, rng);
        lower = upper;
    }
}
