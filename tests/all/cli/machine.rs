//! The commands on a machine.

use std::fs;

use serde_json::json;

use crate::common::{command::piped, machine_cases, project};

fn dropped_idler() -> String {
    fs::read_to_string(project("tests/cases/machine-dropped-idler.ron")).unwrap()
}

#[test]
fn run_prints_the_rows_and_then_the_wheels() {
    for case in machine_cases() {
        let [input, answer] =
            ["ron", "out"].map(|ending| fs::read_to_string(case.with_extension(ending)).unwrap());
        assert_eq!(piped(&input, &["run"]).result(), (0, &*answer), "{case:?}");
    }
}

#[test]
fn in_json_the_wheels_stand_apart_from_the_board() {
    let printed = piped(&dropped_idler(), &["run", "--json", "--trace"]).json();
    assert_eq!((&printed["puzzle"], &printed["status"]), (&json!("machine"), &json!("won")));
    for position in [&printed, &printed["trace"][2]] {
        assert_eq!(position["wheels"], json!(["11111111", "10111111", "00000000"]));
        assert_eq!(position["board"].as_array().unwrap().len(), 6);
    }
}

#[test]
fn a_generated_machine_passes_a_check_as_a_share_code() {
    let level = piped("", &["generate", "machine", "--seed", "1"]).out;
    let code = piped(&level, &["convert", "-", "--to", "code"]).out;
    assert!(code.starts_with("lode3-"), "{code}");
    assert_eq!(piped(&code, &["check", "-"]).status, 0);
}

#[test]
fn judge_text_and_a_gravity_rule_are_refused() {
    piped(&dropped_idler(), &["convert", "-", "--to", "judge"]).assert_refused("no judge text");
    piped(&dropped_idler(), &["run", "--gravity", "together"]).assert_refused("is for caves");
}
