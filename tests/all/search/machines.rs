//! The solver on random machines, and its suggestions for sockets.

use fastrand::Rng;
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use lodestone::{
    search::{Findings, Limits, investigate, suggest},
    sim::{
        Board, Puzzle, Tweak,
        machine::{Cell, Goal, Wheel},
        tiles, wheel,
    },
};
use proptest::prelude::*;

use crate::{
    common::{self, arbitrary, seeded},
    random_machines::{Asked, THROWS, machine},
};

/// A win of at most so many throws must be found within two million positions.
#[track_caller]
fn assert_won_in(most: usize, board: &Board) {
    let enough = Arc::new(AtomicBool::new(false));
    let limits = Limits::positions(2_000_000).with_cancel(enough.clone());
    let limits = limits.with_watcher(move |effort| {
        enough.store(effort.best.is_some_and(|best| best <= most), Ordering::Relaxed);
    });
    match investigate(board, &limits) {
        Findings::Solved(win) | Findings::GaveUp { best: Some(win), .. } => {
            assert!(win.len() <= most && board.is_solved_by(&win), "{board}");
        }
        other => panic!("{other:?}\n{board}"),
    }
}

#[test]
fn a_goal_that_random_throws_meet_is_won_in_no_more() {
    let rng = &mut Rng::with_seed(1);
    for asked in [Asked::Top, Asked::Shape, Asked::Place] {
        for magnets in [false, true] {
            assert_won_in(THROWS, &machine(rng, asked, magnets));
        }
    }
}

/// In each of these, a throw that looks right spoils a fall that comes many throws later.
#[test]
fn a_shape_that_misleads_a_beam_is_still_won() {
    for (seed, magnets) in [(14, false), (76, false), (51, true), (111, true)] {
        assert_won_in(40, &machine(&mut Rng::with_seed(seed), Asked::Shape, magnets));
    }
}

#[test]
fn a_suggestion_may_move_a_socket_by_a_cell() {
    let socket = |picture| Some(Goal::Tiles(tiles::Goal::Place(common::grid(picture))));
    let belt = common::machine("*.... +++.. ..1..", "SSSSSSSS");
    let board = Board::Machine(belt.clone().with_goal(socket(".*... ..... .....")).unwrap());
    let best = suggest(&board, usize::MAX, &super::untimed(), |_| ()).best;
    let moved = Tweak::Socket(Cell::new(1, 2), Cell::new(2, 2));
    let found = best.iter().find(|it| it.change == moved).unwrap();
    let expected = Board::Machine(belt.with_goal(socket("..*.. ..... .....")).unwrap());
    assert_eq!((&found.board, found.solution.len()), (&expected, 3));
    assert_eq!(moved.to_string(), "the socket at column 2, height 3 moves to column 3, height 3");
}

proptest! {
    #![proptest_config(seeded(60))]

    /// A table is made only once a search has gone on for a while, so these goals are far off.
    #[test]
    fn tables_of_wheels_lose_no_solution(machine in arbitrary::machine(3..6usize, 3..6usize, 7), seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let end = crate::random_boards::scrambled(rng, &machine, 30);
        let poles = end.wheels().iter().map(|placed| Some(placed.wheel.pole(Wheel::TOP)));
        let goal = Goal::Wheels(wheel::Goal::Top(poles.collect()));
        super::solver::assert_agrees(&Board::Machine(machine.with_goal(Some(goal)).unwrap()));
    }
}
