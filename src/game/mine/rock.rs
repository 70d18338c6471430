//! Drawings of the rock, and of what has been dug through it.

use fastrand::Rng;

use super::{MinePlan, plan::ROW};
use crate::game::{
    prelude::*,
    scene::{
        art::{Lit, Sketch},
        crystal,
    },
};

const SHAFT_HALF_WIDTH: f32 = 0.34;
const TUNNEL_HEIGHT: f32 = 0.62;

/// The inside of a shaft or a tunnel.
fn hollow_paint(theme: &Theme) -> Paint {
    theme.colours.ground.darker(if theme.dark { 0.75 } else { 0.52 })
}

/// The band of rock round one row of chambers.
pub struct Stratum<'a> {
    row: usize,
    paint: Paint,
    /// The chambers in it, each with its colours.
    rooms: Vec<(Rect, &'a Colours)>,
}

impl<'a> Stratum<'a> {
    /// One `row` of so many `rows`. It takes after its rooms, and darkens with depth.
    pub fn new(theme: &Theme, row: usize, rows: usize, rooms: Vec<(Rect, &'a Colours)>) -> Self {
        let (colours, depth) =
            (&theme.colours, row as f32 / rows as f32 * 0.5 + (row % 2) as f32 * 0.14);
        let own = rooms.iter().fold(colours.ground, |paint, (_, look)| paint.mix(look.ground, 0.3));
        let paint = if theme.dark {
            own.lighter(0.015).mix(colours.night, depth)
        } else {
            own.mix(colours.ground_edge, 0.25 + depth)
        };
        Self { row, paint, rooms }
    }

    /// Each unit across has its own seed, so that the rock is the same in any window.
    fn columns(&self, view: Rect) -> impl Iterator<Item = (f32, Rng)> {
        (view.min.x as i32 - 3..view.max.x as i32 + 2)
            .map(|column| (column as f32, Rng::with_seed((self.row as u64) << 32 ^ column as u64)))
    }

    pub fn rock(&self, sketch: &mut Sketch, view: Rect) {
        let middle = MinePlan::middle_of(self.row);
        let top = if self.row == 0 { 0.0 } else { middle + ROW / 2.0 };
        sketch.rect(
            Rect::new(view.min.x - 1.0, middle - ROW / 2.0 - 0.05, view.max.x + 1.0, top),
            self.paint,
        );
        for (x, mut rng) in self.columns(view).filter(|_| self.row > 0) {
            let peak = vec2(x + rng.f32(), top + rng.f32() * 0.25);
            sketch.fill(&[vec2(x - 1.2, top - 0.04), peak, vec2(x + 2.2, top - 0.04)], self.paint);
        }
    }

    /// Pebbles, fossils, and the ore of the nearest room.
    pub fn finds(&self, sketch: &mut Sketch, colours: &Colours, view: Rect) {
        for (x, mut rng) in self.columns(view) {
            let mut anywhere = || {
                vec2(x + rng.f32(), MinePlan::middle_of(self.row) + (rng.f32() - 0.5) * (ROW - 0.6))
            };
            for size in [0.03, 0.045, 0.08] {
                sketch.polygon(
                    anywhere(),
                    size,
                    5,
                    self.paint.mix(colours.pebble, 0.55).lighter(0.015),
                );
            }
            let at = anywhere();
            let distance = |room: &Rect| (at.x - room.center().x).abs() - room.half_size().x;
            let nearest = self
                .rooms
                .iter()
                .min_by(|one, other| distance(&one.0).total_cmp(&distance(&other.0)));
            match (
                nearest.filter(|(room, _)| distance(room) > 0.7 && at.x.abs() > 2.0),
                rng.u8(..10),
            ) {
                (Some((_, look)), 0..3) => ore(
                    sketch,
                    at,
                    0.25 + rng.f32() * 0.3,
                    look.mineral.mix(self.paint, 0.25),
                    self.paint,
                ),
                (Some(_), 3) => ammonite(sketch, at, self.paint.mix(colours.dim, 0.25)),
                _ => {}
            }
        }
    }
}

fn ore(sketch: &mut Sketch, foot: Vec2, size: f32, paint: Paint, rock: Paint) {
    sketch.glow(foot + Vec2::Y * size * 0.4, size * 1.9, paint.faded(0.22));
    for tip in [vec2(-0.5, 0.5), vec2(0.45, 0.55), vec2(-0.05, 1.0)] {
        crystal(
            sketch,
            [foot, foot + tip * size],
            size * 0.17 * tip.length(),
            Lit(paint, paint.mix(rock, 0.45)),
        );
    }
}

fn ammonite(sketch: &mut Sketch, centre: Vec2, paint: Paint) {
    let coil = |step: u8| {
        Vec2::from_angle(f32::from(step) * 0.4 + centre.x) * 0.025 * 1.065_f32.powi(step.into())
    };
    sketch.stroke(&(0..38).map(|step| centre + coil(step)).collect::<Vec<_>>(), 0.03, paint);
    (21..38).for_each(|step| {
        sketch.stroke(&[centre + coil(step), centre + coil(step - 16)], 0.015, paint)
    });
}

/// From the shaft to a room beside it, on timbers.
pub fn tunnel(sketch: &mut Sketch, theme: &Theme, room: Rect) {
    let (floor, end) = (MinePlan::landing(room), room.center().x);
    let (roof, wood) = (floor + TUNNEL_HEIGHT, theme.colours.wood.mix(hollow_paint(theme), 0.5));
    sketch.rect(Rect::new(0.0, floor - 0.06, end, roof), hollow_paint(theme));
    for x in [0.8, 1.55, 2.3, 3.05].map(|x: f32| x.copysign(end)) {
        sketch.stroke(&[vec2(x, floor), vec2(x, roof)], 0.06, wood.darker(0.25));
        sketch.stroke(&[vec2(x - 0.17, roof - 0.03), vec2(x + 0.17, roof - 0.03)], 0.07, wood);
    }
    sketch.stroke(
        &[vec2(SHAFT_HALF_WIDTH.copysign(end), floor - 0.03), vec2(end, floor - 0.03)],
        0.06,
        wood,
    );
}

/// As much as is in view of the way from the ground down to `bottom`.
pub fn shaft(sketch: &mut Sketch, theme: &Theme, view: Rect, bottom: f32) {
    let (top, bottom) = ((view.max.y + 1.0).min(0.02), (view.min.y - 1.0).max(bottom));
    let (inside, half) = (hollow_paint(theme), SHAFT_HALF_WIDTH);
    sketch.rect(Rect::new(-half, bottom.min(top), half, top), inside);
    for rung in (bottom / 0.4) as i32..(top / 0.4) as i32 {
        let y = rung as f32 * 0.4;
        sketch.stroke(
            &[vec2(-half, y), vec2(half, y)],
            0.04,
            inside.mix(theme.colours.ground_edge, 0.35),
        );
    }
}
