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
        cave::{Cave, Cell, Goal, Grid, Height, Tile},
    },
};

use crate::{
    measure::{heading, row, shown},
    search::levels_in,
};

const SIDE: usize = 12;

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

/// Sixty tiles grown from the floor, seldom in loops. Five are gems and four are iron.
fn random_cave(rng: &mut Rng, goal: Goal) -> Board {
    let (mut grid, mut cells) = (Grid::empty(SIDE, SIDE), vec![Cell::new(rng.usize(..SIDE), 0)]);
    while cells.len() < 60 {
        let cell = cells[rng.usize(..cells.len())].neighbours()[rng.usize(..5) % 4];
        let touching = cell.neighbours().iter().filter(|next| cells.contains(next)).count();
        let unlikely = touching > 1 || cell.y == 0;
        if grid.contains(cell) && !cells.contains(&cell) && (!unlikely || rng.u8(..16) == 0) {
            cells.push(cell);
        }
    }
    rng.shuffle(&mut cells);
    let mut special = [Tile::Gem; 5].into_iter().chain([Tile::Iron; 4]);
    for cell in cells {
        let tile = if cell.y > 1 { special.next() } else { None };
        grid.set(cell, tile.or(Some(Tile::Mineral)));
    }
    Board::Cave(Cave::new(grid).with_goal(Some(goal)).unwrap())
}
