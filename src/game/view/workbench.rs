//! The level in the editor, which each puzzle's tools change.

use std::path::PathBuf;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Drawable, Member};
use crate::{
    edit::{Document, Edit},
    level::{Form, Level, Reading},
    sim::{Board, Kind, Move},
};

/// It exists while the editor is open.
#[derive(Resource)]
pub struct Workbench {
    pub document: Document,
    pub path: Option<PathBuf>,
    /// The chapter that a level with no file yet is to join.
    pub chapter: Option<PathBuf>,
    /// The look that it has from its pack, unless it names its own. May be empty.
    pub pack_look: String,
    /// The file as it was last read or written, or the starting text if there is no file.
    pub saved: Reading,
    /// What was last drawn of each other puzzle, for switching back to.
    set_aside: HashMap<Kind, (Board, Vec<Move>)>,
}

impl Workbench {
    /// Judge text and share codes become a copy with no file.
    pub fn new(reading: &Reading, path: Option<PathBuf>) -> Self {
        let document = Document::new(reading);
        let is_its_own_file =
            path.is_some() && (reading.form() == Form::Ron || reading.draft().is_none());
        Self {
            saved: if is_its_own_file { reading } else { document.reading() }.clone(),
            path: path.filter(|_| is_its_own_file),
            chapter: None,
            pack_look: String::new(),
            document,
            set_aside: HashMap::new(),
        }
    }

    pub fn is_dirty(&self) -> bool {
        self.document.text() != self.saved.text()
    }

    /// The level, if the board can show it and the tools can change it.
    pub fn level(&self) -> Option<&Level> {
        self.document.level().filter(|level| level.board.check_size().is_ok())
    }

    /// Its board, if that is a `P`.
    pub fn puzzle<P: Member>(&self) -> Option<&P> {
        P::within(&self.level()?.board)
    }

    pub fn can_test(&self) -> bool {
        self.level().is_some() && self.document.reading().level().is_some()
    }

    /// Goes to another puzzle, and to whatever was last drawn of it.
    pub fn switch_to(&mut self, kind: Kind) {
        let Some(Level { board, moves, .. }) = self.level().cloned() else { return };
        self.set_aside.insert(board.kind(), (board, moves));
        let (board, moves) =
            self.set_aside.remove(&kind).unwrap_or_else(|| (kind.blank(), Vec::new()));
        self.edit(Edit::Board(board, moves));
    }

    /// Makes an edit as an undo step of its own.
    pub fn edit(&mut self, edit: Edit) {
        self.edit_together([edit]);
    }

    pub fn edit_together(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.document.end_stroke();
        edits.into_iter().for_each(|edit| self.document.apply(&edit));
        self.document.end_stroke();
    }
}
