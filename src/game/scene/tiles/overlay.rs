//! The marks that are made over tiles, and their thumbnail.

use bevy_egui::egui::{self, Painter, Stroke, StrokeKind};

use super::{TileBoard, cell_rect};
use crate::{
    game::{prelude::*, scene::wheels::pole_paint, view::Canvas},
    sim::tiles::{Cell, Goal, Grid, Tile},
};

/// The narrowest cell, in points, that a cross can be seen in.
const LEAST_CROSS: f32 = 10.0;

/// A tile in one flat colour.
pub fn tile_paint(tile: Tile, colours: &Colours) -> Paint {
    match tile {
        Tile::Gem => colours.gem,
        Tile::Iron => colours.iron,
        Tile::Magnet(pole) => pole_paint(pole, colours),
        Tile::Mineral => colours.mineral,
    }
}

/// The cells that hold a tile in only one of two grids.
pub fn differing_cells(one: &Grid, other: &Grid) -> Vec<Cell> {
    let only_in = |(a, b): (&Grid, &Grid)| -> Vec<_> {
        a.tiles().map(|(cell, _)| cell).filter(|&cell| b.get(cell).is_none()).collect()
    };
    [(one, other), (other, one)].map(only_in).concat()
}

/// Boxes and crosses out cells that are wrong in some way.
pub fn cross_out(&Canvas { painter, stage, colours }: &Canvas, cells: &[Cell]) {
    paint_crosses(painter, cells, |cell| stage.screen_rect(cell_rect(cell)), colours);
}

/// Cells too small for a cross are washed, a run of them at a time.
fn paint_crosses(
    painter: &Painter,
    cells: &[Cell],
    place: impl Fn(Cell) -> egui::Rect,
    colours: &Colours,
) {
    if place(Cell::new(0, 0)).width() >= LEAST_CROSS {
        return cells.iter().for_each(|&cell| paint_mark(painter, place(cell), colours));
    }
    let mut mesh = egui::Mesh::default();
    for run in cells.chunk_by(|&cell, &next| next == cell.offset(1, 0)) {
        mesh.add_colored_rect(
            place(run[0]).union(place(run[run.len() - 1])),
            colours.danger.into(),
        );
    }
    painter.add(mesh);
}

fn paint_mark(painter: &Painter, rect: egui::Rect, colours: &Colours) {
    if !painter.clip_rect().intersects(rect) {
        return;
    }
    let stroke = Stroke::new((rect.width() * 0.06).clamp(1.0, 3.0), colours.danger);
    painter.rect(rect, 0.0, colours.night.faded(0.35), stroke, StrokeKind::Inside);
    let cross = rect.shrink(rect.width() * 0.33);
    painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
    painter.line_segment([cross.right_top(), cross.left_bottom()], stroke);
}

/// A flat picture within `frame`, with `marks` crossed out. Returns where it put each cell.
pub fn paint_tiles(
    painter: &Painter,
    frame: egui::Rect,
    TileBoard { tiles: grid, goal, .. }: &TileBoard,
    marks: &[Cell],
    colours: &Colours,
) -> impl Fn(Cell) -> egui::Rect + use<> {
    let size = egui::vec2(grid.width() as f32, grid.height() as f32);
    let fitted = (frame.size() / size).min_elem().min(frame.height() / 4.0);
    let pixel = painter.pixels_per_point().recip();
    let side = if fitted > 3.0 { (fitted / pixel).floor() * pixel } else { fitted };
    let origin = (frame.center_bottom() - egui::vec2(size.x * side / 2.0, 0.0)).round();
    // A huge cave is sampled, a cell to a point.
    let stride = side.recip().ceil() as usize;
    let place = move |cell: Cell| {
        let corner = origin + egui::vec2(cell.x as f32, -(cell.y as f32)) * side;
        egui::Rect::from_two_pos(corner, corner + egui::vec2(side, -side) * stride as f32)
    };
    let mut mesh = egui::Mesh::default();
    for y in (0..grid.height()).step_by(stride) {
        for cell in (0..grid.width()).step_by(stride).map(|x| Cell::new(x, y)) {
            let paint = match grid.get(cell) {
                None => continue,
                Some(Tile::Mineral) => colours.mineral.darker(((cell.x + cell.y) % 2) as f32 * 0.1),
                Some(tile) => tile_paint(tile, colours),
            };
            mesh.add_colored_rect(place(cell), paint.into());
        }
    }
    painter.add(mesh);
    let rule = |y: usize| origin.y - y as f32 * side;
    painter.hline(frame.x_range(), rule(0) + 1.0, Stroke::new(2.0, colours.ground_edge));
    for part in goal.iter().flat_map(Goal::parts) {
        if let Goal::Flatten(line) = part {
            painter.hline(
                frame.x_range().shrink(6.0),
                rule(line.number()),
                Stroke::new(1.0, colours.accent),
            );
        }
        for cell in part.sockets().into_iter().filter(|_| stride == 1) {
            painter.rect_stroke(
                place(cell),
                0.0,
                Stroke::new(1.0, colours.gem),
                StrokeKind::Inside,
            );
        }
    }
    paint_crosses(painter, marks, place, colours);
    place
}
