//! Faults of meaning in a level file: where they point, what they say, and what can still be done.

use lodestone::level::{
    self,
    Severity::{Stale, Unplayable, Unreadable},
};

use super::{assert_faults, assert_unreadable, clean, file};

#[track_caller]
fn assert_unplayable(puzzle: &str, words: &str) {
    let reading = assert_faults(&file(puzzle), &[(Unplayable, words)]);
    assert!(reading.level().is_none() && reading.draft().is_some());
}

#[track_caller]
fn assert_stale(puzzle: &str, words: &str) {
    let reading = assert_faults(&file(puzzle), &[(Stale, words)]);
    assert_eq!(reading.level().unwrap().solution(), None);
}

#[test]
fn a_fault_prints_its_place_its_line_underlined_and_what_to_do() {
    let text = file("Cave(rows: [\n        \"xxx\",\n        \"xx\",\n        \"xxx\",\n    ])");
    let printed = level::read("arch.ron", &text).to_string();
    assert_eq!(
        printed.lines().map(str::trim_end).collect::<Vec<_>>(),
        [
            "arch.ron:6:9: error: this row has 2 cells, but the others have 3",
            "  |",
            "6 |         \"xx\",",
            "  |         ^^^^",
            "  |",
            "  = help: make all rows the same length, with `.` for air",
        ]
    );
}

#[test]
fn after_hangul_the_column_counts_characters_and_the_underline_their_width() {
    let marked = r#"Level(format: 1, title: "동굴", ▶nite: "", puzzle: Cave(rows: ["x"]))"#;
    let printed = assert_faults(marked, &[(Unreadable, "`note`")]).to_string();
    assert!(printed.starts_with("a.ron:1:31:"), "{printed}");
    assert!(printed.contains(&format!("\n  | {}^^^^\n", " ".repeat(32))), "{printed}");
}

#[test]
fn lines_are_counted_alike_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let text = file("Cave(rows: [\"o\"])").replace('\n', end);
        assert!(level::read("a", &text).to_string().starts_with("a:4:26:"), "{end:?}");
    }
}

#[test]
fn a_long_line_is_clipped_round_the_fault() {
    let row = format!("{0}o{0}", "x".repeat(400));
    let printed = level::read("a", &file(&format!("Cave(rows: [\"{row}\"])"))).to_string();
    assert!(printed.contains("| ...xx") && printed.contains("xxoxx") && printed.contains("xx..."));
    assert!(printed.lines().all(|line| line.len() < 110), "{printed}");
}

