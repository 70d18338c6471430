//! Random levels, with awkward words.

use lodestone::{
    edit::Edit,
    level::{Level, Translation},
    sim::{Board, Kind, gears::Answer},
};
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::select,
};

use crate::common::arbitrary::{Size, board, moves, picks};

fn words() -> impl Strategy<Value = String> {
    let parts = [
        "a",
        " ",
        "동굴",
        "💎",
        "\"",
        "\\",
        "\n",
        "\r",
        "\t",
        "\0",
        "'",
        "“",
        "//",
        "/*",
        "```",
        "\u{a0}",
        "\u{feff}",
        "\u{2028}",
        "r#",
        ")",
        "format: 2",
    ];
    vec(select(parts.to_vec()), 0..4).prop_map(|parts| parts.concat())
}

fn translation() -> impl Strategy<Value = Translation> {
    (words(), words(), words(), btree_map(0..3usize, words(), 0..3)).prop_map(|parts| {
        let mut words = Translation::default();
        (words.title, words.note, words.hint, words.captions) = parts;
        words
    })
}

/// Some have no goal, and some trains of four are scored.
fn start(kind: Kind) -> impl Strategy<Value = Board> {
    (board(kind, Size::Solvable), any::<[bool; 2]>()).prop_map(|(board, [sandbox, scored])| {
        let board = match board {
            Board::Gears(gears) if scored && gears.wheel_count() == 4 => {
                Board::Gears(gears.with_answer(Answer::Score).unwrap())
            }
            other => other,
        };
        if sandbox { Edit::Script(Vec::new()).apply(&Level::new("", board)).board } else { board }
    })
}

pub fn level() -> impl Strategy<Value = Level> {
    select(Kind::ALL).prop_flat_map(level_of)
}

/// A level that can be read, though it may be unplayable or stale.
pub fn level_of(kind: Kind) -> impl Strategy<Value = Level> {
    let captions = btree_map(0..4usize, words(), 0..4);
    let translations =
        btree_map(select(vec!["ko".to_owned(), "pt-BR".into()]), translation(), 0..2);
    let picks = prop_oneof![picks(2), picks(40)];
    (start(kind), picks, [words(), words(), words(), words()], captions, translations).prop_map(
        |(board, picks, [title, note, hint, author], captions, translations)| {
            let mut level = Level::new(title, board.clone()).with_moves(moves(&board, &picks));
            (level.note, level.hint, level.author) = (note, hint, author);
            (level.captions, level.translations) = (captions, translations);
            level
        },
    )
}
