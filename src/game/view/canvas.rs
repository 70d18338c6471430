//! Writing over the board, in world units.

use bevy_egui::egui::{self, Align2, Painter, Stroke, Ui};

use super::Stage;
use crate::game::prelude::*;

/// The least size of words, and of a number that stands alone, in points at a grain of 1.
const LEAST_WORDS: f32 = 10.0;
const LEAST_NUMBER: f32 = 7.0;
/// How many times as large as it was asked for a number may be made, so that it can be read.
const MOST_SWELLING: f32 = 1.6;

pub struct Canvas<'a> {
    pub painter: &'a Painter,
    pub stage: &'a Stage,
    pub colours: &'a Colours,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a Ui, stage: &'a Stage, kit: &'a UiKit) -> Self {
        Self { painter: ui.painter(), stage, colours: kit.colours() }
    }

    /// The least size of words that can be read, in points.
    pub fn least_text(&self) -> f32 {
        (LEAST_WORDS * self.stage.grain).round()
    }

    /// Text about `size` world units high, but never too small to read.
    pub fn write(&self, at: Vec2, text: impl ToString, size: f32, paint: Paint) {
        let font = bold((size * self.stage.scale()).max(self.least_text()).round());
        self.painter.text(
            self.stage.screen_from_world(at),
            Align2::CENTER_CENTER,
            text,
            font,
            paint.into(),
        );
    }

    /// The points that a number `size` world units high is written at, if it can be read at all.
    pub fn legible(&self, size: f32) -> Option<f32> {
        let (asked, least) = (size * self.stage.scale(), LEAST_NUMBER * self.stage.grain);
        (asked * MOST_SWELLING >= least).then(|| asked.max(least).round())
    }

    /// A number that has to stay about as small as it is asked for, and is otherwise left out.
    pub fn write_if_legible(&self, at: Vec2, text: impl ToString, size: f32, paint: Paint) {
        let at = self.stage.screen_from_world(at);
        if let Some(size) = self.legible(size).filter(|_| self.painter.clip_rect().contains(at)) {
            self.painter.text(at, Align2::CENTER_CENTER, text, bold(size), paint.into());
        }
    }

    pub fn ring(&self, at: Vec2, radius: f32, paint: Paint) {
        let stroke = Stroke::new((self.stage.scale() * 0.04).clamp(1.5, 4.0), paint);
        self.painter.circle_stroke(
            self.stage.screen_from_world(at),
            radius * self.stage.scale(),
            stroke,
        );
    }

    /// A cross in a disc. Its arms reach so many world units each way.
    pub fn cross(&self, at: Vec2, reach: f32, [ink, disc]: [Paint; 2]) {
        let (centre, reach) = (self.stage.screen_from_world(at), self.stage.scale() * reach);
        self.painter.circle(centre, reach * 2.1, disc, Stroke::new(1.0, self.colours.night));
        for arm in [egui::vec2(reach, reach), egui::vec2(reach, -reach)] {
            self.painter.line_segment([centre - arm, centre + arm], Stroke::new(reach * 0.6, ink));
        }
    }

    /// A small triangle that points the way of a unit vector.
    pub fn pointer(&self, at: Vec2, way: Vec2, paint: Paint) {
        let corners = [vec2(0.14, 0.0), vec2(-0.1, -0.18), vec2(-0.1, 0.18)];
        let corners = corners.map(|corner| self.stage.screen_from_world(at + way.rotate(corner)));
        self.painter.add(egui::Shape::convex_polygon(
            corners.into(),
            paint,
            Stroke::new(1.5, self.colours.night),
        ));
    }

    /// Words on a plate, which stand out from whatever is behind them.
    pub fn tag(&self, at: Vec2, text: impl ToString, size: f32, paints: [Paint; 2]) {
        let size = (size * self.stage.scale()).clamp(self.least_text(), 20.0).round();
        self.plate(self.stage.screen_from_world(at), text, size, paints);
    }

    /// The same in points, moved as far as keeps it in view.
    pub fn plate(&self, at: egui::Pos2, text: impl ToString, size: f32, [ink, plate]: [Paint; 2]) {
        let words = self.painter.layout_no_wrap(text.to_string(), bold(size), ink.into());
        let (room, padded) =
            (self.painter.clip_rect(), words.size() + egui::vec2(0.9, 0.2) * words.size().y);
        if room.contains(at) {
            let at = at.max(room.min + padded / 2.0).min(room.max - padded / 2.0);
            self.painter.rect_filled(egui::Rect::from_center_size(at, padded), padded.y, plate);
            self.painter.galley(at - words.size() / 2.0, words, ink.into());
        }
    }

    /// Two lines to draw one over the other, which stand out from whatever is behind them.
    pub fn edged_stroke(&self, paint: Paint) -> [Stroke; 2] {
        let line = self.stroke(paint);
        [Stroke::new(line.width + 3.0, self.colours.night.faded(0.85)), line]
    }

    /// A line of a weight that suits the zoom.
    pub fn stroke(&self, paint: Paint) -> Stroke {
        Stroke::new((self.stage.scale() * 0.06).clamp(1.0, 4.0), paint)
    }
}
