//! What a lesson adds to a level: intros, the captions of steps, and a mistaken run.

use std::sync::atomic::AtomicBool;

use bevy::prelude::State;
use lodestone::{
    game::{
        base::{Action, Dialog, PlayMode, Words, caption_runs, intro_slides},
        export::{Film, Storyboard},
        navigation::{Go, ToOpen},
        scene::Runs,
    },
    level::{self, Mistake},
    sim::Puzzle,
};

use super::{
    ARCH, SCRIPTED,
    presenting::{presenting, press},
    rig::{Panels, Rig},
};
use crate::{common::command::Desk, search::campaign::part};

/// The runs agree in the first turn, part in the second, and never come to the third.
const LATE: &str = r#"Level(format: 3, title: "Late", mistake: "judged-after-turning",
    puzzle: Gears(wheels: ["SNNNNNNN", "SNNNNNNN"], moves: [(1, Cw), (1, Cw), (1, Cw)]))"#;

/// The label and the caption of each slide of a film.
fn slides(text: &str, mistake: Option<Mistake>, explain: bool) -> Vec<(String, String)> {
    let (level, cancel) = (level::read("", text).level().unwrap().clone(), AtomicBool::new(false));
    let film = Film::new(level.clone(), level.moves, "film.gif".into());
    let film = Film { explain, mistake: mistake.or(film.mistake), ..film };
    let (words, mut all) = (Words::default(), Vec::new());
    let walked = Storyboard::of(&film, &cancel).unwrap().slides.walk(&cancel, |slide, _| {
        all.push((slide.label(), slide.caption(&words).unwrap_or_default()));
        Ok(())
    });
    walked.map(|_| all).unwrap()
}

#[test]
fn a_line_of_dashes_starts_a_slide_but_not_in_code_and_the_files_indent_is_dropped() {
    for (intro, slides) in [
        ("a\n---\nb", &["a\n", "b"][..]),
        ("a\r\n---\r\n\r\n---\r\n", &["a\r\n"]),
        ("\n    # a\n\n        code\n    ---\n    b\n  ", &["# a\n\n    code\n", "b\n"]),
        ("- a\n  - b", &["- a\n  - b"]),
        ("```\n---\n```\n---\nb", &["```\n---\n```\n", "b"]),
    ] {
        assert_eq!(intro_slides(intro), slides, "{intro:?}");
    }
}

#[test]
fn only_backticks_that_pair_up_on_a_line_make_code() {
    let runs = [("a *b* ", false), ("c", true), (" d`\n", false), ("e`", false)];
    assert_eq!(caption_runs("a *b* `c` d`\ne`"), runs);
}

/// A pack's page. The pack and its second level have intros.
fn talk() -> Panels {
    let heading =
        r##"Pack(format: 3, title: "Talk", intro: "# Welcome\n---\n1. `code` <b>bold</b>")"##;
    let second = ARCH
        .replace("puzzle:", r#"intro: "Your turn", captions: {0: "Mind the `iron`."}, puzzle:"#);
    let files = [("talk/pack.ron", heading), ("talk/1.txt", SCRIPTED), ("talk/2.ron", &second)];
    let mut rig = Rig::at(Desk::with(&files).into());
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("talk"))));
    rig.with_panels()
}

#[test]
fn a_pack_is_presented_from_its_page_with_its_intros_and_the_arrows_step_both_ways() {
    let mut panels = talk();
    press(&mut panels, Action::Present);
    assert_eq!(**panels.state().get::<State<PlayMode>>(), PlayMode::Presenting);
    let stops = [
        ("Welcome", true),
        ("code <b>bold</b>", true),
        ("Start · level 1 of 2", false),
        ("Move 1 of 1", false),
        ("Your turn", true),
        ("Bring every gem to the floor\nMind the iron.", false),
    ];
    for (action, order) in [(Action::Right, [0, 1, 2, 3, 4, 5]), (Action::Left, [5, 4, 3, 2, 1, 0])]
    {
        for (words, is_intro) in order.map(|stop| stops[stop]) {
            assert!(panels.shows(words), "{action:?}: {words}");
            assert_eq!(panels.state().dialog() == Dialog::Intro, is_intro, "{action:?}: {words}");
            press(&mut panels, action);
        }
    }
}

