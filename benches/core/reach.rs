//! How soon the solver has something to say of 12 × 12 caves.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use fastrand::Rng;
use lodestone::{
    search::{Findings, Limits, investigate},
    sim::{
        Board,
        cave::{Goal, Height},
    },
};

use crate::{
    measure::{heading, row, shown},
    random_boards::{cave, grown},
    search::levels_in,
};

pub fn first_answers() {
    heading("a win or a refutation within 1 s", &["won", "refuted", "neither", "median", "worst"]);
    let stored = levels_in("tests/reach").into_iter().map(|(_, board)| board);
    tally("the 20 caves of tests/reach", stored);
    let mut rng = Rng::with_seed(1);
    let goals = [Goal::Shatter, Goal::Deliver, Goal::Flatten(Height::new(3))];
    let drawn = goals.into_iter().cycle().take(150).map(|goal| random_cave(&mut rng, goal));
    tally("150 others like them", drawn);
}

fn tally(name: &str, boards: impl Iterator<Item = Board>) {
    let (mut counts, mut times) = ([0; 3], Vec::new());
    for board in boards {
        let won = Arc::new(AtomicBool::new(false));
        let limits = Limits::default().with_time(Duration::from_secs(1)).with_cancel(won.clone());
        let limits =
            limits.with_watcher(move |effort| won.store(effort.best.is_some(), Ordering::Relaxed));
        let began = Instant::now();
        let column = match investigate(&board, &limits) {
            Findings::Solved(_) | Findings::GaveUp { best: Some(_), .. } => 0,
            Findings::Unsolvable => 1,
            Findings::GaveUp { .. } => 2,
        };
        times.extend((column < 2).then(|| began.elapsed()));
        counts[column] += 1;
    }
    times.sort();
    let spread = [times[times.len() / 2], times[times.len() - 1]].map(shown);
    row(name, &[&counts.map(|count| count.to_string())[..], &spread].concat());
}

/// Of its sixty tiles, five are gems and four are iron.
fn random_cave(rng: &mut Rng, goal: Goal) -> Board {
    cave(grown(rng, 12, 60, 5, 4), goal)
}
