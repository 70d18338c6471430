//! Reading and writing levels.

pub mod arbitrary;
mod attempts;
mod cases;
mod dead_text;
mod embedded;
mod fixtures;
mod formats;
mod goals;
mod judge_faults;
mod korean;
mod limits;
mod machines;
mod missed_cases;
mod mutations;
#[cfg(unix)]
mod other_files;
mod pack_folder;
mod pack_undo;
mod packs;
mod real_files;
mod rewrite;
mod ron_faults;
mod ron_syntax;
mod round_trips;
mod serde;
mod zips;

use lodestone::level::{self, Level, Reading, Severity};

/// Marks where a fault is expected, in a text given to [`assert_faults`].
const HERE: char = '▶';

/// Holds that `marked` has a fault at each `▶` and no other. Each fault's message and help must
/// hold the words given for it, which `…` sets apart.
#[track_caller]
fn assert_faults(marked: &str, expected: &[(Severity, &str)]) -> Reading {
    let reading = level::read("a.ron", &marked.replace(HERE, ""));
    let places = marked.lines().zip(1..).flat_map(|(text, line)| {
        let marks = text.chars().enumerate().filter(|&(_, c)| c == HERE);
        marks.enumerate().map(move |(earlier, (index, _))| (line, index - earlier + 1))
    });
    let found = reading.faults().iter().map(|fault| fault.place(reading.text()));
    let found: Vec<_> = found.map(|place| (place.line, place.column)).collect();
    assert_eq!(found, places.collect::<Vec<_>>(), "\n{marked}\n{reading}");
    assert_eq!(found.len(), expected.len(), "\n{reading}");
    for (fault, &(severity, words)) in reading.faults().iter().zip(expected) {
        let said = format!("{} {}", fault.message, fault.help);
        assert!(words.split('…').all(|part| said.contains(part)), "{words:?} not in\n{reading}");
        assert_eq!(fault.severity, severity, "\n{reading}");
    }
    reading
}

#[track_caller]
fn assert_unreadable(marked: &str, words: &str) {
    assert!(assert_faults(marked, &[(Severity::Unreadable, words)]).draft().is_none());
}

/// The level in a text that has no fault at all.
#[track_caller]
fn clean(text: impl AsRef<[u8]>) -> Level {
    let reading = level::read_bytes("a", text.as_ref());
    assert!(reading.faults().is_empty(), "\n{reading}");
    reading.level().unwrap().clone()
}

/// A level file round a puzzle.
fn file(puzzle: &str) -> String {
    format!("Level(\n    format: 3,\n    title: \"A\",\n    puzzle: {puzzle},\n)\n")
}
