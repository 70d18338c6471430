//! `lodestone run`.

use std::{fs, io};

use serde_json::json;

use super::{CARRIED, stalk};
use crate::common::{
    cases,
    command::{Desk, piped},
};

const CAVE: &str = "2 3\nxx.\n.xx\n2\n1 1\n";
const TWO_LOOSE: &str = "4 3\nx..\nxxx\nx.x\n..x\n1\n3\n";

#[test]
fn every_judge_case_gets_its_answer_under_both_gravities() {
    for case in cases() {
        let text = |ending| fs::read_to_string(case.with_extension(ending));
        let (input, answer) = (text("txt").unwrap(), text("out").unwrap());
        let ran = piped(&input, &["run"]);
        assert_eq!(ran.result(), (0, answer.as_str()), "{case:?}");
        assert_eq!(ran.err.contains("promises"), text("together.out").is_ok(), "{case:?}");
        if input.contains('x') {
            let together = piped(&input, &["run", "-", "--gravity", "together"]);
            assert_eq!(together.out, text("together.out").unwrap_or(answer), "{case:?}");
        }
    }
}

#[test]
fn a_file_with_hangul_in_its_path_runs_without_a_word_on_standard_error() {
    let ran = Desk::with(&[("예제/입력 1.txt", CAVE)]).run(&["run", "예제/입력 1.txt"]);
    assert_eq!((ran.result(), ran.err.as_str()), ((0, "...\nxx.\n"), ""));
}

#[test]
fn a_trace_shows_the_board_after_each_move() {
    let expected = "move 1: 1\n...\nxxx\n\nmove 2: 1\n...\nxx.\n\n...\nxx.\n";
    assert_eq!(piped(CAVE, &["run", "--trace"]).out, expected);
}

#[test]
fn json_is_one_object_with_the_trace_in_it() {
    assert_eq!(
        piped(CAVE, &["run", "--json", "--trace"]).json(),
        json!({
            "puzzle": "cave", "moves": 2, "board": ["...", "xx."], "answer": "...\nxx.",
            "status": "sandbox", "warnings": [],
            "trace": [{"move": 1, "board": ["...", "xxx"]}, {"move": 1, "board": ["...", "xx."]}],
        })
    );
    assert_eq!(piped(CARRIED, &["run", "--json", "--trace"]).json()["trace"], json!([]));
}

#[test]
fn json_says_where_the_goal_stands() {
    let status = |level: &str, moves| {
        piped(level, &["run", "--json", "--moves", moves]).json()["status"].clone()
    };
    assert_eq!(status(CARRIED, "1ccw"), "won");
    assert_eq!(status(CARRIED, "1cw"), "open");
    assert_eq!(status(&stalk(", first: Right").replace("Flatten(2)", "Deliver"), "3"), "lost");
}

#[test]
fn moves_given_on_the_command_line_replace_the_files() {
    assert_eq!(piped(CAVE, &["run", "--moves", "2"]).out, ".x.\n.xx\n");
    assert_eq!(piped(CAVE, &["run", "--moves", ""]).out, "xx.\n.xx\n");
    piped(CAVE, &["run", "--moves", "1 3"]).assert_refused("--moves:1:3: error: height 3");
    piped(CAVE, &["run", "--moves", "1cw"]).assert_refused("`1cw` is not a move");
    piped(CARRIED, &["run", "--moves", "2cw"]).assert_refused("wheel 2 has no crank");
}

#[test]
fn a_warning_goes_to_standard_error_and_into_the_json() {
    let ran = piped(TWO_LOOSE, &["run", "--json"]);
    assert!(ran.status == 0 && ran.err.starts_with("<stdin>:7:1: warning: throw 1"), "{ran:?}");
    let warning = &ran.json()["warnings"][0];
    assert_eq!([&warning["severity"], &warning["line"]], [&json!("warning"), &json!(7)]);
}

