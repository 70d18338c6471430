//! How each step of a throw is captioned and drawn in explain mode.

use bevy::prelude::{Rect, Vec2, vec2};
use bevy_egui::egui::{Align2, Painter, Stroke, StrokeKind};

use super::layout::{cell_rect, centre};
use crate::{
    game::{
        look::{Colours, Paint, Words, bold, say},
        stage::Stage,
    },
    sim::cave::{Cell, Gap, Side, Step, Tile},
};

/// The message that holds the pseudocode, a line for each kind of step.
pub const PSEUDOCODE: &str = "pseudocode-cave";

pub fn step_line(step: &Step) -> usize {
    match step {
        Step::Scan(..) => 0,
        Step::Hit(_) => 1,
        Step::Support(_) => 2,
        Step::Clusters(_) => 3,
        Step::Loose(_) => 4,
        Step::Gaps(_) => 5,
        Step::Fall(_) => 6,
        Step::Fuse => 7,
    }
}

/// How many of a throw's `total` ticks are done at the last of `steps`.
pub fn step_ticks(steps: &[Step], total: usize) -> usize {
    let flight = if let Some(Step::Scan(_, _, air)) = steps.first() { 1 + air.len() } else { 0 };
    match steps.last() {
        Some(Step::Scan(..)) => flight,
        Some(Step::Fall(_)) => total - 1,
        Some(Step::Fuse) => total,
        _ => flight + 1,
    }
}

fn list(numbers: impl Iterator<Item = usize>) -> String {
    let mut shown: Vec<_> = numbers.take(13).map(|number| number.to_string()).collect();
    if let Some(last) = shown.get_mut(12) {
        *last = "…".into();
    }
    shown.join(", ")
}

pub fn describe_step(step: &Step, words: &Words) -> String {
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
                which = list(loose.iter().map(|index| index + 1))
            )
        }
        Step::Gaps(gaps) => {
            let mut least: Vec<_> =
                gaps.iter().filter(|gap| gap.stops).map(|gap| gap.rows).collect();
            least.dedup();
            say!(
                words,
                "step-gaps",
                gaps = list(gaps.iter().map(|gap| gap.rows)),
                least = list(least.into_iter())
            )
        }
        Step::Fall(drops) => match drops[..] {
            [rows] => say!(words, "step-fall", rows = rows),
            _ => say!(words, "step-falls", rows = list(drops.iter().copied())),
        },
        Step::Fuse => say!(words, "step-fuse"),
    }
}

/// Draws the last of `steps`, which has been showing for `age` seconds.
pub fn paint_step(painter: &Painter, stage: &Stage, steps: &[Step], age: f32, colours: &Colours) {
    let board = Chalk { painter, stage, colours };
    let clusters = steps
        .iter()
        .find_map(|step| if let Step::Clusters(all) = step { Some(&all[..]) } else { None });
    let clusters = clusters.unwrap_or_default();
    match steps.last() {
        Some(Step::Scan(_, _, air)) => {
            for (index, &cell) in air.iter().enumerate() {
                board.wash(cell, colours.accent.faded(0.1));
                board.write(centre(cell) + Vec2::Y * 0.3, index + 1, 0.24, colours.accent);
            }
        }
        Some(&Step::Hit(Some((cell, _)))) => board.outline(&[cell], colours.accent),
        Some(Step::Support(waves)) => {
            let reached = (waves.len() as f32 * age / FLOOD_SECONDS).ceil() as usize;
            for &cell in waves.iter().take(reached).flatten() {
                board.wash(cell, colours.accent.faded(0.6));
                board.write(centre(cell), "✓", 0.45, colours.on_accent);
            }
        }
        Some(Step::Clusters(_)) => {
            (0..clusters.len()).for_each(|index| board.cluster(clusters, index))
        }
        Some(Step::Loose(loose)) => loose.iter().for_each(|&index| board.cluster(clusters, index)),
        Some(Step::Gaps(gaps)) => {
            // Lines in one column overlap, so the numbers go over them all.
            gaps.iter().for_each(|gap| board.gap_line(gap));
            gaps.iter().for_each(|gap| board.gap_number(gap));
        }
        _ => {}
    }
}

/// How long support takes to spread through the whole cave.
const FLOOD_SECONDS: f32 = 1.2;

struct Chalk<'a> {
    painter: &'a Painter,
    stage: &'a Stage,
    colours: &'a Colours,
}

impl Chalk<'_> {
    fn wash(&self, cell: Cell, paint: Paint) {
        let rect = self.stage.screen_rect(cell_rect(cell));
        if self.painter.clip_rect().intersects(rect) {
            self.painter.rect_filled(rect, 0.0, paint);
        }
    }

    /// Text `size` cells high, unless that is too small to read.
    fn write(&self, at: Vec2, text: impl ToString, size: f32, paint: Paint) {
        let (at, size) = (self.stage.screen_from_world(at), (size * self.stage.scale()).round());
        if size >= 7.0 && self.painter.clip_rect().contains(at) {
            self.painter.text(at, Align2::CENTER_CENTER, text, bold(size), paint.into());
        }
    }

    fn stroke(&self, paint: Paint) -> Stroke {
        Stroke::new((self.stage.scale() * 0.06).clamp(1.0, 4.0), paint)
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
            self.write(centre(cell), index + 1, 0.45, colours.on_pole);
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
        self.write(at, gap.rows, 0.32, ink);
        if gap.stops {
            self.outline(&[gap.under], colours.accent);
        }
    }
}
