//! A level as an exercise on paper: the task, and room for an answer.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{Film, caption_bar::MARGIN};
use crate::{
    game::{
        prelude::*,
        view::{Described, title_of},
    },
    level::write_moves,
    search::{Findings, Limits, investigate},
    sim::Puzzle,
};

/// What the solver may spend on proving a par.
const POSITIONS: usize = 300_000;
/// A longer answer is written on a line.
const MOST_BOXES: usize = 12;
/// In points: the title, and the room for an answer.
const TITLE: f32 = 22.0;
const ANSWER: f32 = 40.0;

pub struct Worksheet {
    pub title: String,
    pub task: String,
    /// One for each move of the answer. With none, there is a line.
    pub boxes: usize,
}

impl Worksheet {
    /// It calls a number of moves par only if no fewer can win.
    pub fn of(film: &Film, words: &Words) -> Self {
        let (board, title) = (&film.level.board, title_of(&film.level, words));
        let Some([goal, _]) = board.describe_goal(words) else {
            let moves = clipped(&write_moves(&film.moves), 300).into_owned();
            let task = say!(words, "sheet-script", count = film.moves.len(), moves = moves);
            return Self { title, task, boxes: 0 };
        };
        let (par, count) = match investigate(board, &Limits::positions(POSITIONS)) {
            Findings::Solved(moves) => (say!(words, "sheet-par", par = moves.len()), moves.len()),
            Findings::Unsolvable => (say!(words, "impossible"), 0),
            Findings::GaveUp { best, .. } => {
                let own = board.is_solved_by(&film.moves).then_some(film.moves.len());
                let fewest = own.into_iter().chain(best.map(|moves| moves.len())).min();
                fewest
                    .map(|count| (say!(words, "sheet-best", count = count), count))
                    .unwrap_or_default()
            }
        };
        Self {
            title,
            task: format!("{goal}. {par}"),
            boxes: if count > MOST_BOXES { 0 } else { count },
        }
    }

    fn set_task(&self, ui: &Ui, width: f32, paint: Paint) -> Arc<Galley> {
        set_in_rows(ui, plain_text(&self.task, regular(14.0), paint), width, 4)
    }

    /// Of its bar, under a picture so many points wide.
    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        let task = self.set_task(ui, width - 2.0 * MARGIN.x, Paint::WHITE);
        (2.0 * MARGIN.y + TITLE + task.size().y + ANSWER).ceil()
    }

    pub fn bar_ui(&self, ui: &Ui, colours: &Colours) {
        let inside = ui.max_rect().shrink2(MARGIN);
        let title = plain_text(&self.title, bold(15.0), colours.text);
        words_ui(ui, inside.min, set_in_rows(ui, title, inside.width(), 1));
        words_ui(
            ui,
            inside.min + vec2(0.0, TITLE),
            self.set_task(ui, inside.width(), colours.text),
        );

        let (room, stroke) =
            (inside.with_min_y(inside.bottom() - ANSWER + 8.0), Stroke::new(1.0, colours.dim));
        if self.boxes == 0 {
            ui.painter().hline(room.x_range(), room.bottom(), stroke);
        }
        let pitch = (room.width() / self.boxes.max(1) as f32).min(64.0);
        for index in 0..self.boxes {
            let corner = room.min + vec2(index as f32 * pitch, 0.0);
            let area = Rect::from_min_size(corner, vec2(pitch - 4.0, room.height()));
            ui.painter().rect_stroke(area, 3.0, stroke, StrokeKind::Inside);
            ui.painter().text(
                corner + vec2(3.0, 1.0),
                Align2::LEFT_TOP,
                index + 1,
                regular(8.0),
                colours.dim.into(),
            );
        }
    }
}
