//! What every puzzle's view must do. Each test runs on all that are in the list.

use std::{collections::HashSet, fs, time::Duration};

use lodestone::{
    edit::Edit,
    game::{
        base::Words,
        playback::{Command, Play, SetLevel, Speed, Timeline, Way},
        view::{Explained, PuzzleText},
    },
    level::{self, Level},
    search::{self, Difficulty},
    sim::{Kind, Line, Puzzle},
};
use proptest::sample::select;

use super::{
    SCRIPTED,
    export::{Picture, render},
    rig::Rig,
};
use crate::{
    common::{
        arbitrary::{Size, board, moves, picks},
        command::Desk,
    },
    conformance::for_every_puzzle,
};

#[test]
fn the_entities_are_the_simulations_board_after_every_frame_undo_and_jump_at_any_frame_rate() {
    let games = |kind| {
        (
            board(kind, Size::Solvable),
            picks(6),
            select(vec![2, 7, 30, 60, 144, 500]),
            select(Speed::ALL[2..].to_vec()),
        )
    };
    for_every_puzzle(20, games, |(board, picks, frames_a_second, speed)| {
        let level = Edit::Script(Vec::new()).apply(&Level::new("", board));
        let (mut rig, mut expected) = (Rig::playing(SCRIPTED), vec![level.board.clone()]);
        rig.app.insert_resource(speed);
        rig.send(Command::open(level.into(), Vec::new()));
        for mv in moves(&expected[0], &picks) {
            expected.push(expected[expected.len() - 1].clone());
            expected.last_mut().unwrap().apply(mv).unwrap();
            rig.send(Command::Play(Play::Move(mv)));
            while rig.playback().is_running() {
                rig.frame(Duration::from_secs(1) / frames_a_second);
                rig.assert_entities_are_the_board();
            }
            assert_eq!(Some(rig.playback().board()), expected.last());
            rig.assert_in_step();
        }
        let undos = (0..picks.len()).rev().map(|made| (Command::Play(Play::Undo), made));
        let scrubs = picks
            .iter()
            .map(|pick| pick.index(expected.len()))
            .map(|made| (Command::Timeline(Timeline::Seek(made)), made));
        for (command, made) in undos.chain(scrubs) {
            rig.send(command);
            assert_eq!(rig.playback().board(), &expected[made]);
            rig.assert_in_step();
            assert!(!rig.has_effects());
        }
    });
}

#[test]
fn the_entities_are_the_simulations_board_after_every_tick_forward_or_back_and_every_reload() {
    let games = |kind| (board(kind, Size::Solvable), board(kind, Size::Solvable), picks(4));
    for_every_puzzle(20, games, |(board, other, picks)| {
        let level = |board| Edit::Script(Vec::new()).apply(&Level::new("", board));
        let (mut rig, moves) = (Rig::playing(SCRIPTED), moves(&board, &picks));
        rig.app.insert_resource(Speed::Instant);
        rig.send(Command::open(level(board).into(), vec![Line::new(moves.clone())]));
        let tick = |rig: &mut Rig, way| {
            rig.send(Command::Timeline(Timeline::Tick(way)));
            rig.assert_entities_are_the_board();
        };
        while rig.playback().made() < moves.len() {
            tick(&mut rig, Way::Forward);
        }
        rig.assert_in_step();
        (0..3).for_each(|_| tick(&mut rig, Way::Back));
        // The reload comes while a move is under way.
        rig.send(Command::Level(SetLevel::Reload(level(other).into())));
        rig.assert_in_step();
    });
}

#[test]
fn every_move_is_explained_in_steps_that_follow_its_ticks_and_the_pseudocode() {
    let words = Words::default();
    for_every_puzzle(
        100,
        |kind| (board(kind, Size::Solvable), picks(4)),
        |(mut board, picks)| {
            for mv in moves(&board, &picks) {
                let (steps, lines) = (
                    board.steps(mv).unwrap(),
                    PuzzleText::Pseudocode.of(board.kind(), &words).lines().count(),
                );
                let ticks: Vec<_> = (0..steps.count()).map(|step| steps.ticks(step)).collect();
                assert!(
                    ticks.is_sorted() && ticks.last() <= Some(&board.ticks(mv).len()),
                    "{ticks:?}"
                );
                assert!(
                    (0..steps.count()).all(|step| steps.line(step) < lines
                        && !steps.caption(step, &words).contains('{'))
                );
                board.apply(mv).unwrap();
            }
        },
    );
}

#[test]
fn an_export_draws_the_board_and_what_its_solution_changes() {
    for &kind in Kind::ALL {
        let desk = Desk::with(&[]);
        fs::write(
            desk.path("level.ron"),
            level::to_ron(&search::generate(kind, Difficulty::ALL[0], 1)),
        )
        .unwrap();
        let [start, end] = [" --at 0", ""].map(|option| {
            render(&desk, &format!("level.ron -o board.png{option}"));
            let mut pixels = Picture::of_png(&desk, "board.png").pixels;
            // The caption bar is left out.
            pixels.truncate(pixels.len() * 3 / 4);
            pixels
        });
        let bright = start.iter().filter(|pixel| pixel.iter().any(|&part| part > 150));
        assert!(bright.collect::<HashSet<_>>().len() > 100 && start != end, "{kind:?}");
    }
}
