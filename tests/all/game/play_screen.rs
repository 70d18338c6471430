//! What stands round the board, and what it says.

use std::fs;

use bevy::prelude::vec2;
use bevy_egui::egui::{self, accesskit::Role};
use egui_kittest::kittest::{NodeT as _, Queryable};
use lodestone::{
    game::{
        base::{Action, Language},
        playback::{Command, SetLevel},
        puzzles::throwing::WouldLand,
        scene::{
            tiles::{InCell, WouldFall},
            wheels::WheelPiece,
        },
        view::Stage,
    },
    sim::{Puzzle, tiles::Cell},
};

use super::{
    ARCH, CARRIED, LETTING_GO, SCRIPTED, TOWER,
    rig::{Panels, Rig},
};
use crate::common::project;

fn buttons(panels: &Panels) -> Vec<String> {
    panels.get_all_by_role(Role::Button).filter_map(|node| node.accesskit_node().label()).collect()
}

#[test]
fn a_level_with_a_goal_opens_with_only_what_a_player_needs() {
    let panels = Rig::playing(TOWER).with_panels();
    assert_eq!(buttons(&panels)[1..], ["Tools", "Menu", "Undo", "Restart", "Hint"]);
    assert!(["Tower", "Break every gem", "0/3", "par 3"].iter().all(|words| panels.shows(words)));
    assert!(!panels.shows("stars"));
}

#[test]
fn tools_are_remembered_and_a_sandbox_opens_with_them_whatever_is_remembered() {
    let mut panels = Rig::playing(SCRIPTED).with_panels();
    let mut shown_for = |text, toggle| {
        panels.state_mut().open(text);
        panels.rest();
        let shown = panels.shows("Timeline");
        if toggle {
            panels.click("Tools");
        }
        shown
    };
    assert!(shown_for(SCRIPTED, true) && shown_for(SCRIPTED, false));
    assert!(!shown_for(TOWER, true) && shown_for(ARCH, false));
    let mut rig = Rig::at(panels.state().desk.clone());
    rig.open(TOWER);
    assert!(rig.with_panels().shows("Timeline"));
}

#[test]
fn stars_show_only_once_they_are_earned() {
    let mut panels = Rig::playing(TOWER).with_tools();
    for stars in ["0 stars", "0 stars", "3 stars"] {
        panels.click_at(panels.cell(0, 2));
        assert!(panels.shows(stars));
    }
}

#[test]
fn nothing_covers_the_board_or_leaves_the_window_at_any_size_in_either_language() {
    let captioned = CARRIED
        .replace("puzzle", &format!("captions: {{0: \"{}\"}}, puzzle", "Many words. ".repeat(20)));
    let sizes = [
        ([640.0, 400.0], 100),
        ([1280.0, 800.0], 200),
        ([2560.0, 1440.0], 75),
        ([700.0, 1000.0], 100),
    ];
    for (text, language) in
        [(ARCH, Language::Korean), (&captioned, Language::English), (LETTING_GO, Language::English)]
    {
        let mut panels = Rig::playing(text).with_panels();
        panels.state_mut().settings().language = Some(language);
        for (size, scale) in sizes {
            panels.state_mut().settings().ui_scale = scale;
            panels.set_size(size.into());
            for action in [
                Action::Restart,
                Action::Hint,
                Action::Hint,
                Action::Hint,
                Action::Tools,
                Action::Hint,
                Action::Tools,
            ] {
                panels.state_mut().send(action);
                panels.rest();
                assert_clear(&panels);
            }
        }
    }
}

#[track_caller]
fn assert_clear(panels: &Panels) {
    let stage = panels.state().get::<Stage>();
    let board = stage.screen_rect(stage.framing.bounds).intersect(stage.free).shrink(1.0);
    assert!(stage.fit.contains_rect(board) || stage.scrolls(), "{board} is not in {}", stage.fit);
    for node in panels.get_all_by(|node| matches!(node.role(), Role::Button | Role::Label)) {
        let (rect, node) = (node.rect(), node.accesskit_node());
        let name = node.label().or(node.value()).unwrap_or_default();
        // A crank's buttons and the order of throws are part of the board.
        let is_on_the_board =
            ["Wheel", "Whose throws", "다음에 던질"].iter().any(|it| name.starts_with(it));
        if stage.free.contains(rect.center()) && !is_on_the_board {
            assert!(
                !rect.intersects(stage.fit.shrink(1.0)) && stage.free.contains_rect(rect),
                "{name} is at {rect}"
            );
        }
    }
}

