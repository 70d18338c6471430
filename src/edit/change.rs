//! One change to a level of any puzzle.

use super::{Clip, Phrase, Selection, TileEdit, words};
use crate::{
    level::{Level, step_key},
    sim::{Board, Lineage, Move, puzzles},
};

macro_rules! edits {
    ($($name:ident in $module:ident moves by $mv:ident edited by $edit:ident,)+) => {
        $(pub use crate::sim::$module::$edit;)+

        #[derive(Clone, Debug, PartialEq)]
        pub enum Edit {
            Title(String),
            Note(String),
            Hint(String),
            Author(String),
            /// The name of a look. If empty, the level has its pack's.
            Look(String),
            /// For when so many moves are made. An empty one is taken out.
            Caption(usize, String),
            /// The same for a step of a move. Both count from 1.
            Step(usize, usize, String),
            Intro(String),
            /// The name of the mistake that the moves are presented beside, or none.
            Mistake(String),
            /// A phrase in the language with this tag. A language that is left empty is taken out.
            Translate(String, Phrase, String),
            /// The solution or the script.
            Moves(Vec<Move>),
            /// Makes this the solution, and marks it as the intended one. `None` takes the mark off.
            Intend(Option<Vec<Move>>),
            /// Another board altogether, with its own moves.
            Board(Board, Vec<Move>),
            /// The goal becomes this position: its outline, or its poles at 12 o'clock.
            GoalFrom(Board),
            /// The level becomes a sandbox with this script.
            Script(Vec<Move>),
            /// For any puzzle that has tiles.
            Tiles(TileEdit),
            $($name($edit)),+
        }

        impl Edit {
            /// What `board` becomes, if it changes.
            fn board(&self, board: &Board) -> Option<Board> {
                match self {
                    Self::Title(_) | Self::Note(_) | Self::Hint(_) | Self::Author(_) => None,
                    Self::Caption(..) | Self::Translate(..) | Self::Moves(_) => None,
                    Self::Look(_) | Self::Intend(_) => None,
                    Self::Step(..) | Self::Intro(_) | Self::Mistake(_) => None,
                    Self::Board(other, _) => Some(other.clone()),
                    Self::GoalFrom(reached) => board.aiming_at(reached),
                    Self::Script(_) => board.without_goal(),
                    Self::Tiles(edit) => board.with_tiles_edited(edit),
                    $(Self::$name(edit) => board.edited::<crate::sim::$module::$name>(edit)),+
                }
            }

            /// Only for an edit that suits `board`.
            fn lineage(&self, board: &Board) -> Lineage {
                match self {
                    Self::Tiles(edit) => board.lineage_of_tiles(edit),
                    $(Self::$name(edit) => board.lineage::<crate::sim::$module::$name>(edit),)+
                    _ => Lineage::default(),
                }
            }
        }
    };
}

puzzles!(edits);

impl Edit {
    /// An edit that does not suit the level changes nothing.
    pub fn apply(&self, level: &Level) -> Level {
        self.traced(level).0
    }

    /// The edited level, and where its rows and wheels come from.
    pub(super) fn traced(&self, level: &Level) -> (Level, Lineage) {
        let (mut level, mut lineage) = (level.clone(), Lineage::default());
        if let Some(board) = self.board(&level.board) {
            lineage = self.lineage(&level.board);
            if board.kind() != level.board.kind() {
                let carried_over = |mv: &Move| board.kind().typed_move(&mv.to_string());
                level.moves = level.moves.iter().map_while(carried_over).collect();
            }
            if board != level.board {
                level.attempt.clear();
            }
            level.board = board;
        }
        match self {
            Self::Title(title) => level.title.clone_from(title),
            Self::Note(note) => level.note.clone_from(note),
            Self::Hint(hint) => level.hint.clone_from(hint),
            Self::Author(author) => level.author.clone_from(author),
            Self::Caption(made, text) => words::set_caption(&mut level.captions, *made, text),
            Self::Step(number, step, text) => {
                words::set_caption(&mut level.steps, step_key(*number, *step), text)
            }
            Self::Intro(intro) => level.intro.clone_from(intro),
            Self::Mistake(name) => level.mistake.clone_from(name),
            Self::Translate(language, phrase, text) => {
                words::translate(&mut level.translations, language, *phrase, text);
            }
            Self::Look(look) => level.look.clone_from(look),
            Self::Moves(moves) | Self::Board(_, moves) | Self::Script(moves) => {
                level = level.with_moves(moves.clone());
            }
            Self::Intend(moves) => {
                level.intended = moves.is_some();
                level.moves = moves.clone().unwrap_or(level.moves);
            }
            _ => {}
        }
        (level, lineage)
    }
}

impl Phrase {
    /// The edit after which [`of`](Self::of) gives `text`.
    pub fn set(self, language: Option<&str>, text: String) -> Edit {
        match (language, self) {
            (Some(tag), _) => Edit::Translate(tag.into(), self, text),
            (None, Self::Title) => Edit::Title(text),
            (None, Self::Note) => Edit::Note(text),
            (None, Self::Hint) => Edit::Hint(text),
            (None, Self::Intro) => Edit::Intro(text),
            (None, Self::Caption(made)) => Edit::Caption(made, text),
            (None, Self::Step(number, step)) => Edit::Step(number, step, text),
        }
    }
}

/// What is selected, if `board` has it.
pub fn copy(board: &Board, selection: Selection) -> Option<Clip> {
    board.copied(selection)
}
