//! Where things stand. A cell is one world unit, and the origin is the floor at the left wall.

use bevy::prelude::*;

use crate::{
    game::view::{Framing, LeastScales},
    sim::tiles::{Cell, Grid, Side},
};

pub fn centre(cell: Cell) -> Vec2 {
    vec2(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

pub fn cell_rect(cell: Cell) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::ONE)
}

/// The least rectangle that holds these cells.
pub fn area_of<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Rect {
    cells
        .into_iter()
        .map(|&cell| cell_rect(cell))
        .reduce(|all, one| all.union(one))
        .unwrap_or_default()
}

/// The cell under a world position, which may lie outside the cave.
pub fn cell_at(world: Vec2) -> Cell {
    Cell::new(0, 0).offset(world.x.floor() as isize, world.y.floor() as isize)
}

/// 1 for a stick that flies to the right, and -1 for one that flies to the left.
pub fn heading(side: Side) -> f32 {
    match side {
        Side::Left => 1.0,
        Side::Right => -1.0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridLayout {
    pub size: Vec2,
    /// The scale of throwers and scenery, which grows with the cave so that they stay visible.
    pub unit: f32,
}

impl GridLayout {
    pub fn of(grid: &Grid) -> Self {
        let size = vec2(grid.width() as f32, grid.height() as f32);
        Self { size, unit: (size / vec2(22.0, 12.0)).max_element().max(1.0) }
    }

    /// The x that lies so many units outside the wall on `side`.
    pub fn outside(self, side: Side, units: f32) -> f32 {
        self.size.x / 2.0 - heading(side) * (self.size.x / 2.0 + units * self.unit)
    }

    pub fn thrower_x(self, side: Side) -> f32 {
        self.outside(side, 1.5)
    }

    /// The middle of the post that carries the heights.
    pub fn post_x(self, side: Side) -> f32 {
        self.outside(side, 0.36)
    }

    /// The underside of the beams that the lifts hang from.
    pub fn beam_y(self) -> f32 {
        self.size.y + 0.52 * self.unit
    }

    /// The cave itself, from wall to wall.
    pub fn area(self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size)
    }

    /// A board is `detailed` if some of its cells hold more than a tile does.
    /// One that is `taught` has room under it for the numbers of its columns.
    pub fn framing(self, detailed: bool, taught: bool) -> Framing {
        let margin = 2.5 * self.unit;
        let bounds = Rect::new(
            -margin,
            if taught { -0.75 } else { -0.2 } * self.unit,
            self.size.x + margin,
            self.beam_y() + 0.2 * self.unit,
        );
        let [watch, lesson] = if detailed { [12.0, 18.0] } else { [2.4, 10.0] };
        let least = LeastScales { play: 0.0, watch, lesson };
        let core = self.area().inflate(3.0).intersect(bounds);
        Framing { core, least, least_height: 6.0, grounded: true, ..Framing::of(bounds) }
    }
}
