//! The editor: drawing, the solver's word, and that no work is lost.

use std::fs;

use bevy::prelude::*;
use lodestone::{
    edit::Edit,
    game::{
        base::{Action, Dialog, Screen},
        editor::{Analysis, Request},
        navigation::{Go, Source, ToOpen},
        puzzles::gears::LAMP,
        scene::wheels::TOOTH_REACH,
        view::Workbench,
    },
};

use super::{
    CARRIED, TOWER,
    rig::{FRAME, Panels, Rig, eventually},
};
use crate::common::command::Desk;

pub fn editing(text: &str) -> Rig {
    let mut rig = Rig::at(Desk::with(&[("level.ron", text)]).into());
    rig.send(Go::Open(ToOpen::Edit(Source::File(rig.desk.path("level.ron")))));
    graded(&mut rig);
    rig
}

fn graded(rig: &mut Rig) {
    rig.until("the solver is done", |rig| !rig.get::<Analysis>().is_pending());
}

fn retitle(rig: &mut Rig) {
    rig.app.world_mut().resource_mut::<Workbench>().document.apply(&Edit::Title("Spire".into()));
    rig.frame(FRAME);
}

pub fn text(rig: &Rig) -> &str {
    rig.get::<Workbench>().document.text()
}

fn file(rig: &Rig) -> String {
    fs::read_to_string(rig.desk.path("level.ron")).unwrap()
}

/// Whether the solver, once done, says this.
pub fn says(panels: &mut Panels, words: &str) -> bool {
    graded(panels.state_mut());
    panels.rest();
    panels.shows(words)
}

const EMPTY: &str =
    r#"(format: 1, title: "A", puzzle: Cave(rows: ["...", "...", "..."], goal: Shatter))"#;

