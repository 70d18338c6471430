//! What is written over a wheel, wherever it stands.

use bevy::math::{Vec2, vec2};
use bevy_egui::egui::{self, Align2, Painter, Pos2, Shape, Stroke};

use super::{TOOTH_REACH, figures::pole_paint, tooth_direction};
use crate::{
    game::{
        base::{Colours, Paint},
        scene::art::arc,
        view::Canvas,
        widgets::bold,
    },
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
        let (sweep, reach) = (way.sign() as f32 * 0.42, 1.18 * self.radius);
        let shaft = arc(self.axle, reach, toward + sweep, toward - sweep * 0.85);
        let stroke = Stroke::new(stage.scale() * 0.04, colours.accent);
        painter
            .add(Shape::line(shaft.map(|point| stage.screen_from_world(point)).collect(), stroke));
        let head = [(0.0, 1.12), (0.09, 0.8), (-0.09, 0.8)].map(|(out, along)| {
            stage.screen_from_world(
                self.axle + Vec2::from_angle(toward - sweep * along) * (reach + out),
            )
        });
        painter.add(Shape::convex_polygon(head.into(), colours.accent, Stroke::NONE));
    }

    pub fn ring_tooth(self, canvas: &Canvas, tooth: usize) {
        let Canvas { painter, stage, colours } = canvas;
        let (centre, scale) = (stage.screen_from_world(self.tooth(tooth)), stage.scale());
        painter.circle_stroke(
            centre,
            scale * self.radius * 0.22,
            Stroke::new(scale * 0.04, colours.accent),
        );
    }

    /// Rings a wheel that is wrong in some way.
    pub fn ring(self, &Canvas { painter, stage, colours }: &Canvas) {
        let radius = stage.scale() * self.radius * 1.06;
        painter.circle_stroke(
            stage.screen_from_world(self.axle),
            radius,
            Stroke::new(3.0, colours.danger),
        );
    }
}

/// A wheel in a thumbnail. Its teeth have letters if it is large enough.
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
            (wheel.pole(tooth), tooth_direction(tooth) * vec2(1.0, -1.0) * radius * 0.8);
        let size = egui::Vec2::splat(radius * 0.38);
        let rect = egui::Rect::from_center_size(axle + egui::vec2(outward.x, outward.y), size);
        painter.rect_filled(
            rect,
            if pole == Pole::S { radius } else { 0.0 },
            pole_paint(pole, colours),
        );
        if radius > LEAST_LETTERED {
            let font = bold((radius * 0.28).round());
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                pole.letter(),
                font,
                colours.on_pole.into(),
            );
        }
    }
    painter.circle_filled(axle, radius * 0.6, metal);
}

/// The least radius, in points, at which a thumbnail's wheel is written on.
pub const LEAST_LETTERED: f32 = 26.0;
