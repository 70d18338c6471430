//! How each step of a throw is captioned and drawn in explain mode.

use bevy::prelude::{Rect, Vec2, vec2};
use bevy_egui::egui::StrokeKind;

use crate::{
    game::{
        base::{Paint, Words, say},
        scene::tiles::{cell_rect, centre},
        view::Canvas,
    },
    sim::tiles::{Cell, Gap, Side, Step, Tile},
};

/// The first dozen, with commas.
pub fn list_of_numbers(numbers: impl Iterator<Item = usize>) -> String {
    let mut shown: Vec<_> = numbers.take(13).map(|number| number.to_string()).collect();
    if let Some(last) = shown.get_mut(12) {
        *last = "…".into();
    }
    shown.join(", ")
}

pub fn describe_throw_step(step: &Step, words: &Words) -> String {
    match step {
        Step::Scan(Side::Left, height, air) => {
            say!(words, "step-scan-left", height = height.number(), count = air.len())
        }
        Step::Scan(Side::Right, height, air) => {
            say!(words, "step-scan-right", height = height.number(), count = air.len())
        }
        Step::Hit(None) => say!(words, "step-miss"),
        Step::Hit(Some((cell, Tile::Iron))) => say!(words, "step-bounce", column = cell.x + 1),
        Step::Hit(Some((cell, _))) => say!(words, "step-break", column = cell.x + 1),
        Step::Support(waves) => {
            say!(words, "step-support", count = waves.iter().map(Vec::len).sum::<usize>())
        }
        Step::Clusters(clusters) => say!(words, "step-clusters", count = clusters.len()),
        Step::Loose(loose) => {
            say!(
                words,
                "step-loose",
                count = loose.len(),
                which = list_of_numbers(loose.iter().map(|index| index + 1))
            )
        }
        Step::Gaps(gaps) => {
            let mut least: Vec<_> =
                gaps.iter().filter(|gap| gap.stops).map(|gap| gap.rows).collect();
            least.dedup();
            say!(
                words,
                "step-gaps",
                count = gaps.len(),
                gaps = list_of_numbers(gaps.iter().map(|gap| gap.rows)),
                least = list_of_numbers(least.into_iter())
            )
        }
        Step::Fall(drops) => match drops[..] {
            [rows] => say!(words, "step-fall", rows = rows),
            _ => say!(words, "step-falls", rows = list_of_numbers(drops.iter().copied())),
        },
        Step::Fuse => say!(words, "step-fuse"),
    }
}

/// Draws `step`, which has been showing for `age` seconds. It is one of `all`.
pub fn paint_throw_step<'a>(
    canvas: &Canvas,
    step: &Step,
    mut all: impl Iterator<Item = &'a Step>,
    age: f32,
) {
    let clusters = all
        .find_map(|step| if let Step::Clusters(found) = step { Some(&found[..]) } else { None })
        .unwrap_or_default();
    let (board, colours) = (Chalk(canvas), canvas.colours);
    match step {
        Step::Scan(_, _, air) => {
            for (index, &cell) in air.iter().enumerate() {
                board.wash(cell, colours.accent.faded(0.1));
                board.write_if_legible(
                    centre(cell) + Vec2::Y * 0.3,
                    index + 1,
                    0.24,
                    colours.accent,
                );
            }
        }
        &Step::Hit(Some((cell, _))) => board.outline(&[cell], colours.accent),
        Step::Support(waves) => {
            let reached = (waves.len() as f32 * age / FLOOD_SECONDS).ceil() as usize;
            for &cell in waves.iter().take(reached).flatten() {
                board.wash(cell, colours.accent.faded(0.6));
                board.write_if_legible(centre(cell), "✓", 0.45, colours.on_accent);
            }
        }
        Step::Clusters(_) => (0..clusters.len()).for_each(|index| board.cluster(clusters, index)),
        Step::Loose(loose) => loose.iter().for_each(|&index| board.cluster(clusters, index)),
        Step::Gaps(gaps) => {
            // Lines in one column overlap, so the numbers go over them all.
            gaps.iter().for_each(|gap| board.gap_line(gap));
            gaps.iter().for_each(|gap| board.gap_number(gap));
        }
        _ => {}
    }
}

/// How long support takes to spread through the whole cave.
const FLOOD_SECONDS: f32 = 1.2;

#[derive(bevy::prelude::Deref)]
struct Chalk<'a>(&'a Canvas<'a>);

impl Chalk<'_> {
    fn wash(&self, cell: Cell, paint: Paint) {
        let rect = self.stage.screen_rect(cell_rect(cell));
        if self.painter.clip_rect().intersects(rect) {
            self.painter.rect_filled(rect, 0.0, paint);
        }
    }

    fn outline(&self, cells: &[Cell], paint: Paint) {
        for &cell in cells {
            self.painter.rect_stroke(
                self.stage.screen_rect(cell_rect(cell)),
                3.0,
                self.stroke(paint),
                StrokeKind::Middle,
            );
        }
    }

    fn cluster(&self, clusters: &[Vec<Cell>], index: usize) {
        let colours = self.colours;
        let tints = [colours.north, colours.south, colours.gem, colours.right, colours.skin];
        for &cell in &clusters[index] {
            self.wash(cell, tints[index % tints.len()].faded(0.8));
            self.write_if_legible(centre(cell), index + 1, 0.45, colours.on_pole);
        }
    }

    fn gap_line(&self, gap: &Gap) {
        let colours = self.colours;
        let (top, paint) = (
            centre(gap.under) - Vec2::Y * 0.5,
            if gap.stops { colours.accent } else { colours.dim },
        );
        let span = self.stage.screen_rect(Rect::from_corners(
            top - vec2(0.18, 0.04),
            top + vec2(0.18, 0.04 - gap.rows as f32),
        ));
        self.painter.vline(span.center().x, span.y_range(), self.stroke(paint));
        for y in [span.top(), span.bottom()] {
            self.painter.hline(span.x_range(), y, self.stroke(paint));
        }
    }

    /// The gap that stops the cluster has its tile boxed, and is not told by colour alone.
    fn gap_number(&self, gap: &Gap) {
        let (colours, at) = (self.colours, centre(gap.under) - Vec2::Y);
        let fill = if gap.stops { colours.accent } else { colours.panel };
        self.painter.circle_filled(
            self.stage.screen_from_world(at),
            self.stage.scale() * 0.25,
            fill,
        );
        let ink = if gap.stops { colours.on_accent } else { colours.text };
        self.write_if_legible(at, gap.rows, 0.32, ink);
        if gap.stops {
            self.outline(&[gap.under], colours.accent);
        }
    }
}
