//! A level's text under edit. The text is the truth: an edit rewrites it, and the level is read back.

use super::{Edit, undo::Undo};
use crate::level::{self, Form, Level, Reading};

pub struct Document {
    reading: Reading,
    steps: Undo,
    /// There are changes that will be one undo step when the stroke ends.
    in_stroke: bool,
}

impl Document {
    /// Judge text and share codes become RON.
    pub fn new(reading: &Reading) -> Self {
        let converted = reading.draft().filter(|_| reading.form() != Form::Ron).map(level::to_ron);
        let reading = level::read(reading.name(), converted.as_deref().unwrap_or(reading.text()));
        Self { steps: Undo::new(reading.text()), reading, in_stroke: false }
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
        if let Some(changed) = self
            .level()
            .map(|level| edit.apply(level))
            .filter(|changed| Some(changed) != self.level())
        {
            self.set_text(&self.reading.rewrite(&changed));
        }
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
