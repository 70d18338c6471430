//! How the entities move, and that none is left behind.

use bevy::prelude::*;
use lodestone::{
    game::{
        playback::{Command, Way},
        scene::{
            Particle,
            tiles::{Patch, Stick},
        },
        screens::Go,
    },
    level,
    sim::Puzzle,
};

use super::{
    ARCH, CARRIED, SCRIPTED,
    rig::{FRAME, Rig},
};

#[test]
fn the_stick_flies_and_then_the_cluster_falls_smoothly_as_one_body() {
    let mut rig = Rig::playing(SCRIPTED);
    rig.send(Command::Step(Way::Forward));
    let (mut stick, mut roof) = (Vec::new(), Vec::new());
    while rig.playback().is_running() {
        rig.frame(FRAME);
        let world = rig.app.world_mut();
        let mut sticks = world.query_filtered::<&Transform, With<Stick>>();
        stick.extend(sticks.iter(world).map(|transform| transform.translation.x));
        let heights = rig.tiles().into_iter().map(|(_, at)| at.y);
        let highest: Vec<_> = heights.filter(|&y| y > 1.5).collect();
        assert!(highest.is_empty() || highest == [highest[0]; 3], "{highest:?}");
        roof.extend(highest.first());
    }
    assert!(stick.len() > 5 && stick[0] < -0.5 && stick[stick.len() - 1] > -0.5, "{stick:?}");
    roof.dedup();
    assert!(roof.len() > 5 && roof.is_sorted_by(|a: &f32, b| a > b), "{roof:?}");
    assert_eq!(rig.board(), "... xxx x..");
}

#[test]
fn a_large_cave_is_a_few_entities_and_its_slab_falls_from_one_into_another() {
    // A slab of 69 × 30, with a gem in each row, hangs by a corner from a stalk.
    let row = |y: usize| {
        let stalk = if y <= 40 { "x" } else { "." };
        format!("\"{stalk}{}\"", if y >= 40 { "x".repeat(68) + "*" } else { ".".repeat(69) })
    };
    let rows = (0..70).rev().map(row).collect::<Vec<_>>().join(",");
    let mut rig = Rig::playing(&format!("(format: 1, title: \"A\", puzzle: Cave(rows: [{rows}]))"));
    rig.begin("41");
    while rig.playback().is_running() {
        rig.frame(6 * FRAME);
        assert!(rig.count::<Patch>() <= 24);
    }
    assert!(rig.board().ends_with("x*"));
    rig.assert_in_step();
    rig.send(Command::Undo);
    rig.assert_in_step();
}

#[test]
fn carried_wheels_turn_together_in_opposite_directions() {
    let mut rig = Rig::playing(CARRIED);
    rig.begin("1cw");
    let mut between_teeth = 0;
    while rig.playback().is_running() {
        rig.frame(FRAME);
        let turned: Vec<_> = rig.wheels().into_iter().map(|(_, turned)| turned).collect();
        assert!(turned[0] >= 0.0 && (turned[0] + turned[1]).abs() < 1e-5, "{turned:?}");
        between_teeth += usize::from((0.07..0.9).contains(&turned[0]));
    }
    assert!(between_teeth > 5);
}

#[test]
fn a_cranks_angle_is_the_same_however_its_position_was_reached() {
    // No wheel's teeth tell how far it has turned. The first carries the second once.
    let mut rig = Rig::playing("3\n10001000\n00000000\n00000000\n3\n1 1\n1 1\n1 1");
    let handles =
        |rig: &mut Rig| rig.wheels().iter().map(|(_, turned)| turned.round()).collect::<Vec<_>>();
    rig.send(Command::Seek(3));
    let jumped = handles(&mut rig);
    rig.send(Command::Restart);
    assert_eq!(handles(&mut rig), [0.0; 3]);
    rig.play("1cw 1cw 1cw");
    assert_eq!([jumped, handles(&mut rig)], [[3.0, -1.0, 0.0]; 2]);
}

#[test]
fn an_undo_in_the_middle_of_a_move_leaves_no_stray_effects() {
    let mut rig = Rig::playing(ARCH);
    rig.begin("2");
    while rig.count::<Particle>() == 0 {
        rig.frame(FRAME);
    }
    rig.send(Command::Undo);
    assert_eq!((rig.has_effects(), &*rig.made()), (false, ""));
    rig.assert_in_step();
}

#[test]
fn reduced_motion_has_no_particles() {
    let mut rig = Rig::playing(ARCH);
    rig.settings().reduced_motion = true;
    rig.begin("2");
    while rig.playback().is_running() {
        rig.frame(FRAME);
        assert_eq!(rig.count::<Particle>(), 0);
    }
}

#[test]
fn changing_level_leaks_no_entities_and_no_meshes() {
    let mut rig = Rig::new();
    let mut tour = || {
        for text in [ARCH, CARRIED, SCRIPTED] {
            rig.send(Go::Read(level::read("", text).into(), None, Some(Vec::new())));
            rig.send(Command::Move(rig.playback().board().moves()[0]));
            (0..25).for_each(|_| rig.frame(FRAME));
        }
        rig.send(Go::Title);
        rig.census()
    };
    let first = tour();
    assert_eq!([tour(), tour()], [first; 2]);
}