#[test]
fn a_packs_page_exports_the_pack_and_a_level_offers_it() {
    let mut panels = talk();
    panels.click("Export as a web page");
    assert!(panels.shows("Explain each step") && !panels.shows("GIF"));
    panels.click("Choose a file and export");
    let page = panels.state().desk.path("talk.html");
    panels.type_into(0, &page.display().to_string());
    panels.key_press(bevy_egui::egui::Key::Enter);
    panels.rest();
    panels.state_mut().until("it is written", |rig| !rig.notices().is_empty());
    assert!(page.exists(), "{}", panels.state().notices());
    let html = std::fs::read_to_string(page).unwrap();
    assert!(html.contains("<h3>Welcome</h3>") && html.contains("Mind the <code>iron</code>."));

    for button in ["Arch", "Skip", "Menu", "Export", "Web page"] {
        panels.click(button);
    }
    assert!(
        panels.shows("This level")
            && panels.shows("The whole pack")
            && !panels.shows("This chapter")
    );
}

#[test]
fn a_player_is_shown_the_intro_too_and_its_keys_make_no_move() {
    let mut panels = talk();
    panels.click("Arch");
    assert!(panels.shows("Your turn") && !panels.shows("Welcome"));
    press(&mut panels, Action::Throw);
    assert!(panels.state().dialog() == Dialog::None && panels.state().made().is_empty());
    press(&mut panels, Action::StepBack);
    panels.click("Skip");
    assert_eq!(panels.state().dialog(), Dialog::None);
}

#[test]
fn the_caption_of_a_step_follows_the_games_own_and_keeps_its_number_after_a_search() {
    let text = r#"Level(format: 3, title: "A", steps: {"1.3": "Done.", "1.6": "Here is the gap."},
        puzzle: Cave(rows: ["xxx", "x..", "x..", "xx."], moves: [4]))"#;
    let all = slides(text, None, true);
    let labels: Vec<_> = all.iter().map(|(label, _)| &**label).collect();
    assert_eq!(labels.join(" "), "0 1.1 1.2 1.3 1.3 1.3 1.3 1.3 1.4 1.5 1.6 1.7 1.8");
    let queues = all[3..7].iter().map(|(_, caption)| caption.split('`').nth(1).unwrap());
    assert_eq!(Vec::from_iter(queues), ["1, 2", "2, 3", "3", "4"]);
    assert!(all[5].1.contains("Take tile 2") && all[5].1.contains("No neighbour is new"));
    assert!(
        all[7].1.ends_with("reaches 4 tiles.\nDone.") && all[10].1.ends_with("\nHere is the gap.")
    );

    // The window goes through the same slides, in both directions.
    let mut panels = Rig::playing(text).with_panels();
    press(&mut panels, Action::Explain);
    let (forward, back) = (all[1..].iter(), all[1..all.len() - 1].iter().rev());
    for (action, (_, caption)) in
        forward.map(|it| (Action::StepForward, it)).chain(back.map(|it| (Action::StepBack, it)))
    {
        press(&mut panels, action);
        assert!(panels.shows(&caption.replace('`', "")), "{caption}");
    }
}

#[test]
fn two_runs_stop_at_the_first_step_where_they_part() {
    let pillar = "4 5\nxxxxx\nx...x\nx....\nx..x.\n2\n4 1\n";
    for (text, mistake, explain, last) in [
        (LATE, Mistake::JudgedAfterTurning, false, "2"),
        (LATE, Mistake::JudgedAfterTurning, true, "2.1"),
        (LATE, Mistake::ReversedClockwise, true, "1.2"),
        (pillar, Mistake::SameSide, true, "2.1"),
        (pillar, Mistake::NeverFalls, true, "1.5"),
        (pillar, Mistake::FallsAgain, true, "1.7"),
    ] {
        let (label, caption) = slides(text, Some(mistake), explain).pop().unwrap();
        assert!(
            label == last && caption.starts_with("Here the runs part."),
            "{mistake:?}: {label} {caption}"
        );
    }
}

