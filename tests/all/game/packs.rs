//! A player's packs, and an author's view of one.

use std::{
    fs,
    sync::{Arc, Barrier},
};

use egui_kittest::kittest::Queryable;
use lodestone::{
    game::{
        attempt::Pars,
        base::{Look, Screen, Words},
        navigation::{Go, OpenLevel, ToOpen},
        pack_editor::PackEditor,
        profile::{Origin, Records},
        view::Workbench,
    },
    level::Pack,
};

use super::{
    ARCH, TOWER,
    rig::{Panels, Rig},
};
use crate::common::{command::Desk, project};

fn with_a_pack() -> Rig {
    let shielded = fs::read_to_string(project("tests/cases/unsolvable.ron")).unwrap();
    let files = [
        ("pack/1.ron", ARCH),
        ("pack/2.ron", TOWER),
        ("pack/3.ron", "Level("),
        ("pack/4.ron", &shielded),
    ];
    Rig::at(Desk::with(&files).into())
}

fn in_the_workshop() -> Panels {
    let mut rig = with_a_pack();
    rig.send(Go::Open(ToOpen::PackEditor(rig.desk.path("pack/1.ron"))));
    rig.until("each is solved", |rig| rig.get::<Pars>().known.len() == 3);
    let mut panels = rig.with_panels();
    panels.click("Make it a pack");
    panels
}

fn add_chapter(panels: &mut Panels, title: &str) {
    panels.click("New chapter");
    panels.event(bevy_egui::egui::Event::Text(title.into()));
    panels.key_press(bevy_egui::egui::Key::Enter);
    panels.rest();
}

#[test]
fn continue_keeps_the_pack_after_a_restart_and_so_does_a_zip_of_it() {
    for name in ["pack", "pack.zip"] {
        let mut rig = with_a_pack();
        Pack::write_zip(&rig.desk.path("pack"), &rig.desk.path("pack.zip")).unwrap();
        rig.send(Go::Open(ToOpen::Path(rig.desk.path(name))));
        rig.send(Go::Open(ToOpen::Continue));
        let mut rig = rig.restarted();
        assert_eq!(Vec::from_iter(&rig.get::<Records>().packs), [&rig.desk.path(name)]);
        rig.send(Go::Open(ToOpen::Continue));
        rig.send(Go::Open(ToOpen::Next));
        assert_eq!(rig.playback().level().title, "Tower");
        assert!(rig.get::<OpenLevel>().report.is_empty());
    }
}

#[test]
fn a_pack_is_taken_off_the_list_and_its_files_stay() {
    let mut rig = with_a_pack();
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("pack"))));
    rig.send(Go::Map);
    let mut panels = rig.with_panels();
    panels.click("My packs");
    panels.click("Take it off this list; its files stay");
    assert!(panels.state().get::<Records>().packs.is_empty());
    assert!(panels.state().desk.path("pack/1.ron").exists());
}

#[test]
fn each_level_shows_its_par_and_faults() {
    let panels = in_the_workshop();
    for row in [
        "1  Arch: Par 1",
        "2  Tower: Par 3",
        "3.ron: Cannot be played yet · 1 fault",
        "Keystone: Cannot be won",
    ] {
        assert!(panels.shows(row), "{row}");
    }
}

