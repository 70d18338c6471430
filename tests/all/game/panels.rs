//! The real panels, clicked and typed into.

use bevy::prelude::vec2;
use bevy_egui::egui::{self, Key};
use lodestone::{
    game::{
        attempt::Par,
        base::{Action, Language, Screen},
        navigation::{Go, ToOpen},
        playback::Speed,
    },
    level,
    sim::Status,
};

use super::{
    ARCH, CARRIED, SCRIPTED, TOWER,
    rig::{FRAME, Rig},
};

#[test]
fn the_mouse_alone_goes_from_the_title_to_a_win_and_on() {
    let mut panels = Rig::new().with_panels();
    panels.click("Map");
    panels.click_at(panels.button("First Light").center());
    assert!(panels.shows("Break every gem") && panels.shows("par 1"));
    panels.click_at(panels.cell(0, 4));
    assert!(panels.shows("Perfect!") && panels.shows("Your best: 1") && !panels.shows("3 stars"));
    (0..100).for_each(|_| panels.state_mut().frame(FRAME));
    panels.rest();
    assert!(panels.shows("3 stars"));
    panels.click("Next");
    assert_eq!(panels.state().playback().level().title, "The Gate");
    panels.click("Map");
    assert!(panels.shows("3 of ") && panels.shows("TAKING TURNS · 2"));
}

#[test]
fn the_side_panel_aims_throws_undoes_and_shows_the_tally() {
    let mut panels = Rig::playing(TOWER).with_tools();
    assert!(panels.shows("0 of 3 broken") && panels.shows("par 3"));
    panels.click("Aim higher, or clockwise");
    panels.click("Throw at 2 Space");
    assert!(panels.shows("1 of 3 broken") && panels.shows("From the left, height 2"));
    panels.click("JUDGE’S ANSWER");
    assert!(panels.shows("#"));
    for (button, made) in [("Undo", ""), ("Redo", "2"), ("Restart", "")] {
        panels.click(button);
        assert_eq!(panels.state().made(), made, "{button}");
    }
}

#[test]
fn a_wheel_turns_from_its_buttons_and_its_sides_but_only_with_a_crank() {
    let mut panels = Rig::playing(CARRIED).with_tools();
    panels.click_at(panels.on_board(vec2(2.6, 0.0)));
    assert!(!panels.shows("Wheel 2 clockwise"));
    panels.click_at(panels.on_board(vec2(0.5, 0.0)));
    panels.click("Turn clockwise");
    assert_eq!(panels.state().made(), "1cw 1cw");
    panels.click("Restart");
    panels.click("Wheel 1 counter-clockwise");
    assert_eq!(panels.state().playback().status(), Status::Won);
}

#[test]
fn typed_moves_are_played_and_a_bad_one_is_explained() {
    let mut panels = Rig::playing(TOWER).with_tools();
    panels.type_into(0, "2 9");
    panels.click("Play the typed moves");
    assert!(panels.shows("heights are 1 to 4") && panels.state().made().is_empty());
    panels.key_press(Key::Backspace);
    panels.event(egui::Event::Text("1".into()));
    panels.key_press(Key::Enter);
    panels.rest();
    assert_eq!(panels.state().made(), "2 1");
}

#[test]
fn the_timeline_steps_scrubs_and_changes_speed() {
    let mut panels = Rig::playing("1 4\nxxxx\n4\n1 1 1 1").with_panels();
    panels.click("Step forward");
    assert_eq!(panels.state().board(), ".xxx");
    panels.click("Timeline");
    assert_eq!(panels.state().board(), ".xx.");
    panels.click("1×");
    panels.click("Instant");
    assert_eq!(*panels.state().get::<Speed>(), Speed::Instant);
    panels.click("Play or pause");
    assert_eq!(panels.state().board(), "....");
}

#[test]
fn a_script_keeps_its_captions_only_while_it_is_followed() {
    let text = r#"(format: 1, title: "A", puzzle: Cave(rows: ["x", "x"], moves: [1]), captions: {1: "It fell."})"#;
    for (mv, shown) in [("1", true), ("2", false)] {
        let mut rig = Rig::playing(text);
        rig.play(mv);
        assert_eq!(rig.with_panels().shows("It fell."), shown);
    }
}

#[test]
fn a_loss_says_so_and_can_be_taken_back() {
    let mut rig = Rig::playing(ARCH);
    rig.play("2 3");
    let mut panels = rig.with_panels();
    assert!(panels.shows("A gem broke"));
    panels.click("Take it back");
    assert_eq!(panels.state().made(), "2");
}

#[test]
fn the_paste_box_shows_faults_in_place_and_plays_good_text() {
    let mut panels = Rig::new().with_panels();
    panels.click("Open");
    panels.type_into(0, "3 3\nxxx\nx..\nx..\n2\n2");
    panels.click("Play it");
    assert!(panels.shows("<pasted>:") && panels.state().screen() == Screen::Title);
    panels.type_into(0, "3 3\nxxx\nx..\nx..\n2\n2 3");
    panels.click("Play it");
    assert_eq!(panels.state().made(), "2 3");
}

#[test]
fn the_menu_copies_a_share_code_that_opens_the_same_level() {
    let mut panels = Rig::playing(TOWER).with_panels();
    panels.click("Menu");
    let code = panels.copied_by("Copy share code");
    assert_eq!(level::read("", &code).level(), level::read("", TOWER).level());
}

#[test]
fn an_endless_level_has_the_par_of_its_difficulty() {
    let mut panels = Rig::new().with_panels();
    for button in ["Endless", "Gears", "1", "New level"] {
        panels.click_at(panels.button(button).center());
    }
    panels.state_mut().until("a level is made", |rig| rig.screen() == Screen::Play);
    assert_eq!(panels.state().get::<Par>().moves(), Some(2));
}

#[test]
fn a_wrong_answer_is_marked_and_shown_beside_the_right_run() {
    let mut panels = Rig::new().with_panels();
    panels.click("Learn the algorithms");
    panels.click("Check answer");
    panels.type_into(0, SCRIPTED);
    panels.type_into(1, "...\nx..\nxxx");
    panels.click("Compare");
    assert!(panels.shows("4 marked cells") && panels.shows("Tiles go on falling"));
    panels.click("Side by side");
    assert!(panels.shows("The runs first differ after move 1."));
}

#[test]
fn the_language_can_be_switched_and_the_level_follows() {
    let mut rig = Rig::new();
    rig.send(Go::Open(ToOpen::Continue));
    let mut panels = rig.with_panels();
    for button in ["Menu", "Settings", "한국어"] {
        panels.click(button);
    }
    assert_eq!(panels.state_mut().settings().language, Some(Language::Korean));
    assert!(panels.shows("첫 빛"));
}

#[test]
fn the_presentation_view_hides_the_panels_until_escape() {
    let mut panels = Rig::playing(SCRIPTED).with_panels();
    for (action, shown) in [(Action::Present, false), (Action::Back, true)] {
        panels.state_mut().send(action);
        panels.rest();
        assert_eq!(panels.shows("Restart"), shown);
    }
    assert!(!panels.state().dialog().is_open());
}
