//! Drawing by keys, the clipboard, a level's words, and the ways into and out of the editor.

use std::fs;

use bevy_egui::egui;

use lodestone::game::{
    base::{Action, Action::*, Screen},
    editor::Request,
    navigation::{Go, Source, ToOpen},
};

use super::{
    ARCH, CARRIED, TOWER,
    editor::{editing, text},
    rig::Rig,
};
use crate::common::command::Desk;

const EMPTY: &str =
    r#"Level(format: 1, title: "Empty", puzzle: Cave(rows: ["...", "...", "..."]))"#;

fn keyed(text: &str, keys: &[Action]) -> Rig {
    let mut rig = editing(text);
    for &key in keys {
        rig.send(key);
        rig.settle();
    }
    rig
}

#[test]
fn the_keys_alone_draw_with_the_pen_and_the_rectangle_and_mirror() {
    let rectangle = [Up, Number(6), Throw, Right, Up, Throw];
    assert_eq!(keyed(EMPTY, &rectangle).board(), "... xx. xx.");
    let gem = [&rectangle[..], &[Number(5), Number(2), Up, Up, Throw, Number(10)]].concat();
    assert_eq!(keyed(EMPTY, &gem).board(), ".*. .xx .xx");
    assert_eq!(keyed(EMPTY, &[&gem[..], &[Undo, Undo, Undo]].concat()).board(), "... ... ...");
}

#[test]
fn the_keys_alone_place_and_set_wheels() {
    let machine = keyed(EMPTY, &[Up, Number(9), Throw, Throw, TurnCw]);
    assert_eq!(machine.board(), "... ... 1.. 01010000");
    let train = keyed(CARRIED, &[Right, Number(1), Throw]);
    assert!(text(&train).contains("SNNNNNNS") && !text(&train).contains("cranks: [1]"));
}

#[test]
fn a_copy_is_pasted_into_another_level_and_rows_and_columns_come_and_go_anywhere() {
    let mut panels = editing(ARCH).with_panels();
    panels.click("Select and move");
    panels.drag(panels.cell(1, 4), panels.cell(3, 4));
    panels.click("Copy");
    panels
        .state_mut()
        .send(Go::Open(ToOpen::Edit(Source::Copy(lodestone::level::read("", EMPTY).into()))));
    panels.rest();
    panels.click("Select and move");
    panels.click_at(panels.cell(0, 1));
    for (button, board) in [
        ("Paste", "... ... xx*"),
        ("Add a row above", "... ... ... xx*"),
        ("Cut", "... ... ... ..."),
        ("Delete rows", "... ... ..."),
    ] {
        panels.click(button);
        assert_eq!(panels.state().board(), board, "{button}");
    }
}

#[test]
fn pasted_text_is_laid_on_the_board_or_refused_with_the_reason() {
    let mut panels = editing(EMPTY).with_panels();
    for pasted in ["hello\n", "x.\n##\n"] {
        let (key, modifiers) = (egui::Key::V, egui::Modifiers::COMMAND);
        let keys =
            egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        panels.input_mut().events.extend([keys, egui::Event::Paste(pasted.into())]);
        panels.step();
        assert!(panels.state().notices().contains("not part of a board"));
        panels.rest();
    }
    assert_eq!(panels.state().board(), "x.. ##. ...");
}

#[test]
fn the_author_captions_and_translations_are_typed_in_a_dialog() {
    let mut panels = editing(TOWER).with_panels();
    panels.set_size([1280.0, 1200.0].into());
    panels.rest();
    panels.click("Captions and translations");
    panels.type_into(4, "Me");
    panels.type_into(9, "One down.");
    panels.click("In Korean");
    panels.type_into(4, "탑");
    let level = panels.state().playback().level().clone();
    assert_eq!(
        (&*level.author, &*level.captions[&1], level.title_in("ko")),
        ("Me", "One down.", "탑")
    );
}

#[test]
fn edit_opens_a_levels_own_file_and_comes_back_to_the_attempt() {
    let mut rig = Rig::at(Desk::with(&[("tower.ron", TOWER)]).into());
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("tower.ron"))));
    rig.play("2");
    rig.send(Back);
    let mut panels = rig.with_panels();
    panels.click("Edit");
    panels.click("Gem");
    panels.click_at(panels.cell(0, 1));
    panels.click("Save");
    panels.click("Back");
    let rig = panels.state();
    assert_eq!((rig.screen(), &*rig.made(), &*rig.board()), (Screen::Play, "2", ". * * *"));
}

#[test]
fn the_editor_follows_its_file_unless_there_is_unsaved_work() {
    let mut rig = editing(TOWER);
    let (file, spire) = (rig.desk.path("level.ron"), TOWER.replace("Tower", "Spire"));
    fs::write(&file, &spire).unwrap();
    rig.until("it has followed", |rig| text(rig) == spire);

    rig.send(Undo);
    fs::write(&file, ARCH).unwrap();
    rig.send(Request::Save(None));
    rig.until("it asks", |rig| rig.dialog().is_open());
    assert_eq!((text(&rig), &*fs::read_to_string(&file).unwrap()), (TOWER, ARCH));
}

#[test]
fn moves_that_are_not_a_shortest_win_are_pointed_out_and_replaced_only_when_asked() {
    for (own, words) in
        [("[1, 2, 2, 2]", "take 4, but this wins sooner"), ("[2, 2]", "no longer win")]
    {
        let mut panels = editing(&TOWER.replace("[2, 2, 2]", own)).with_panels();
        panels.click("Save");
        assert!(panels.shows(words) && text(panels.state()).contains(own));
        panels.click("Use these moves");
        assert!(!panels.shows(words) && panels.state().playback().level().moves.len() == 3);
    }
}