#[test]
fn the_odd_row_out_is_blamed_even_if_it_is_the_first() {
    assert_unreadable(&file(r#"Cave(rows: [▶"xx", "xxx", "xxx"])"#), "2 cells…have 3");
}

#[test]
fn an_unknown_tile_is_one_fault_even_where_it_would_be_loose() {
    assert_unreadable(&file(r#"Cave(rows: ["..▶o", "x.."])"#), "unknown tile `o`…`*`");
    assert_unreadable(&file("Cave(rows: [\"x▶\u{200b}\"])"), "`\\u{200b}`");
}

#[test]
fn a_board_with_nothing_in_it_is_refused() {
    assert_unreadable(&file("Cave(rows: ▶[])"), "no cells");
    assert_unreadable(&file("Gears(wheels: ▶[])"), "no wheels");
}

#[test]
fn each_loose_cluster_is_pointed_at_unless_one_falls_per_throw() {
    let both = file(r#"Cave(rows: [".▶xx.▶*", "x...."])"#);
    assert_faults(&both, &[(Unplayable, "loose…corner"), (Unplayable, "loose")]);
    clean(file(r#"Cave(rows: [".x", "x."], gravity: OnePerThrow)"#));
}

#[test]
fn a_wheel_needs_eight_known_teeth() {
    assert_unreadable(&file(r#"Gears(wheels: [▶"NNNNNNN"])"#), "7 teeth, not 8");
    assert_unreadable(&file(r#"Gears(wheels: [▶"NNNNNNNNS"])"#), "9 teeth, not 8");
    assert_unreadable(&file(r#"Gears(wheels: ["0000000▶4"])"#), "unknown pole `4`");
    assert_unreadable(&file("Gears(wheels: [▶10101010])"), "double quotes…\"NNSNNNNN\"");
}

#[test]
fn a_script_move_that_cannot_be_made_is_unplayable() {
    assert_unplayable(r#"Cave(rows: ["x"], moves: [1, ▶2])"#, "height 2 is out of range…1 to 1");
    assert_unplayable(r#"Cave(rows: ["x"], moves: [▶0])"#, "height 0");
    assert_unplayable(r#"Gears(wheels: ["NNNNNNNN"], moves: [▶(2, Cw)])"#, "wheel 2 is out of");
    assert_unplayable(
        r#"Gears(wheels: ["NNNNNNNN", "NNNNNNNN"], cranks: [1], moves: [▶(2, Cw)])"#,
        "wheel 2 has no crank",
    );
}

#[test]
fn cranks_must_be_on_wheels_and_there_must_be_one() {
    assert_unplayable(r#"Gears(wheels: ["NNNNNNNN"], cranks: [1, ▶2])"#, "crank 2 is out of range");
    assert_unplayable(r#"Gears(wheels: ["NNNNNNNN"], cranks: ▶[])"#, "no wheel has a crank");
}

#[test]
fn a_goal_or_an_answer_must_fit_its_board() {
    assert_unreadable(&file(r#"Cave(rows: ["xx"], goal: ▶Shape(["x"]))"#), "1 row of 2 cells");
    assert_unreadable(&file(r#"Gears(wheels: ["NSNNNNNN"], goal: ▶Top("SS"))"#), "size…1 wheel");
    assert_unreadable(&file(r#"Gears(wheels: ["NSNNNNNN"], answer: ▶Score)"#), "four wheels");
    assert_unplayable(r#"Gears(wheels: ["NSNNNNNN"], goal: ▶South(2))"#, "only 1 wheel");
}

#[test]
fn a_goal_must_not_hold_at_the_start() {
    assert_unplayable(r#"Cave(rows: ["x"], goal: ▶Flatten(1))"#, "already holds");
    assert_unplayable(r#"Cave(rows: ["x"], goal: ▶Shatter)"#, "already holds…no gem");
    assert_unplayable(r#"Gears(wheels: ["NSNNNNNN"], goal: ▶Top("?"))"#, "already holds");
}

#[test]
fn a_solution_that_no_longer_holds_only_warns() {
    assert_stale(r#"Cave(rows: ["x*"], goal: Shatter, moves: ▶[1])"#, "do not win…solve --write");
    assert_stale(r#"Cave(rows: ["*x"], goal: Shatter, moves: [1, ▶1])"#, "won after 1 move");
    assert_stale(r#"Cave(rows: ["*x"], goal: Shatter, moves: [▶2])"#, "out of range");
    assert_stale(r#"Cave(rows: ["*", "x"], goal: Deliver, moves: [▶2, 1])"#, "breaks a gem");
}

#[test]
fn a_misspelt_name_is_one_fault_that_suggests_the_right_one() {
    assert_unreadable(&file(r#"Cave(▶rwos: ["x"])"#), "`rwos`…did you mean `rows`");
    assert_unreadable(&file(r#"Cave(rows: ["*"], goal: ▶Shater)"#), "did you mean `Shatter`");
    assert_unreadable(&file(r#"Cave(rows: ["x"], first: ▶right)"#), "did you mean `Right`");
    assert_unreadable(&file(r#"▶Gear(wheels: ["NNNNNNNN"])"#), "did you mean `Gears`");
    assert_unreadable(&file(r#"Cave(rows: ["x"])"#).replace("format", "▶fromat"), "`format`?");
}

#[test]
fn a_name_like_no_other_lists_those_that_there_are() {
    assert_unreadable(&file(r#"Cave(rows: ["x"], ▶grid: 1)"#), "use one of `rows`, `first`");
    assert_unreadable(&file(r#"Cave(rows: ["x"], goal: ▶Top("S"))"#), "`Shatter`, `Deliver`");
}

#[test]
fn a_field_in_the_wrong_brackets_is_told_where_to_go() {
    assert_unreadable(&file(r#"Cave(rows: ["*"]), ▶goal: Shatter"#), "move it inside");
    assert_unreadable(&file(r#"Cave(rows: ["x"], ▶note: "")"#), "move it out");
    assert_unreadable(&file(r#"Cave(rows: ["x"], ▶cranks: [1])"#), "other puzzle");
}

#[test]
fn a_field_must_be_given_exactly_once() {
    assert_unreadable(r#"▶Level(title: "A", puzzle: Cave(rows: ["x"]))"#, "add `format: 3,`");
    assert_unreadable(&file("▶Cave(goal: Shatter)"), "`rows` is missing");
    assert_unreadable(&file(r#"Cave(rows: ["x"], ▶rows: ["x"])"#), "given twice");
    assert_unreadable(&file(r#"Cave(rows: ["x"]), captions: {0: "a", ▶0: "b"}"#), "given twice");
}

#[test]
fn a_value_of_the_wrong_kind_is_shown_the_right_one() {
    assert_unreadable(&file(r#"Cave(rows: ["x"], goal: ▶Flatten)"#), "`Flatten(2)`");
    assert_unreadable(&file(r#"Cave(rows: ["x"], first: ▶"Left")"#), "without quotes");
    assert_unreadable(&file(r#"Cave(rows: ["x"], moves: ▶"1 1")"#), "`[3, 1, 2]`");
    assert_unreadable(&file(r#"Cave(rows: ["x"], moves: [▶-1])"#), "whole number");
    assert_unreadable(&file(r#"Cave(rows: ["x"], moves: [▶99999999999])"#), "too large");
    assert_unreadable(&file(r#"Gears(wheels: ["NNNNNNNN"], moves: [▶1])"#), "`(1, Cw)`");
}

#[test]
fn another_kind_of_file_is_named_as_such() {
    assert_unreadable(r#"▶Pack(format: 1, title: "A")"#, "names a pack…folder");
    assert_unreadable(r#"▶Cave(rows: ["x"])"#, "starts with `Level(`");
}

#[test]
fn faults_of_meaning_come_together_in_the_order_of_the_text() {
    assert_faults(
        &file(
            r#"Cave(
                rows: ["x▶o.", ▶"x.", "x.x"],
                ▶frist: Left,
                goal: ▶Shater,
                moves: [▶9],
            )"#,
        ),
        &[
            (Unreadable, "unknown tile"),
            (Unreadable, "2 cells"),
            (Unreadable, "`first`"),
            (Unreadable, "`Shatter`"),
            (Stale, "height 9"),
        ],
    );
}

#[test]
fn a_value_of_the_wrong_kind_hides_no_other_fault_and_causes_none() {
    let wheels = file(r#"Gears(wheels: [▶10101010, "NNNNNNNN", ▶N], cranks: [3], answer: ▶4)"#);
    let quotes = (Unreadable, "double quotes");
    assert_faults(&wheels, &[quotes, quotes, (Unreadable, "expected a kind of answer")]);
    assert_faults(
        r#"▶▶(puzzle: Cave(rows: [".*", "▶o."], gravity: ▶1, goal: Shatter, moves: [2, ▶"1"]), ▶nite: ▶1)"#,
        &[
            (Unreadable, "`format` is missing"),
            (Unreadable, "`title` is missing"),
            (Unreadable, "unknown tile"),
            (Unreadable, "`Together`, `OnePerThrow`"),
            (Unreadable, "whole number"),
            (Unreadable, "`note`"),
            quotes,
        ],
    );
}

#[test]
fn brackets_with_the_wrong_things_in_them_are_shown_the_right_ones() {
    for (puzzle, words) in [
        (r#"▶Cave(["x"])"#, "named fields…`Cave(rows: "),
        (r#"Cave(▶"rows": ["x"])"#, "without quotes…`rows`"),
        (r#"Cave(rows: ["*"], goal: ▶Shatter(1))"#, "remove the round brackets"),
        (r#"Cave(rows: ["x"], goal: ▶Flatten(1, 2))"#, "`Flatten(2)`…one value"),
        (r#"Cave(rows: ["x"], goal: ▶Flatten(line: 1))"#, "`Flatten(2)`"),
        (r#"Cave(rows: ["x"], goal: Shape(▶"x"))"#, r#"`["..x", "xxx"]`"#),
        (r#"Gears(wheels: ["NNNNNNNN"], moves: [▶(1)])"#, "`(1, Cw)`…both values"),
        (r#"Gears(wheels: ["NNNNNNNN"], moves: [(1, ▶cw)])"#, "direction `cw`…`Cw`"),
        (r#"Cave(rows: ["x"]), captions: {▶"0": "a"}"#, "whole number"),
        (r#"Cave(rows: ["x"]), translations: {▶ko: (title: "가")}"#, r#"quotes…`"ko"`"#),
        (r#"Cave(rows: ["x"]), translations: {"ko": ▶"가"}"#, "named fields…`(title: "),
    ] {
        assert_unreadable(&file(puzzle), words);
    }
}

#[test]
fn of_very_many_faults_the_first_are_kept() {
    let reading = level::read("a", &file(&format!("Cave(rows: [\n{}])", "\"o\",\n".repeat(900))));
    let lines = reading.faults().iter().map(|fault| fault.place(reading.text()).line);
    assert!(lines.eq(5..55), "{reading}");
}

#[test]
fn a_newer_format_is_named_whatever_else_the_file_holds() {
    for marked in [
        "Level(format: ▶4, puzzle: Mill(sails: 4))",
        "Level(title: 'A', size: 1..2, format: ▶4 )",
        "Scene(/* format: 1 */ inner: (format: 1), format: ▶99999999999999999999999",
        &format!("Level(format: ▶4, deep: {})", "[".repeat(99)),
    ] {
        assert_unreadable(marked, "needs a newer Lodestone…up to format 3");
    }
}
