//! Judge text that is wrong, ambiguous or outside the judge's promise.

use lodestone::{
    level::Severity::{Unreadable, Warning},
    sim::Puzzle,
};

use super::{assert_faults, assert_unreadable};

const WHEEL: &str = "10101010\n";

#[test]
fn a_caves_counts_must_agree_with_its_content() {
    assert_unreadable("▶3 2\nx.\nxx\n1\n1", "says 3 rows, but the text has 2");
    assert_unreadable("1 2\nx.\n▶xx\n1\n1", "says 1 row, but there are more");
    assert_unreadable("2 2\nx.\n▶xxx\n1\n1", "3 cells, but the first line says 2");
    assert_unreadable("1 2\nxx\n▶3\n1 1", "says 3 throws, but the text has 2");
    assert_unreadable("1 2\nxx\n1\n1 ▶1", "says 1 throw, but there are more");
    assert_unreadable("1 2\nxx\n1\n1\n▶1", "says 1 throw, but there are more");
}

#[test]
fn a_trains_counts_must_agree_with_its_content() {
    assert_unreadable(&format!("▶2\n{WHEEL}1\n1 1"), "says 2 wheels, but the text has 1");
    assert_unreadable(&format!("▶1\n{WHEEL}{WHEEL}0"), "has 2…remove the extra wheels");
    assert_unreadable(&format!("▶{WHEEL}{WHEEL}0"), "4 wheels, not 2…a line `2`");
    assert_unreadable(&format!("1\n{WHEEL}▶2\n1 1"), "says 2 turns, but the text has 1");
    assert_unreadable(&format!("1\n{WHEEL}1\n1 1\n▶1 -1"), "says 1 turn, but there are more");
}

#[test]
fn a_part_that_is_left_out_is_named() {
    assert_unreadable("▶ \n", "nothing to read");
    assert_unreadable("▶x.\nxx\n1\n1", "size is missing");
    assert_unreadable("▶...x....\n...x....\n1\n1", "size is missing");
    assert_unreadable("▶2\n...x....\n...x....\n1\n1", "two numbers on one line");
    assert_unreadable("▶2\n2\nx.\nxx\n1\n1", "two numbers on one line");
    assert_unreadable("1 2\nxx▶\n", "throws are missing");
    assert_unreadable("1 2\nxx\n▶1 1", "only the number of throws");
    assert_unreadable(&format!("1\n{WHEEL}1\n▶1"), "no direction");
    assert_unreadable("▶Some text.", "not the start of a level");
    assert_unreadable("▶\x1b[32m1 1\x1b[0m\nx\n0", "colour codes");
}

#[test]
fn bad_tiles_and_heights_are_reported_together() {
    assert_faults(
        "2 2\n▶*.\n▶…\n3\n▶3 ▶0 ▶one",
        &[
            (Unreadable, "gems and iron need a RON level"),
            (Unreadable, "three dots"),
            (Unreadable, "height 3 is out of range"),
            (Unreadable, "height 0 is out of range"),
            (Unreadable, "expected a height, found `one`"),
        ],
    );
}

#[test]
fn bad_turns_are_reported_together() {
    let marked = format!("1\n{WHEEL}2\n▶2 1\n1 ▶0");
    assert_faults(&marked, &[(Unreadable, "wheel 2 is out of range"), (Unreadable, "direction")]);
}

#[test]
fn a_bad_wheel_is_not_taken_for_a_count() {
    let three = WHEEL.repeat(3);
    assert_unreadable(&format!("0000000▶4\n{three}0"), "wheel has an unknown pole `4`");
    assert_unreadable(&format!("▶1010101\n{three}0"), "7 teeth");
    assert_unreadable(&format!("{three}▶1010101\n0"), "7 teeth");
    assert_unreadable(&format!("4\n▶10101\n{three}0"), "5 teeth");
    assert_unreadable(&format!("4\n▶101010101\n{three}0"), "9 teeth");
}

#[test]
fn a_whole_answer_after_the_input_is_ignored_with_a_warning() {
    for (marked, answer) in [
        ("2 2\nx.\nxx\n1\n1\n▶..\nxx", "..\nxx"),
        ("예제 입력 1\n2 2\nx.\nxx\n1\n1\n▶예제 출력 1\n..\nxx", "..\nxx"),
        ("```\n1\n10101010\n1\n1 1\n```\n▶Output:\n```\n0\n```", "0"),
    ] {
        let reading = assert_faults(marked, &[(Warning, "answer…ignored")]);
        assert_eq!(reading.level().unwrap().end().answer(), answer);
    }
}

#[test]
fn any_other_surplus_is_an_error() {
    for marked in [
        "2 2\nx.\nxx\n1\n1\n▶..",
        "2 2\nx.\nxx\n1\n1\n▶..\nxx\nxx",
        "1 1\nx\n1\n1\nthanks\n▶7",
        "1\n10101010\n1\n1 1\n▶7",
        "1\n10101010\n1\n1 1\n▶0\n0",
    ] {
        assert_unreadable(marked, "more text after the last move");
    }
}

#[test]
fn a_broken_promise_warns_and_names_the_throw() {
    assert_faults("2 2\n.▶x\nx.\n0", &[(Warning, "loose at the start")]);
    let two = "5 3\n...\nx..\nxxx\nx.x\n..x\n3\n5 5 ▶3";
    assert!(assert_faults(two, &[(Warning, "throw 3…two clusters")]).level().is_some());
}
