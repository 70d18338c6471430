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
fn a_caption_of_a_step_is_dead_past_the_last_move_or_under_a_key_that_names_none() {
    let text = file(r#"steps: {"2.6": "a", "3.1": "b", "2": "c", "0.1": "d", "1.01": "e"}"#);
    let no_step = ["\"2\"", "\"0.1\"", "\"1.01\""].map(|key| (key, "names no step"));
    assert_dead(&text, &[&[("\"3.1\"", "from 1 to 2")], &no_step[..]].concat());
}

#[test]
fn a_translation_is_told_of_the_intro_and_the_steps_that_it_lacks() {
    let words = r#"intro: "a", steps: {"1.1": "b", "1.2": "c"},
        translations: {"ko": (title: "가", steps: {"1.1": "나"})}"#;
    assert_dead(&file(words), &[("\"ko\"", "lacks `intro`, caption 1.2;")]);
}

#[test]
fn a_mistake_that_the_puzzle_lacks_is_a_warning_and_is_kept() {
    for (name, help) in [("falls-agian", "did you mean `falls-again`"), ("wrong-teeth", "one of")] {
        let reading = level::read("a", &file(&format!("mistake: {name:?}")));
        assert!(reading.to_string().contains(help), "{reading}");
        let level = reading.level().unwrap();
        assert!(level.known_mistake().is_none() && level::to_ron(level).contains(name));
    }
}

#[test]
fn the_words_of_a_lesson_survive_a_share_code() {
    let words = "intro: \"# A\n\n---\nb\", steps: {\"1.2\": \"c\"}, mistake: \"same-side\",
        translations: {\"ko\": (intro: \"가\", steps: {\"1.2\": \"나\"})}";
    let code = level::to_code(level::read("a", &file(words)).level().unwrap());
    let reading = level::read("a", &code);
    let level = reading.level().unwrap();
    assert_eq!(["en", "ko"].map(|tag| level.intro_in(tag)), ["# A\n\n---\nb", "가"]);
    assert_eq!(["en", "ko"].map(|tag| level.step_in(tag, 1, 2)), [Some("c"), Some("나")]);
    assert_eq!(level.known_mistake(), Some(level::Mistake::SameSide));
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