#[test]
fn a_position_that_was_reached_before_is_pointed_out() {
    let mut panels = Rig::playing(TOWER).with_panels();
    for (height, repeated) in [(2, false), (1, false), (1, true)] {
        panels.click_at(panels.cell(0, height));
        assert_eq!(panels.shows("how the board stood after move 1"), repeated);
    }
}

#[test]
fn a_level_that_cannot_be_won_says_so_when_it_is_opened_or_reloaded() {
    let shielded = fs::read_to_string(project("tests/cases/unsolvable.ron")).unwrap();
    assert!(Rig::playing(&shielded).with_panels().shows("This level cannot be won."));

    let mut rig = Rig::playing(TOWER);
    rig.send(Command::Level(SetLevel::Reload(
        lodestone::level::read("", &shielded).level().unwrap().clone().into(),
    )));
    assert!(rig.with_panels().shows("This level cannot be won."));
}

#[test]
fn a_files_own_moves_are_not_called_par_unless_they_are_shortest() {
    let panels = Rig::playing(&TOWER.replace("[2, 2, 2]", "[1, 2, 2, 2]")).with_panels();
    assert!(panels.shows("par 3"));
}

#[test]
fn aiming_shows_where_things_would_land_unless_that_is_turned_off() {
    let mut rig = Rig::playing(ARCH);
    rig.send(Action::Number(4));
    let world = rig.app.world_mut();
    let mut ghosts: Vec<_> = world
        .query::<(&InCell, &WouldLand)>()
        .iter(world)
        .map(|(from, to)| [from.0, to.0])
        .collect();
    ghosts.sort();
    assert_eq!(ghosts, [2, 3].map(|x| [Cell::new(x, 3), Cell::new(x, 0)]));
    rig.settings().ghosts = false;
    rig.send(Action::Number(4));
    let world = rig.app.world_mut();
    let marked = world.query::<&WouldFall>().iter(world).filter(|mark| mark.0).count();
    assert_eq!([rig.count::<WouldLand>(), marked], [0, 2]);
}

#[test]
fn a_wheel_turns_a_tooth_at_a_time_as_it_is_dragged_round() {
    let mut panels = Rig::playing("1\n00000001\n0\n").with_panels();
    let rim = |panels: &Panels, degrees: f32| {
        panels.on_board(vec2(degrees.to_radians().sin(), degrees.to_radians().cos()) * 0.8)
    };
    panels.hover_at(rim(&panels, 0.0));
    panels.drag_at(rim(&panels, 0.0));
    for degrees in [15.0, 45.0, 70.0, 90.0, 60.0, 45.0] {
        panels.event(egui::Event::PointerMoved(rim(&panels, degrees)));
        panels.rest();
    }
    panels.drop_at(rim(&panels, 45.0));
    panels.rest();
    assert_eq!(panels.state().made(), "1cw 1cw 1ccw");
}

#[test]
fn a_lamp_is_lit_only_when_it_is_satisfied_and_a_count_has_none() {
    let lit = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        world
            .query::<&WheelPiece>()
            .iter(world)
            .filter(|piece| matches!(piece, WheelPiece::Lamp(_, true)))
            .count()
    };
    let mut rig = Rig::playing(CARRIED);
    assert_eq!(lit(&mut rig), 0);
    rig.play("1ccw");
    assert_eq!(lit(&mut rig), 1);

    rig.open(r#"(format: 1, title: "A", puzzle: Gears(wheels: ["SNNNNNNN", "SNNNNNNN"], goal: South(0)))"#);
    assert_eq!((lit(&mut rig), rig.playback().board().progress().unwrap().have), (0, 2));
}

#[test]
fn a_hint_that_is_asked_for_comes_before_a_caption() {
    let captioned = LETTING_GO.replace("puzzle", r#"captions: {0: "Look up."}, puzzle"#);
    let mut panels = Rig::playing(&captioned).with_panels();
    assert!(panels.shows("Look up."));
    panels.click("Hint");
    assert!(panels.shows("Turn the lower wheel."));
}
