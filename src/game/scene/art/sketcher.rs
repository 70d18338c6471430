//! Sketches among the panels, for pictures that are no part of a board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Pos2};
use bevy_egui::egui::{Id, cache::FramePublisher};
use std::{fmt::Debug, hash::Hash, sync::Arc};

use super::Sketch;

/// A painter with units of its own, in which y runs upward.
#[derive(Clone, Copy)]
pub struct Sketcher<'a> {
    pub painter: &'a Painter,
    origin: Pos2,
    /// Points per unit, along each axis of the screen.
    axes: Vec2,
}

impl<'a> Sketcher<'a> {
    pub fn new(painter: &'a Painter, origin: Pos2, unit: f32) -> Self {
        Self { painter, origin, axes: vec2(unit, -unit) }
    }

    /// Points per unit.
    pub fn unit(self) -> f32 {
        -self.axes.y
    }

    /// For a figure that is drawn round its own origin, to stand at `place` and `size` times as large.
    #[must_use]
    pub fn at(self, place: Vec2, size: f32) -> Self {
        Self { origin: self.point(place), axes: self.axes * size, ..self }
    }

    /// Mirrored, if `way` is negative.
    #[must_use]
    pub fn facing(self, way: f32) -> Self {
        Self { axes: self.axes * vec2(1.0_f32.copysign(way), 1.0), ..self }
    }

    pub fn point(self, place: Vec2) -> Pos2 {
        self.origin + egui::Vec2::from((place * self.axes).to_array())
    }

    pub fn rect(self, area: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(self.point(area.min), self.point(area.max))
    }

    pub fn visible(self) -> Rect {
        let clip = self.painter.clip_rect();
        let [one, other] = [clip.min, clip.max]
            .map(|corner| vec2(corner.x - self.origin.x, corner.y - self.origin.y) / self.axes);
        Rect::from_corners(one, other)
    }

    pub fn draw(self, draw: impl FnOnce(&mut Sketch)) {
        self.painter.add(self.mesh(draw));
    }

    /// The same, but the last frame's mesh serves again while `key` and the view are as they were.
    pub fn draw_cached(self, key: impl Hash + Debug, draw: impl FnOnce(&mut Sketch)) {
        type Meshes = FramePublisher<Id, Arc<egui::Mesh>>;
        let (context, clip) = (self.painter.ctx(), self.painter.clip_rect());
        let view = [self.origin, self.point(Vec2::ONE), clip.min, clip.max];
        let pixels =
            view.map(|at| [at.x, at.y].map(|at| (at * context.pixels_per_point()).to_bits()));
        let id = Id::new((key, pixels));
        let known = context.memory_mut(|memory| memory.caches.cache::<Meshes>().get(&id).cloned());
        let mesh = known.unwrap_or_else(|| self.mesh(draw).into());
        context.memory_mut(|memory| memory.caches.cache::<Meshes>().set(id, mesh.clone()));
        self.painter.add(egui::Shape::Mesh(mesh));
    }

    fn mesh(self, draw: impl FnOnce(&mut Sketch)) -> egui::Mesh {
        let mut sketch = Sketch::default();
        draw(&mut sketch);
        let pixel = (self.unit() * self.painter.pixels_per_point()).recip();
        sketch.for_panels(|point, feather| self.point(point + feather * pixel))
    }
}