#[test]
fn warnings_are_about_the_moves_that_are_really_played() {
    assert_eq!(piped(TWO_LOOSE, &["run", "--moves", "4"]).err, "");
    assert_eq!(piped(&stalk(", moves: [9]"), &["run", "--moves", "2"]).err, "");
    let ran = piped(&TWO_LOOSE.replace("1\n3\n", "0\n"), &["run", "--moves", "3"]);
    assert!(ran.err.starts_with("--moves:1:1: warning: throw 1"), "{ran:?}");
    let pasted = piped(&format!("{CAVE}...\nxx."), &["run", "--moves", "1"]);
    assert!(pasted.err.contains("looks like the answer"), "{pasted:?}");
}

#[test]
fn unusable_input_or_arguments_exit_with_2() {
    let desk = Desk::with(&[("pack/a.txt", CAVE)]);
    desk.run(&["run", "absent.txt"]).assert_refused("cannot read absent.txt");
    desk.run(&["run", "pack"]).assert_refused("it is a folder");
    desk.run(&["run", "--gravity", "up"]).assert_refused("one-per-throw");
    piped("", &["run"]).assert_refused("nothing to read");
    piped("1 1\no\n0", &["run", "--json"]).assert_refused("<stdin>:2:1: error: unknown tile");
    piped(CARRIED, &["run", "--gravity", "together"]).assert_refused("for caves");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly_and_hides_no_failure() {
    let long = format!("1 1\nx\n9000\n{}", "1 ".repeat(9000));
    let desk = Desk::with(&[("long.txt", &long), ("stale.ron", &stalk(", moves: [9]"))]);
    for (arguments, status) in [
        (&["run", "long.txt", "--trace"][..], 0),
        (&["convert", "long.txt", "--to", "ron"], 0),
        (&["generate", "cave", "--difficulty", "1", "--seed", "1"], 0),
        (&["check", "stale.ron"], 1),
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = desk.command(arguments).stdout(writer).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments:?}: {said}");
        assert!(!said.contains("error") && !said.contains("panic"), "{said}");
    }
}

const TWO_CASES: &str = "2 1\nx\nx\n1\n1\n\n1 2\nxx\n1\n1\n";

#[test]
fn several_cases_are_answered_in_turn() {
    let ran = piped(TWO_CASES, &["run"]);
    assert_eq!((ran.result(), ran.err.as_str()), ((0, ".\nx\n.x\n"), ""));
    assert_eq!(piped(TWO_CASES, &["check", "-"]).result(), (0, "<stdin>: ok\n"));
    piped(TWO_CASES, &["run", "--moves", "1"]).assert_refused("there are 2 cases here");
    piped(TWO_CASES, &["convert", "-", "--to", "ron"]).assert_refused("there are 2 cases here");
}

#[test]
fn in_json_each_case_has_a_line_with_its_own_warnings() {
    let out = piped(&format!("{TWO_CASES}.x\n"), &["run", "--json"]).out;
    let summary = |line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        (case["answer"].as_str().unwrap().to_owned(), case["warnings"].as_array().unwrap().len())
    };
    assert_eq!(Vec::from_iter(out.lines().map(summary)), [(".\nx".into(), 0), (".x".into(), 1)]);
}

#[test]
fn the_answers_to_4013_are_numbered() {
    let case = "1\n0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 1\n";
    assert_eq!(piped(&format!("1\n{case}"), &["run"]).result(), (0, "#1 3\n"));
    let other = case.replace("\n1 1", "\n4 1");
    assert_eq!(piped(&format!("2\n{case}{other}"), &["run"]).result(), (0, "#1 3\n#2 0\n"));
}

/// `script`, of util-linux, runs a command on a terminal.
#[cfg(target_os = "linux")]
#[test]
fn only_a_terminal_gets_a_blank_line_between_answers() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("two.txt"), CAVE.repeat(2)).unwrap();
    let mut script = std::process::Command::new("script");
    script.args(["-qec", r#""$LODESTONE" run two.txt"#, "/dev/null"]).current_dir(&folder);
    script.env("LODESTONE", env!("CARGO_BIN_EXE_lodestone")).env("SHELL", "/bin/sh");
    let shown = String::from_utf8(script.output().unwrap().stdout).unwrap();
    assert_eq!(shown.replace('\r', ""), "...\nxx.\n\n...\nxx.\n");
    assert_eq!(piped(&CAVE.repeat(2), &["run"]).out, "...\nxx.\n...\nxx.\n");
}
