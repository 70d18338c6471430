//! The parts of an [`Atlas`](crate::game::view::Atlas) that any tiles have.

use crate::{
    game::{
        prelude::*,
        scene::tiles::{GridLayout, cell_at, cell_rect, tile_paint},
    },
    sim::{
        tiles::{Cell, Grid, Outcome, Tile},
        wheel::Pole,
    },
};

/// Cells that are shown on each side of a hit.
const ROUND_A_HIT: f32 = 3.0;

pub fn place_of_cell(cell: Cell) -> Rect {
    cell_rect(cell).inflate(ROUND_A_HIT)
}

/// The tile that was hit, or the wall that a miss came in at.
pub fn place_of_throw(grid: &Grid, throw: &Outcome) -> Rect {
    let wall = vec2(GridLayout::of(grid).outside(throw.side, 0.0), throw.height.y() as f32);
    place_of_cell(throw.hit.map_or(cell_at(wall), |(cell, _)| cell))
}

pub fn cell_paint(grid: &Grid, at: Vec2, colours: &Colours) -> Option<Paint> {
    let cell = Some(cell_at(at)).filter(|&cell| grid.contains(cell))?;
    Some(grid.get(cell).map_or(colours.card, |tile| tile_paint(tile, colours)))
}

pub fn cell_name(grid: &Grid, at: Vec2, words: &Words) -> Option<String> {
    let cell = Some(cell_at(at)).filter(|&cell| grid.contains(cell))?;
    let tile = match grid.get(cell) {
        None => "air",
        Some(Tile::Mineral) => "mineral",
        Some(Tile::Gem) => "gem",
        Some(Tile::Iron) => "iron",
        Some(Tile::Magnet(Pole::N)) => "north",
        Some(Tile::Magnet(Pole::S)) => "south",
    };
    Some(say!(words, "pointed-cell", tile = tile, column = cell.x + 1, height = cell.y + 1))
}

pub fn describe_cells(grid: &Grid, part: Rect, words: &Words) -> String {
    let size = GridLayout::of(grid).size;
    let [first, last] = [part.min.round() + 1.0, part.max.round()]
        .map(|corner| corner.clamp(Vec2::ONE, size).as_uvec2());
    say!(
        words,
        "part-of-tiles",
        left = first.x,
        right = last.x,
        width = grid.width(),
        low = first.y,
        high = last.y,
        height = grid.height()
    )
}
