//! What every puzzle's view must do. Each test runs on all that are in the list.

use std::{collections::HashSet, fs, time::Duration};

use lodestone::{
    edit::Edit,
    game::{
        base::Words,
        playback::{Command, Speed},
        puzzles::VIEWS,
    },
    level::{self, Level},
    search::{self, Difficulty},
    sim::{Kind, Puzzle},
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
fn every_move_undo_and_scrub_leaves_the_entities_in_step_at_any_frame_rate() {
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
            rig.send(Command::Move(mv));
            while rig.playback().is_running() {
                rig.frame(Duration::from_secs(1) / frames_a_second);
            }
            assert_eq!(Some(rig.playback().board()), expected.last());
            rig.assert_in_step();
        }
        let undos = (0..picks.len()).rev().map(|made| (Command::Undo, made));
        let scrubs = picks
            .iter()
            .map(|pick| pick.index(expected.len()))
            .map(|made| (Command::Seek(made), made));
        for (command, made) in undos.chain(scrubs) {
            rig.send(command);
            assert_eq!(rig.playback().board(), &expected[made]);
            rig.assert_in_step();
            assert!(!rig.has_effects());
        }
    });
}

#[test]
fn every_move_is_explained_in_steps_that_follow_its_ticks_and_the_pseudocode() {
    let words = Words::default();
    for_every_puzzle(
        100,
        |kind| (board(kind, Size::Solvable), picks(4)),
        |(mut board, picks)| {
            let view = VIEWS.of(board.kind());
            for mv in moves(&board, &picks) {
                let (steps, lines) = (
                    view.explain(&board, mv).unwrap(),
                    view.wording(&words).pseudocode.lines().count(),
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
