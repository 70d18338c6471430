//! The entities show what the simulation says, whatever is asked and at any frame rate.

use std::time::Duration;

use bevy::prelude::*;
use lodestone::{
    game::{
        cave::{Stick, TileView},
        effects::Particle,
        gears::WheelView,
        playback::{Command, Speed, Way},
        session::Go,
    },
    level::{self, Level},
    sim::{Board, Puzzle},
};
use proptest::prelude::*;

use super::{
    ARCH, CARRIED, SCRIPTED,
    rig::{FRAME, Rig},
};
use crate::common::{arbitrary, seeded};

fn sandboxes() -> impl Strategy<Value = Board> {
    prop_oneof![
        arbitrary::cave(1..9usize, 1..9usize)
            .prop_map(|cave| Board::Cave(cave.with_goal(None).unwrap())),
        arbitrary::gears(1..12usize).prop_map(|gears| Board::Gears(gears.with_goal(None).unwrap())),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_move_undo_and_scrub_leaves_the_entities_in_step_at_any_frame_rate(
        board in sandboxes(),
        picks in arbitrary::picks(6),
        frames_a_second in prop::sample::select(vec![2, 7, 30, 60, 144, 500]),
        speed in prop::sample::select(Speed::ALL[2..].to_vec()),
    ) {
        let (mut rig, mut expected) = (Rig::playing(SCRIPTED), vec![board.clone()]);
        rig.app.insert_resource(speed);
        rig.send(Command::Open(Level::new("", board.clone()).into(), Vec::new()));
        for mv in arbitrary::moves(&board, &picks) {
            expected.push(expected[expected.len() - 1].clone());
            expected.last_mut().unwrap().apply(mv).unwrap();
            rig.send(Command::Move(mv));
            while rig.playback().is_running() {
                rig.frame(Duration::from_secs(1) / frames_a_second);
            }
            prop_assert_eq!(Some(rig.playback().board()), expected.last());
            rig.assert_in_step();
        }
        let undos = (0..picks.len()).rev().map(|made| (Command::Undo, made));
        let scrubs = picks.iter().map(|pick| pick.index(expected.len())).map(|made| (Command::Seek(made), made));
        for (command, made) in undos.chain(scrubs) {
            rig.send(command);
            prop_assert_eq!(rig.playback().board(), &expected[made]);
            rig.assert_in_step();
            prop_assert!(!rig.has_effects());
        }
    }
}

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
        let mut tiles = world.query_filtered::<&Transform, With<TileView>>();
        let highest: Vec<_> =
            tiles.iter(world).map(|at| at.translation.y).filter(|&y| y > 1.5).collect();
        assert!(highest.is_empty() || highest == [highest[0]; 3], "{highest:?}");
        roof.extend(highest.first());
    }
    assert!(stick.len() > 5 && stick[0] < -0.5 && stick[stick.len() - 1] > -0.5, "{stick:?}");
    roof.dedup();
    assert!(roof.len() > 5 && roof.is_sorted_by(|a: &f32, b| a > b), "{roof:?}");
    assert_eq!(rig.board(), "... xxx x..");
}

#[test]
fn carried_wheels_turn_together_in_opposite_directions() {
    let mut rig = Rig::playing(CARRIED);
    rig.begin("1cw");
    let mut between_teeth = 0;
    while rig.playback().is_running() {
        rig.frame(FRAME);
        let world = rig.app.world_mut();
        let mut wheels = world.query::<(&WheelView, &Transform)>();
        let mut angles = [0.0; 2];
        for (view, transform) in wheels.iter(world) {
            angles[view.number.index()] = (transform.rotation * Vec3::X).xy().to_angle();
        }
        assert!(angles[0] <= 0.0 && (angles[0] + angles[1]).abs() < 1e-5, "{angles:?}");
        between_teeth += usize::from((0.05..0.7).contains(&angles[1]));
    }
    assert!(between_teeth > 5);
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
