//! The presentation view, the camera that follows a lesson, and the export dialog's start.

use bevy::prelude::{State, vec2};
use egui_kittest::kittest::Queryable;
use lodestone::{
    game::{
        base::{Action, PlayMode, ThemeName},
        dialogs::ExportForm,
        export::Still,
        navigation::{Go, ToOpen},
        scene::tiles::AimedHeight,
        view::Stage,
    },
    sim::tiles::Height,
};

use super::{
    SCRIPTED, figure, gripping_train,
    rig::{Panels, Rig},
};
use crate::common::command::Desk;

pub fn press(panels: &mut Panels, action: Action) {
    panels.state_mut().send(action);
    panels.rest();
}

pub fn presenting(rig: Rig) -> Panels {
    let mut panels = rig.with_panels();
    press(&mut panels, Action::Present);
    panels
}

fn timeline(panels: &Panels) -> (String, String) {
    let moves = &panels.state().playback().history().line().moves;
    (panels.state().made(), lodestone::level::write_moves(moves))
}

/// A pack of a cave with two throws, a file that cannot be played, and a train with one turn.
fn deck() -> Panels {
    let (cave, train) = (figure("long-caption.ron"), gripping_train(2, 1));
    let files = [("talk/1.ron", &*cave), ("talk/2.ron", "broken"), ("talk/3.txt", &*train)];
    let mut rig = Rig::at(Desk::with(&files).into());
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("talk"))));
    rig.send(Go::Open(ToOpen::Continue));
    presenting(rig)
}

#[test]
fn steps_run_through_a_pack_and_back_without_leaving_the_view() {
    let mut panels = deck();
    let stops = [
        "Start · level 1 of 2",
        "Move 1 of 2 · level 1 of 2",
        "Move 2 of 2 · level 1 of 2",
        "Start · level 2 of 2",
        "Move 1 of 1 · level 2 of 2",
    ];
    assert!(panels.shows("Why the smallest gap?"));
    for stop in stops {
        assert!(panels.shows(stop), "{stop}");
        press(&mut panels, Action::StepForward);
    }
    for stop in stops.into_iter().rev() {
        assert!(panels.shows(stop), "{stop}");
        press(&mut panels, Action::StepBack);
    }
    assert!(
        panels.shows(stops[0]) && **panels.state().get::<State<PlayMode>>() == PlayMode::Presenting
    );
}

#[test]
fn the_pseudocode_comes_on_request_and_explaining_goes_on_into_the_next_level() {
    let mut panels = deck();
    assert!(!panels.shows("scan the row"));
    panels.click("Pseudocode");
    press(&mut panels, Action::StepForward);
    assert!(panels.shows("scan the row") && panels.shows("Move 1 of 2 · step 1 of 8"));
    while !panels.shows("level 2 of 2") {
        press(&mut panels, Action::StepForward);
    }
    press(&mut panels, Action::StepForward);
    assert!(panels.shows("poles differ: grip") && panels.shows("step 1 of 4 · level 2 of 2"));
}

#[test]
fn the_mouse_names_what_it_is_over_and_a_click_does_nothing() {
    let mut panels = deck();
    let tile = panels.cell(2, 3);
    panels.click_at(tile);
    panels.hover_at(tile);
    panels.run_steps(2);
    assert!(panels.shows("Mineral · column 3, height 3"));
    assert_eq!(timeline(&panels), ("".into(), "4 1".into()));

    let mut panels = presenting(Rig::playing(&gripping_train(2, 1)));
    for (at, name) in
        [(vec2(0.85, 0.0), "Wheel 1 · S at 3 o’clock"), (vec2(2.1, 0.1), "Wheel 2 · 00100000")]
    {
        let at = panels.on_board(at);
        panels.click_at(at);
        panels.hover_at(at);
        panels.run_steps(2);
        assert!(panels.shows(name) && panels.state().made().is_empty(), "{name}");
    }
}

#[test]
fn a_move_that_is_tried_can_be_taken_back_to_the_script_in_three_ways() {
    type Way = fn(&mut Panels);
    let ways: [(Way, &str); 3] = [
        (|panels| panels.click("Back to the script"), "4"),
        (|panels| press(panels, Action::StepBack), "4"),
        (|panels| press(panels, Action::StepForward), "4 1"),
    ];
    for (take_back, made) in ways {
        let mut panels = deck();
        press(&mut panels, Action::StepForward);
        panels.click("Try a move");
        panels.click_at(panels.cell(0, 5));
        assert!(panels.state().made() == "4 5" && panels.shows("off the script"));
        take_back(&mut panels);
        assert_eq!(timeline(&panels), (made.into(), "4 1".into()));
    }
}

