//! What is at a limit is read, and what is past it is refused with the limit stated.

use std::io;

use lodestone::{
    level::{
        self, Level,
        limits::{CAVE_SIDE, FILE_BYTES, MOVES, PREAMBLE_BYTES, SOURCE_BYTES, WHEELS},
    },
    sim::{Board, Puzzle},
};

use super::{assert_unreadable, clean, file};
use crate::common::gears;

#[test]
fn judge_text_is_refused_at_the_count_that_is_too_large() {
    assert_unreadable("▶1001 5\n", "too many rows…1,000 × 1,000");
    assert_unreadable("5 ▶99999999999999999999999\n", "too many columns…1,000 × 1,000");
    assert_unreadable("1 1\nx\n▶100001\n1", "too many throws…100,000");
    for count in ["100001", "200000", "1000000"] {
        assert_unreadable(&format!("▶{count}\n10101010\n0"), "too many wheels…100,000");
        assert_unreadable(&format!("1\n10101010\n▶{count}\n1 1"), "too many turns…100,000");
    }
}

#[test]
fn ron_past_a_limit_is_refused() {
    let list = |item: &str, count: usize| format!("▶[{}]", item.repeat(count + 1));
    for (puzzle, limit) in [
        (format!("Cave(rows: {})", list("\"x\",", CAVE_SIDE)), "1,000 × 1,000"),
        (format!("Cave(rows: ▶[\"{}\"])", "x".repeat(CAVE_SIDE + 1)), "1,000 × 1,000"),
        (format!("Cave(rows: [\"x\"], moves: {})", list("1,", MOVES)), "100,000"),
        (format!("Gears(wheels: {})", list("\"NNNNNNNN\",", WHEELS)), "100,000"),
    ] {
        assert_unreadable(&file(&puzzle), limit);
    }
}

#[test]
fn a_case_too_far_into_other_text_is_refused_with_that_limit() {
    let (case, remark) = ("1 1\nx\n0\n", format!("// {}\n", "a".repeat(1020)));
    let remarks = |bytes: usize| remark.repeat(bytes / remark.len());
    let after_prose = |bytes| level::read("a", &format!("Notes\n{}{case}", remarks(bytes)));
    assert!(after_prose(PREAMBLE_BYTES - 1024).level().is_some());
    assert!(after_prose(PREAMBLE_BYTES + 1024).to_string().contains("the limit is 64 KiB"));
    for start in ["#include <cstdio>\nint a;\n", "/* Mine. */\nint a;\n"] {
        let source = |bytes| level::read("a", &format!("{start}{}/*\n{case}*/", remarks(bytes)));
        assert!(source(2 * PREAMBLE_BYTES).level().is_some());
        let refused = source(SOURCE_BYTES).to_string();
        assert!(refused.contains("the limit is 2 MiB"), "{refused}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    for open in ["[", "(", "{"] {
        let marked = format!("Level(a: {}▶{}", open.repeat(15), open.repeat(100_000));
        assert_unreadable(&marked, "nested too deeply…16");
    }
    let reading = level::read("a", &format!("Level(a: {}", "Some(".repeat(100_000)));
    assert!(reading.to_string().contains("nested too deeply"));
}

#[test]
fn an_endless_stream_is_refused_at_the_limit() {
    let reading = level::read_from("a", io::repeat(b' ')).unwrap();
    assert!(reading.to_string().contains("16 MiB"));
}

#[test]
fn a_file_of_exactly_the_limit_is_read() {
    let level = file("Cave(rows: [\"x\"])");
    let padding = "/**/\n".repeat((FILE_BYTES - level.len()) / 5);
    clean(format!("{padding}{level}{}", " ".repeat(FILE_BYTES - level.len() - padding.len())));
}

#[test]
fn a_share_code_that_swells_past_the_limit_is_refused() {
    let mut swollen = clean(file("Cave(rows: [\"x\"])"));
    swollen.note = "a".repeat(FILE_BYTES);
    assert_unreadable(&format!("▶{}", level::to_code(&swollen)), "too large…16 MiB");
}

#[test]
fn a_typed_list_of_moves_has_the_same_limit() {
    let board = clean("1 1\nx\n0").board;
    assert_eq!(level::read_moves(&board, &"1 ".repeat(MOVES)).unwrap().len(), MOVES);
    assert!(
        level::read_moves(&board, &"1 ".repeat(MOVES + 1)).unwrap_err().help.contains("100,000")
    );
}

#[test]
fn the_largest_winding_cave_takes_the_most_throws() {
    let row = |y: usize| match y % 4 {
        0 => format!("x{}\n", ".".repeat(CAVE_SIDE - 1)),
        2 => format!("{}x\n", ".".repeat(CAVE_SIDE - 1)),
        _ => "x".repeat(CAVE_SIDE) + "\n",
    };
    let rows: String = (0..CAVE_SIDE).map(row).collect();
    // The bottom row is solid, and is worn away before anything else is touched.
    let reading = level::read("a", &format!("1000 1000\n{rows}{MOVES}\n{}", "1 ".repeat(MOVES)));
    let tiles = |picture: &str| picture.matches('x').count();
    assert_eq!(tiles(&reading.level().unwrap().end().answer()), tiles(&rows) - MOVES);
}

#[test]
fn the_longest_train_with_the_most_turns_is_read_in_either_form() {
    let judge =
        format!("{WHEELS}\n{}{MOVES}\n{}", "10000000\n".repeat(WHEELS), "1 1\n".repeat(MOVES));
    let level = clean(judge);
    assert_eq!(level.moves.len(), MOVES);
    assert_eq!(clean(level::to_ron(&level).replace('\n', "")), level);
}

#[test]
fn a_huge_list_of_faulty_items_is_refused_after_its_first_few() {
    let faults = |wheels| {
        let text = file(&format!("Gears(wheels: [{}])", "NNNNNNNN,".repeat(wheels)));
        level::read("a", &text).faults().len()
    };
    assert_eq!((faults(100), faults(WHEELS)), (50, 5));
}

#[test]
fn every_wheel_of_the_longest_train_on_one_line_can_be_rewritten() {
    let text = file(&format!("Gears(wheels: [{}])", "\"NNNNNNNN\",".repeat(WHEELS)));
    let changed = Level::new("A", Board::Gears(gears(&"SNNNNNNN ".repeat(WHEELS))));
    assert_eq!(level::read("a", &text).rewrite(&changed), text.replace("\"NN", "\"SN"));
}
