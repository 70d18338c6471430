//! One line round a group of cells.

use std::collections::BTreeSet;

use bevy_egui::egui::{self, Shape};

use super::{cell_rect, centre};
use crate::{
    game::{prelude::*, view::Canvas},
    sim::tiles::Cell,
};

pub struct Outline(BTreeSet<Cell>);

impl Outline {
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self(cells.into_iter().collect())
    }

    /// The ends of each side of a cell that no other cell of the group shares.
    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> + Clone {
        const CORNERS: [Vec2; 4] =
            [vec2(-0.5, 0.5), vec2(0.5, 0.5), vec2(0.5, -0.5), vec2(-0.5, -0.5)];
        self.0.iter().flat_map(move |&cell| {
            let open = (0..4).filter(move |&side| !self.0.contains(&cell.neighbours()[side]));
            open.map(move |side| {
                [side, (side + 1) % 4].map(|corner| centre(cell) + CORNERS[corner])
            })
        })
    }

    /// Colours what it encloses.
    pub fn wash(&self, canvas: &Canvas, paint: Paint) -> &Self {
        let mut mesh = egui::Mesh::default();
        for &cell in &self.0 {
            mesh.add_colored_rect(canvas.stage.screen_rect(cell_rect(cell)), paint.into());
        }
        canvas.painter.add(mesh);
        self
    }

    pub fn draw(&self, canvas: &Canvas, paint: Paint) {
        for stroke in canvas.edged_stroke(paint) {
            canvas.painter.extend(self.on_screen(canvas).map(|[from, to]| {
                let overhang = (to - from).normalized() * stroke.width / 2.0;
                Shape::line_segment([from - overhang, to + overhang], stroke)
            }));
        }
    }

    pub fn draw_dashed(&self, canvas: &Canvas, paint: Paint) {
        let dash = (canvas.stage.scale() / 7.0).max(2.0);
        for stroke in canvas.edged_stroke(paint) {
            let dashes = |ends: [egui::Pos2; 2]| Shape::dashed_line(&ends, stroke, dash, dash);
            canvas.painter.extend(self.on_screen(canvas).flat_map(dashes));
        }
    }

    fn on_screen(&self, canvas: &Canvas) -> impl Iterator<Item = [egui::Pos2; 2]> {
        let place = canvas.stage.projection();
        self.edges().map(move |ends| ends.map(&place))
    }
}
