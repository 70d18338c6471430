//! `lodestone check`.

use serde_json::json;

use super::{HOPELESS, stalk, vast};
use crate::common::command::Desk;

fn desk() -> Desk {
    Desk::with(&[
        ("good.ron", &stalk(", moves: [2]")),
        ("long.ron", &stalk(", first: Right, moves: [3, 1]")),
        ("stale.ron", &stalk(", moves: [9]")),
        ("hopeless.ron", HOPELESS),
        ("vast.ron", &vast()),
        ("pack/pack.ron", "Pack(format: 1, title: \"A\")"),
        ("pack/1.ron", "Level("),
        ("pack/2.txt", "1 1\nx\n0"),
        ("empty/notes.md", ""),
    ])
}

#[test]
fn a_sound_file_is_ok_and_a_level_is_given_its_par() {
    let ran = desk().run(&["check", "good.ron", "pack/pack.ron"]);
    assert_eq!(ran.result(), (0, "good.ron: ok, par 1\npack/pack.ron: ok\n"));
    assert_eq!(ran.err, "");
}

#[test]
fn moves_that_are_not_shortest_fail_and_a_shorter_list_is_given() {
    let ran = desk().run(&["check", "long.ron"]);
    assert_eq!(ran.result(), (1, "long.ron: failed, par 1\n"));
    assert!(ran.err.contains("not shortest: par is 1") && ran.err.contains("` wins"), "{ran:?}");
    assert!(ran.err.contains(" ^^^^^^\n"), "{ran:?}");
}

#[test]
fn moves_that_no_longer_win_are_shown_some_that_do() {
    let level =
        r#"Level(format: 1, title: "A", puzzle: Cave(rows: ["x*"], goal: Shatter, moves: [1]))"#;
    let ran = Desk::with(&[("a.ron", level)]).run(&["check", "a.ron"]);
    assert_eq!(ran.result(), (1, "a.ron: failed, par 2\n"));
    assert!(ran.err.contains("do not win") && ran.err.contains("`1 1` wins"), "{ran:?}");
}

#[test]
fn a_stale_solution_or_a_goal_out_of_reach_fails() {
    assert_eq!(desk().run(&["check", "stale.ron"]).status, 1);
    let ran = desk().run(&["check", "hopeless.ron"]);
    assert!(ran.status == 1 && ran.err.contains("no moves can reach this goal"), "{ran:?}");
}

#[test]
fn a_folder_is_checked_to_its_end_past_a_broken_level() {
    let ran = desk().run(&["check", "pack"]);
    assert_eq!(ran.out.replace('\\', "/"), "pack/1.ron: failed\npack/2.txt: ok\n");
    assert!(ran.status == 1 && ran.err.contains("1.ron:1:7: error:"), "{ran:?}");
}

#[test]
fn a_proof_that_cannot_be_finished_says_so() {
    let ran = desk().run(&["check", "vast.ron", "--timeout", "0.01"]);
    assert!(ran.result() == (3, "vast.ron: gave-up\n") && ran.err.contains("could not prove"));
}

#[test]
fn a_bad_path_outranks_a_failure_which_outranks_giving_up() {
    for (first, second, status) in [
        ("vast.ron", "pack/2.txt", 3),
        ("vast.ron", "pack", 1),
        ("absent", "pack", 2),
        ("empty", "vast.ron", 2),
    ] {
        for [a, b] in [[first, second], [second, first]] {
            assert_eq!(desk().run(&["check", "--timeout", "0.01", a, b]).status, status, "{a} {b}");
        }
    }
}

#[test]
fn json_lists_each_file_with_its_faults() {
    let report = desk().run(&["check", "--json", "good.ron", "stale.ron", "absent"]).json();
    assert_eq!(report["status"], "bad-path");
    let [good, stale, absent] = [0, 1, 2].map(|index| &report["files"][index]);
    assert_eq!(good, &json!({"path": "good.ron", "status": "ok", "par": 1, "faults": []}));
    assert_eq!(absent, &json!({"path": "absent", "status": "bad-path", "par": null, "faults": []}));
    let fault = &stale["faults"][0];
    assert_eq!(
        json!([stale["status"], fault["severity"], fault["line"], fault["column"]]),
        json!(["failed", "stale", 1, 96])
    );
    assert!(fault["message"].is_string() && fault["help"].is_string());
}
