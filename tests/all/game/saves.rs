//! What the player finds on starting the game again.

use std::fs;

use lodestone::{
    game::{
        base::{Action, Dialog, Language, ThemeName},
        navigation::{Go, ToOpen},
        playback::{Command, Play},
        profile::{Records, Settings},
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
    rig.send(Go::Open(ToOpen::Continue));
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
    rig.app.world_mut().write_message(Command::Play(Play::Move(winning)));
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
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    for name in ["progress", "settings"] {
        for text in ["(format: 1, lev", ""] {
            let (file, taken) =
                (format!(".home/{name}.ron"), format!(".home/{name}.damaged-1.ron"));
            let mut rig = Rig::at(Desk::with(&[(&file, text), (&taken, "earlier")]).into());
            rig.open(CARRIED);
            rig.play("1ccw");

            let aside = format!("{name}.damaged-2.ron");
            assert!(rig.notices().contains(&aside), "{}", rig.notices());
            let read = |name: &str| fs::read_to_string(rig.desk.path(name)).unwrap();
            assert_eq!([read(&format!(".home/{aside}")), read(&taken)], [text, "earlier"]);
            assert_eq!(stars_of(&mut rig.restarted(), CARRIED), 3);
        }
    }
}

fn fixture(name: &str) -> String {
    fs::read_to_string(project("tests/fixtures").join(name)).unwrap()
}

#[test]
fn a_newer_save_stays_in_place_and_what_is_won_beside_it_is_merged_in_once_it_can_be_read() {
    let (newer, files) = ("(format: 99, more: [])", [".home/progress.ron", ".home/settings.ron"]);
    let mut rig = Rig::at(Desk::with(&files.map(|file| (file, newer))).into());
    rig.open(CARRIED);
    rig.play("1ccw");
    rig.send(Action::Mute);
    assert!(rig.notices().contains("left as it is"), "{}", rig.notices());
    let mut rig = rig.restarted();
    assert!(stars_of(&mut rig, CARRIED) == 3 && rig.settings().muted);

    let desk = rig.desk.clone();
    drop(rig);
    for file in files {
        assert_eq!(fs::read_to_string(desk.path(file)).unwrap(), newer);
        fs::write(desk.path(file), fixture(&file.replace(".home", "format-1/home"))).unwrap();
    }
    let mut rig = Rig::at(desk).restarted();
    assert_eq!((rig.settings().muted, rig.settings().ui_scale), (true, 125));
    assert_eq!(stars_of(&mut rig, CARRIED), 3);
    assert_eq!(stars_of(&mut rig, &fixture("format-1/pack/1-cave.ron")), 3);
}

#[test]
fn saves_that_an_older_copy_renamed_as_newer_are_merged_back_once() {
    let mut rig = Rig::playing(TOWER);
    rig.play("2 2 2");
    for (name, text) in [
        ("progress.newer-1.ron", fixture("format-2/home/progress.ron")),
        ("progress.newer-2.ron", "(format: 99)".into()),
        ("settings.newer-1.ron", fixture("format-3/home/settings.ron")),
    ] {
        fs::write(rig.desk.path(".home").join(name), text).unwrap();
    }
    let mut rig = rig.restarted();
    assert!(!rig.settings().ghosts && rig.desk.path(".home/progress.newer-2.ron").exists());
    rig.settings().ghosts = true;
    rig.send(Action::Mute);
    let mut rig = rig.restarted();
    assert!(rig.settings().ghosts && rig.settings().tools);
    assert_eq!(stars_of(&mut rig, TOWER), 3);
    assert_eq!(stars_of(&mut rig, &fixture("format-1/pack/1-cave.ron")), 3);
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
fn settings_of_formats_2_and_3_open_whole_and_are_written_in_format_3() {
    for format in [2, 3] {
        let text = fixture(&format!("format-{format}/home/settings.ron"));
        let mut rig = Rig::at(Desk::with(&[(".home/settings.ron", &text)]).into());
        let settings = rig.settings().clone();
        assert!(settings.tools && !settings.ghosts && settings.keys.key(Action::Tools) == "B");
        rig.send(Action::Mute);
        let written = fs::read_to_string(rig.desk.path(".home/settings.ron")).unwrap();
        let expected = fixture("format-3/home/settings.ron").replace("muted: false", "muted: true");
        assert!(written.lines().eq(expected.lines()), "{written}");
    }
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
        assert!(rig.dialog() == Dialog::Draft && rig.get::<Records>().recent.len() == 1);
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
        [Command::Play(Play::Undo), Command::Play(Play::Redo), Command::Play(Play::Finish)]
            .into_iter()
            .for_each(|it| rig.send(it));
        rig.assert_in_step();
    }
}

#[test]
fn saves_of_format_1_open_whole() {
    let fixture = |name: &str| fixture(&format!("format-1/{name}"));
    let mut rig = with_saves(|text| text.into());
    assert!(rig.dialog() == Dialog::Draft);

    let settings = rig.settings().clone();
    assert_eq!((settings.language, settings.theme), (Some(Language::Korean), ThemeName::Contrast));
    assert!(settings.ghosts);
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

/// Its seed no longer gives this level, but the save holds the level itself.
#[test]
fn an_endless_attempt_from_an_earlier_release_resumes() {
    let saved =
        fs::read_to_string(project("tests/fixtures/format-2/endless/progress.ron")).unwrap();
    let mut rig = Rig::at(Desk::with(&[(".home/progress.ron", &saved)]).into());
    rig.send(Go::Open(ToOpen::Continue));
    assert_eq!(rig.made(), "5 1");
    rig.play("6 1 3");
    assert_eq!(rig.stars(), 3);
}
