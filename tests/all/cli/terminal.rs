//! Control characters in names and in texts are spelt out, whichever command shows them.

use crate::common::command::Desk;

/// Sets a terminal's title, rings its bell, clears it in two ways, and starts a false line.
const NAME: &str = "a\u{1b}]0;b\u{7}\u{1b}[2J\u{9b}2J\r\nfalse.ron";

#[test]
fn no_command_prints_a_control_character_that_it_was_given() {
    let faulty = "Level(format: 1, title: \"\u{1b}[2J\u{9b}\u{202e}\", puzzle: \u{7})";
    let sandbox = "Level(format: 1, title: \"\u{1b}[2J\u{9b}\", puzzle: Cave(rows: [\"x\"]))";
    let [bad, good, missing] = ["bad", "good", "missing"].map(|folder| format!("{folder}/{NAME}"));
    let desk = Desk::with(&[(&bad, faulty), (&good, sandbox)]);
    let mut commands = vec![vec![NAME], vec!["check", "bad", "good"], vec!["generate", NAME]];
    commands.extend([vec!["check", "--json", "bad"], vec!["stress", "2933", "--", &missing]]);
    commands.push(vec!["run", &good, "--moves", NAME]);
    for file in [&bad, &good, &missing] {
        commands.extend(["run", "check", "solve"].map(|command| vec![command, file]));
        commands.push(vec!["convert", file, "--to", "ron"]);
    }
    for arguments in commands {
        let ran = desk.run(&arguments);
        let printed = ran.out + &ran.err;
        let is_raw = |c: char| c.is_control() && c != '\n' || c == '\u{202e}';
        assert!(!printed.is_empty() && !printed.contains(is_raw), "{arguments:?}: {printed:?}");
        assert!(!printed.contains("\nfalse"), "{arguments:?}: {printed:?}");
    }
}

#[test]
fn json_still_gives_the_true_name() {
    let desk = Desk::with(&[(NAME, "1 1\nx\n0")]);
    assert_eq!(desk.run(&["check", "--json", NAME]).json()["files"][0]["path"], NAME);
}
