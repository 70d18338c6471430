//! A level's text under edit. The text is the truth: an edit rewrites it, and the level is read back.

use super::{Edit, undo::Undo};
use crate::{
    level::{self, Form, Level, Reading},
    sim::{Board, Lineage, Move},
};

pub struct Document {
    reading: Reading,
    steps: Undo,
    /// There are changes that will be one undo step when the stroke ends.
    in_stroke: bool,
    /// The last of each puzzle that was switched away from, and how it was written.
    set_aside: Vec<(Board, Vec<Move>, String)>,
    /// The solutions that the solver put in, which it may replace unasked.
    solvers: Vec<Vec<Move>>,
}

/// Why the moves that the author wrote are not a shortest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    DoNotWin,
    /// They win, in this many moves.
    Longer(usize),
}

impl Document {
    /// Judge text and share codes become RON.
    pub fn new(reading: &Reading) -> Self {
        let converted = reading.draft().filter(|_| reading.form() != Form::Ron).map(level::to_ron);
        let reading = level::read(reading.name(), converted.as_deref().unwrap_or(reading.text()));
        Self {
            steps: Undo::new(reading.text()),
            reading,
            in_stroke: false,
            set_aside: Vec::new(),
            solvers: Vec::new(),
        }
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// Changes the name that faults are reported under.
    pub fn rename(&mut self, name: &str) {
        self.reading = level::read(name, self.text());
    }

    pub fn text(&self) -> &str {
        self.reading.text()
    }

    /// The level, unless the text is unreadable. It may be unfinished.
    pub fn level(&self) -> Option<&Level> {
        self.reading.draft()
    }

    /// Does nothing while the text is unreadable.
    pub fn apply(&mut self, edit: &Edit) {
        let Some(level) = self.reading.draft() else { return };
        let (changed, lineage) = edit.traced(level);
        let text = if matches!(edit, Edit::Board(..)) && changed.board.kind() != level.board.kind()
        {
            self.set_aside.retain(|(board, ..)| board.kind() != level.board.kind());
            let written = |text: &str| (level.board.clone(), level.moves.clone(), text.into());
            self.set_aside.extend(self.reading.puzzle_text().map(written));
            let earlier = (self.set_aside.iter())
                .find(|(board, moves, _)| (board, moves) == (&changed.board, &changed.moves));
            self.reading.rewrite_swapped(&changed, earlier.map(|(.., text)| text.as_str()))
        } else if changed != *level || lineage != Lineage::default() {
            self.reading.rewrite_edited(&changed, &lineage)
        } else {
            return;
        };
        self.set_text(&text);
    }

    /// How the author's own moves fall short of `shortest`, a shortest solution, if they do.
    pub fn shortfall(&self, shortest: &[Move]) -> Option<Shortfall> {
        let level = self.level().filter(|level| self.has_the_authors_moves(level))?;
        match level.solution() {
            Some(own) => (own.len() > shortest.len()).then_some(Shortfall::Longer(own.len())),
            None => Some(Shortfall::DoNotWin),
        }
    }

    /// Puts `shortest` in place of the author's moves, as an undo step.
    pub fn take_shortcut(&mut self, shortest: &[Move]) {
        self.end_stroke();
        self.apply(&Edit::Moves(shortest.into()));
        self.end_stroke();
        self.solvers.push(shortest.into());
    }

    /// Writes in `shortest` for a save, unless the author has written moves. It is no undo step.
    pub fn fill_in_solution(&mut self, shortest: &[Move]) {
        let Some(level) = self.level().filter(|level| !self.has_the_authors_moves(level)) else {
            return;
        };
        if level.solution().is_none_or(|own| own.len() > shortest.len()) {
            let solved = level.clone().with_moves(shortest.into());
            let text = self.reading.rewrite_edited(&solved, &Lineage::default());
            self.end_stroke();
            self.steps.amend(&text);
            self.reading = level::read(self.reading.name(), &text);
            self.solvers.push(solved.moves);
        }
    }

    fn has_the_authors_moves(&self, level: &Level) -> bool {
        !level.moves.is_empty() && (level.intended || !self.solvers.contains(&level.moves))
    }

    pub fn set_text(&mut self, text: &str) {
        if text != self.text() {
            self.reading = level::read(self.reading.name(), text);
            self.in_stroke = true;
            self.steps.forget_undone();
        }
    }

    /// The next change will be an undo step of its own.
    pub fn end_stroke(&mut self) {
        if std::mem::take(&mut self.in_stroke) {
            self.steps.record(self.reading.text());
        }
    }

    pub fn can_undo(&self) -> bool {
        self.in_stroke || self.steps.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.steps.can_redo()
    }

    pub fn undo(&mut self) {
        self.step(Undo::undo);
    }

    pub fn redo(&mut self) {
        self.step(Undo::redo);
    }

    fn step(&mut self, step: fn(&mut Undo) -> Option<&str>) {
        self.end_stroke();
        if let Some(text) = step(&mut self.steps) {
            self.reading = level::read(self.reading.name(), text);
        }
    }
}
