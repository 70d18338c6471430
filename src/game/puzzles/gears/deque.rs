//! A wheel as a program holds it: a deque of its teeth, clockwise from 12 o'clock.

use bevy_egui::egui::{self, Align2, FontId, Shape, Stroke, StrokeKind};

use crate::{
    game::{prelude::*, view::Canvas},
    sim::gears::{Direction, Pole, Wheel},
};

/// The width of an item, and its height.
const SLOT: Vec2 = vec2(0.24, 0.34);
/// From the axle to the middle of the row.
const DROP: f32 = 1.83;
/// How far over the row an item travels from one end to the other.
const LIFT: f32 = 0.3;
const LAST: f32 = Wheel::TEETH as f32 - 1.0;

pub struct Deque {
    pub axle: Vec2,
    /// Before any turn that is shown.
    pub wheel: Wheel,
    /// The indices that the step reads.
    pub read: Vec<usize>,
    /// A turn, and how far along it is, from 0 to 1.
    pub turning: Option<(Direction, f32)>,
}

impl Deque {
    /// The middle of the item at `index`, which may be between two.
    fn place(&self, index: f32) -> Vec2 {
        self.axle + vec2((index - LAST / 2.0) * SLOT.x, -DROP)
    }

    pub fn paint(&self, canvas: &Canvas) {
        let &Canvas { painter, stage, colours } = canvas;
        let Some(size) = canvas.legible(SLOT.y * 0.85) else { return };
        let slot = |at: Vec2| stage.screen_rect(Rect::from_center_size(at, SLOT));
        let under = Vec2::NEG_Y * SLOT.y * 0.82;
        let card = slot(self.place(0.0)).union(slot(self.place(LAST) + under * 0.7));
        painter.rect_filled(card.expand(2.0), 4.0, colours.card);
        for index in 0..Wheel::TEETH {
            let (at, faces) =
                (self.place(index as f32), [Wheel::RIGHT, Wheel::LEFT].contains(&index));
            let fill = colours.accent.faded(if self.read.contains(&index) { 0.4 } else { 0.0 });
            let edge = if faces {
                Stroke::new(1.5, colours.accent)
            } else {
                Stroke::new(0.5, colours.outline)
            };
            painter.rect(slot(at), 1.0, fill, edge, StrokeKind::Inside);
            if faces {
                canvas.write_if_legible(at + under, index, SLOT.y * 0.65, colours.accent);
            } else if canvas.legible(SLOT.y * 0.35).is_some() {
                canvas.write_if_legible(at + under, index, SLOT.y * 0.5, colours.dim);
            }
        }

        let (sign, share) =
            self.turning.map_or((0.0, 0.0), |(way, share)| (way.sign() as f32, share));
        let wraps =
            self.turning.map(|(way, _)| if way == Direction::Cw { Wheel::TEETH - 1 } else { 0 });
        wraps.inspect(|&from| self.paint_way_round(from as f32, canvas));
        for index in 0..Wheel::TEETH {
            let (mut at, mut ink) = (self.place(index as f32 + sign * share), colours.text);
            if wraps == Some(index) {
                (at, ink) = (self.way_round(index as f32, share), colours.on_accent);
                painter.rect_filled(slot(at), 2.0, colours.accent);
            }
            let digit = u8::from(self.wheel.pole(index) == Pole::S);
            let at = stage.screen_from_world(at);
            painter.text(at, Align2::CENTER_CENTER, digit, FontId::monospace(size), ink.into());
        }
    }

    /// A point on the way from the end at index `from` to the other.
    fn way_round(&self, from: f32, share: f32) -> Vec2 {
        let height = (1.0 - (2.0 * share - 1.0).powi(8)) * LIFT;
        self.place(from.lerp(LAST - from, share)) + Vec2::Y * height
    }

    /// The arrow stays, so that a still picture tells which item has moved.
    fn paint_way_round(&self, from: f32, &Canvas { painter, stage, colours }: &Canvas) {
        let [start, end] =
            [from, LAST - from].map(|index| self.place(index) + Vec2::Y * SLOT.y / 2.0);
        let (up, stroke) =
            (Vec2::Y * (LIFT - SLOT.y / 2.0 + 0.03), Stroke::new(1.5, colours.accent));
        let path = [start, start + up, end + up, end];
        painter.add(Shape::line(path.map(stage.projection()).into(), stroke));
        let head = [end, end + vec2(0.07, 0.11), end + vec2(-0.07, 0.11)];
        let head: Vec<egui::Pos2> = head.map(stage.projection()).into();
        painter.add(Shape::convex_polygon(head, colours.accent, Stroke::NONE));
    }
}
