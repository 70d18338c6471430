//! The slides of a film or a page, in order, worked out without drawing them.

use std::sync::{Arc, atomic::AtomicBool};

use super::{ExportError, Film, Still, film::go_on};
use crate::{
    game::scene::{Lesson, Runs, Slide},
    level::Level,
    sim::{Board, Move, Puzzle},
};

pub struct Slides {
    /// With only the captions that are true of these moves.
    pub level: Arc<Level>,
    /// They end where two runs part.
    pub moves: Vec<Move>,
    pub runs: Option<Arc<Runs>>,
    /// Where the first of them is, and the last.
    pub ends: [Still; 2],
    explains: bool,
    /// A strip has one panel for a step, however many rounds lead up to it.
    has_rounds: bool,
}

impl Slides {
    pub fn of(film: &Film) -> Self {
        let moves = if film.worksheet { &[] } else { &film.moves[..] };
        let compared = film.mistake.filter(|_| !film.worksheet);
        let runs = compared.map(|mistake| Arc::new(Runs::new(&film.level.board, moves, mistake)));
        let mut slides = Self {
            level: film.captioned_level().into(),
            moves: runs.as_ref().map_or(moves, |runs| &runs.moves).into(),
            runs,
            ends: [Still::default(); 2],
            explains: film.explain,
            has_rounds: !film.strip,
        };
        let last = Still { number: film.range.end, step: film.last_step };
        slides.ends = [film.opening(), last].map(|still| slides.nearest(still));
        slides
    }

    /// `still`, unless the slides end before its move.
    pub fn nearest(&self, still: Still) -> Still {
        let number = self.moves.len();
        if still.number > number { Still { number, step: None } } else { still }
    }

    /// Gives `visit` each slide, with the position before its move. Returns the position after the last.
    pub fn walk(
        &self,
        cancel: &AtomicBool,
        mut visit: impl FnMut(Slide, &Board) -> Result<(), ExportError>,
    ) -> Result<Board, ExportError> {
        let ([first, last], runs, mut board) =
            (self.ends, self.runs.as_deref(), self.level.board.clone());
        let start = Slide {
            level: &self.level,
            moves: &[],
            outcome: None,
            is_moving: false,
            lesson: None,
            runs,
        };
        if first.number == 0 {
            visit(start, &board)?;
        }
        for (number, &mv) in (1..).zip(&self.moves[..last.number]) {
            go_on(cancel)?;
            let before = (number >= first.number).then(|| board.clone());
            let outcome =
                board.apply(mv).map_err(|_| ExportError::Range(last.number, number - 1))?;
            let Some(before) = before else { continue };
            let slide = Slide { moves: &self.moves[..number], outcome: Some(&outcome), ..start };
            let in_steps = self.explains && (number > first.number || first.step.is_some());
            let Some(mut lesson) =
                in_steps.then(|| Lesson::new(number - 1, &before, mv, runs)).flatten()
            else {
                visit(slide, &before)?;
                continue;
            };

            let count = lesson.step_count();
            let step = last.step.filter(|_| number == last.number).unwrap_or(count);
            if step > count && runs.is_none_or(|runs| runs.parting() != Some(number)) {
                return Err(ExportError::Step { number, step, count });
            }
            while lesson.round.is_some() || lesson.at + 1 < step.min(count) {
                if number > first.number && (self.has_rounds || lesson.round.is_none()) {
                    visit(Slide { lesson: Some(&lesson), ..slide }, &before)?;
                }
                lesson.advance();
            }
            visit(Slide { lesson: Some(&lesson), ..slide }, &before)?;
        }
        Ok(board)
    }
}
