//! The search for support as a program makes it, breadth first, with its queue and its visited tiles.

use std::ops::Range;

use bevy_egui::egui::StrokeKind;

use crate::{
    game::{
        prelude::*,
        puzzles::throwing::list_of_numbers,
        scene::tiles::{GridLayout, cell_rect, centre, paint_columns},
        view::{Canvas, Rounds},
    },
    sim::tiles::{Cell, Grid},
};

/// A larger cave, or a longer search, is shown in one step.
const LONGEST_SIDE: usize = 12;
const MOST_WAVES: usize = 16;
/// With more tiles than this to visit, a round takes all that the queue holds, and not just one.
const MOST_ONE_BY_ONE: usize = 12;

/// Tiles are numbered in the order that they enter the queue.
pub struct Search {
    layout: GridLayout,
    tiles: Vec<Cell>,
    /// The tiles in the queue after each round. Those before them have left it.
    queues: Vec<Range<usize>>,
}

impl Search {
    /// `waves` are the tiles that are 0, 1, 2… edges from the floor.
    pub fn new(grid: &Grid, waves: &[Vec<Cell>]) -> Option<Self> {
        if grid.width().max(grid.height()) > LONGEST_SIDE
            || !(2..=MOST_WAVES).contains(&waves.len())
        {
            return None;
        }
        let tiles = waves.concat();
        let taken: Vec<_> = if tiles.len() <= MOST_ONE_BY_ONE {
            (0..tiles.len()).collect()
        } else {
            (0..waves.len()).map(|done| waves[..done].iter().map(Vec::len).sum()).collect()
        };
        let queue_after = |taken: usize| {
            let is_reached = |tile: &&Cell| {
                tile.y == 0 || tile.neighbours().iter().any(|next| tiles[..taken].contains(next))
            };
            taken..tiles.iter().take_while(is_reached).count()
        };
        let queues = taken.into_iter().map(queue_after).collect();
        Some(Self { layout: GridLayout::of(grid), tiles, queues })
    }

    fn queue(&self, round: usize) -> Range<usize> {
        self.queues.get(round).cloned().unwrap_or(self.tiles.len()..self.tiles.len())
    }

    /// In a row over the cave, with its front on the left.
    fn paint_queue(&self, queue: Range<usize>, canvas: &Canvas, words: &Words) {
        let text = say!(
            words,
            "search-plate",
            queue = numbered(queue.clone()),
            count = queue.len(),
            visited = queue.end
        );
        let at = vec2(self.layout.size.x / 2.0, self.layout.size.y + 0.38 * self.layout.unit);
        canvas.tag(at, text, 0.42, [canvas.colours.on_pole, canvas.colours.south]);
    }
}

impl Rounds for Search {
    fn count(&self) -> usize {
        self.queues.len()
    }

    fn caption(&self, round: usize, words: &Words) -> String {
        let now = self.queue(round);
        let Some(before) = round.checked_sub(1).map(|round| self.queue(round)) else {
            return say!(words, "search-start", queue = numbered(now.clone()), count = now.len());
        };
        let (taken, added) = (before.start..now.start, before.end..now.end);
        let sentences = [
            say!(words, "search-take", count = taken.len(), which = numbered(taken.clone())),
            say!(words, "search-add", count = added.len(), which = numbered(added.clone())),
            say!(words, "search-queue", queue = numbered(now)),
        ];
        sentences.join(" ")
    }

    /// A tile in the queue is boxed, so that it is not told by colour alone.
    fn paint(&self, round: usize, canvas: &Canvas, words: &Words) {
        let (queue, &Canvas { painter, stage, colours }) = (self.queue(round), canvas);
        for (index, &cell) in self.tiles[..queue.end].iter().enumerate() {
            let (rect, waits) = (stage.screen_rect(cell_rect(cell)), queue.contains(&index));
            let [ink, fill] = if waits {
                [colours.on_pole, colours.south]
            } else {
                [colours.on_accent, colours.accent]
            };
            painter.rect_filled(rect, 0.0, fill.faded(0.9));
            if waits {
                painter.rect_stroke(rect, 0.0, canvas.stroke(colours.text), StrokeKind::Inside);
            }
            canvas.write_if_legible(centre(cell), index + 1, 0.42, ink);
        }
        self.paint_queue(queue, canvas, words);
        paint_columns(canvas, self.layout, None);
    }
}

fn numbered(tiles: Range<usize>) -> String {
    list_of_numbers(tiles.map(|index| index + 1))
}
