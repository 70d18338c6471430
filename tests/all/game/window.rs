//! Real keys and clicks in a real window. A twin of the game with no window says where things are.

use std::fs;

use bevy::prelude::vec2;
use lodestone::game::{editor::Source, session::Go};

use super::{
    TOWER,
    rig::{Rig, eventually},
    screen::Screen,
};
use crate::common::{
    command::{Desk, Ran},
    project,
};

fn shipped(path: &str) -> String {
    fs::read_to_string(project("levels").join(path)).unwrap()
}

#[test]
fn keys_win_a_cave_and_a_kill_then_loses_no_star() {
    let text = shipped("1-caves/1-taking-turns/01-first-light.ron");
    let desk = Desk::with(&[("level.ron", &text)]);
    let screen = Screen::open(&desk, &["play", "level.ron"]);
    screen.keys("Up Up Up space");
    screen.wait_for("won in 1 moves");
    assert_eq!(screen.moves(), ["1: 4"]);
    // There is no sound card either, which is worth a line and not a page.
    assert!(screen.log().matches("ALSA").count() <= 1 && !screen.log().contains("ERROR"));

    drop(screen);
    let mut rig = Rig::at(desk.into());
    rig.open(&text);
    assert_eq!(rig.stars(), 3);
}

#[test]
fn clicks_win_a_gear_level() {
    let text = shipped("2-gears/1-grip-and-slip/01-first-turn.ron");
    let (desk, twin) = (Desk::with(&[("level.ron", &text)]), Rig::playing(&text).with_panels());
    let screen = Screen::open(&desk, &["play", "level.ron"]);
    screen.click(twin.on_board(vec2(0.5, 0.0)));
    screen.wait_for("move 1: 1cw");
    screen.click(twin.place_of("Wheel 1 counter-clockwise"));
    screen.click(twin.on_board(vec2(-0.5, 0.0)));
    screen.wait_for("won in 3 moves");
}

#[test]
fn a_click_on_a_panel_throws_nothing_and_space_still_throws_after_a_button() {
    let (desk, twin) = (Desk::with(&[("level.ron", TOWER)]), Rig::playing(TOWER).with_panels());
    let screen = Screen::open(&desk, &["play", "level.ron"]);
    // Level with a row of the cave, but on the side panel.
    screen.click(bevy_egui::egui::pos2(1270.0, twin.cell(0, 3).y));
    screen.click(twin.place_of("Aim higher"));
    screen.click(twin.place_of("Throw at 1 Space"));
    screen.wait_for("move 1:");
    screen.click(twin.place_of("Aim lower"));
    screen.click(twin.place_of("Throw at 1 Space"));
    screen.wait_for("move 2:");
    screen.keys("space");
    screen.wait_for("move 3:");
    screen.keys("Up space");
    screen.wait_for("move 4:");
    assert_eq!(screen.moves(), ["1: 2", "2: 1", "3: 1", "4: 2"]);
}

#[test]
fn a_level_drawn_with_the_mouse_is_saved_and_passes_a_check() {
    let (desk, mut twin) = (Desk::with(&[]), Rig::new());
    twin.send(Go::Edit(Source::Blank));
    let twin = twin.with_panels();
    let screen = Screen::open(&desk, &["edit", "new.ron"]);
    screen.drag(twin.cell(4, 1), twin.cell(4, 3));
    screen.click(twin.place_of("Gem"));
    screen.click(twin.cell(4, 4));
    screen.click(twin.place_of("Save"));
    let saved = || fs::read_to_string(desk.path("new.ron")).unwrap_or_default();
    eventually("the level is saved with its solution", || saved().contains("moves: [4]"));
    assert_eq!(saved().matches("\"....x....\"").count(), 3);
    assert_eq!(desk.run(&["check", "new.ron"]).result(), (0, "new.ron: ok, par 1\n"));

    screen.keys("ctrl+z ctrl+z ctrl+s");
    eventually("the gem is undone and the level saved", || !saved().contains('*'));
}

#[test]
fn with_no_display_the_game_says_what_to_do() {
    let desk = Desk::with(&[]);
    let mut command = desk.command(&[]);
    let ran =
        Ran::from(command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap());
    ran.assert_refused("there is no display");
    assert!(!ran.err.contains("panicked"), "{}", ran.err);
}
