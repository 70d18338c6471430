//! A level or a pack's heading as RON: a row per line, and defaults left out.

use super::Heading;
use crate::{
    level::{Level, wrapping},
    sim::{Notation, with_puzzle},
    text::ron::{self, Fate, Tree, Value},
};

/// A level file, laid out as a person would write it.
pub fn to_ron(level: &Level) -> String {
    Value::of("Level", level).pretty("") + "\n"
}

pub(in crate::level) fn to_compact_ron(level: &Level) -> String {
    ron::compact("Level", level)
}

pub(in crate::level) fn pack_to_ron(heading: &Heading) -> String {
    Value::of("Pack", heading).pretty("") + "\n"
}

/// `text`, which reads as `old`, changed to read as `new`.
pub(in crate::level) fn patch(
    text: &str,
    old: &Level,
    new: &Level,
    fates: Option<&[(&str, Fate)]>,
) -> Option<String> {
    let [old, new] = [old, new].map(|level| {
        let mut defaults = with_puzzle!(&level.board, puzzle => puzzle.defaults());
        defaults.extend([("goal", Value::Word("None".into())), ("moves", Value::Row(Vec::new()))]);
        let mut value = Value::of("Level", level);
        value.imply("puzzle", defaults);
        value
    });
    Some(ron::patch(&Tree::parse(text, wrapping::unwrapped(text)).ok()?, &old, &new, fates))
}

/// The same for a `pack.ron`.
pub(in crate::level) fn patch_pack(text: &str, old: &Heading, new: &Heading) -> Option<String> {
    let tree = Tree::parse(text, wrapping::unwrapped(text)).ok()?;
    Some(ron::patch(&tree, &Value::of("Pack", old), &Value::of("Pack", new), None))
}
