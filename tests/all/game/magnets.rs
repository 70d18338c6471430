//! Magnets, sockets and combined goals: how they move, what is said of them, and their tools.

use bevy::prelude::*;
use lodestone::{
    game::{
        base::Action,
        puzzles::{machine::Hold, throwing::WouldLand},
        scene::{
            Explain, Particle,
            tiles::{Filled, InCell, Socket},
        },
    },
    sim::{
        Status,
        tiles::{Cell, Tile},
    },
};

use super::{
    TOWER,
    editor::{editing, says, text},
    rig::{FRAME, Rig},
};

/// `2` turns the wheel clockwise, and its top carries the magnet to the right, to fall with its gem.
const FERRY: &str = r####"Level(format: 3, title: "Ferry", puzzle: Machine(
    rows: [".*..", ".+..", ".1..", ".#.."], wheels: ["SSSSSSSS"],
    goal: All([Place(["....", "....", "..*.", "...."]), South(1)])))"####;

/// `2` carries the magnet against the iron, and from there it would pull its own wheel.
const STUCK: &str = r####"Level(format: 3, title: "Stuck", puzzle: Machine(
    rows: ["....", "++.#", ".1.#", ".###"], wheels: ["SSSSSSSS"]))"####;

#[test]
fn a_load_slides_in_step_with_its_wheels_rim_and_then_falls_into_its_socket() {
    let (mut rig, mut between_cells) = (Rig::playing(FERRY), 0);
    assert_eq!([rig.count::<Socket>(), rig.count::<Filled>()], [1, 0]);
    rig.begin("2");
    while rig.playback().is_running() {
        rig.frame(FRAME);
        rig.assert_entities_are_the_board();
        let (_, gem) = rig.drawn_tiles().into_iter().find(|(tile, _)| *tile == Tile::Gem).unwrap();
        let turned = rig.wheels()[0].1;
        if (0.05..0.95).contains(&turned) {
            assert!(gem.abs_diff_eq(vec2(1.5 + turned, 3.5), 1e-3), "{gem} at {turned}");
            between_cells += 1;
        }
    }
    assert!(between_cells > 5);
    assert_eq!((rig.playback().status(), rig.count::<Filled>()), (Status::Won, 1));
    rig.assert_in_step();
}

#[test]
fn a_hold_that_lasts_through_a_throw_stays_one_entity() {
    let holds = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        Vec::from_iter(world.query_filtered::<Entity, With<Hold>>().iter(world))
    };
    let mut rig = Rig::playing(FERRY);
    let before = holds(&mut rig);
    assert_eq!(before.len(), 1);
    rig.begin("1");
    while rig.playback().is_running() {
        rig.frame(FRAME);
        assert_eq!(holds(&mut rig), before);
    }
}

#[test]
fn aiming_shows_where_a_load_would_land_after_it_is_pulled() {
    let mut rig = Rig::playing(FERRY);
    rig.send(Action::Number(2));
    let world = rig.app.world_mut();
    let mut ghosts: Vec<_> =
        world.query::<(&InCell, &WouldLand)>().iter(world).map(|(a, b)| [a.0, b.0]).collect();
    ghosts.sort();
    assert_eq!(ghosts, [0, 1].map(|y| [Cell::new(1, y + 2), Cell::new(2, y)]));
}

#[test]
fn a_jam_strains_sparks_says_why_and_leaves_all_where_it_was() {
    let mut rig = Rig::playing(STUCK);
    rig.play("2 4");
    let (before, mut strain, mut sparks) = (rig.board(), 0.0_f32, 0);
    rig.begin("2");
    while rig.playback().is_running() {
        rig.frame(FRAME);
        rig.assert_entities_are_the_board();
        (strain, sparks) = (strain.max(rig.wheels()[0].1), sparks.max(rig.count::<Particle>()));
    }
    assert!((0.1..0.4).contains(&strain) && sparks > 10, "{strain} {sparks}");
    assert_eq!(rig.board(), before);
    rig.assert_in_step();
    assert!(rig.with_panels().shows("a load holds a wheel that would turn"));
}

#[test]
fn a_pull_is_explained_from_the_grip_to_the_fall() {
    let mut rig = Rig::playing(FERRY);
    rig.send(Action::Explain);
    rig.begin("2");
    for words in [
        "passes",
        "strikes wheel 1",
        "carries nothing",
        "shows S to a magnet’s N",
        "to the right",
        "load moves",
        "Support",
    ] {
        let caption = rig.get::<Explain>().lesson.as_ref().unwrap().caption(rig.get());
        assert!(caption.contains(words), "{caption}");
        rig.assert_entities_are_the_board();
        rig.send(Action::StepForward);
        rig.settle();
    }
}

#[test]
fn every_part_of_a_combined_goal_is_named() {
    let panels = Rig::playing(FERRY).with_tools();
    assert!(panels.shows("Put a gem in the socket + Show S on top of exactly 1 wheel"));
}

#[test]
fn magnets_sockets_and_a_combined_goal_are_made_with_the_editors_tools() {
    let blank = TOWER.replace(r##"["*", "*", "*", "#"]"##, r#"["....", "....", "....", "...."]"#);
    let mut panels = editing(&blank.replace(", moves: [2, 2, 2]", "")).with_panels();
    panels.set_size([1280.0, 1100.0].into());
    panels.rest();
    for (tool, height) in [("Magnet N", 3), ("Gem", 4), ("Iron", 1), ("Wheels", 2)] {
        panels.click(tool);
        panels.click_at(panels.cell(1, height));
    }
    panels.click("Place");
    panels.click_at(panels.cell(2, 2));
    for button in ["Combine goals, up to 4", "Count S"] {
        panels.click(button);
    }
    let written: String = text(panels.state()).split_whitespace().collect();
    assert!(written.contains("All([Place(") && written.contains("South(1)"), "{written}");
    assert!(panels.state().board().starts_with(".*.. .+.. .1.. .#.."));
    panels.click("Count S");
    assert!(!text(panels.state()).contains("All(") && says(&mut panels, "Solvable"));
    panels.state_mut().assert_in_step();
}
