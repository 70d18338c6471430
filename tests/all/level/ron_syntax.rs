//! Slips of syntax, and the freedoms that RON allows.

use super::{assert_unreadable, clean, file};

#[test]
fn a_missing_comma_is_shown_where_it_belongs() {
    assert_unreadable(&file("Cave(rows: [\n\"x\"▶\n\"x\"])"), "comma is missing");
    assert_unreadable(
        "Level(\nformat: 1▶ // one\ntitle: \"A\")",
        "comma is missing before `title`",
    );
    assert_unreadable(&file("Cave(first: Left▶ rows: [\"x\"])"), "comma is missing before `rows`");
    assert_unreadable(&file("Cave(rows: [\"x\"], moves: [1▶ 1])"), "comma is missing");
}

#[test]
fn a_missing_colon_is_shown_where_it_belongs() {
    assert_unreadable("Level(format▶ 1)", "colon is missing after `format`");
    assert_unreadable("Level(format▶ = 1)", "colon is missing after `format`");
    assert_unreadable("Level(format: 1, title▶ \"A\")", "colon is missing after `title`");
}

#[test]
fn text_without_its_quotes_is_named_as_such() {
    assert_unreadable("Level(format: 1, title: ▶Two words)", "not in quotes");
    assert_unreadable(&file("Cave(rows: [▶x.x])"), "not in quotes");
    assert_unreadable(&file("Cave(rows: [▶..x])"), "double quotes");
}

#[test]
fn a_lost_quotation_mark_is_found_on_its_own_line() {
    let marked = file("Cave(rows: [\"x\"])").replace("\"A\"", "▶\"A");
    assert_unreadable(&marked, "no closing quotation mark");
}

#[test]
fn other_quotation_marks_are_named() {
    assert_unreadable("Level(format: 1, title: ▶“A”)", "`“`…plain double quotes");
    assert_unreadable("Level(format: 1, title: ▶'A')", "plain double quotes");
}

#[test]
fn a_lone_backslash_is_explained() {
    assert_unreadable(r#"Level(format: 1, title: ▶"C:\quarry")"#, "backslash");
}

#[test]
fn a_bracket_of_the_wrong_kind_names_the_one_left_open() {
    assert_unreadable(&file("Cave(rows: [\n\"x\",\n▶)"), "`[` on line 4…missing `]`");
}

#[test]
fn a_file_may_not_end_too_soon_or_go_on_too_long() {
    assert_unreadable("Level(format: 1, puzzle: Cave(rows: [\"x\"])▶\n", "ends too soon");
    assert_unreadable(&(file("Cave(rows: [\"x\"])") + "▶)"), "after the end");
    assert_unreadable(&(file("Cave(rows: [\"x\"])") + "▶/* note"), "comment never ends");
    assert_unreadable("▶// nothing yet", "no level here");
}

#[test]
fn habits_from_elsewhere_are_put_right() {
    assert_unreadable("Level(format: 1,\n▶# a note\n)", "start a comment with `//`");
    assert_unreadable("Level(▶\x1b[32mformat\x1b[0m: 1)", "colour codes");
    assert_unreadable("Level(format: 1,▶,)", "remove this comma");
    assert_unreadable(&file("Gears(wheels: [\"NNNNNNNN\"], moves: [▶1cw])"), "`(1, Cw)`");
}

#[test]
fn some_none_raw_text_comments_and_a_nameless_level_are_allowed() {
    let free = r##"#![enable(implicit_some)]
        // input
        (format: 1, /* a /* nested */ comment */ title: r#"A"#, note: None,
         puzzle: Cave(rows: ["*"], goal: Some(Shatter), moves: Some([1]), first: None))"##;
    assert_eq!(clean(free), clean(file(r#"Cave(rows: ["*"], goal: Shatter, moves: [1])"#)));
    clean(format!("// input\n{}", file(r#"Cave(rows: ["x"])"#)));
}

#[test]
fn names_and_empty_brackets_that_say_nothing_are_allowed() {
    let level = |turn: &str, answer: &str, words: &str| {
        let gears = format!(r#"Gears(wheels: ["NNNNNNNN"], answer: {answer}, moves: [{turn}])"#);
        clean(file(&format!(r#"{gears}, translations: {{"ko": {words}(title: "가")}}"#)))
    };
    assert_eq!(level("Turn(1, Cw())", "Count()", "Words"), level("(1, Cw)", "Count", ""));
}
