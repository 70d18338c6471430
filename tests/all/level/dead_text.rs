//! Words that players will miss.

use std::fs;

use lodestone::level::{self, LANGUAGES, Pack};

use crate::common::{command::Desk, project};

/// A level of two moves with these words.
fn file(words: &str) -> String {
    format!(r#"Level(format: 2, title: "A", puzzle: Cave(rows: ["xx"], moves: [1, 1]), {words})"#)
}

/// Holds the text that each warning points at, and some of its words.
#[track_caller]
fn assert_dead(text: &str, expected: &[(&str, &str)]) {
    let reading = level::read("a", text);
    assert!(reading.faults().is_empty(), "{reading}");
    let found = reading.dead_text();
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (fault, (at, words)) in found.iter().zip(expected) {
        assert_eq!(&text[fault.span.clone()], *at);
        assert!(fault.to_string().contains(words), "{fault}");
    }
}

#[test]
fn a_caption_past_the_last_move_is_dead_in_any_language() {
    let captions = r#"captions: {2: "a", 3: "b"}"#;
    let text = file(&format!(r#"{captions}, translations: {{"ko": (title: "가", {captions})}}"#));
    assert_dead(&text, &[("3", "the script has 2 moves"); 2]);
    assert_dead(&text.replace(", moves: [1, 1]", ""), &[]);
}

#[test]
fn a_language_that_the_game_lacks_is_named_with_the_one_meant() {
    for (tag, help) in [("kr", "write \"ko\""), ("ko-KR", "write \"ko\""), ("fr", "\"en\" and")] {
        let text = file(&format!("translations: {{{tag:?}: (title: \"가\")}}"));
        assert_dead(&text, &[(&format!("{tag:?}"), help)]);
    }
}

#[test]
fn a_look_that_the_game_lacks_is_named_with_the_one_meant() {
    assert_dead(&file(r#"look: "jaed""#), &[("\"jaed\"", "did you mean `jade`?")]);
    assert_dead(&file(r#"look: "blue""#), &[("\"blue\"", "use one of `turquoise`, ")]);
    assert_dead(&file(r#"look: "Jade""#), &[]);
    let desk = Desk::with(&[("pack.ron", r#"Pack(format: 3, title: "A", look: "jaed")"#)]);
    assert!(desk.run(&["check", "pack.ron"]).err.contains("did you mean `jade`?"));
}

#[test]
fn a_half_translated_level_is_told_what_it_lacks() {
    let words = r#"note: "a", hint: "b", captions: {0: "c", 1: "d"},
        translations: {"ko": (title: "가", note: "", captions: {0: "나"})}"#;
    assert_dead(&file(words), &[("\"ko\"", "lacks `note`, `hint`, caption 1;")]);
}

#[test]
fn check_warns_of_dead_text_in_levels_and_packs_and_its_status_stays() {
    let heading = r#"Pack(format: 1, title: "A", translations: {"kr": (captions: {0: "가"})})"#;
    let desk = Desk::with(&[("p/pack.ron", heading), ("p/1.ron", &file("captions: {9: \"a\"}"))]);
    for (path, warnings) in [("p", 3), ("p/pack.ron", 2), ("p/1.ron", 1)] {
        let ran = desk.run(&["check", path]);
        assert_eq!((ran.status, ran.err.matches("warning:").count()), (0, warnings), "{ran:#?}");
    }
    assert_eq!(desk.run(&["run", "p/1.ron"]).err, "");
    assert!(Pack::open(&desk.path("p")).unwrap().problems.is_empty());
}

#[test]
fn the_languages_are_those_of_the_games_messages() {
    let files = fs::read_dir(project("assets/locales")).unwrap().map(|file| file.unwrap().path());
    let mut tags: Vec<_> = files.map(|file| file.file_stem().unwrap().to_owned()).collect();
    tags.retain(|tag| !tag.to_string_lossy().starts_with("faults."));
    tags.sort();
    assert_eq!(tags, LANGUAGES);
}

#[test]
fn no_built_in_level_has_dead_text() {
    for entry in Pack::built_in().all_entries() {
        assert_eq!(entry.reading.dead_text(), [], "{}", entry.path.display());
    }
}
