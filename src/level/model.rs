//! A level, whatever form it was read from.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};

use super::Mistake;
use crate::{
    sim::{Board, Move, Puzzle},
    text::ron::fields::{is_default, numbered},
};

/// The tags of the languages that the game shows.
pub const LANGUAGES: &[&str] = &["en", "ko"];

/// A board with its words, and its solution or script.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// Its name.
    pub title: String,
    /// A line or two about it. May be empty.
    pub note: String,
    /// A sentence that nudges, to be shown only when it is asked for. May be empty.
    pub hint: String,
    /// Who wrote it. May be empty.
    pub author: String,
    /// The name of its palette and backdrop. If empty, it has its pack's.
    pub look: String,
    /// CommonMark to show before it, with a line of `---` between slides. May be empty.
    pub intro: String,
    /// The start, with the rules and the goal.
    pub board: Board,
    /// With a goal, a shortest solution, which may be stale. With none, the script.
    pub moves: Vec<Move>,
    /// Whether the moves are the idea that its author wants to be the only one.
    pub intended: bool,
    /// Moves that someone made, to be watched as a replay. They need not win, and do not set par.
    pub attempt: Vec<Move>,
    /// Text to show once so many moves are made.
    pub captions: BTreeMap<usize, String>,
    /// Text to show at single steps of explain mode, by keys such as `2.6`.
    pub steps: BTreeMap<String, String>,
    /// The name of a known mistake, to present the moves beside. May be empty.
    pub mistake: String,
    /// The words in other languages, by language tag.
    pub translations: BTreeMap<String, Translation>,
}

/// A level's or a pack's words in one language. What is empty falls back to the original.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Translation {
    /// The name.
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    /// The note.
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    /// The hint.
    #[serde(skip_serializing_if = "is_default")]
    pub hint: String,
    /// The slides that come before it.
    #[serde(skip_serializing_if = "is_default")]
    pub intro: String,
    /// The captions.
    #[serde(skip_serializing_if = "is_default", with = "numbered")]
    pub captions: BTreeMap<usize, String>,
    /// The captions of single steps.
    #[serde(skip_serializing_if = "is_default")]
    pub steps: BTreeMap<String, String>,
}

/// What a form's reader made of a text.
pub(super) struct Found {
    pub level: Level,
    pub moves_span: Range<usize>,
    pub goal_span: Range<usize>,
}

impl Level {
    /// A level with no moves and no other words.
    pub fn new(title: impl Into<String>, board: Board) -> Self {
        Self {
            title: title.into(),
            note: String::new(),
            hint: String::new(),
            author: String::new(),
            look: String::new(),
            intro: String::new(),
            board,
            moves: Vec::new(),
            intended: false,
            attempt: Vec::new(),
            captions: BTreeMap::new(),
            steps: BTreeMap::new(),
            mistake: String::new(),
            translations: BTreeMap::new(),
        }
    }

    /// Sets the solution or script. Other moves than before are not [`intended`](Self::intended).
    #[must_use]
    pub fn with_moves(self, moves: Vec<Move>) -> Self {
        Self { intended: self.intended && moves == self.moves, moves, ..self }
    }

    /// The name of the look that it is played in, within a pack that has `pack_look`. May be empty.
    pub fn look_within<'a>(&'a self, pack_look: &'a str) -> &'a str {
        if self.look.is_empty() { pack_look } else { &self.look }
    }

    /// Sets the moves that are offered as a replay.
    #[must_use]
    pub fn with_attempt(self, attempt: Vec<Move>) -> Self {
        Self { attempt, ..self }
    }

    /// The moves, if they win.
    pub fn solution(&self) -> Option<&[Move]> {
        self.board.is_solved_by(&self.moves).then_some(&self.moves)
    }

    /// The moves, if this is a sandbox.
    pub fn script(&self) -> &[Move] {
        if self.board.is_sandbox() { &self.moves } else { &[] }
    }

    /// The position after the moves, as far as they are legal.
    pub fn end(&self) -> Board {
        let mut board = self.board.clone();
        self.moves.iter().try_for_each(|&mv| board.apply(mv).map(drop)).ok();
        board
    }

    /// The title in `language`.
    pub fn title_in(&self, language: &str) -> &str {
        translated(&self.translations, language, |words| &words.title).unwrap_or(&self.title)
    }

    /// The note in `language`.
    pub fn note_in(&self, language: &str) -> &str {
        translated(&self.translations, language, |words| &words.note).unwrap_or(&self.note)
    }

    /// The hint in `language`.
    pub fn hint_in(&self, language: &str) -> &str {
        translated(&self.translations, language, |words| &words.hint).unwrap_or(&self.hint)
    }

    /// The intro in `language`.
    pub fn intro_in(&self, language: &str) -> &str {
        translated(&self.translations, language, |words| &words.intro).unwrap_or(&self.intro)
    }

    /// The caption in `language` for a step of move `number`. Both count from 1.
    pub fn step_in(&self, language: &str, number: usize, step: usize) -> Option<&str> {
        let key = step_key(number, step);
        let translated = self.translations.get(language).and_then(|words| words.steps.get(&key));
        translated.or(self.steps.get(&key)).map(String::as_str)
    }

    /// The mistake that it names, if its puzzle has one of that name.
    pub fn known_mistake(&self) -> Option<Mistake> {
        Mistake::from_id(&self.mistake).filter(|mistake| mistake.fits(&self.board))
    }

    /// The caption in `language` for when `made` moves are made.
    pub fn caption_in(&self, language: &str, made: usize) -> Option<&str> {
        let translated =
            self.translations.get(language).and_then(|words| words.captions.get(&made));
        translated.or(self.captions.get(&made)).map(String::as_str)
    }
}

/// The key in `steps` of a step of move `number`.
pub(crate) fn step_key(number: usize, step: usize) -> String {
    format!("{number}.{step}")
}

/// The move and the step that a key of `steps` stands for, if it is ever looked up.
pub(crate) fn keyed_step(key: &str) -> Option<(usize, usize)> {
    let (number, step) = key.split_once('.')?;
    let (number, step) = (number.parse().ok()?, step.parse().ok()?);
    (number > 0 && step > 0 && step_key(number, step) == key).then_some((number, step))
}

pub(super) fn translated<'a>(
    translations: &'a BTreeMap<String, Translation>,
    language: &str,
    part: fn(&Translation) -> &str,
) -> Option<&'a str> {
    translations.get(language).map(part).filter(|text| !text.is_empty())
}
