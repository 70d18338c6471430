//! What the solver has to say of levels that are too large to finish.

use std::sync::{Arc, Mutex};

use lodestone::{
    search::{Findings, GaveUp, Limits, investigate, investigate_grade, is_hopeless},
    sim::{Board, Kind, Puzzle, cave::Goal, gears},
};

use super::large_cave;
use crate::{
    common::{
        self,
        arbitrary::{Size, board},
        cave,
    },
    conformance::for_every_puzzle,
    mirror,
};

#[test]
fn each_large_cave_soon_has_a_win_or_a_refutation() {
    let mut refuted = Vec::new();
    for number in 1..=20 {
        let board = large_cave(number);
        match investigate(&board, &Limits::positions(3_000)) {
            Findings::Unsolvable => refuted.push(number),
            Findings::Solved(win) => assert!(board.is_solved_by(&win)),
            Findings::GaveUp { best, at_least, .. } => {
                assert!(best.is_some_and(|win| board.is_solved_by(&win) && at_least < win.len()));
            }
        }
    }
    assert_eq!(refuted, [5, 6, 9, 12, 17, 18]);
}

#[test]
fn the_best_win_only_shortens_and_the_lower_bound_only_rises() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = reports.clone();
    let limits = Limits::positions(60_000).with_watcher(move |effort| {
        log.lock().unwrap().push((effort.at_least, effort.best.unwrap_or(usize::MAX)));
    });
    let Findings::GaveUp { best, at_least, .. } = investigate(&large_cave(10), &limits) else {
        panic!("the cave is too large to prove so soon");
    };
    let mut reports = reports.lock().unwrap();
    reports.dedup();
    assert!(reports.len() > 3 && reports.is_sorted_by(|a, b| a.0 <= b.0 && a.1 >= b.1));
    assert_eq!(reports.last(), Some(&(at_least, best.unwrap().len())));
}

#[test]
fn wherever_a_search_is_stopped_par_lies_between_its_bounds() {
    let stops = |kind| (board(kind, Size::Solvable), 0..100usize);
    for_every_puzzle(300, stops, |(board, positions)| {
        let Findings::GaveUp { best, at_least, .. } =
            investigate(&board, &Limits::positions(positions))
        else {
            return;
        };
        assert!(mirror::par(&board).is_none_or(|par| at_least <= par));
        assert!(best.is_none_or(|win| board.is_solved_by(&win)));
    });
}

#[test]
fn any_number_of_threads_gives_the_same_wins_bounds_and_counts() {
    let train = common::gears(&"NNNSSNNN NNNNNSNN NNSNNNNN ".repeat(5));
    let train = Board::Gears(train.with_goal(Some(gears::Goal::South(15))).unwrap());
    for board in [large_cave(13), large_cave(14), train] {
        let run = |threads| {
            let reports = Arc::new(Mutex::new(Vec::new()));
            let (log, limits) = (reports.clone(), Limits::positions(150_000).with_threads(threads));
            let limits = limits.with_watcher(move |effort| log.lock().unwrap().push(effort));
            (investigate_grade(&board, &limits), reports.lock().unwrap().clone())
        };
        let alone = run(1);
        assert!(alone.1.last().unwrap().positions > 50_000, "too small to share:\n{board}");
        assert!([2, 5].into_iter().all(|threads| run(threads) == alone));
    }
}

#[test]
fn when_the_proof_runs_out_of_memory_the_best_win_is_kept() {
    let limits = Limits::positions(usize::MAX).with_memory(2 << 20);
    let findings = investigate(&large_cave(14), &limits);
    assert!(matches!(findings, Findings::GaveUp { why: GaveUp::Memory, best: Some(_), .. }));
}

#[test]
fn a_glance_calls_a_level_hopeless_only_when_that_is_proved() {
    let keystone = cave(
        "..xxx..
         #xx*xx#
         .#...#.
         .x.*.x.
         .x.x.x.",
    );
    assert!(is_hopeless(&Board::Cave(keystone.with_goal(Some(Goal::Shatter)).unwrap())));
    assert!(!is_hopeless(&large_cave(14)));
    assert!(!Kind::ALL.iter().any(|kind| is_hopeless(&kind.blank())));
}
