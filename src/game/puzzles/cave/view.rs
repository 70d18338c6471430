//! A cave's timing, words, thumbnail and limits.

use bevy_egui::egui::{Painter, Rect};

use crate::{
    game::{
        prelude::*,
        puzzles::throwing::{describe_throw, describe_tile_goal},
        scene::tiles::{Tiled, cross_out, differing_cells, paint_tiles, throw_seconds},
        view::{Canvas, Described, Drawable, Marks, Pictured, Timed, TooLarge},
    },
    sim::{
        cave::Cave,
        tiles::{Event, Goal, Outcome},
    },
};

impl Timed for Cave {
    fn seconds(&self, event: &Event, timings: &Timings) -> f32 {
        throw_seconds(event, self.grid(), timings)
    }
}

impl Described for Cave {
    fn describe_goal_parts(&self, words: &Words) -> Vec<[String; 2]> {
        let describe =
            |part| describe_tile_goal(part, self.progress_of(part), self.gems_broken(), words);
        self.goal().into_iter().flat_map(Goal::parts).map(describe).collect()
    }

    fn describe_move(&self, throw: &Outcome, words: &Words) -> [String; 2] {
        describe_throw(throw, words)
    }
}

impl Pictured for Cave {
    fn differences(&self, other: &Self) -> Marks {
        Marks { cells: differing_cells(self.grid(), other.grid()), wheels: Vec::new() }
    }

    fn paint_marks(&self, canvas: &Canvas, marks: &Marks) {
        cross_out(canvas, &marks.cells);
    }

    fn paint_thumbnail(&self, painter: &Painter, frame: Rect, marks: &Marks, colours: &Colours) {
        _ = paint_tiles(painter, frame, &self.tile_board(), &marks.cells, colours);
    }
}

impl Drawable for Cave {
    fn check_size(&self) -> Result<(), TooLarge> {
        let fits = self.grid().width().max(self.grid().height()) <= 500;
        let limit = crate::text::wording!("largest-cave-drawn", "a cave of 500 × 500");
        if fits { Ok(()) } else { Err(TooLarge(limit)) }
    }

    fn is_huge(&self) -> bool {
        self.grid().width() * self.grid().height() > 200 * 200
    }

    fn falls_at_once(&self) -> bool {
        self.is_unsettled()
    }
}
