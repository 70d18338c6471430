//! Writing over the board, in world units.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Painter, Stroke, Ui};

use super::Stage;
use crate::{
    game::{
        base::{Colours, Paint},
        widgets::{Kit, bold},
    },
    sim::{tiles::Cell, wheel::WheelNumber},
};

pub struct Canvas<'a> {
    pub painter: &'a Painter,
    pub stage: &'a Stage,
    pub colours: &'a Colours,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a Ui, stage: &'a Stage, kit: &'a Kit) -> Self {
        Self { painter: ui.painter(), stage, colours: kit.colours() }
    }

    /// Text about `size` world units high, but never too small to read.
    pub fn write(&self, at: Vec2, text: impl ToString, size: f32, paint: Paint) {
        let font = bold((size * self.stage.scale()).max(10.0).round());
        self.painter.text(
            self.stage.screen_from_world(at),
            Align2::CENTER_CENTER,
            text,
            font,
            paint.into(),
        );
    }

    /// The same, but left out where it would have to be larger than asked.
    pub fn write_if_legible(&self, at: Vec2, text: impl ToString, size: f32, paint: Paint) {
        let (at, size) = (self.stage.screen_from_world(at), (size * self.stage.scale()).round());
        if size >= 7.0 && self.painter.clip_rect().contains(at) {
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

    /// Words on a plate, which stand out from whatever is behind them.
    pub fn tag(&self, at: Vec2, text: impl ToString, size: f32, [ink, plate]: [Paint; 2]) {
        let font = bold((size * self.stage.scale()).clamp(10.0, 20.0).round());
        let words = self.painter.layout_no_wrap(text.to_string(), font, ink.into());
        let rect =
            Align2::CENTER_CENTER.anchor_size(self.stage.screen_from_world(at), words.size());
        self.painter.rect_filled(
            rect.expand2(egui::vec2(0.45, 0.15) * rect.height()),
            rect.height(),
            plate,
        );
        self.painter.galley(rect.min, words, ink.into());
    }

    /// A line of a weight that suits the zoom.
    pub fn stroke(&self, paint: Paint) -> Stroke {
        Stroke::new((self.stage.scale() * 0.06).clamp(1.0, 4.0), paint)
    }
}

/// Parts of a board to point out as wrong.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub cells: Vec<Cell>,
    pub wheels: Vec<WheelNumber>,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.wheels.is_empty()
    }
}
