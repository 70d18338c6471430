//! What the player finds on starting the game again.

use std::fs;

use lodestone::{
    game::{
        base::{Action, Language, ThemeName},
        playback::Command,
        profile::{Records, Settings},
        screens::{Go, editor::DRAFT},
    },
    sim::Aid,
};

use super::{CARRIED, TOWER, rig::Rig};
use crate::common::{command::Desk, project};

fn stars_of(rig: &mut Rig, text: &str) -> u8 {
    rig.open(text);
    rig.stars()
}

#[test]
fn continue_resumes_the_attempt_with_its_history() {
    let mut rig = Rig::playing(TOWER);
    rig.play("1");
    rig.send(Action::Restart);
    rig.play("2 1");
    rig.send(Action::Undo);

    let mut rig = rig.restarted();
    rig.send(Go::Continue);
    let mut after = |action| {
        rig.send(action);
        rig.settle();
        rig.made()
    };
    use Action::{Redo, Undo};
    assert_eq!([Redo, Undo, Undo, Undo].map(&mut after), ["2 1", "2", "", "1"]);
}

#[test]
fn a_win_is_saved_before_its_animation_ends() {
    let mut rig = Rig::playing(CARRIED);
    rig.begin("1ccw");
    assert_eq!(stars_of(&mut rig.restarted(), CARRIED), 3);
}

#[test]
fn frames_go_on_while_a_save_waits_and_quitting_straight_after_a_win_keeps_it() {
    let mut rig = Rig::playing(CARRIED);
    let (file, lock) = (rig.desk.path(".home/progress.ron"), rig.desk.path(".home/progress.lock"));
    let lock = fs::File::create(lock).unwrap();
    lock.lock().unwrap();
    let winning = rig.playback().level().moves[0];
    rig.app.world_mut().write_message(Command::Move(winning));
    rig.app.update();
    assert!(rig.stars() == 3 && !fs::read_to_string(&file).unwrap().contains("stars: 3"));

    drop(lock);
    rig.app.world_mut().write_message(Go::Quit);
    while rig.app.should_exit().is_none() {
        rig.app.update();
    }
    assert!(fs::read_to_string(&file).unwrap().contains("stars: 3"));
}

#[test]
fn stars_follow_the_puzzle_and_not_its_name() {
    let mut rig = Rig::playing(TOWER);
    rig.play("2 2 2");
    assert_eq!(
        stars_of(&mut rig, &TOWER.replace("Tower", "Spire").replace(", moves: [2, 2, 2]", "")),
        3
    );
    assert_eq!(stars_of(&mut rig, &TOWER.replace('#', "x")), 0);
    assert_eq!(stars_of(&mut rig, &TOWER.replace("Shatter", "Flatten(1)")), 0);
    assert_eq!(stars_of(&mut rig, &TOWER.replace("goal", "first: Right, goal")), 0);
}

#[test]
fn two_copies_of_the_game_keep_each_others_stars() {
    let mut one = Rig::playing(TOWER);
    let mut other = Rig::at(one.desk.clone());
    other.open(CARRIED);
    one.play("2 2 2");
    other.play("1ccw");
    other.open(TOWER);
    other.play("1 1 1 2 2 2");
    one.send(Action::Restart);
    one.play("1");

    let mut rig = one.restarted();
    assert_eq!([stars_of(&mut rig, TOWER), stars_of(&mut rig, CARRIED)], [3, 3]);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_the_player_is_told() {
    for name in ["progress", "settings"] {
        for (text, why) in
            [("(format: 1, lev", "damaged"), ("", "damaged"), ("(format: 99, more: [])", "newer")]
        {
            let (file, taken) = (format!(".home/{name}.ron"), format!(".home/{name}.{why}-1.ron"));
            let mut rig = Rig::at(Desk::with(&[(&file, text), (&taken, "earlier")]).into());
            rig.open(CARRIED);
            rig.play("1ccw");

            let aside = format!("{name}.{why}-2.ron");
            assert!(rig.notices().contains(&aside), "{}", rig.notices());
            let read = |name: &str| fs::read_to_string(rig.desk.path(name)).unwrap();
            assert_eq!([read(&format!(".home/{aside}")), read(&taken)], [text, "earlier"]);
            assert_eq!(stars_of(&mut rig.restarted(), CARRIED), 3);
        }
    }
}

#[test]
fn a_read_only_save_is_reported_once_and_written_when_it_can_be() {
    let mut rig = Rig::playing(TOWER);
    let file = rig.desk.path(".home/progress.ron");
    let writable = fs::metadata(&file).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&file, read_only).unwrap();
    rig.play("2 2 2");
    assert_eq!((rig.notices().matches("read-only").count(), rig.stars()), (1, 3));

    fs::set_permissions(&file, writable).unwrap();
    rig.send(Go::Quit);
    assert_eq!(stars_of(&mut rig.restarted(), TOWER), 3);
}

