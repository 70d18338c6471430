//! What must hold of anything that is read, and the seeds that the targets start from.

use std::{
    fs,
    path::{Path, PathBuf},
};

use lodestone::{
    level::{self, Level, Pack, Reading},
    sim::Puzzle,
};

/// A folder of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The shipped levels, and those of the tests.
pub fn samples() -> Vec<Reading> {
    let packs = ["levels", "tests/cases", "tests/fixtures", "tests/all/edit"]
        .map(|folder| Pack::open(&project(folder)).unwrap());
    packs.iter().flat_map(Pack::all_entries).map(|entry| entry.reading.clone()).collect()
}

/// Puts `seeds` in the corpus that `cargo fuzz` gives to `target`.
pub fn sow(target: &str, seeds: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let corpus = project("fuzz/corpus").join(target);
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in seeds.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

/// Its faults print, a refusal says why, and its levels play and survive being written.
pub fn check(reading: &Reading) {
    let printed = reading.to_string();
    assert!(reading.level().is_some() || printed.contains(": error: "), "refused in silence");
    for warning in reading.dead_text() {
        warning.render(reading.name(), reading.text());
    }
    for level in reading.draft().into_iter().chain(reading.cases().iter().map(|case| &case.level)) {
        assert_eq!(level::read("ron", &level::to_ron(level)).draft(), Some(level));
    }
    if let Some(level) = reading.level() {
        check_play(level);
        check_judge_text(level);
    }
}

/// The moves come to the same, a tick at a time or at once.
fn check_play(level: &Level) {
    let (mut board, mut events) = (level.board.clone(), Vec::new());
    for &mv in &level.moves {
        let Ok(mut motion) = board.begin(mv) else { break };
        while board.tick(&mut motion, &mut events).is_none() {
            events.clear();
        }
    }
    assert_eq!(board, level.end());
}

fn check_judge_text(level: &Level) {
    if let Ok(text) = level::to_judge(level) {
        let reading = level::read("judge", &text);
        let back = reading.level().unwrap_or_else(|| panic!("{reading}"));
        assert_eq!(back.end().answer(), level.end().answer());
    }
}