#[test]
fn dead_text_in_a_level_or_a_heading_is_counted_and_shown() {
    let dead = r#"translations: {"kr": (title: "A")}"#;
    let level = format!(r#"(format: 1, title: "Twig", puzzle: Cave(rows: ["x"]), {dead})"#);
    let heading = format!(r#"Pack(format: 1, title: "Twigs", {dead})"#);
    let mut rig = Rig::at(Desk::with(&[("p/1.ron", &level), ("p/pack.ron", &heading)]).into());
    rig.send(Go::Open(ToOpen::PackEditor(rig.desk.path("p"))));
    let mut panels = rig.with_panels();
    for (row, file) in
        [("Twigs: 1 level · 1 fault", "pack.ron"), ("1  Twig: Sandbox · 1 fault", "1.ron")]
    {
        panels.click(row);
        assert!(panels.shows("warning: the game has no such language"));
        assert!(panels.shows(&format!("{file}:1:")));
    }
}

#[test]
fn levels_alike_in_size_and_time_are_seen_to_change_places() {
    let [one, other] = ["Oak", "Elm"].map(|title| TOWER.replace("Tower", title));
    let mut rig = Rig::at(Desk::with(&[("p/01.ron", &one), ("p/02.ron", &other)]).into());
    for name in ["p/01.ron", "p/02.ron"] {
        let file = fs::File::options().write(true).open(rig.desk.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    rig.send(Go::Open(ToOpen::PackEditor(rig.desk.path("p"))));
    rig.until("it is solved", |rig| rig.get::<Pars>().known.len() == 1);
    let mut panels = rig.with_panels();
    panels.click("Make it a pack");
    panels.click("2  Elm: Par 3");
    panels.click("Move it earlier");
    assert!(panels.shows("1  Elm") && panels.shows("2  Oak"));
}

#[test]
fn a_level_is_moved_renamed_removed_brought_back_and_edited() {
    let mut panels = in_the_workshop();
    panels.click("2  Tower: Par 3");
    panels.click("Move it earlier");
    panels.type_into(0, "Spire");
    panels.rest();
    assert!(panels.shows("1  Spire") && panels.shows("2  Arch"));
    panels.click("Remove");
    assert!(panels.shows("1  Arch") && !panels.shows("Spire"));
    panels.click("Bring back what was removed");
    panels.click("Edit");
    assert_eq!(
        (panels.state().screen(), &*panels.state().playback().level().title),
        (Screen::Editor, "Spire")
    );
    panels.click("Back");
    assert!(panels.shows("1  Spire"));
}

#[test]
fn a_pack_is_given_its_words_a_look_and_a_chapter_and_goes_out_as_a_zip() {
    let mut panels = in_the_workshop();
    for (field, words) in ["Arches", "Mind your head.", "Me"].into_iter().enumerate() {
        panels.type_into(field, words);
        panels.rest();
    }
    panels.click(&Look::all()[0].title(&Words::default()));
    add_chapter(&mut panels, "Deep");
    panels.click("Save as zip");
    panels.key_press(bevy_egui::egui::Key::Enter);
    panels.rest();
    let pack = Pack::open(&panels.state().desk.path("pack.zip")).unwrap();
    assert_eq!(
        [&*pack.title, &pack.note, &pack.author, &pack.look],
        ["Arches", "Mind your head.", "Me", &Look::all()[0].name]
    );
    assert_eq!((pack.entries.len(), panels.shows("Deep: ")), (4, true));
    assert!(panels.shows("Taken into the zip: 6") && panels.shows("out of the folder): 0"));
}

#[test]
fn a_file_of_several_cases_opens_as_a_pack() {
    let case = "1\n0 0 1 0 0 1 0 0\n1 0 0 1 1 1 0 1\n0 0 1 0 1 1 0 0\n0 0 1 0 1 1 0 1\n1 1\n";
    let mut rig = Rig::at(Desk::with(&[("input.txt", &format!("2\n{case}{case}"))]).into());
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("input.txt"))));
    rig.send(Go::Open(ToOpen::Continue));
    let mut rig = rig.restarted();
    rig.send(Go::Open(ToOpen::Continue));
    rig.send(Go::Open(ToOpen::Next));
    assert_eq!(
        (&*rig.playback().level().title, &*rig.get::<OpenLevel>().report.to_string()),
        ("Case 2", "")
    );
}

#[test]
fn a_level_moves_on_into_the_next_chapter() {
    let mut panels = in_the_workshop();
    add_chapter(&mut panels, "Deep");
    panels.click_at(panels.get_by_label_contains("4  Keystone").rect().center());
    panels.click("Move it later");
    let pack = Pack::open(&panels.state().desk.path("pack")).unwrap();
    assert_eq!(
        (pack.entries.len(), &*pack.chapters[0].entries[0].reading.draft().unwrap().title),
        (3, "Keystone")
    );
}

const HEADING: (&str, &str) = ("p/pack.ron", "Pack(format: 1, title: \"Mine\")");

/// The pack's view of the folder `p`, once the levels that can be won are solved.
fn viewing(desk: Arc<Desk>, solved: usize) -> Panels {
    let mut rig = Rig::at(desk);
    rig.send(Go::Open(ToOpen::PackEditor(rig.desk.path("p"))));
    rig.until("each is solved", |rig| rig.get::<Pars>().known.len() == solved);
    rig.with_panels()
}

#[test]
fn a_folder_is_not_changed_until_it_is_made_a_pack_and_its_other_files_never() {
    let files = [("p/1.ron", ARCH), ("p/2.ron", TOWER), ("p/0 diary.txt", "Dear diary")];
    let mut panels = viewing(Desk::with(&files).into(), 2);
    let folder = panels.state().desk.path("p");
    for button in ["3  Tower: Par 3", "Move it earlier", "Remove", "New level", "New chapter"] {
        panels.click(button);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);

    for button in ["Make it a pack", "Move it earlier", "3  0 diary.txt: Not a level"] {
        panels.click(button);
    }
    assert!(panels.shows("p: 2 levels") && panels.shows("1  Tower"));
    assert!(panels.query_by_label("Remove").is_none());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
    assert!(files.iter().all(|(name, _)| panels.state().desk.path(name).is_file()));
}

#[test]
fn a_draft_recent_and_continue_follow_a_level_that_moves_and_pass_over_one_that_is_removed() {
    let desk = Desk::with(&[
        HEADING,
        ("p/1.ron", TOWER),
        ("p/deep/1.ron", ARCH),
        (".home/drafts/1.ron", ""),
    ]);
    let (old, new) = (desk.path("p/1.ron"), desk.path("p/deep/1-2.ron"));
    let spire = TOWER.replace("Tower", "Spire");
    let draft = format!("(format: 1, path: Some({old:?}), saved: {TOWER:?}, text: {spire:?})");
    fs::write(desk.path(".home/drafts/1.ron"), draft).unwrap();
    let mut rig = Rig::at(desk.into());
    rig.send(Go::Open(ToOpen::Path(old.clone())));
    let desk = rig.desk.clone();
    drop(rig);

    let mut panels = viewing(desk.clone(), 2);
    let opens = |panels: &Panels| {
        let records = panels.state().get::<Records>();
        (records.to_continue().cloned(), records.recent_files().nth(1).cloned())
    };
    panels.click("1  Tower: Par 3");
    for (button, there) in
        [("Move it later", true), ("Remove", false), ("Bring back what was removed", true)]
    {
        panels.click(button);
        let path = there.then(|| new.clone());
        assert_eq!(opens(&panels), (path.clone().map(Origin::File), path), "{button}");
        let selected = &panels.state().get::<PackEditor>().selected;
        assert_eq!(selected, &if there { new.clone() } else { desk.path("p") });
    }
    let draft = fs::read_to_string(desk.path(".home/drafts/1.ron")).unwrap();
    assert!(draft.contains(&format!("Some({new:?})")), "{draft}");
}

#[test]
fn changes_asked_for_during_a_slow_move_act_on_the_levels_they_were_asked_for() {
    let elm = TOWER.replace("Tower", "Elm");
    let files = [HEADING, ("p/1.ron", ARCH), ("p/2.ron", TOWER), ("p/deep/2.ron", &elm)];
    let mut panels = viewing(Desk::with(&files).into(), 2);
    let (rig, disk) = (panels.state_mut(), Arc::new(Barrier::new(2)));
    let [arch, tower] = ["p/1.ron", "p/2.ron"].map(|name| rig.desk.path(name));
    let slow = disk.clone();
    rig.app.world_mut().resource_mut::<PackEditor>().ask(&tower, move |folder, level| {
        slow.wait();
        folder.shift(level, 1).map(Some)
    });
    rig.app.update();
    let mut editor = rig.app.world_mut().resource_mut::<PackEditor>();
    editor.ask(&tower, |folder, level| folder.retitle(level, "Spire").map(|()| None));
    editor.selected = arch.clone();
    for _twice in 0..2 {
        editor.ask(&arch, |folder, level| folder.remove(level).map(|()| None));
    }
    // Quitting waits for them all.
    disk.wait();
    rig.app.world_mut().write_message(bevy::app::AppExit::Success);
    rig.app.update();
    let pack = Pack::open(&rig.desk.path("p")).unwrap();
    let titles = pack.all_entries().map(|entry| &entry.reading.level().unwrap().title);
    assert!(titles.eq(["Spire", "Elm"]) && rig.notices().is_empty(), "{}", rig.notices());
    assert_eq!(rig.get::<PackEditor>().selected, pack.path);
}

#[test]
fn a_file_of_several_cases_is_arranged_as_one_and_its_cases_are_edited_as_copies() {
    let cases = "1 1\nx\n1\n1\n".repeat(2);
    let mut panels =
        viewing(Desk::with(&[HEADING, ("p/1.ron", ARCH), ("p/two.txt", &cases)]).into(), 1);
    for button in
        ["two.txt: 2 levels", "Move it earlier", "1  Case 1: Sandbox", "New level", "Save", "Back"]
    {
        panels.click(button);
    }
    assert!(
        panels.shows("3  Arch") && panels.shows("4  Untitled") && panels.shows("Mine: Continued")
    );
    panels.click("2  Case 2: Sandbox");
    assert!(panels.query_by_label("Remove").is_none());
    panels.click("Edit");
    assert_eq!(panels.state().get::<Workbench>().path, None);
}

#[test]
fn rows_are_dragged_and_each_change_is_undone_and_redone() {
    let files = [HEADING, ("p/a/1.ron", ARCH), ("p/a/2.ron", TOWER), ("p/b/3.ron", ARCH)];
    let mut panels = viewing(Desk::with(&files).into(), 2);
    let order = |panels: &Panels| {
        let pack = Pack::open(&panels.state().desk.path("p")).unwrap();
        let names = pack.all_entries().map(|entry| entry.path.strip_prefix(&pack.path).unwrap());
        Vec::from_iter(
            names.map(|name| name.with_extension("").to_string_lossy().replace('\\', "/")),
        )
        .join(" ")
    };
    let mut orders = vec![order(&panels)];
    for (row, onto, down, expected) in [
        ("2  Tower", "1  Arch", -10.0, "a/2 a/1 b/3"),
        ("1  Tower", "b: 1 level", 0.0, "a/1 b/2 b/3"),
        ("a: 1 level", "3  Arch", 0.0, "b/2 b/3 a/1"),
    ] {
        let [from, to] = [row, onto].map(|row| panels.get_by_label_contains(row).rect().center());
        panels.drag(from, to + bevy_egui::egui::vec2(0.0, down));
        assert_eq!(order(&panels), expected);
        orders.push(expected.into());
    }
    for (button, expected) in [("Undo", 2), ("Undo", 1), ("Undo", 0), ("Redo", 1)] {
        panels.click(button);
        assert_eq!(order(&panels), orders[expected]);
    }
}

#[test]
fn a_pack_is_translated_and_what_was_typed_in_a_field_is_undone_at_once() {
    let mut panels = viewing(Desk::with(&[HEADING, ("p/1.ron", ARCH)]).into(), 1);
    panels.click("In Korean");
    panels.type_into(0, "광");
    panels.event(bevy_egui::egui::Event::Text("산".into()));
    panels.rest();
    let heading = panels.state().desk.path(HEADING.0);
    let pack = Pack::open_title(&heading).unwrap();
    assert_eq!((&*pack.title, pack.title_in("ko")), ("Mine", "광산"));
    panels.click("Undo");
    assert_eq!(fs::read_to_string(heading).unwrap(), HEADING.1);
}

#[test]
fn a_new_level_is_named_after_its_title_when_it_is_first_saved_and_comes_last() {
    let mut panels = viewing(Desk::with(&[HEADING, ("p/arch.ron", ARCH)]).into(), 1);
    panels.click("New level");
    panels.click_at(
        panels
            .get_by_role_and_label(bevy_egui::egui::accesskit::Role::TextInput, "TITLE")
            .rect()
            .center(),
    );
    panels.event(bevy_egui::egui::Event::Text("The Lift".into()));
    panels.rest();
    panels.click("Save");
    panels.click("Back");
    let file = panels.state().desk.path("p/02-the-lift.ron");
    assert!(file.is_file() && panels.shows("2  The Lift"));
    panels.click("Undo");
    assert!(!file.exists() && !panels.shows("The Lift"));
}

#[test]
fn stale_moves_are_replaced_from_the_packs_view() {
    let stale = TOWER.replace("[2, 2, 2]", "[2, 2]");
    let mut panels = viewing(Desk::with(&[HEADING, ("p/1.ron", &stale)]).into(), 1);
    panels.click("1  Tower: Par 3 · 1 fault");
    panels.click("Use these moves");
    assert!(panels.query_by_label("1  Tower: Par 3").is_some() && !panels.shows("no longer win"));
}

#[test]
fn a_pack_of_chapters_shows_its_note_and_its_author() {
    let heading = r#"Pack(format: 3, title: "Mine", note: "Mind your head.", author: "Me")"#;
    let mut rig = Rig::at(Desk::with(&[("p/pack.ron", heading), ("p/a/1.ron", ARCH)]).into());
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("p"))));
    let panels = rig.with_panels();
    assert!(panels.shows("Mind your head.") && panels.shows("y Me"));
}
