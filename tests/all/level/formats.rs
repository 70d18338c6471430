//! A file is written in the lowest format that holds it.

use std::fs;

use lodestone::level::{self, Pack, Severity::Unplayable};
use tempfile::TempDir;

use super::{assert_faults, clean, file};

const CAVE: &str = r#"Cave(rows: ["x"])"#;

#[test]
fn only_a_level_that_uses_something_new_is_written_in_format_2() {
    let mut level = clean(file(CAVE).replace("format: 1", "format: 2"));
    assert!(
        level::to_ron(&level).contains("format: 1") && level::to_code(&level).starts_with("lode1-")
    );
    level.translations.entry("ko".into()).or_default().hint = "낮게.".into();
    assert!(
        level::to_ron(&level).contains("format: 2") && level::to_code(&level).starts_with("lode2-")
    );
    assert_eq!((level.hint_in("ko"), level.hint_in("en")), ("낮게.", ""));
}

#[test]
fn format_1_with_something_new_is_told_once_to_raise_it() {
    for new in [
        r#"Cave(rows: ["x"]), hint: ▶"Low.", translations: {"ko": (hint: "낮게.")}"#,
        r#"Cave(rows: ["x"]), translations: {"ko": (hint: ▶"낮게.")}"#,
    ] {
        assert_faults(&file(new), &[(Unplayable, "`hint` is not in format 1…raise `format` to 2")]);
    }
}

#[test]
fn a_rewrite_raises_the_format_and_lowers_it_again() {
    let (plain, hinted) =
        (file(CAVE), file(CAVE).replace("    puzzle", "    hint: \"Low.\",\n    puzzle"));
    let raised = hinted.replace("format: 1", "format: 2");
    for before in [&plain, &hinted] {
        assert_eq!(level::read("a", before).rewrite(&clean(&raised)), raised);
    }
    assert_eq!(level::read("a", &raised).rewrite(&clean(&plain)), plain);
}

#[test]
fn a_share_code_of_a_later_format_needs_a_newer_lodestone() {
    let code = level::to_code(&clean(file(CAVE))).replace("lode1-", "lode3-");
    assert!(level::read("a", &code).to_string().contains("newer Lodestone"));
}

#[test]
fn a_pack_of_format_1_may_not_have_a_look_but_keeps_its_translated_note() {
    let folder = TempDir::new().unwrap();
    let open = |fields: &str| {
        fs::write(
            folder.path().join("pack.ron"),
            format!("Pack(format: 1, title: \"A\", {fields})"),
        )
        .unwrap();
        Pack::open(folder.path()).unwrap()
    };
    assert!(open("look: \"copper\"").problems[0].to_string().contains("raise `format` to 2"));
    let pack = open("translations: {\"ko\": (note: \"가\")}");
    assert_eq!((pack.problems.len(), pack.note_in("ko")), (0, "가"));
}