#[test]
fn a_level_with_a_goal_shows_it_and_leads_on_once_the_class_has_played() {
    let mut rig = Rig::new();
    rig.send(Go::Open(ToOpen::Continue));
    let mut panels = presenting(rig);
    assert!(panels.shows("Break every gem"));
    press(&mut panels, Action::Number(4));
    press(&mut panels, Action::Throw);
    assert!(panels.shows("Solved.") && !panels.shows("off the script"));
    press(&mut panels, Action::Right);
    assert!(panels.shows("The Gate"));
}

#[test]
fn a_step_during_the_last_move_goes_on_to_the_next_level() {
    let mut panels = deck();
    press(&mut panels, Action::StepForward);
    panels.state_mut().send(Action::StepForward);
    assert!(panels.state().playback().under_way().is_some());
    press(&mut panels, Action::StepForward);
    assert!(panels.shows("Start · level 2 of 2"));
}

#[test]
fn a_presentation_starts_at_the_start_whatever_a_rehearsal_left() {
    let mut panels = deck();
    for action in
        [Action::StepForward, Action::Number(5), Action::Throw, Action::Present, Action::Present]
    {
        press(&mut panels, action);
    }
    assert_eq!(timeline(&panels), ("".into(), "4 1".into()));

    let mut rig = Rig::playing(super::ARCH);
    rig.play("1 1");
    rig.open(super::ARCH);
    assert_eq!(rig.made(), "1 1");
    let mut panels = presenting(rig);
    assert_eq!(timeline(&panels), ("".into(), "".into()));
    for action in [Action::Present, Action::Undo] {
        press(&mut panels, action);
    }
    assert_eq!(panels.state().made(), "1 1");
}

#[test]
fn moves_that_are_made_for_it_are_presented_from_their_start() {
    let mut rig = Rig::playing(super::ARCH);
    rig.play("1 4");
    assert_eq!(timeline(&presenting(rig)), ("".into(), "1 4".into()));
}

#[test]
fn a_file_that_is_saved_meanwhile_brings_its_new_script() {
    let mut panels = deck();
    let path = panels.state().desk.path("talk/1.ron");
    std::fs::write(path, figure("long-caption.ron").replace("[4, 1]", "[2, 3, 5]")).unwrap();
    panels.state_mut().until("it is read again", |rig| rig.playback().level().moves.len() == 3);
    press(&mut panels, Action::StepForward);
    assert_eq!(timeline(&panels), ("2".into(), "2 3 5".into()));
}

#[test]
fn the_aim_is_at_the_scripts_next_throw_and_throwing_there_keeps_the_script() {
    let mut rig = Rig::playing(&figure("long-caption.ron"));
    for height in [4, 1] {
        assert!(rig.get::<AimedHeight>().0 == Height::new(height));
        rig.send(Action::Throw);
        rig.settle();
        assert_eq!(rig.playback().history().line().moves.len(), 2);
    }
}

#[test]
fn the_window_follows_a_long_train_and_its_overview_moves_the_camera() {
    let mut panels = Rig::playing(&gripping_train(1000, 500)).with_panels();
    assert!(panels.shows("Wheels\n1–"));
    press(&mut panels, Action::StepForward);
    panels.run_steps(12);
    let row_of_the_crank = vec2(1.0, -62.0 * 4.7);
    assert!(panels.state().get::<Stage>().in_frame().contains(row_of_the_crank));
    panels.click_at(panels.get_by_label_contains("of 1000").rect().center());
    assert!(panels.shows("–1000\n"));
}

#[test]
fn a_small_board_has_no_overview() {
    assert!(!Rig::playing(SCRIPTED).with_panels().shows("Columns"));
}

#[test]
fn the_export_dialog_starts_from_the_theme_and_the_step_on_screen() {
    let mut rig = Rig::playing(SCRIPTED);
    rig.settings().theme = ThemeName::Light;
    let mut panels = rig.with_panels();
    for action in [Action::Explain, Action::StepForward, Action::StepForward] {
        press(&mut panels, action);
    }
    panels.click("Menu");
    panels.click("Export");
    let form = panels.state().get::<ExportForm>();
    assert_eq!((form.style.theme, form.explain), (ThemeName::Light, true));
    assert!(form.still == Still { number: 1, step: Some(2) } && panels.shows("/ 8"));
}
