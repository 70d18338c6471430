//! What is written reads back the same.

use std::fs;

use lodestone::{
    level::{self, Inexpressible},
    sim::Puzzle,
};
use proptest::prelude::*;

use super::{arbitrary, clean, file};
use crate::common::{cases, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn judge_text_keeps_the_board_the_moves_and_the_answer(level in arbitrary::level()) {
        if let Ok(text) = level::to_judge(&level) {
            let reading = level::read("a", &text);
            let back = reading.level().unwrap();
            prop_assert_eq!((back.board.to_string(), &back.moves), (level.board.to_string(), &level.moves));
            prop_assert_eq!(back.end().answer(), level.end().answer());
            prop_assert_eq!(reading.end(), Some(back.end()));
        }
    }
}

#[test]
fn every_judge_case_keeps_its_answer_through_ron_and_comes_back_as_it_was() {
    for case in cases() {
        let as_ron = clean(level::to_ron(level::open(&case).unwrap().level().unwrap()));
        let [input, answer] =
            ["txt", "out"].map(|ending| fs::read_to_string(case.with_extension(ending)).unwrap());
        assert_eq!(as_ron.end().answer(), answer.trim_end(), "{case:?}");
        assert_eq!(level::to_judge(&as_ron).unwrap(), input, "{case:?}");
    }
}

#[test]
fn ron_is_written_a_row_to_a_line_with_defaults_left_out() {
    let level = clean(file(r#"Cave(rows: ["*.", "xx"], first: Left, goal: Shatter, moves: [2])"#));
    let expected = r#"Cave(
        rows: [
            "*.",
            "xx",
        ],
        goal: Shatter,
        moves: [2],
    )"#;
    assert_eq!(level::to_ron(&level), file(expected));
}

#[test]
fn what_judge_text_cannot_say_is_refused() {
    for (puzzle, why) in [
        (r#"Cave(rows: ["x*"])"#, Inexpressible::Tiles),
        (r#"Cave(rows: ["x"], first: Right)"#, Inexpressible::FirstSide),
        (r#"Cave(rows: ["x..", "xxx", "x.x", "..x"], moves: [3])"#, Inexpressible::Gravity),
    ] {
        assert_eq!(level::to_judge(&clean(file(puzzle))), Err(why));
    }
}
