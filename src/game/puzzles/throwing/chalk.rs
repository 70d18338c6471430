//! How each step of a throw is drawn over the tiles.

use bevy_egui::egui::{self, StrokeKind};

use super::lesson::{Descent, Telling};
use crate::{
    game::{
        prelude::*,
        scene::tiles::{cell_rect, centre, paint_columns, paint_height},
        view::{Canvas, Moment},
    },
    sim::tiles::{Cell, Gap, Step},
};

/// How long support takes to spread through the whole cave.
const FLOOD_SECONDS: f32 = 1.2;
/// How high a number or a tick on a tile is.
const ON_A_TILE: f32 = 0.45;

impl Telling {
    pub fn paint(&self, step: &Step, canvas: &Canvas, moment: Moment) {
        let (mut board, colours) = (Chalk { canvas, tags: Vec::new() }, canvas.colours);
        let mut column = None;
        match step {
            Step::Scan(_, height, air) => {
                board.wash(air, 0, colours.accent.faded(0.16));
                for (count, &cell) in (1..).zip(air) {
                    board.write_if_legible(
                        centre(cell) + Vec2::Y * 0.3,
                        count,
                        0.27,
                        colours.accent,
                    );
                }
                paint_height(canvas, self.layout, *height, true);
            }
            &Step::Hit(Some((cell, _))) => {
                board.outline(cell);
                column = Some(cell.x);
            }
            Step::Support(waves) => {
                let reached = (waves.len() as f32 * moment.age / FLOOD_SECONDS).ceil() as usize;
                let cells = waves[..reached.min(waves.len())].concat();
                board.wash(&cells, 0, colours.accent.faded(0.75));
                board.write_on_each(&cells, 0, "✓", colours.on_accent);
            }
            Step::Clusters(_) => {
                // Where there is no room for every number, those that the next step names come first.
                let mut order: Vec<_> = (0..self.clusters.len()).collect();
                order.sort_by_key(|&index| self.clusters[index][0].y == 0);
                board.clusters(&self.clusters, order.into_iter().map(|index| (index, 0)));
            }
            Step::Loose(_) => {
                board.clusters(
                    &self.clusters,
                    self.falling().chain(self.staying()).map(|index| (index, 0)),
                );
            }
            Step::Gaps(_) => {
                let several = self.falling().filter(|_| self.falls.len() > 1);
                board.clusters(&self.clusters, several.map(|index| (index, 0)));
                board.gaps(&self.falls);
                column = self.named_column();
            }
            Step::Fall(_) if self.falls.len() > 1 && moment.share == 1.0 => {
                board.clusters(
                    &self.clusters,
                    self.falls.iter().map(|fall| (fall.cluster, fall.rows())),
                );
            }
            _ => {}
        }
        paint_columns(canvas, self.layout, column);
    }
}

#[derive(Deref)]
struct Chalk<'a> {
    #[deref]
    canvas: &'a Canvas<'a>,
    /// Where the tags are that stand in for numbers too small to read.
    tags: Vec<Vec2>,
}

