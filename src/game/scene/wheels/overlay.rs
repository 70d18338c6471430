//! What is written over a wheel, wherever it stands.

use bevy_egui::egui::{Align2, Painter, Pos2, Shape, Stroke};

use super::{TOOTH_REACH, TOOTH_SIZE, pole_paint, tooth_direction};
use crate::{
    game::{prelude::*, view::Canvas},
    sim::wheel::{Direction, Pole, Wheel},
};

/// A wheel's place in the world.
#[derive(Clone, Copy)]
pub struct Disc {
    pub axle: Vec2,
    pub radius: f32,
}

impl Disc {
    /// The middle of a tooth.
    pub fn tooth(self, tooth: usize) -> Vec2 {
        self.axle + tooth_direction(tooth) * TOOTH_REACH * self.radius
    }

    /// An arrow along the rim, whose middle is at angle `toward`.
    pub fn paint_arrow(
        self,
        &Canvas { painter, stage, colours }: &Canvas,
        way: Direction,
        toward: f32,
    ) {
        // It stays nearer to its own axle than to any other.
        let (sweep, reach) = (way.sign() as f32 * 0.55, self.radius + 0.085);
        let on_screen = |out: f32, along: f32| {
            stage.screen_from_world(
                self.axle + Vec2::from_angle(toward - sweep * along) * (reach + out),
            )
        };
        let shaft: Vec<_> = (0..=8).map(|step| on_screen(0.0, step as f32 * 0.21 - 1.0)).collect();
        let (head, width) = (
            vec![on_screen(0.0, 1.25), on_screen(0.1, 0.62), on_screen(-0.07, 0.62)],
            stage.scale() * 0.055,
        );
        // The edge keeps it clear over tiles.
        for (paint, edge) in [(colours.on_pole, 3.0), (colours.gem.lighter(0.2), 0.0)] {
            painter.add(Shape::line(shaft.clone(), Stroke::new(width + edge, paint)));
            painter.add(Shape::convex_polygon(head.clone(), paint, Stroke::new(edge, paint)));
        }
    }

    pub fn ring_tooth(self, canvas: &Canvas, tooth: usize) {
        canvas.ring(self.tooth(tooth), self.radius * TOOTH_SIZE * 1.35, canvas.colours.accent);
    }

    /// Rings a wheel that is wrong in some way.
    pub fn ring(self, canvas: &Canvas) {
        canvas.ring(self.axle, self.radius * 1.06, canvas.colours.danger);
    }
}

/// A wheel in a thumbnail. A large one has lettered teeth, and a small one a rim in its poles' colours.
pub fn paint_flat_wheel(
    painter: &Painter,
    axle: Pos2,
    radius: f32,
    wheel: Wheel,
    metal: Paint,
    colours: &Colours,
) {
    for tooth in 0..Wheel::TEETH {
        let (pole, outward) =
            (wheel.pole(tooth), tooth_direction(tooth) * vec2(1.0, -1.0) * radius);
        let at = |along: f32, across: f32| {
            axle + <[f32; 2]>::from(outward * along + outward.perp() * across).into()
        };
        let outline = match pole {
            Pole::N => vec![at(0.4, -0.18), at(1.0, -0.26), at(1.0, 0.26), at(0.4, 0.18)],
            Pole::S => vec![
                at(0.4, -0.18),
                at(0.75, -0.3),
                at(0.94, -0.18),
                at(1.0, 0.0),
                at(0.94, 0.18),
                at(0.75, 0.3),
                at(0.4, 0.18),
            ],
        };
        painter.add(Shape::convex_polygon(outline, pole_paint(pole, colours), Stroke::NONE));
        if radius > LEAST_LETTERED {
            painter.text(
                at(0.77, 0.0),
                Align2::CENTER_CENTER,
                pole.letter(),
                bold((radius * 0.3).round()),
                colours.on_pole.into(),
            );
        }
    }
    painter.circle_filled(axle, radius * 0.52, metal);
}

/// The least radius, in points, at which a thumbnail's wheel is written on.
pub const LEAST_LETTERED: f32 = 26.0;
