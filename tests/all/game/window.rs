//! Real keys and clicks in a real window. A twin of the game with no window says where things are.

use std::{
    env, fs,
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    prelude::{Last, Res, vec2},
    render::{Render, RenderApp, render_resource::PollType, renderer::RenderDevice},
};
use lodestone::{
    game::{
        app::{run_window, window_app},
        navigation::{Go, Source, ToOpen},
        playback::Playback,
    },
    level,
};

use super::{
    TOWER,
    graphics::with_only_opengl,
    rig::{Rig, eventually},
    screen::Screen,
    store::this_test,
};
use crate::common::{
    command::{Desk, Ran},
    project,
};

fn shipped(path: &str) -> String {
    fs::read_to_string(project("levels").join(path)).unwrap()
}

fn saved(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path(".home").join(name)).unwrap_or_default()
}

#[test]
fn a_click_after_a_pause_counts_on_the_board_and_on_a_button() {
    let (desk, twin) = (Desk::with(&[("level.ron", TOWER)]), Rig::playing(TOWER).with_panels());
    let screen = Screen::open(&desk, &["play", "level.ron"]);
    screen.slow_click(twin.cell(0, 4));
    screen.slow_click(twin.place_of("Undo"));
    for height in [2, 2, 2] {
        screen.slow_click(twin.cell(0, height));
    }
    screen.wait_for("won in 3 moves");
    assert_eq!(screen.moves(), ["1: 4", "1: 2", "2: 2", "3: 2"]);
}

#[test]
fn a_click_and_a_drag_after_a_pause_count_in_the_editor_and_a_signal_keeps_them() {
    let (desk, mut twin) = (Desk::with(&[]), Rig::new());
    twin.send(Go::Open(ToOpen::Edit(Source::Blank)));
    let twin = twin.with_panels();
    let mut screen = Screen::open(&desk, &["edit", "new.ron"]);
    screen.slow_drag(twin.cell(3, 1), twin.cell(4, 1));
    screen.slow_click(twin.place_of("Gem"));
    screen.slow_click(twin.cell(5, 1));
    assert!(screen.signal("TERM").success());

    let mut drafts = fs::read_dir(desk.path(".home/drafts")).unwrap().flatten();
    assert!(drafts.any(|file| fs::read_to_string(file.path()).unwrap().contains("...xx*...")));
}

#[test]
fn an_interrupt_or_a_hangup_ends_a_sleeping_game_with_its_move_saved() {
    for signal in ["INT", "HUP"] {
        let desk = Desk::with(&[("level.ron", TOWER)]);
        let mut screen = Screen::open(&desk, &["play", "level.ron"]);
        screen.keys("Up space");
        screen.wait_for("move 1:");
        assert!(screen.signal(signal).success());
        assert!(screen.log().contains("saving and ending"), "{}", screen.log());
        assert!(saved(&desk, "progress.ron").contains(r#"moves: ["2"]"#));
    }
}

/// Set when one of the tests below runs itself as the game.
const DOOMED: &str = "LODESTONE_TEST_DOOMED";

#[test]
fn a_lost_graphics_device_ends_the_game_with_its_cause_and_the_move_saved() {
    if env::var_os(DOOMED).is_some() {
        let mut app =
            window_app(Go::Open(ToOpen::Read(level::read("", TOWER).into(), None, None))).unwrap();
        app.add_systems(Last, |playback: Res<Playback>, device: Res<RenderDevice>| {
            if playback.under_way().is_some() {
                device.wgpu_device().destroy();
                // A real loss is told at once, and this one only when the device is next polled.
                device.poll(PollType::wait_indefinitely()).ok();
            }
        });
        eprintln!("{}", run_window(app).unwrap_err());
        std::process::exit(2);
    }
    let (desk, mut game) = (Desk::with(&[]), Command::new(env::current_exe().unwrap()));
    game.args(this_test()).stdout(Stdio::null());
    game.env(DOOMED, "1").env("LODESTONE_HOME", desk.path(".home"));
    let mut screen = Screen::of(&desk, game);
    screen.keys("Up space");
    assert_eq!(screen.end().code(), Some(2));
    assert!(screen.log().contains("the graphics device was lost"));
    assert!(saved(&desk, "progress.ron").contains(r#"moves: ["2"]"#));
}

#[test]
fn a_crash_of_the_rendering_thread_is_an_error() {
    if env::var_os(DOOMED).is_some() {
        let mut app =
            window_app(Go::Open(ToOpen::Read(level::read("", TOWER).into(), None, None))).unwrap();
        let doomed = Arc::new(AtomicBool::new(false));
        let seen = doomed.clone();
        app.add_systems(Last, move |playback: Res<Playback>| {
            doomed.fetch_or(playback.under_way().is_some(), Ordering::Relaxed);
        });
        app.sub_app_mut(RenderApp)
            .add_systems(Render, move || assert!(!seen.load(Ordering::Relaxed)));
        return eprintln!("{}", run_window(app).unwrap_err());
    }
    let (desk, mut game) = (Desk::with(&[]), Command::new(env::current_exe().unwrap()));
    game.args(this_test()).stdout(Stdio::null());
    game.env(DOOMED, "1").env("LODESTONE_HOME", desk.path(".home"));
    let mut screen = Screen::of(&desk, game);
    screen.keys("Up space");
    assert!(
        screen.end().success() && screen.log().contains("the renderer crashed"),
        "{}",
        screen.log()
    );
}

#[test]
fn a_huge_log_is_refused_before_any_window_opens() {
    let desk = Desk::with(&[("build.log", &"12:00 compiling something\n".repeat(200_000))]);
    desk.run(&["edit", "build.log"]).assert_refused("5 MB of text with no level in it");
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

    eventually("the win is written", || saved(&desk, "progress.ron").contains("stars: 3"));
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
    let (desk, twin) = (Desk::with(&[("level.ron", TOWER)]), Rig::playing(TOWER).with_tools());
    let screen = Screen::open(&desk, &["play", "level.ron"]);
    screen.keys("t");
    screen.wait_for_the_side_panel();
    // Level with a row of the cave, but on the side panel.
    screen.click(bevy_egui::egui::pos2(1270.0, twin.cell(0, 3).y));
    screen.click(twin.place_of("Aim higher, or clockwise"));
    screen.click(twin.place_of("Throw at 1 Space"));
    screen.wait_for("move 1:");
    screen.click(twin.place_of("Aim lower, or the other way"));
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
    twin.send(Go::Open(ToOpen::Edit(Source::Blank)));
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

#[test]
fn the_first_window_fits_a_laptop_and_the_next_has_the_size_that_it_was_left_at() {
    let desk = Desk::with(&[("level.ron", TOWER)]);
    let open = || Screen::sized(&desk, desk.command(&["play", "level.ron"]), "1366x768");
    let screen = open();
    eventually("the window fits", || screen.window_size() == "1280x648");
    screen.resize_window(1280, 700);
    eventually("the size is saved", || saved(&desk, "window.ron").contains("(1280, 700)"));
    drop(screen);
    assert_eq!(open().window_size(), "1280x700");
}

#[test]
fn with_only_opengl_the_game_is_played() {
    let desk = Desk::with(&[("level.ron", TOWER)]);
    let mut game = desk.command(&["play", "level.ron"]);
    with_only_opengl(&mut game);
    let screen = Screen::of(&desk, game);
    screen.keys("Up space");
    screen.wait_for("move 1: 2");
    assert!(screen.log().contains("(gl)") && !screen.log().contains("ERROR"));
}
