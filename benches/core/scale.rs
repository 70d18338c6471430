//! Time and memory from the judge's size to the limits, and jumps in a long timeline.

use std::{env, fs, path::Path, process::Command};

use lodestone::{
    level,
    search::{Limits, solve},
    sim::{History, Puzzle},
};

use crate::{
    inputs::{self, CAVES},
    measure::{heading, least, once, peak_memory, row, shown},
};

/// Names the one file that this process is to measure, so that its peak memory is that file's.
pub const CHILD: &str = "LODESTONE_BENCH_FILE";

pub fn child(file: &Path) {
    let time = least(|| {
        let reading = level::open(file).unwrap();
        let level = reading.level().unwrap();
        if level.board.is_sandbox() {
            reading.end().unwrap().answer()
        } else {
            format!("{:?}", solve(&level.board, &Limits::default().with_memory(SEARCH_BYTES)))
        }
    });
    print!("{}\t{}", shown(time), peak_memory());
}

/// The memory that the window gives a search.
pub const SEARCH_BYTES: usize = 96 << 20;

/// Reads and plays `text`, or solves it if it has a goal, in a process of its own.
pub fn apart(name: &str, text: &str) {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("input");
    fs::write(&file, text).unwrap();
    let output = Command::new(env::current_exe().unwrap()).env(CHILD, file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    row(name, &String::from_utf8_lossy(&output.stdout).split('\t').collect::<Vec<_>>());
}

pub fn sizes() {
    heading("from text to answer", &["time", "peak memory"]);
    for (name, pattern) in CAVES {
        for (side, throws) in [(100, 100), (316, 1_000), (1_000, 100_000)] {
            let name = format!("{name}, {side} × {side}, {throws} throws");
            apart(&name, &inputs::cave(pattern, side, throws));
        }
    }
    for size in [1_000, 10_000, 100_000] {
        apart(&format!("{size} wheels that all grip, {size} turns"), &inputs::gears(size, size));
    }
}

pub fn timeline() {
    const MOVES: usize = 10_000;
    heading("a timeline of 10,000 moves", &["to load", "worst jump"]);
    let caves = CAVES.iter().flat_map(|&(name, pattern)| {
        [100, 316]
            .map(|side| (format!("{name}, {side} × {side}"), inputs::cave(pattern, side, MOVES)))
    });
    let trains = [1_000, 10_000].map(|size| (format!("{size} wheels"), inputs::gears(size, MOVES)));
    for (name, text) in caves.chain(trains) {
        let level = level::read(&name, &text).level().unwrap().clone();
        let mut history = History::new(level.board);
        let load = once(|| history.queue(&level.moves).unwrap());
        // Going backward, no jump can make use of the one before.
        let mut jump = |to| {
            history.seek(MOVES);
            once(|| history.seek(to))
        };
        let best_of_three = |to| (0..3).map(|_| jump(to)).min().unwrap();
        let worst = (63..MOVES).step_by(64).map(best_of_three).max().unwrap();
        row(&name, &[shown(load), shown(worst)]);
    }
}