#[test]
fn settings_are_kept() {
    let mut rig = Rig::new();
    rig.settings().theme = ThemeName::Light;
    rig.settings().keys.bind(Action::Throw, "T");
    rig.send(Action::Mute);
    let chosen = rig.settings().clone();
    assert!(chosen.muted);
    assert_eq!(*rig.restarted().get::<Settings>(), chosen);
}

#[test]
fn settings_are_written_in_the_lowest_format_that_holds_them_and_format_2_opens_whole() {
    let mut rig = Rig::playing(TOWER);
    let written = |rig: &Rig| fs::read_to_string(rig.desk.path(".home/settings.ron")).unwrap();
    for (action, format) in [(Action::Mute, 1), (Action::Tools, 2), (Action::Tools, 1)] {
        rig.send(action);
        assert!(
            written(&rig).contains(&format!("format: {format},"))
                && written(&rig).contains("tools") == (format == 2)
        );
    }

    let fixture = fs::read_to_string(project("tests/fixtures/format-2/home/settings.ron")).unwrap();
    let settings =
        Rig::at(Desk::with(&[(".home/settings.ron", &fixture)]).into()).settings().clone();
    assert!(settings.tools && settings.no_ghosts && settings.keys.key(Action::Tools) == "B");
}

const SAVES: [&str; 3] = ["progress.ron", "settings.ron", "drafts/1.ron"];

/// A game that starts on the saves of format 1, each as `rewritten` gives it.
fn with_saves(mut rewritten: impl FnMut(&str) -> Vec<u8>) -> Rig {
    let desk = Desk::with(&[(".home/drafts/1.ron", "")]);
    for name in SAVES {
        let text = fs::read_to_string(project("tests/fixtures/format-1/home").join(name)).unwrap();
        fs::write(desk.path(".home").join(name), rewritten(&text)).unwrap();
    }
    Rig::at(desk.into())
}

#[test]
fn saves_that_an_editor_has_given_a_byte_order_mark_open_whole() {
    let encodings: [fn(&str) -> Vec<u8>; 2] =
        [|text| text.into(), |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect()];
    for encode in encodings {
        let mut rig = with_saves(|text| encode(&format!("\u{feff}{text}").replace('\n', "\r\n")));
        assert!(rig.dialog().is(DRAFT) && rig.get::<Records>().recent.len() == 1);
        assert_eq!(rig.settings().ui_scale, 125);
    }
}

#[test]
fn saves_with_wild_numbers_in_them_start_a_game_that_plays() {
    let gears = fs::read_to_string(project("tests/fixtures/format-1/pack/2-gears/gears.ron"));
    let (gears, mut rng) = (gears.unwrap(), fastrand::Rng::with_seed(4));
    for _ in 0..16 {
        let mut rig = with_saves(|text| {
            // Digits that start a value, so that most such files still parse and keep their keys.
            let starts = text.match_indices([' ', '"', ':']).map(|(at, _)| at + 1);
            let digits = starts.filter(|&at| text[at..].starts_with(|c: char| c.is_ascii_digit()));
            let at = rng.choice(digits.collect::<Vec<_>>()).unwrap();
            let number = rng.choice(["0", "9", "255", "655", "18446744073709551615"]).unwrap();
            [&text[..at], number, &text[at + 1..]].concat().into()
        });
        rig.open(&gears);
        [Command::Undo, Command::Redo, Command::Finish].into_iter().for_each(|it| rig.send(it));
        rig.assert_in_step();
    }
}

#[test]
fn saves_of_format_1_open_whole() {
    let fixture =
        |name: &str| fs::read_to_string(project("tests/fixtures/format-1").join(name)).unwrap();
    let mut rig = with_saves(|text| text.into());
    assert!(rig.dialog().is(DRAFT));

    let settings = rig.settings().clone();
    assert_eq!((settings.language, settings.theme), (Some(Language::Korean), ThemeName::Contrast));
    assert_eq!((settings.ui_scale, settings.keys.key(Action::Throw)), (125, "T"));
    assert_eq!(
        (settings.keys.action("T"), settings.keys.key(Action::Tools)),
        (Some(Action::Throw), "")
    );
    assert_eq!(rig.get::<Records>().recent.len(), 1);
    assert_eq!(stars_of(&mut rig, &fixture("pack/1-cave.ron")), 3);
    assert_eq!(stars_of(&mut rig, &fixture("pack/2-gears/gears.ron")), 2);
    let history = rig.playback().history();
    assert_eq!((history.lines().count(), history.line().aid), (2, Aid::Hint));
    assert_eq!(rig.made(), "1cw");
}
