//! Both languages have every message.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use lodestone::{
    game::{
        base::{Action, Language, Look, Words},
        navigation::playable,
        profile::Bindings,
        view::PuzzleText,
        widgets::HangulFont,
    },
    lab::Mistake,
    level,
    sim::Kind,
};

use super::{TOWER, rig::Rig};
use crate::common::project;

/// Message ids, each with the names of its arguments.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn leading_word(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect()
}

fn defined(language: Language) -> Messages {
    let path = project(&format!("assets/locales/{}.ftl", language.tag()));
    let (mut messages, mut id) = (Messages::new(), String::new());
    for line in fs::read_to_string(path).unwrap().lines() {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap().into();
            assert!(messages.insert(id.clone(), BTreeSet::new()).is_none(), "{id} is repeated");
        }
        for name in line.split('$').skip(1).map(leading_word) {
            messages.get_mut(&id).unwrap().insert(name);
        }
    }
    messages
}

pub fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// What each `say!` asks for, and the ids that are put together at run time.
fn used() -> Messages {
    let mut messages = Messages::new();
    for call in source(&project("src/game")).split("say!(").skip(1) {
        let (mut depth, mut own) = (1, String::new());
        for c in call.chars() {
            depth += i32::from(c == '(') - i32::from(c == ')');
            match depth {
                0 => break,
                1 => own.push(c),
                _ => {}
            }
        }
        let names = own.split(',').filter(|part| part.contains(" = "));
        let names = names.map(|part| leading_word(part.trim_start()));
        messages.insert(own.split('"').nth(1).unwrap().into(), names.collect());
    }
    for call in source(&project("src/game")).split("frame.show(\"").skip(1) {
        messages.insert(call.split('"').next().unwrap().into(), BTreeSet::new());
    }
    // The macro's own documentation.
    messages.remove("id");

    let actions = Bindings::DEFAULTS.map(|(action, _)| action).into_iter();
    let actions = actions.chain([Action::Back, Action::Confirm, Action::Solution]);
    let ids = (actions.map(|action| format!("action-{action:?}")))
        .chain(Kind::ALL.iter().flat_map(|kind| {
            ["name", "heading", "rules", "pseudocode", "moves"]
                .map(|text| format!("puzzle-{}-{text}", kind.name()))
        }))
        .chain(Look::all().iter().map(|look| format!("look-{}", look.name)))
        .chain(Mistake::ALL.map(|mistake| format!("mistake-{}", mistake.id())))
        .chain(Mistake::ALL.map(|mistake| format!("advice-{}", mistake.id())));
    messages.extend(ids.map(|id| (id, BTreeSet::new())));
    messages
}

#[test]
fn each_language_has_just_the_messages_used_and_asks_for_no_argument_that_is_not_given() {
    let used = used();
    for language in Language::ALL {
        // This panics on a fault of syntax.
        assert_eq!(Words::new(language).language(), language);
        let defined = defined(language);
        let missing: Vec<_> = used.keys().filter(|id| !defined.contains_key(*id)).collect();
        let unused: Vec<_> = defined.keys().filter(|id| !used.contains_key(*id)).collect();
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{language:?} lacks {missing:?} and never says {unused:?}"
        );
        for (id, names) in defined {
            assert!(names.is_subset(&used[&id]), "{id} in {language:?} wants {names:?}");
        }
    }
}

#[test]
fn a_report_has_errors_by_its_faults_and_not_by_the_words_that_it_quotes() {
    let stale =
        r#"(format: 3, puzzle: Cave(rows: ["x*"], goal: Shatter, moves: [1]), title: ": error: ")"#;
    for language in Language::ALL {
        let report = language.report(&level::read("a", stale));
        assert!(report.to_string().contains(": error: ") && !report.has_errors(), "{report}");
        assert!(language.report(&level::read("a", "Level(")).has_errors());
    }
}

#[test]
fn a_levels_faults_are_given_in_the_games_language() {
    let reading = level::read("a", "Level(format: 1,");
    assert_eq!(Language::English.report(&reading).to_string(), reading.to_string());
    let korean = Language::Korean.report(&reading).to_string();
    assert!(korean.starts_with("a:1:17: 오류: 파일이 중간에 끝납니다"), "{korean}");
    assert!(korean.ends_with("열려 있는 `(`, `[`, `{` 괄호를 모두 닫으세요"), "{korean}");
    assert!(korean.contains("= 도움말: "));

    let wide = level::read("a", &format!("1 501\n{}\n0", "x".repeat(501)));
    let refusal = playable(&wide, Language::Korean).unwrap_err().to_string();
    assert!(refusal.starts_with("a: 오류: 그릴 수 있는 것은 500 × 500 동굴까지"), "{refusal}");
}

#[test]
fn a_failed_export_is_explained_in_the_games_language() {
    let mut rig = Rig::playing(TOWER);
    rig.settings().language = Some(Language::Korean);
    rig.open_dialog(lodestone::game::base::Dialog::Export);
    let mut panels = rig.with_panels();
    panels.click(&Words::new(Language::Korean).get("export-save"));
    panels.type_into(0, "film.txt");
    panels.key_press(bevy_egui::egui::Key::Enter);
    panels.rest();
    panels.state_mut().until("it fails", |rig| !rig.notices().is_empty());
    assert!(panels.state().notices().contains("파일 이름은 .html"), "{}", panels.state().notices());
}

#[test]
fn the_game_speaks_the_languages_that_a_level_can_be_translated_into() {
    assert_eq!(Language::ALL.map(Language::tag), level::LANGUAGES);
}

#[test]
fn pseudocode_has_as_many_lines_in_either_language() {
    for &kind in Kind::ALL {
        let [english, korean] = Language::ALL
            .map(|language| PuzzleText::Pseudocode.of(kind, &Words::new(language)).lines().count());
        assert!(english == korean && english > 3);
    }
}

#[test]
fn with_no_hangul_font_the_game_stays_in_english_and_says_what_to_install() {
    for (language, title) in [(Language::Korean, "Tower"), (Language::English, "탑")] {
        let mut rig = Rig::new();
        rig.app.insert_resource(HangulFont(None));
        rig.settings().language = Some(language);
        rig.open(&TOWER.replace("Tower", title));
        assert_eq!(rig.get::<Words>().language(), Language::English);
        assert!(rig.notices().contains("fonts-nanum"));
    }
}