#[test]
fn runs_that_never_differ_say_so_at_the_start_and_at_the_end() {
    let all = slides(LATE, Some(Mistake::RunsPastSlip), false);
    let told = all.iter().map(|(_, caption)| caption.contains("never differ"));
    assert_eq!(Vec::from_iter(told), [true, false, false, true]);
}

#[test]
fn a_slide_shows_both_runs_until_they_part_and_gives_the_whole_script_back() {
    let mut panels = presenting(Rig::playing(LATE));
    assert!(panels.shows("By the rules") && panels.shows("Mistake: Judged after turning"));
    (0..3).for_each(|_| press(&mut panels, Action::StepForward));
    assert!(panels.shows("Move 2 of 2") && panels.shows("Here the runs part. Poles are compared"));
    assert!(panels.shows("Only wheel 1 turns. The answer so far is 1."));
    assert!(panels.shows("Wheels 1, 2 turn. The answer so far is 0."));
    panels.click("Try a move");
    assert!(!panels.shows("By the rules"));
    press(&mut panels, Action::Present);
    assert_eq!(panels.state().playback().history().line().moves.len(), 3);
    panels.click("Side by side");
    assert!(panels.shows("The runs first differ after move 2."));
}

#[test]
fn each_lesson_of_the_gallery_has_rules_an_algorithm_mistakes_that_show_and_an_exercise() {
    let lessons = &part("3-gallery").chapters;
    assert_eq!(lessons.len(), 2);
    for lesson in lessons {
        let levels: Vec<_> = lesson.entries.iter().map(|it| it.reading.level().unwrap()).collect();
        let [rules, algorithm, mistakes @ .., exercise] = &levels[..] else {
            panic!("{}", lesson.title)
        };
        assert!(
            !rules.intro.is_empty()
                && algorithm.intro.contains("```")
                && lesson.intro_in("ko") != lesson.intro
        );
        assert!(exercise.solution().is_some() && mistakes.len() >= 3);
        for level in mistakes {
            let runs = Runs::new(&level.board, &level.moves, level.known_mistake().unwrap());
            assert_eq!(runs.parting(), Some(level.moves.len()), "{}", level.title);
            assert_ne!(runs.wrong.unwrap().answer(), level.end().answer(), "{}", level.title);
        }
        let told = slides(&level::to_ron(algorithm), None, true);
        assert!(
            algorithm
                .steps
                .values()
                .all(|own| told.iter().any(|(_, caption)| caption.contains(own)))
        );
    }
}

#[test]
fn the_editor_has_fields_for_the_intro_the_steps_and_the_mistake() {
    let mut rig =
        Rig::at(Desk::with(&[("late.ron", &LATE.replace("judged-after-turning", ""))]).into());
    rig.send(Go::Open(ToOpen::Edit(lodestone::game::navigation::Source::File(
        rig.desk.path("late.ron"),
    ))));
    rig.open_dialog(Dialog::LevelWords);
    let mut panels = rig.with_panels();
    panels.set_size([1280.0, 1400.0].into());
    panels.rest();
    for (field, text) in [("INTRO SLIDES", "# Hello"), ("CAPTION OF STEP 1.1", "Look here.")] {
        panels.click(field);
        panels.event(bevy_egui::egui::Event::Text(text.into()));
        panels.rest();
    }
    panels.click("PRESENT IT BESIDE A MISTAKE");
    panels.click("Wrong teeth");
    let level = panels.state().get::<lodestone::game::view::Workbench>().level().unwrap();
    assert_eq!((&*level.intro, level.step_in("en", 1, 1)), ("# Hello", Some("Look here.")));
    assert_eq!(level.mistake, "wrong-teeth");
}
