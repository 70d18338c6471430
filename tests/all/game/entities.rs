//! How the entities move, and that none is left behind.

use bevy::prelude::*;
use lodestone::{
    game::{
        navigation::{Go, ToOpen},
        playback::{Command, Play, Timeline, Way},
        scene::{
            BoardRoot, Particle,
            tiles::{Cluster, Falling, InCell, Miner, Patch, Stick, Tile},
        },
    },
    level,
    sim::Puzzle,
};

use super::{
    ARCH, CARRIED, LETTING_GO, SCRIPTED,
    rig::{FRAME, Rig},
};

#[test]
fn the_stick_flies_and_then_the_cluster_falls_smoothly_as_one_body() {
    let mut rig = Rig::playing(SCRIPTED);
    rig.send(Command::Timeline(Timeline::Step(Way::Forward)));
    let (mut stick, mut roof) = (Vec::new(), Vec::new());
    while rig.playback().is_running() {
        rig.frame(FRAME);
        let world = rig.app.world_mut();
        let mut sticks = world.query_filtered::<&Transform, With<Stick>>();
        stick.extend(sticks.iter(world).map(|transform| transform.translation.x));
        let heights = rig.drawn_tiles().into_iter().map(|(_, at)| at.y);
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
fn a_large_cave_is_an_entity_for_each_tile_and_is_drawn_in_a_few_patches() {
    // A slab of 69 × 30, with a gem in each row, hangs by a corner from a stalk.
    let row = |y: usize| {
        let stalk = if y <= 40 { "x" } else { "." };
        format!("\"{stalk}{}\"", if y >= 40 { "x".repeat(68) + "*" } else { ".".repeat(69) })
    };
    let rows = (0..70).rev().map(row).collect::<Vec<_>>().join(",");
    let mut rig = Rig::playing(&format!("(format: 1, title: \"A\", puzzle: Cave(rows: [{rows}]))"));
    assert_eq!([rig.count::<Tile>(), rig.count::<Cluster>()], [41 + 69 * 30, 1]);
    rig.begin("41");
    while rig.playback().is_running() {
        rig.frame(6 * FRAME);
        assert!(rig.count::<Patch>() <= 24);
    }
    assert!(rig.board().ends_with("x*"));
    rig.assert_in_step();
    rig.send(Command::Play(Play::Undo));
    rig.assert_in_step();
}

#[test]
fn a_hit_despawns_a_tile_a_split_makes_a_cluster_and_a_landing_fuses_two() {
    let (mut rig, mut story) = (Rig::playing(SCRIPTED), Vec::new());
    let tiles = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        world.query_filtered::<Entity, With<Tile>>().iter(world).collect::<Vec<_>>()
    };
    let before = tiles(&mut rig);
    rig.send(Command::Timeline(Timeline::Step(Way::Forward)));
    while rig.playback().is_running() {
        rig.frame(FRAME);
        story.push([rig.count::<Tile>(), rig.count::<Cluster>(), rig.count::<Falling>()]);
    }
    story.dedup();
    assert_eq!(story, [[5, 1, 0], [4, 2, 1], [4, 1, 0]]);
    assert!(tiles(&mut rig).iter().all(|tile| before.contains(tile)));
}

#[test]
fn the_board_is_despawned_with_its_state() {
    let mut rig = Rig::playing(LETTING_GO);
    rig.begin("3");
    rig.send(Go::Map);
    let left = [
        rig.count::<BoardRoot>(),
        rig.count::<InCell>(),
        rig.count::<Cluster>(),
        rig.count::<Patch>(),
    ];
    assert_eq!((left, rig.count::<Miner>(), rig.playback().is_running()), ([0; 4], 0, false));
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
    rig.send(Command::Timeline(Timeline::Seek(3)));
    let jumped = handles(&mut rig);
    rig.send(Command::Play(Play::Restart));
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
    rig.send(Command::Play(Play::Undo));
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
            rig.send(Go::Open(ToOpen::Read(level::read("", text).into(), None, Some(Vec::new()))));
            rig.send(Command::Play(Play::Move(rig.playback().board().moves()[0])));
            (0..25).for_each(|_| rig.frame(FRAME));
        }
        rig.send(Go::Title);
        rig.census()
    };
    let first = tour();
    assert_eq!([tour(), tour()], [first; 2]);
}
