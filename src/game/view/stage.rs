//! Where the board is on the screen: it fits what the panels leave free, with zoom and pan.

use bevy::prelude::*;
use bevy_egui::egui;

/// Points per world unit that zooming in stops at.
const CLOSEST: f32 = 240.0;

/// How a puzzle wants its board shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// What should be in view, in world units.
    pub bounds: Rect,
    /// Points per world unit below which a tall board scrolls instead of shrinking.
    pub least_scale: f32,
    /// The fewest world units from top to bottom, so that a tiny board is not blown up.
    pub least_height: f32,
    /// Spare room goes above the board, not round it.
    pub grounded: bool,
}

/// Screen positions are in egui's points.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Stage {
    pub screen: egui::Rect,
    /// What the panels leave free.
    pub free: egui::Rect,
    /// The part of that which captions and buttons leave for the board.
    pub fit: egui::Rect,
    pub framing: Framing,
    /// 1 when the board fits.
    zoom: f32,
    /// The world position wanted in the middle, as far as the bounds allow.
    focus: Vec2,
}

impl Default for Stage {
    fn default() -> Self {
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
        let bounds = Rect::new(0.0, 0.0, 1.0, 1.0);
        let framing = Framing { bounds, least_scale: 0.0, least_height: 1.0, grounded: false };
        Self { screen, free: screen, fit: screen, framing, zoom: 1.0, focus: Vec2::ZERO }
    }
}

impl Stage {
    /// Points per world unit.
    pub fn scale(&self) -> f32 {
        let (size, room) = (self.framing.bounds.size(), self.room());
        let by_height = room.y / size.y.max(self.framing.least_height);
        by_height.max(self.framing.least_scale).min(room.x / size.x) * self.zoom
    }

    pub fn screen_from_world(&self, world: Vec2) -> egui::Pos2 {
        let offset = (world - self.centre()) * self.scale();
        self.fit.center() + egui::vec2(offset.x, -offset.y)
    }

    pub fn screen_rect(&self, world: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(
            self.screen_from_world(world.min),
            self.screen_from_world(world.max),
        )
    }

    pub fn world_from_screen(&self, screen: egui::Pos2) -> Vec2 {
        let offset = screen - self.fit.center();
        self.centre() + Vec2::new(offset.x, -offset.y) / self.scale()
    }

    /// The part of the world that the panels leave in view.
    pub fn visible(&self) -> Rect {
        Rect::from_corners(
            self.world_from_screen(self.free.min),
            self.world_from_screen(self.free.max),
        )
    }

    /// Whether the board is too tall even when not zoomed in.
    pub fn scrolls(&self) -> bool {
        self.framing.bounds.height() * self.scale() / self.zoom > self.room().y + 1.0
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Shows all that fits, from the top.
    pub fn reset(&mut self) {
        self.zoom = 1.0;
        self.focus = self.framing.bounds.max;
    }

    /// Zooms by `factor`, keeping what is under `anchor` there.
    pub fn zoom_by(&mut self, factor: f32, anchor: egui::Pos2) {
        let (held, closest) = (self.world_from_screen(anchor), CLOSEST * self.zoom / self.scale());
        self.zoom = (self.zoom * factor).min(closest).max(1.0);
        self.focus = self.centre() + held - self.world_from_screen(anchor);
    }

    /// Drags the board by so many points.
    pub fn pan_by(&mut self, points: egui::Vec2) {
        self.focus = self.centre() - Vec2::new(points.x, -points.y) / self.scale();
    }

    /// Pans as little as brings `area` into view.
    pub fn reveal(&mut self, area: Rect) {
        let spare = (self.room() / self.scale() - area.size()).abs() / 2.0;
        self.focus = self.centre().clamp(area.center() - spare, area.center() + spare);
    }

    fn room(&self) -> Vec2 {
        Vec2::new(self.fit.width(), self.fit.height()).max(Vec2::ONE)
    }

    fn centre(&self) -> Vec2 {
        let bounds = self.framing.bounds;
        let overflow = bounds.half_size() - self.room() / self.scale() / 2.0;
        let slack = overflow.max(Vec2::ZERO);
        let lift = if self.framing.grounded { (-overflow.y).max(0.0) } else { 0.0 };
        self.focus.clamp(bounds.center() - slack, bounds.center() + slack) + Vec2::Y * lift
    }
}
