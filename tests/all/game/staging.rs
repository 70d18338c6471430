//! Pace, places, miners and the title: what makes the board a scene.

use std::collections::HashSet;

use bevy::prelude::*;
use lodestone::{
    game::{
        base::{Action, Look, Screen},
        navigation::{Go, ToOpen},
        playback::{Command, Play},
        profile::Library,
        puzzles::machine::arrow_side,
        scene::tiles::{Miner, Mood},
        view::Member,
    },
    sim::{Puzzle, Status, machine::Machine, tiles::Side, wheel::WheelNumber},
};

use super::{
    ARCH, TOWER,
    rig::{FRAME, Rig},
};

#[test]
fn every_move_of_every_shipped_solution_is_shown_in_under_a_second() {
    let mut rig = Rig::new();
    for stop in &rig.get::<Library>().journey.clone().stops {
        rig.send(Command::open(stop.level.clone().into(), Vec::new()));
        for &mv in &stop.level.moves {
            rig.app.world_mut().write_message(Command::Play(Play::Move(mv)));
            rig.frame(FRAME);
            assert!(rig.playback().is_running());
            (0..4).for_each(|_| rig.frame(std::time::Duration::from_millis(245)));
            assert!(!rig.playback().is_running(), "{mv:?} in {}", stop.level.title);
        }
    }
}

#[test]
fn no_arrow_of_a_shipped_solution_lies_on_another_wheel() {
    let mut arrows = 0;
    for stop in &Rig::new().get::<Library>().journey.stops {
        let mut board = stop.level.board.clone();
        for &mv in &stop.level.moves {
            let Some(machine) = Machine::within(&board) else { break };
            for (index, placed) in machine.wheels().iter().enumerate() {
                let side = arrow_side(machine, WheelNumber::from_index(index));
                let under = placed.cell.offset(side.x as isize, side.y as isize);
                assert_eq!(machine.wheel_at(under), None, "{}", stop.level.title);
                arrows += 1;
            }
            board.apply(mv).unwrap();
        }
    }
    assert!(arrows > 400, "{arrows}");
}

#[test]
fn each_look_is_a_place_of_its_own() {
    let places: HashSet<_> = Look::all().iter().map(|look| look.place).collect();
    assert_eq!(places.len(), Look::all().len());
}

#[test]
fn the_thrower_shrugs_at_iron_flinches_at_a_landing_and_cheers_at_a_win() {
    use Mood::*;
    for (text, moves, side, expected) in [
        (ARCH, "2", Side::Left, &[Throwing, Watching, Flinching][..]),
        (ARCH, "2 1", Side::Right, &[Throwing, Shrugging]),
        (ARCH, "4", Side::Right, &[Watching, Flinching, Cheering]),
    ] {
        let (mut rig, mut moods) = (Rig::playing(text), Vec::new());
        let (before, last) = moves.rsplit_once(' ').unwrap_or(("", moves));
        before.split_whitespace().for_each(|mv| rig.play(mv));
        (0..20).for_each(|_| rig.frame(10 * FRAME));
        rig.begin(last);
        while rig.playback().is_running() {
            rig.frame(FRAME);
            let world = rig.app.world_mut();
            let mut miners = world.query::<&Miner>();
            moods.extend(miners.iter(world).filter(|it| it.side == side).map(|it| it.mood));
        }
        moods.dedup();
        moods.retain(|&mood| mood != Waiting);
        assert_eq!(moods, expected, "{moves}");
    }
}

#[test]
fn the_title_s_machine_wins_by_itself_and_earns_nothing() {
    let mut rig = Rig::playing(TOWER);
    rig.send(Go::Title);
    rig.settle();
    assert_eq!((rig.screen(), rig.playback().status()), (Screen::Title, Status::Won));
    let library = rig.get::<Library>();
    assert_eq!(library.journey.stars(rig.get()).0, 0);
}

#[test]
fn a_level_takes_a_throw_while_the_camera_is_still_diving_into_it() {
    let mut rig = Rig::new();
    rig.send(Go::Map);
    rig.app.world_mut().write_message(Go::Open(ToOpen::Continue));
    while rig.screen() != Screen::Play {
        rig.frame(FRAME);
    }
    rig.app.world_mut().write_message_batch([Action::Number(4), Action::Throw]);
    (0..2).for_each(|_| rig.frame(FRAME));
    assert_eq!(rig.playback().committed().len(), 1);
}
