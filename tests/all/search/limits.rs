//! A search stops at each of its limits, and says which.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use lodestone::{
    search::{Effort, GaveUp, Hint, Limits, Verdict, hint, solve},
    sim::{Board, History},
};

use super::untimed;
use crate::random_boards::vast;

/// Every report of a search that gives up for `why`.
#[track_caller]
fn reports(board: &Board, limits: Limits, why: GaveUp) -> Vec<Effort> {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let limits = limits.with_watcher(move |effort| log.lock().unwrap().push(effort));
    assert_eq!(solve(board, &limits), Verdict::GaveUp(why));
    seen.lock().unwrap().clone()
}

#[test]
fn a_search_stops_soon_after_its_count_of_positions_and_reports_on_the_way() {
    let efforts = reports(&vast(100), Limits::positions(50_000), GaveUp::Positions);
    assert!((50_001..52_000).contains(&efforts.last().unwrap().positions));
    assert!(efforts.len() > 10 && efforts.is_sorted_by_key(|effort| effort.at_least));
}

#[test]
fn the_memory_limit_counts_the_size_of_a_position() {
    let positions = |wheels| {
        let efforts = reports(&vast(wheels), untimed().with_memory(1 << 20), GaveUp::Memory);
        efforts.last().unwrap().positions
    };
    let (short, long) = (positions(100), positions(4_000));
    assert!(0 < long && long < short / 4, "{short} and {long}");
}

#[test]
fn a_search_with_no_time_gives_up() {
    reports(&vast(100), untimed().with_time(Duration::ZERO), GaveUp::Time);
}

#[test]
fn a_hint_can_be_cancelled_part_way() {
    let flag = Arc::new(AtomicBool::new(false));
    let cancel = untimed().with_cancel(flag.clone());
    let limits =
        cancel.with_watcher(move |effort| flag.store(effort.positions > 5_000, Ordering::Relaxed));
    assert_eq!(hint(&History::new(vast(100)), &limits), Hint::GaveUp(GaveUp::Cancelled));
}
