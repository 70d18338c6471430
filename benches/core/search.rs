//! The solver on the shipped levels, its memory limit, and the generator.

use std::{cmp::Reverse, time::Duration};

use lodestone::{
    level::Pack,
    search::{Difficulty, Kind, Limits, generate, solve},
    sim::Puzzle,
};

use crate::{
    measure::{RACE, heading, least, once, race, row, shown},
    mirror, scale,
};

/// The hardest levels are taken to be those that plain search needs longest for.
pub fn solver() {
    let (pack, limits) = (Pack::built_in(), Limits::default());
    let levels = pack.all_entries().filter_map(|entry| entry.reading.level());
    let mut levels: Vec<_> = levels.filter(|level| !level.board.is_sandbox()).collect();
    let slowest = levels.iter().map(|level| once(|| solve(&level.board, &limits))).max();
    levels.sort_by_cached_key(|level| Reverse(once(|| mirror::par(&level.board))));

    heading("the solver, on the ten hardest levels", &RACE);
    let (mut all_ours, mut all_plain) = (Duration::ZERO, Duration::ZERO);
    for level in &levels[..10] {
        let ours = least(|| solve(&level.board, &limits));
        let plain = least(|| assert_eq!(mirror::par(&level.board), Some(level.moves.len())));
        race(&format!("{}, par {}", level.title, level.moves.len()), ours, plain);
        (all_ours, all_plain) = (all_ours + ours, all_plain + plain);
    }
    race("all ten", all_ours, all_plain);
    row("the slowest of all shipped levels", &[shown(slowest.unwrap())]);

    heading("a search that gives up at 1 GiB", &["time", "peak memory"]);
    for count in [100, 1_000] {
        let wheels = "\"NNNNSNNN\",".repeat(count);
        let puzzle = format!("Gears(wheels: [{wheels}], goal: South({count}))");
        scale::apart(
            &format!("{count} wheels"),
            &format!("(format: 1, title: \"\", puzzle: {puzzle})"),
        );
    }
}

pub fn generator() {
    heading("the generator, over 200 seeds", &["median", "worst"]);
    for &kind in Kind::ALL {
        for difficulty in Difficulty::ALL {
            let mut times: Vec<_> =
                (0..200).map(|seed| once(|| generate(kind, difficulty, seed))).collect();
            times.sort();
            let name = format!("{kind:?}, difficulty {}", difficulty.number());
            row(&name, &[shown(times[times.len() / 2]), shown(times[times.len() - 1])]);
        }
    }
}