#[test]
fn a_cave_is_drawn_settled_graded_and_undone_a_stroke_at_a_time() {
    let mut panels = editing(EMPTY).with_panels();
    panels.drag(panels.cell(0, 2), panels.cell(2, 2));
    assert!(panels.state().board() == "... xxx ..." && says(&mut panels, "Some tiles are loose"));
    panels.click("Let them fall");
    panels.click("Gem");
    panels.click_at(panels.cell(1, 1));
    assert!(says(&mut panels, "Solvable, par 3") && panels.shows("shortest solutions"));
    assert!(text(panels.state()).contains(r#"["...", "...", "x*x"]"#));
    for board in ["... ... xxx", "... xxx ...", "... ... ..."] {
        panels.click("Undo");
        assert_eq!(panels.state().board(), board);
    }
    panels.state_mut().assert_in_step();
}

#[test]
fn the_rectangle_fill_select_mirror_and_resize_tools_work_on_the_board() {
    let mut panels = editing(EMPTY).with_panels();
    let mut work = |tools: &[&str], from: (usize, usize), to: (usize, usize)| {
        tools.iter().for_each(|tool| panels.click(tool));
        panels.drag(panels.cell(from.0, from.1), panels.cell(to.0, to.1));
        panels.state().board()
    };
    assert_eq!(work(&["Rectangle"], (0, 1), (1, 2)), "... xx. xx.");
    assert_eq!(work(&["Fill", "Iron"], (0, 1), (0, 1)), "... ##. ##.");
    work(&["Select and move"], (0, 2), (1, 2));
    assert_eq!(work(&[], (0, 2), (1, 3)), ".## ... ##.");
    panels.click("Add a column on the left");
    panels.click("Mirror the selection, or the whole cave");
    assert_eq!(panels.state().board(), "##.. .... .##.");
}

#[test]
fn goals_are_set_on_the_board() {
    let mut panels = editing(TOWER).with_panels();
    panels.click("Flatten");
    panels.drag(panels.on_board(vec2(0.5, 2.0)), panels.on_board(vec2(0.5, 3.1)));
    assert!(text(panels.state()).contains("Flatten(3)"));
    panels.click("Shape");
    panels.drag(panels.cell(0, 4), panels.cell(0, 3));
    assert!(says(&mut panels, "Solvable, par 2"));
}

#[test]
fn a_click_flips_a_tooth_switches_a_crank_or_changes_a_lamp() {
    let mut panels = editing(CARRIED).with_panels();
    for at in [Vec2::NEG_Y * TOOTH_REACH, vec2(2.12, 0.0), LAMP] {
        panels.click_at(panels.on_board(at));
    }
    let text = text(panels.state());
    assert!(text.contains("NNSNSNNN") && text.contains(r#"Top("SS")"#), "{text}");
    assert!(!text.contains("cranks: [1]"), "{text}");
}

#[test]
fn played_moves_become_the_goal_or_the_script() {
    for (button, expected) in [("Make this the goal", "Shape("), ("Record as script", "moves: [2]")]
    {
        let mut rig = editing(TOWER);
        rig.send(Action::Swap);
        rig.play("2");
        let mut panels = rig.with_panels();
        panels.click(button);
        assert!(
            text(panels.state()).contains(expected) && !text(panels.state()).contains("Shatter")
        );
        assert_eq!(panels.state().board(), "* * * #");
    }
}

#[test]
fn the_board_follows_the_text_and_keeps_the_last_that_could_be_read() {
    let mut panels = editing(TOWER).with_panels();
    for text in [TOWER.replace('#', "x"), TOWER.replace('#', "?")] {
        panels.state_mut().app.world_mut().resource_mut::<Workbench>().document.set_text(&text);
        panels.rest();
        assert_eq!(panels.state().board(), "* * * x");
    }
    assert!(panels.shows("level.ron:2:"));
}

#[test]
fn saving_writes_a_shortest_solution_unless_the_file_has_moves_of_its_own() {
    let commented = |moves: &str| format!("// Mine.\n{}", TOWER.replace("[2, 2, 2]", moves));
    for own in ["[4, 3, 2]", "[2, 2, 2]", "[1, 2, 2, 2]", "[]"] {
        let mut rig = editing(&commented(own));
        rig.send(Request::Save(None));
        assert_eq!(file(&rig) == commented(own), own != "[]", "{own}");
        assert!(rig.get::<Workbench>().level().unwrap().solution().is_some());
        assert!(!rig.get::<Workbench>().document.can_undo());
        assert!(file(&rig).starts_with("// Mine.\n"));
    }
}

#[test]
fn an_unfinished_level_is_saved_and_opens_again() {
    let mut rig = editing(&TOWER.replace('#', "."));
    retitle(&mut rig);
    rig.send(Request::Save(Some(Go::Title)));
    assert_eq!(rig.screen(), Screen::Title);
    assert_eq!(editing(&file(&rig)).playback().level().title, "Spire");
}

#[test]
fn closing_with_unsaved_work_asks_first() {
    let mut rig = editing(TOWER);
    retitle(&mut rig);
    rig.send(bevy::window::WindowCloseRequested { window: Entity::PLACEHOLDER });
    assert!(rig.dialog() == Dialog::Unsaved && rig.app.should_exit().is_none());
    let mut panels = rig.with_panels();
    for button in ["Cancel", "Back", "Discard"] {
        panels.click(button);
    }
    assert_eq!((panels.state().screen(), &*file(panels.state())), (Screen::Title, TOWER));
    assert!(!Rig::at(panels.state().desk.clone()).dialog().is_open());
}

#[test]
fn a_draft_survives_a_kill_in_its_encoding_but_is_not_offered_while_its_editor_is_open() {
    let utf16 = |text: &str| -> Vec<u8> {
        ["\u{feff}", text].concat().encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let mut rig = Rig::at(Desk::with(&[("wide.ron", "")]).into());
    fs::write(rig.desk.path("wide.ron"), utf16(TOWER)).unwrap();
    rig.send(Go::Open(ToOpen::Edit(Source::File(rig.desk.path("wide.ron")))));
    graded(&mut rig);
    retitle(&mut rig);
    assert!(!Rig::at(rig.desk.clone()).dialog().is_open());
    let desk = rig.desk.clone();
    drop(rig);
    // A process that another test is starting may hold a copy of the lock for a moment.
    let mut offered = None;
    eventually("it is offered", || {
        offered = Some(Rig::at(desk.clone())).filter(|rig| rig.dialog() == Dialog::Draft);
        offered.is_some()
    });
    let mut panels = offered.unwrap().with_panels();
    panels.click("Recover");
    panels.click("Save");
    assert_eq!(fs::read(desk.path("wide.ron")).unwrap(), utf16(&TOWER.replace("Tower", "Spire")));
    assert_eq!(fs::read_dir(desk.path(".home/drafts")).unwrap().count(), 0);
}

#[test]
fn a_file_changed_by_another_program_is_not_overwritten_unasked() {
    let (ours, theirs) = (TOWER.replace("Tower", "Spire"), TOWER.replace("Tower", "Theirs"));
    for (answer, kept) in [("Overwrite", &ours), ("Load its version", &theirs)] {
        let mut rig = editing(TOWER);
        retitle(&mut rig);
        fs::write(rig.desk.path("level.ron"), &theirs).unwrap();
        rig.send(Request::Save(None));
        assert_eq!(file(&rig), theirs);
        let mut panels = rig.with_panels();
        panels.click(answer);
        assert_eq!([&*file(panels.state()), text(panels.state())], [kept; 2]);
        let backup = fs::read_to_string(panels.state().desk.path("level.ron.bak")).ok();
        assert_eq!(backup.as_ref(), (answer == "Overwrite").then_some(&theirs));
    }
}

#[test]
fn switching_to_the_other_puzzle_and_back_keeps_the_drawing() {
    let mut panels = editing(TOWER).with_panels();
    let before = panels.state().playback().level().clone();
    panels.click("Gears");
    assert!(text(panels.state()).contains("wheels"));
    panels.click("Cave");
    assert_eq!(*panels.state().playback().level(), before);
}

#[test]
fn escape_ends_a_test_before_it_leaves_the_editor() {
    let mut rig = editing(TOWER);
    rig.send(Action::Swap);
    rig.play("2");
    rig.send(Action::Back);
    assert_eq!((rig.screen(), &*rig.board()), (Screen::Editor, "* * * #"));
    rig.send(Action::Back);
    assert_eq!(rig.screen(), Screen::Title);
}

#[test]
fn save_as_starts_beside_the_file_and_gives_the_name_one_ending() {
    for (typed, saved) in [("new", "new.ron"), ("new.ron.ron", "new.ron"), ("level", "level")] {
        let mut panels = editing(TOWER).with_panels();
        panels.click("Save as");
        panels.type_into(4, typed);
        panels.key_press(bevy_egui::egui::Key::Enter);
        panels.rest();
        assert!(panels.state().desk.path(saved).exists(), "{typed}");
        assert_eq!(panels.state().get::<Workbench>().document.reading().name(), saved);
    }
}

#[test]
fn long_text_is_edited_a_part_at_a_time_and_nothing_outside_that_part_changes() {
    let long = format!("{}{TOWER}", "// 굴 and more words\n".repeat(745));
    let mut panels = editing(&long).with_panels();
    assert!(panels.shows("Part 1 of 2"));
    panels.click("Next part");
    panels.type_into(3, &TOWER.replace("Tower", "Spire"));
    let (kept, typed) = text(panels.state()).split_once("Level(").unwrap();
    assert!(long.starts_with(kept) && kept.len() > 16_000 && typed.contains("Spire"));
    assert_eq!(panels.state().playback().level().title, "Spire");
}

#[test]
fn a_huge_note_is_clipped_on_screen_and_saved_whole() {
    let noted = TOWER.replace("puzzle", &format!("note: \"{}\", puzzle", "word ".repeat(40_000)));
    let mut panels = editing(&noted).with_panels();
    assert!(panels.shows("change it in the text"));
    panels.type_into(0, "Spire");
    panels.click("Save");
    assert!(file(panels.state()) == noted.replace("Tower", "Spire"));
}

#[test]
fn while_par_is_unproved_the_editor_gives_both_bounds_and_saves_no_solution() {
    let large = fs::read_to_string(crate::common::project("tests/reach/cave-03.ron")).unwrap();
    let mut rig = Rig::at(Desk::with(&[("level.ron", &large)]).into());
    rig.send(Go::Open(ToOpen::Edit(Source::File(rig.desk.path("level.ron")))));
    rig.until("a win is found", |rig| rig.get::<Analysis>().bounds.best.is_some());
    rig.send(Request::Save(None));
    assert_eq!(file(&rig), large);
    assert!(rig.with_panels().shows("; par is at least"));
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let mut rig = editing(TOWER);
    retitle(&mut rig);
    rig.send(Request::SaveAs(rig.desk.path("no such folder/level.ron")));
    assert!(rig.notices().contains("Cannot save") && rig.notices().contains("no such folder"));
    assert!(rig.get::<Workbench>().is_dirty() && text(&rig).contains("Spire"));
}
