//! Opening files and packs, and following them as they change.

use std::fs;

use bevy::{prelude::Entity, window::FileDragAndDrop};
use lodestone::game::{
    attempt::Par,
    base::{Dialog, Screen},
    navigation::{Go, OpenLevel, ToOpen},
    profile::{Library, Records},
    widgets::Refusal,
};

use super::{ARCH, CARRIED, TOWER, rig::Rig};
use crate::common::command::Desk;

fn watching(text: &str) -> Rig {
    let mut rig = Rig::at(Desk::with(&[("level.ron", text)]).into());
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("level.ron"))));
    rig
}

/// Saves as many editors do: to another name, which then takes the file's.
fn save(rig: &mut Rig, text: &str) {
    fs::write(rig.desk.path("new"), text).unwrap();
    fs::rename(rig.desk.path("new"), rig.desk.path("level.ron")).unwrap();
    rig.until("the file is read again", |rig| rig.get::<OpenLevel>().reading.text() == text);
}

#[test]
fn a_save_in_place_or_by_renaming_replays_the_moves_that_still_fit() {
    let mut rig = watching(TOWER);
    rig.play("2 4 1");
    let wider = TOWER.replace(r##""#""##, r##""#x""##).replace(r#""*""#, r#""*.""#);
    fs::write(rig.desk.path("level.ron"), &wider).unwrap();
    rig.until("the board is wider", |rig| rig.board() == ".. *. *. #x");
    assert_eq!(rig.made(), "2 4 1");

    save(&mut rig, &TOWER.replacen(r#""*", "#, "", 1));
    assert_eq!((&*rig.made(), &*rig.board()), ("2", ". * #"));
    rig.assert_in_step();
}

#[test]
fn the_last_good_board_stays_beside_the_error_that_check_prints() {
    let mut rig = watching(TOWER);
    rig.play("2");
    save(&mut rig, &TOWER.replace("Shatter", "Shater"));
    let printed = rig.desk.run(&["check", rig.desk.path("level.ron").to_str().unwrap()]).err;
    assert_eq!(rig.get::<OpenLevel>().report.to_string().trim(), printed.trim());
    assert_eq!(rig.board(), ". * * #");

    let mut panels = rig.with_panels();
    assert!(panels.shows("Shatter") && panels.shows("The last good board stays"));
    save(panels.state_mut(), TOWER);
    panels.rest();
    assert!(!panels.shows("The last good board stays"));
}

#[test]
fn a_stale_solution_only_warns_and_par_is_worked_out_again() {
    let mut rig = watching(TOWER);
    save(&mut rig, &TOWER.replace(r##""#""##, r##""*", "#""##));
    assert!(rig.get::<OpenLevel>().report.to_string().contains(": warning: "));
    rig.until("par is 4", |rig| rig.get::<Par>().moves() == Some(4));
}

#[test]
fn a_pack_plays_past_a_broken_level_and_lists_new_files() {
    let files = [("pack/1.ron", TOWER), ("pack/2.ron", "Level("), ("pack/more/10.ron", CARRIED)];
    let mut rig = Rig::at(Desk::with(&files).into());
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("pack"))));
    assert_eq!(rig.screen(), Screen::Levels);
    rig.send(Go::Open(ToOpen::Continue));
    rig.send(Go::Open(ToOpen::Next));
    assert_eq!(rig.playback().level().title, "Carried");

    fs::write(rig.desk.path("pack/more/11.ron"), ARCH).unwrap();
    let listed =
        |rig: &Rig| rig.get::<Library>().shelves.last().unwrap().pack.all_entries().count();
    rig.until("the new file is listed", |rig| listed(rig) == 4);
}

#[test]
fn a_level_and_its_pack_are_followed_after_their_folder_is_deleted_and_made_again() {
    let mut rig = Rig::at(Desk::with(&[("pack/1.ron", TOWER)]).into());
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("pack"))));
    rig.send(Go::Open(ToOpen::Continue));
    for title in ["Spire", "Turret"] {
        fs::remove_dir_all(rig.desk.path("pack")).unwrap();
        rig.until("the file is missed", |rig| {
            rig.get::<OpenLevel>().report.to_string().contains("cannot read")
        });
        fs::create_dir(rig.desk.path("pack")).unwrap();
        fs::write(rig.desk.path("pack/1.ron"), TOWER.replace("Tower", title)).unwrap();
        rig.until("both are read again", |rig| {
            let mut listed = rig.get::<Library>().shelves.last().unwrap().pack.all_entries();
            rig.playback().level().title == title
                && listed.any(|entry| entry.reading.text().contains(title))
        });
    }
}

/// A write through another name for the file sends no event to the folder that is watched.
#[test]
fn a_change_that_sends_no_event_is_noticed() {
    let mut rig = watching(TOWER);
    let elsewhere = rig.desk.path(".home/twin.ron");
    fs::hard_link(rig.desk.path("level.ron"), &elsewhere).unwrap();
    for title in ["Turret", "Belfries"] {
        fs::write(&elsewhere, TOWER.replace("Tower", title)).unwrap();
        rig.until("the file is read again", |rig| rig.playback().level().title == title);
    }
}

#[test]
fn a_dropped_file_opens_and_joins_the_recent_list() {
    let mut rig = Rig::at(Desk::with(&[("level.ron", TOWER)]).into());
    let path_buf = rig.desk.path("level.ron");
    rig.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    assert_eq!(rig.playback().level().title, "Tower");
    assert_eq!(rig.get::<Records>().recent, [rig.desk.path("level.ron")]);
}

#[test]
fn what_cannot_be_opened_says_why_and_leaves_the_level_as_it_was() {
    let too_wide = format!("1 501\n{}\n0\n", "x".repeat(501));
    for (text, why) in [("Level(", "<pasted>:1:"), (&too_wide, "500 × 500")] {
        let mut rig = Rig::playing(TOWER);
        rig.send(Go::Open(ToOpen::Paste(text.into())));
        assert!(
            rig.dialog() == Dialog::CannotOpen && rig.get::<Refusal>().0.to_string().contains(why)
        );
        assert_eq!(rig.playback().level().title, "Tower");
    }
}