impl Chalk<'_> {
    /// Colours these cells as they are after falling so many `rows`.
    fn wash(&self, cells: &[Cell], rows: usize, paint: Paint) {
        let (place, mut mesh) = (self.stage.projection(), egui::Mesh::default());
        for run in cells.chunk_by(|&cell, &next| next == cell.offset(1, 0)) {
            let area = cell_rect(run[0]).union(cell_rect(run[run.len() - 1])).translate(down(rows));
            let rect = egui::Rect::from_two_pos(place(area.min), place(area.max));
            if self.painter.clip_rect().intersects(rect) {
                mesh.add_colored_rect(rect, paint.into());
            }
        }
        self.painter.add(mesh);
    }

    /// Returns whether the tiles were large enough for it.
    fn write_on_each(&self, cells: &[Cell], rows: usize, text: &str, ink: Paint) -> bool {
        let size = ON_A_TILE / (text.chars().count() as f32 / 2.0).max(1.0);
        let (legible, view) = (self.legible(size).is_some(), self.stage.visible());
        let places = cells.iter().take_while(|_| legible).map(|&cell| centre(cell) + down(rows));
        places
            .filter(|&at| view.contains(at))
            .for_each(|at| self.write_if_legible(at, text, size, ink));
        legible
    }

    /// Writes `number` once, at the first of `places` that is in frame and not taken.
    fn tag_one(
        &mut self,
        mut places: impl Iterator<Item = Vec2>,
        number: usize,
        paints: [Paint; 2],
    ) {
        let (view, apart) =
            (self.stage.in_frame(), vec2(2.6, 1.5) * self.least_text() / self.stage.scale());
        let is_free = |at: &Vec2| self.tags.iter().all(|&tag| (tag - *at).abs().cmpge(apart).any());
        if let Some(at) = places.find(|at| view.contains(*at) && is_free(at)) {
            self.tag(at, number, 0.0, paints);
            self.tags.push(at);
        }
    }

    fn outline(&self, cell: Cell) {
        let (rect, stroke) =
            (self.stage.screen_rect(cell_rect(cell)), self.stroke(self.colours.accent));
        self.painter.rect_stroke(rect, rect.width() * 0.07, stroke, StrokeKind::Middle);
    }

    /// Colours and numbers the `chosen` clusters, each of which has fallen so many rows.
    fn clusters(
        &mut self,
        all: &[Vec<Cell>],
        chosen: impl Iterator<Item = (usize, usize)> + Clone,
    ) {
        let colours = self.colours;
        let tints =
            [colours.north, colours.south, colours.gem, colours.right.lighter(0.3), colours.skin];
        let tint = |index: usize| tints[index % tints.len()];
        chosen
            .clone()
            .for_each(|(index, rows)| self.wash(&all[index], rows, tint(index).faded(0.92)));
        for (index, rows) in chosen {
            if !self.write_on_each(&all[index], rows, &(index + 1).to_string(), colours.on_pole) {
                let (lower, upper) = all[index].split_at(all[index].len() / 2);
                let places = upper.iter().chain(lower).map(|&cell| centre(cell) + down(rows));
                self.tag_one(places, index + 1, [colours.on_pole, tint(index).lighter(0.6)]);
            }
        }
    }

    /// The gap that stops a cluster has its tile boxed, and is not told by colour alone.
    fn gaps(&mut self, falls: &[Descent]) {
        let (colours, all) = (self.colours, falls.iter().flat_map(|fall| &fall.gaps));
        let paints = |gap: &Gap| {
            if gap.stops {
                [colours.on_accent, colours.accent]
            } else {
                [colours.text, colours.panel]
            }
        };
        // Lines in one column overlap, so the numbers go over them all.
        all.clone().for_each(|gap| self.gap_line(gap));
        all.clone().filter(|gap| gap.stops).for_each(|gap| self.outline(gap.under));
        let Some(points) = self.legible(0.36) else {
            let least = falls.iter().filter_map(Descent::least);
            return least.chain(all).for_each(|gap| {
                self.tag_one([centre(gap.under) + down(1)].into_iter(), gap.rows, paints(gap))
            });
        };
        for gap in all {
            let (at, [ink, fill]) = (centre(gap.under) + down(1), paints(gap));
            self.painter.circle_filled(self.stage.screen_from_world(at), points * 0.75, fill);
            self.write_if_legible(at, gap.rows, 0.36, ink);
        }
    }

    fn gap_line(&self, gap: &Gap) {
        let top = centre(gap.under) - Vec2::Y * 0.5;
        let stroke = self.stroke(if gap.stops { self.colours.accent } else { self.colours.dim });
        let span = self.stage.screen_rect(Rect::from_corners(
            top - vec2(0.18, 0.04),
            top + vec2(0.18, 0.04) + down(gap.rows),
        ));
        self.painter.vline(span.center().x, span.y_range(), stroke);
        for y in [span.top(), span.bottom()] {
            self.painter.hline(span.x_range(), y, stroke);
        }
    }
}

fn down(rows: usize) -> Vec2 {
    Vec2::NEG_Y * rows as f32
}
