//! Timing, and the rows of a table.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

/// How long one piece of work is repeated for.
const SPELL: Duration = Duration::from_millis(400);

pub fn once<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

/// The least time of as many runs as fit in a spell, and at least one.
pub fn least<T>(mut work: impl FnMut() -> T) -> Duration {
    let (began, mut least) = (Instant::now(), Duration::MAX);
    while began.elapsed() < SPELL {
        least = least.min(once(&mut work));
    }
    least
}

/// The most memory that this process has held, where the system tells.
#[allow(dead_code, reason = "the game's benchmarks share this file")]
pub fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let peak = peak.and_then(|kib| kib.trim().parse::<usize>().ok());
    peak.map_or("unknown".into(), |kib| format!("{} MiB", kib >> 10))
}

/// Prints the tables named on the command line, or else all of them.
pub fn tables(all: &[(&str, fn())]) {
    // `cargo test --all-targets` runs a benchmark too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, table) in all {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            table();
        }
    }
}

pub fn heading(title: &str, columns: &[&str]) {
    println!();
    row(title, columns);
}

pub fn row(name: &str, cells: &[impl AsRef<str>]) {
    let cells: String = cells.iter().map(|cell| format!("{:>12}", cell.as_ref())).collect();
    println!("{name:<52}{cells}");
}

pub fn shown(time: Duration) -> String {
    format!("{time:.2?}")
}

/// The columns of [`race`].
pub const RACE: [&str; 3] = ["Lodestone", "plain", "ratio"];

pub fn race(name: &str, ours: Duration, plain: Duration) {
    row(name, &[shown(ours), shown(plain), format!("{:.1}×", plain.div_duration_f64(ours))]);
}
