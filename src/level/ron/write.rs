//! A level as RON: a row per line, and defaults left out.

use std::{collections::BTreeMap, fmt::Debug};

use super::{
    FORMAT,
    value::{Value, quoted},
};
use crate::{
    level::{Level, Translation},
    sim::{
        Board, Move,
        cave::{self, Cave, Grid},
        gears::{self, Gears, Pole},
    },
};

/// A level file, laid out as a person would write it.
pub fn to_ron(level: &Level) -> String {
    level_value(level).pretty("") + "\n"
}

pub(in crate::level) fn to_compact_ron(level: &Level) -> String {
    level_value(level).compact()
}

pub(super) fn level_value(level: &Level) -> Value {
    let moves =
        (!level.moves.is_empty()).then(|| Value::Row(level.moves.iter().map(move_value).collect()));
    let puzzle = match &level.board {
        Board::Cave(cave) => cave_value(cave, moves),
        Board::Gears(gears) => gears_value(gears, moves),
    };
    let translations =
        level.translations.iter().map(|(tag, words)| (quoted(tag), translation_value(words)));
    record(
        "Level",
        [
            ("format", Some(Value::atom(FORMAT))),
            ("title", Some(Value::text(&level.title))),
            ("note", unless_empty(&level.note)),
            ("author", unless_empty(&level.author)),
            ("puzzle", Some(puzzle)),
            ("captions", captions_value(&level.captions)),
            ("translations", map(translations.collect())),
        ],
    )
}

fn cave_value(cave: &Cave, moves: Option<Value>) -> Value {
    let picture =
        |grid: &Grid| Value::Column(grid.rows().iter().map(|row| Value::text(row)).collect());
    let goal = cave.goal().map(|goal| match goal {
        cave::Goal::Shatter => Value::atom("Shatter"),
        cave::Goal::Deliver => Value::atom("Deliver"),
        cave::Goal::Flatten(line) => Value::Call("Flatten", Value::atom(line).into()),
        cave::Goal::Shape(shape) => Value::Call("Shape", picture(shape).into()),
    });
    record(
        "Cave",
        [
            ("rows", Some(picture(cave.grid()))),
            ("first", unless_default(cave.side())),
            ("gravity", unless_default(cave.gravity())),
            ("goal", goal),
            ("moves", moves),
        ],
    )
}

fn gears_value(gears: &Gears, moves: Option<Value>) -> Value {
    let wheels = gears.wheels().map(|wheel| Value::text(&wheel.to_string())).collect();
    let cranks: Vec<_> = gears.cranks().map(Value::atom).collect();
    let goal = gears.goal().map(|goal| match goal {
        gears::Goal::Top(poles) => {
            let letters: String = poles.iter().map(|pole| pole.map_or('?', Pole::letter)).collect();
            Value::Call("Top", Value::text(&letters).into())
        }
        gears::Goal::South(count) => Value::Call("South", Value::atom(count).into()),
    });
    record(
        "Gears",
        [
            ("wheels", Some(Value::Column(wheels))),
            ("cranks", (cranks.len() < gears.wheel_count()).then_some(Value::Row(cranks))),
            ("answer", unless_default(gears.answer_kind())),
            ("goal", goal),
            ("moves", moves),
        ],
    )
}

fn move_value(mv: &Move) -> Value {
    match mv {
        Move::Cave(height) => Value::atom(height),
        Move::Gears(turn) => Value::Atom(format!("({}, {:?})", turn.wheel, turn.direction)),
    }
}

fn translation_value(words: &Translation) -> Value {
    record(
        "",
        [
            ("title", unless_empty(&words.title)),
            ("note", unless_empty(&words.note)),
            ("captions", captions_value(&words.captions)),
        ],
    )
}

fn captions_value(captions: &BTreeMap<usize, String>) -> Option<Value> {
    map(captions.iter().map(|(made, text)| (made.to_string(), Value::text(text))).collect())
}

fn record<const N: usize>(name: &'static str, fields: [(&str, Option<Value>); N]) -> Value {
    let given = fields.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
    Value::Struct(name, given.collect())
}

fn map(entries: Vec<(String, Value)>) -> Option<Value> {
    (!entries.is_empty()).then_some(Value::Map(entries))
}

fn unless_empty(text: &str) -> Option<Value> {
    (!text.is_empty()).then(|| Value::text(text))
}

/// A bare variant, whose name in RON is its name in Rust.
fn unless_default<T: Debug + Default + PartialEq>(variant: T) -> Option<Value> {
    (variant != T::default()).then(|| Value::Atom(format!("{variant:?}")))
}
