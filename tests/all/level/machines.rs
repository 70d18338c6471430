//! `Machine(…)` in a level file, and its faults.

use std::fs;

use lodestone::{
    level::{self, Inexpressible, Severity::Unplayable},
    sim::Puzzle,
};

use super::{assert_faults, assert_unreadable, clean};
use crate::common::project;

/// A level file round a machine's fields, in which `W` is a wheel of all N.
fn file(fields: &str) -> String {
    super::file(&format!("Machine({})", fields.replace('W', "\"NNNNNNNN\"")))
}

#[test]
fn each_wheel_is_drawn_exactly_once() {
    assert_unreadable(&file(r#"rows: ["1x▶1"], wheels: [W]"#), "wheel 1 is drawn twice");
    assert_unreadable(
        &file(r#"rows: ["1x▶a"], wheels: [W]"#),
        "wheel 10 is not listed…only 1 wheel",
    );
    assert_unreadable(&file(r#"rows: ["1x."], wheels: [W, ▶W]"#), "wheel 2 is not drawn…put `2`");
    assert_unreadable(&file(r#"rows: ["1▶0"], wheels: [W]"#), "unknown tile `0`…`1` to `9`");
    assert_unreadable(&file(r#"rows: ["x"], wheels: ▶[]"#), "no wheels");
}

#[test]
fn each_thing_that_would_fall_at_the_start_is_pointed_at() {
    let marked = file(r##"rows: ["1▶2.▶x", "#..."], wheels: [W, W]"##);
    let reading = assert_faults(&marked, &[(Unplayable, "would fall…poles differ"); 2]);
    assert!(reading.level().is_none() && reading.draft().is_some());
    clean(file(r#"rows: ["1", "2"], wheels: [W, W]"#));
}

#[test]
fn a_magnet_needs_a_wheel_in_its_puzzle_and_something_to_hold_it() {
    assert_unreadable(&super::file(r#"Cave(rows: ["x▶+"])"#), "cannot hold a magnet…`wheels`");
    assert_faults(&file(r#"rows: ["x-"], wheels: ▶[]"#), &[(Unplayable, "no wheels…add a wheel")]);
    let slipping = file(r##"rows: ["1▶+", "#."], wheels: [W]"##);
    assert_faults(&slipping, &[(Unplayable, "would fall…a magnet")]);
    clean(file(r##"rows: ["1-", "#."], wheels: [W]"##));
}

#[test]
fn the_largest_machine_is_read_and_a_larger_one_refused() {
    let machine = |wheels: usize, width: usize, height: usize, [at_rows, at_wheels]: [&str; 2]| {
        let floor = format!("{:x<width$}", &"123456789abcdefghijklmnopqrstuvw"[..wheels.min(32)]);
        let air = format!("\"{}\",", ".".repeat(width)).repeat(height - 1);
        file(&format!(
            "rows: {at_rows}[{air} \"{floor}\"], wheels: {at_wheels}[{}]",
            "W,".repeat(wheels)
        ))
    };
    let largest = clean(machine(32, 100, 100, ["", ""]));
    assert_eq!(clean(level::to_ron(&largest)), largest);
    assert_unreadable(&machine(32, 101, 100, ["▶", ""]), "too large…100 × 100");
    assert_unreadable(&machine(32, 100, 101, ["▶", ""]), "too large…100 × 100");
    assert_unreadable(&machine(33, 100, 100, ["", "▶"]), "too many wheels…32");
}

#[test]
fn goals_of_tiles_and_of_wheels_apply_and_must_fit() {
    let with =
        |goal: &str| file(&format!(r#"rows: ["1*", "xx"], wheels: ["NSNNNNNN"], goal: {goal}"#));
    for goal in
        ["Shatter", "Deliver", "Flatten(1)", r#"Shape(["x.", "xx"])"#, r#"Top("S")"#, "South(1)"]
    {
        clean(with(goal));
    }
    assert_unreadable(&with(r#"▶Top("SS")"#), "size…1 wheel");
    assert_unreadable(&with(r#"▶Shape(["x"])"#), "2 rows of 2 cells");
    assert_unreadable(&with("▶Glow"), "`Shape`, `Place`, `Top`, `South`, `All`");
    assert_faults(&with(r#"▶Top("N")"#), &[(Unplayable, "already holds")]);
}

#[test]
fn a_machine_has_no_gravity_rule_and_no_judge_text() {
    assert_unreadable(&file(r#"rows: ["1"], wheels: [W], ▶gravity: Together"#), "another puzzle");
    let level = clean(file(r#"rows: ["1"], wheels: [W]"#));
    assert_eq!(level::to_judge(&level), Err(Inexpressible::Puzzle));
}

#[test]
fn the_machine_of_format_2_opens_from_its_file_and_its_share_code() {
    let fixture = |name| clean(fs::read(project("tests/fixtures/format-2").join(name)).unwrap());
    let level = fixture("pack/2-machines/machine.ron");
    assert_eq!((level.solution().unwrap().len(), fixture("machine.code")), (1, level.clone()));
    assert_eq!(level.end().answer(), "###.\n#.1.\n#...\n#.2.\n#.*.\n00000100\n00000000");
}
