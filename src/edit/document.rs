//! A level's text under edit. The text is the truth: an edit rewrites it, and the level is read back.

use super::Edit;
use crate::level::{self, Form, Level, Reading};

pub struct Document {
    reading: Reading,
    undone: Vec<String>,
    done: Vec<String>,
    /// Changes join the last undo step until the stroke ends.
    in_stroke: bool,
}

impl Document {
    /// Judge text and share codes become RON.
    pub fn new(reading: &Reading) -> Self {
        let converted = reading.draft().filter(|_| reading.form() != Form::Ron).map(level::to_ron);
        let reading = level::read(reading.name(), converted.as_deref().unwrap_or(reading.text()));
        Self { reading, undone: Vec::new(), done: Vec::new(), in_stroke: false }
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
            let before = self.swap_text(text);
            if !std::mem::replace(&mut self.in_stroke, true) {
                self.done.push(before);
            }
            self.undone.clear();
        }
    }

    /// The next change will be an undo step of its own.
    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        let left = self.done.pop().map(|text| self.swap_text(&text));
        self.undone.extend(left);
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        let left = self.undone.pop().map(|text| self.swap_text(&text));
        self.done.extend(left);
    }

    fn swap_text(&mut self, text: &str) -> String {
        let reading = level::read(self.reading.name(), text);
        std::mem::replace(&mut self.reading, reading).text().to_owned()
    }
}
