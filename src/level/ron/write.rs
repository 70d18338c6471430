//! A level or a pack's heading as RON: a row per line, and defaults left out.

use std::collections::BTreeMap;

use super::{Heading, read::PACK_DETAILS_FORMAT};
use crate::{
    level::{Level, Translation, wrapping},
    sim::{Move, Notation, with_puzzle},
    text::ron::{self, Fate, Tree, Value},
};

/// A level file, laid out as a person would write it.
pub fn to_ron(level: &Level) -> String {
    level_value(level, level.format()).pretty("") + "\n"
}

pub(in crate::level) fn to_compact_ron(level: &Level) -> String {
    level_value(level, level.format()).compact()
}

/// `text`, which reads as `old`, changed to read as `new`.
pub(in crate::level) fn patch(
    text: &str,
    old: &Level,
    new: &Level,
    fates: Option<&[(&str, Fate)]>,
) -> Option<String> {
    let tree = Tree::parse(text, wrapping::unwrapped(text)).ok()?;
    // A format that is too low is raised. One that is higher than it need be is the author's affair.
    let stated = tree.root().field("format")?.number().ok()?;
    let old = level_value(old, old.format().min(stated));
    let new = level_value(new, new.format());
    Some(match fates {
        Some(fates) => ron::patch_following(&tree, &old, &new, fates),
        None => ron::patch(&tree, &old, &new),
    })
}

pub(super) fn level_value(level: &Level, format: usize) -> Value {
    let fields = vec![
        ("format", Value::Number(format)),
        ("title", Value::Text(level.title.clone())),
        ("note", optional_text(&level.note)),
        ("hint", optional_text(&level.hint)),
        ("author", optional_text(&level.author)),
        ("puzzle", puzzle_value(level)),
        ("captions", captions_value(&level.captions)),
        ("translations", translations_value(&level.translations)),
    ];
    Value::Struct("Level", fields)
}

fn puzzle_value(level: &Level) -> Value {
    let (mut fields, goal) =
        with_puzzle!(&level.board, puzzle => (puzzle.write(), puzzle.write_goal()));
    fields.push(("goal", goal.unwrap_or(Value::Name("None").implied_if(true))));
    let moves = Value::Row(level.moves.iter().map(Move::write).collect());
    fields.push(("moves", moves.implied_if(level.moves.is_empty())));
    Value::Variant(level.board.kind().title(), fields)
}

pub(in crate::level) fn pack_to_ron(heading: &Heading) -> String {
    pack_value(heading).pretty("") + "\n"
}

/// `text`, which reads as `old`, changed to read as `new`.
pub(in crate::level) fn patch_pack(text: &str, old: &Heading, new: &Heading) -> Option<String> {
    let tree = Tree::parse(text, wrapping::unwrapped(text)).ok()?;
    Some(ron::patch(&tree, &pack_value(old), &pack_value(new)))
}

fn pack_value(Heading { title, note, author, look, order, translations }: &Heading) -> Value {
    let has_details = [note, author, look].iter().any(|text| !text.is_empty());
    let names = order.iter().cloned().map(Value::Text).collect();
    let fields = vec![
        ("format", Value::Number(if has_details { PACK_DETAILS_FORMAT } else { 1 })),
        ("title", Value::Text(title.clone())),
        ("note", optional_text(note)),
        ("author", optional_text(author)),
        ("look", optional_text(look)),
        ("order", Value::Column(names).implied_if(order.is_empty())),
        ("translations", translations_value(translations)),
    ];
    Value::Struct("Pack", fields)
}

fn translations_value(translations: &BTreeMap<String, Translation>) -> Value {
    let entry = |(tag, words): (&String, _)| (Value::Text(tag.clone()), translation_value(words));
    optional_map(translations.iter().map(entry).collect())
}

fn translation_value(words: &Translation) -> Value {
    let fields = vec![
        ("title", optional_text(&words.title)),
        ("note", optional_text(&words.note)),
        ("hint", optional_text(&words.hint)),
        ("captions", captions_value(&words.captions)),
    ];
    Value::Record("Translation", fields)
}

fn captions_value(captions: &BTreeMap<usize, String>) -> Value {
    let caption = |(&made, text): (_, &String)| (Value::Number(made), Value::Text(text.clone()));
    optional_map(captions.iter().map(caption).collect())
}

fn optional_map(entries: Vec<(Value, Value)>) -> Value {
    let is_empty = entries.is_empty();
    Value::Map(entries).implied_if(is_empty)
}

fn optional_text(text: &str) -> Value {
    Value::Text(text.into()).implied_if(text.is_empty())
}
