//! The examples in the manual work.

use std::fs;

use lodestone::level;

use crate::common::{
    command::{Desk, piped},
    project,
};

/// The kind and the text of each fenced block in a page.
fn blocks(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(project("docs").join(page)).unwrap().replace("\r\n", "\n");
    let fenced = text.split("\n```").skip(1).step_by(2);
    let parts = fenced.map(|block| block.split_once('\n').unwrap());
    parts.map(|(kind, body)| (kind.to_owned(), format!("{body}\n"))).collect()
}

#[test]
fn every_example_level_and_pack_passes_a_check() {
    let mut examples = [blocks("levels.md"), blocks("lessons.md")].concat();
    examples.retain(|(kind, _)| !matches!(kind.as_str(), "sh" | "console" | "ron faulty"));
    assert!(examples.len() >= 8);
    for (_, text) in examples {
        let name = if text.starts_with("Pack") { "pack.ron" } else { "example" };
        let ran = Desk::with(&[(name, &text)]).run(&["check", name]);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{text}");
    }
}

#[test]
fn the_faulty_example_gets_the_message_shown_after_it() {
    let all = blocks("levels.md");
    let at = all.iter().position(|(kind, _)| kind == "ron faulty").unwrap();
    let printed = level::read("arch.ron", &all[at].1).to_string();
    assert!(printed.lines().map(str::trim_end).eq(all[at + 1].1.lines()), "{printed}");
}

#[test]
fn every_json_field_is_in_the_manual() {
    let manual = fs::read_to_string(project("docs/commands.md")).unwrap();
    let stale =
        r#"Level(format: 1, title: "A", puzzle: Cave(rows: ["x*"], goal: Shatter, moves: [1]))"#;
    for arguments in [
        ["run", "--trace"],
        ["check", "--timeout=30"],
        ["solve", "--grade"],
        ["solve", "--all"],
        ["solve", "--first-moves"],
        ["solve", "--idle"],
        ["suggest", "--count=1"],
    ] {
        let printed = piped(stale, &[arguments[0], "-", "--json", arguments[1]]).out;
        for before in printed.split("\":").filter(|part| !part.ends_with('\n')) {
            let field = before.rsplit('"').next().unwrap();
            assert!(manual.contains(&format!("`{field}`")), "{field} of {arguments:?}");
        }
    }
}
