//! Large inputs that must not run away: whole commands on them, and edits of them.

use std::{env, fs, path::Path, process::Command, time::Instant};

use lodestone::{
    edit::{Document, Edit, TileEdit},
    level::{self, Pack},
    sim::cave::{Cell, Tile},
};

use crate::{
    inputs::{self, CAVES},
    measure::{heading, once, peak_memory, row, shown},
};

/// Names the one job that this process is to do, so that its peak memory is that job's.
pub const CHILD: &str = "LODESTONE_BENCH_JOB";
const STROKES: usize = 200;

/// The job `command` runs this process's arguments as `lodestone` would. Any other takes a path.
pub fn child(job: &str) {
    let (began, path) = (Instant::now(), env::args().next_back().unwrap());
    let time = match job {
        "command" => once(lodestone::cli::main),
        "pack" => Pack::open(path.as_ref()).map(|_| began.elapsed()).unwrap(),
        _ => {
            let mut document = Document::new(&level::open(path.as_ref()).unwrap());
            let mut stroke = |step: usize| {
                // From the floor to the roof, so that undo has the most to keep.
                let cells = (0..500).map(|y| Cell::new(step / 2 % 3, y)).collect();
                let tile = [Tile::Iron, Tile::Gem][step % 2];
                document.apply(&Edit::Tiles(TileEdit::Paint(cells, Some(tile))));
                document.end_stroke();
            };
            let mut times: Vec<_> = (0..STROKES).map(|step| once(|| stroke(step))).collect();
            times.sort();
            times[STROKES / 2]
        }
    };
    print!("\n{}\t{}", shown(time), peak_memory());
}

fn apart(name: &str, job: &str, arguments: &[&str], path: &Path) {
    let mut process = Command::new(env::current_exe().unwrap());
    let printed = process.env(CHILD, job).args(arguments).arg(path).output().unwrap().stdout;
    let printed = String::from_utf8_lossy(&printed);
    row(name, &printed.lines().last().unwrap().split('\t').collect::<Vec<_>>());
}

pub fn large_inputs() {
    heading("large inputs", &["time", "peak memory"]);
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let log = "2026-01-01 12:00:00 INFO request served in 12 ms\n".repeat(15_000_000 / 49);
    apart("check, a log of 15 MB", "command", &["check"], &saved("0.txt", &log));
    (1..40).for_each(|number| _ = saved(&format!("{number}.txt"), &log));
    apart("check, a folder of 40 such logs", "command", &["check"], folder.path());
    apart("that folder opened as a pack", "pack", &[], folder.path());

    let level = |text: &str| level::read("", text).level().unwrap().clone();
    let train = level::to_ron(&level(&inputs::gears(100_000, 100_000)));
    apart("run, 100,000 wheels and turns in RON", "command", &["run"], &saved("a.ron", &train));
    let cave = level::to_ron(&level(&inputs::cave(CAVES[0].1, 500, 100)));
    apart("the median of 200 strokes, 500 × 500", "edit", &[], &saved("a.ron", &cave));
    let mut noted = level(&inputs::cave(CAVES[0].1, 9, 1));
    noted.note = "A line of a long note.\n".repeat(1_000_000 / 23);
    apart(
        "the same with a note of 1 MB, 9 × 9",
        "edit",
        &[],
        &saved("a.ron", &level::to_ron(&noted)),
    );
}
