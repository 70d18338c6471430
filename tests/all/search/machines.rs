//! The solver on random machines of 12 × 12.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use lodestone::{
    search::{Findings, Limits, investigate},
    sim::Puzzle,
};

use crate::random_machines::{Asked, THROWS, machine};

#[test]
fn a_goal_that_random_throws_meet_is_won_in_no_more() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for asked in [Asked::Top, Asked::Shape, Asked::Place] {
        for magnets in [false, true] {
            let (board, enough) = (machine(rng, asked, magnets), Arc::new(AtomicBool::new(false)));
            let limits = Limits::positions(2_000_000).with_cancel(enough.clone());
            let limits = limits.with_watcher(move |effort| {
                enough.store(effort.best.is_some_and(|best| best <= THROWS), Ordering::Relaxed);
            });
            match investigate(&board, &limits) {
                Findings::Solved(win) | Findings::GaveUp { best: Some(win), .. } => {
                    assert!(win.len() <= THROWS && board.is_solved_by(&win), "{board}");
                }
                other => panic!("{other:?}\n{board}"),
            }
        }
    }
}
