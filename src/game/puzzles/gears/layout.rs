//! Where things stand. A wheel's radius is one world unit, and a long train wraps into rows.

use std::ops::Range;

use bevy::prelude::*;

use crate::{
    game::{
        scene::wheels::Disc,
        view::{Framing, LeastScales},
    },
    sim::gears::Gears,
};

/// From one axle to the next. The teeth pass tip to tip.
pub const PITCH: f32 = 2.12;
/// From one row to the next.
const ROW_PITCH: f32 = 4.7;
/// From an axle to its lamp.
pub const LAMP: Vec2 = vec2(0.0, 1.62);
pub const LAMP_RADIUS: f32 = 0.3;

/// The height of the floor that a train of one row stands on.
pub const FLOOR: f32 = -2.15;
/// How far its engine reaches past the last wheel's bay.
const ENGINE_ROOM: f32 = 3.3;
const MOST_IN_A_ROW: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrainLayout {
    pub count: usize,
    pub per_row: usize,
}

impl TrainLayout {
    pub fn of(gears: &Gears) -> Self {
        let count = gears.wheel_count();
        Self { count, per_row: count.div_ceil(count.div_ceil(MOST_IN_A_ROW)) }
    }

    pub fn is_one_row(self) -> bool {
        self.count == self.per_row
    }

    pub fn axle(self, index: usize) -> Vec2 {
        vec2((index % self.per_row) as f32 * PITCH, (index / self.per_row) as f32 * -ROW_PITCH)
    }

    pub fn disc(self, index: usize) -> Disc {
        Disc { axle: self.axle(index), radius: 1.0 }
    }

    /// Where this wheel meets the next, even if that one starts the next row.
    pub fn contact(self, index: usize) -> Vec2 {
        self.axle(index) + Vec2::X * PITCH / 2.0
    }

    /// A wheel with its lamp and buttons.
    pub fn bay(self, index: usize) -> Rect {
        Rect::from_center_size(self.axle(index) + Vec2::Y * 0.03, vec2(PITCH, ROW_PITCH))
    }

    /// The wheel whose bay holds this point.
    pub fn bay_at(self, at: Vec2) -> Option<usize> {
        let [column, row] = [at.x / PITCH, at.y / -ROW_PITCH].map(f32::round);
        let index = row as usize * self.per_row + column as usize;
        (row >= 0.0 && (0.0..self.per_row as f32).contains(&column) && index < self.count)
            .then_some(index)
    }

    /// The wheels of the rows that reach into `area`.
    pub fn within(self, area: Rect) -> Range<usize> {
        let row = |y: f32| (0.5 - y / ROW_PITCH).max(0.0) as usize;
        (row(area.max.y) * self.per_row).min(self.count)
            ..((row(area.min.y) + 1) * self.per_row).min(self.count)
    }

    /// With an `engine`, there is room for that too.
    pub fn framing(self, engine: bool) -> Framing {
        let rows = self.bay(0).union(self.bay(self.per_row - 1)).union(self.bay(self.count - 1));
        // A long train has room beside it for the overview.
        let margin = Vec2::X * if self.count > 2 * MOST_IN_A_ROW { 2.2 } else { 0.45 };
        let bounds = Rect {
            min: rows.min - margin,
            max: rows.max + margin + Vec2::X * if engine { ENGINE_ROOM } else { 0.0 },
        };
        let least = LeastScales { play: 44.0, watch: 26.0, lesson: 0.0 };
        Framing {
            least,
            least_height: 5.0,
            is_column: true,
            grounded: engine,
            ..Framing::of(bounds)
        }
    }
}
