//! The fields of a level file and of a `pack.ron`, as serde reads and writes them.

use std::{collections::BTreeMap, fmt::Display};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    moves::check_attempt,
    puzzle::{WrittenMove, WrittenPuzzle},
};
use crate::{
    level::{Level, Mistake, Severity, Translation, model::Found},
    text::{
        Fault, Faults,
        ron::{
            Locator,
            fields::{is_default, numbered},
            suggest,
        },
        wording,
    },
};

/// The format that new files are written in. Every lower one is read, and may hold any field.
pub(in crate::level) const NEWEST_FORMAT: u32 = 3;

/// The field `format`. It is always written alike, so a patch never changes a file's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FormatNumber;

/// `M` is a move. Where the puzzle is known beforehand its own type is used, for better faults.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(super) struct LevelFile<M = WrittenMove> {
    format: FormatNumber,
    title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    note: String,
    #[serde(default, skip_serializing_if = "is_default")]
    hint: String,
    #[serde(default, skip_serializing_if = "is_default")]
    author: String,
    #[serde(default, skip_serializing_if = "is_default")]
    look: String,
    #[serde(default, skip_serializing_if = "is_default")]
    intro: String,
    puzzle: WrittenPuzzle,
    #[serde(default, skip_serializing_if = "is_default")]
    intended: bool,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    attempt: Vec<M>,
    #[serde(default, skip_serializing_if = "is_default")]
    mistake: String,
    #[serde(default, skip_serializing_if = "is_default", with = "numbered")]
    captions: BTreeMap<usize, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    steps: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    translations: BTreeMap<String, Translation>,
}

/// What a `pack.ron` says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
#[non_exhaustive]
pub struct Heading {
    pub(crate) format: FormatNumber,
    /// The name.
    pub title: String,
    /// A line or two. May be empty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
    /// Who wrote it. If empty, it is inherited.
    #[serde(default, skip_serializing_if = "is_default")]
    pub author: String,
    /// The name of a palette and backdrop. If empty, it is inherited.
    #[serde(default, skip_serializing_if = "is_default")]
    pub look: String,
    /// Names of its levels and chapters, which come first and in this order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Vec<String>,
    /// CommonMark to show before its first level. May be empty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub intro: String,
    /// The name, the note and the intro in other languages.
    #[serde(default, skip_serializing_if = "is_default")]
    pub translations: BTreeMap<String, Translation>,
}

impl<M: Display> LevelFile<M> {
    pub fn read(self, at: Locator, faults: &mut Faults) -> Option<Found> {
        let found = self.puzzle.read(at.field("puzzle"), faults)?;
        let level = Level {
            title: self.title,
            note: self.note,
            hint: self.hint,
            author: self.author,
            look: self.look,
            intro: self.intro,
            intended: self.intended,
            attempt: check_attempt(&found.level.board, &self.attempt, at.field("attempt"), faults),
            mistake: self.mistake,
            captions: self.captions,
            steps: self.steps,
            translations: self.translations,
            ..found.level
        };
        check_mistake(&level, at.field("mistake"), faults);
        Some(Found { level, ..found })
    }
}

fn check_mistake(level: &Level, at: Locator, faults: &mut Faults) {
    let is_unknown = !level.mistake.is_empty() && level.known_mistake().is_none();
    let Some(name) = at.0.filter(|_| is_unknown && !at.is_faulty()) else { return };
    let message = wording!(
        "no-such-mistake",
        "this puzzle has no mistake of this name, so the moves are presented alone"
    );
    let help = match &Vec::from_iter(Mistake::all_for(&level.board).map(Mistake::id))[..] {
        [] => wording!("no-mistakes", "it has no known mistakes; remove this").into(),
        known => suggest(name, known),
    };
    faults.push(Fault::worded(Severity::Warning, name.span(), message, help));
}

/// As [`to_ron`](crate::level::to_ron) has it, with defaults left out. So it suits formats that name
/// their fields, such as RON and JSON.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let level = self.clone();
        let file = LevelFile {
            format: FormatNumber,
            puzzle: WrittenPuzzle::new(&level.board, &level.moves),
            title: level.title,
            note: level.note,
            hint: level.hint,
            author: level.author,
            look: level.look,
            intro: level.intro,
            intended: level.intended,
            attempt: level.attempt.into_iter().map(WrittenMove::from).collect(),
            mistake: level.mistake,
            captions: level.captions,
            steps: level.steps,
            translations: level.translations,
        };
        file.serialize(serializer)
    }
}

/// Gives what [`Reading::draft`](crate::level::Reading::draft) does: the level need not be playable.
/// An optional field is given bare or left out, with no `Some(…)` or `None`.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut faults = Faults::default();
        let found = <LevelFile>::deserialize(deserializer)?.read(Locator::default(), &mut faults);
        match faults.0.iter().find(|fault| fault.severity == Severity::Unreadable) {
            Some(fault) => Err(Error::custom(fault)),
            None => Ok(found.expect("a level is refused only with a fault").level),
        }
    }
}

impl Serialize for FormatNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        NEWEST_FORMAT.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for FormatNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            1..=NEWEST_FORMAT => Ok(Self),
            0 => Err(Error::custom("there is no format 0")),
            format => Err(Error::custom(format!("format {format} needs a newer Lodestone"))),
        }
    }
}
