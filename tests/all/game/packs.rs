//! A player's packs, and an author's view of one.

use std::fs;

use egui_kittest::kittest::Queryable;
use lodestone::{
    game::{
        base::{Look, Screen, Words},
        profile::Records,
        screens::{Go, play::OpenLevel, workshop::Pars},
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
    rig.send(Go::Workshop(rig.desk.path("pack/1.ron")));
    rig.until("each is solved", |rig| rig.get::<Pars>().known.len() == 3);
    rig.with_panels()
}

#[test]
fn continue_keeps_the_pack_after_a_restart_and_so_does_a_zip_of_it() {
    for name in ["pack", "pack.zip"] {
        let mut rig = with_a_pack();
        Pack::write_zip(&rig.desk.path("pack"), &rig.desk.path("pack.zip")).unwrap();
        rig.send(Go::Path(rig.desk.path(name)));
        rig.send(Go::Continue);
        let mut rig = rig.restarted();
        assert_eq!(Vec::from_iter(&rig.get::<Records>().packs), [&rig.desk.path(name)]);
        rig.send(Go::Continue);
        rig.send(Go::Next);
        assert_eq!(rig.playback().level().title, "Tower");
        assert_eq!(rig.get::<OpenLevel>().report, "");
    }
}

#[test]
fn a_pack_is_taken_off_the_list_and_its_files_stay() {
    let mut rig = with_a_pack();
    rig.send(Go::Path(rig.desk.path("pack")));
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
    rig.send(Go::Workshop(rig.desk.path("p")));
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
    rig.send(Go::Workshop(rig.desk.path("p")));
    rig.until("it is solved", |rig| rig.get::<Pars>().known.len() == 1);
    let mut panels = rig.with_panels();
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
    panels.click("New chapter");
    panels.click("Save as zip");
    panels.key_press(bevy_egui::egui::Key::Enter);
    panels.rest();
    let pack = Pack::open(&panels.state().desk.path("pack.zip")).unwrap();
    assert_eq!(
        [&*pack.title, &pack.note, &pack.author, &pack.look],
        ["Arches", "Mind your head.", "Me", &Look::all()[0].name]
    );
    assert_eq!((pack.entries.len(), pack.chapters[0].entries.len()), (4, 1));
}

#[test]
fn a_file_of_several_cases_opens_as_a_pack() {
    let case = "1\n0 0 1 0 0 1 0 0\n1 0 0 1 1 1 0 1\n0 0 1 0 1 1 0 0\n0 0 1 0 1 1 0 1\n1 1\n";
    let mut rig = Rig::at(Desk::with(&[("input.txt", &format!("2\n{case}{case}"))]).into());
    rig.send(Go::Path(rig.desk.path("input.txt")));
    rig.send(Go::Continue);
    let mut rig = rig.restarted();
    rig.send(Go::Continue);
    rig.send(Go::Next);
    assert_eq!((&*rig.playback().level().title, &*rig.get::<OpenLevel>().report), ("Case 2", ""));
}

#[test]
fn a_level_moves_on_into_the_next_chapter() {
    let mut panels = in_the_workshop();
    panels.click("New chapter");
    panels.click_at(panels.get_by_label_contains("4  Keystone").rect().center());
    panels.click("Move it later");
    let pack = Pack::open(&panels.state().desk.path("pack")).unwrap();
    assert_eq!(
        (pack.entries.len(), &*pack.chapters[0].entries[0].reading.draft().unwrap().title),
        (3, "Keystone")
    );
}
