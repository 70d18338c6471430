//! What several test modules share.

pub mod arbitrary;
pub mod command;
pub mod magnets;

use std::{fs, path::PathBuf};

use lodestone::sim::{
    Puzzle,
    cave::{Cave, Grid},
    gears::Gears,
    machine::Machine,
};
use proptest::test_runner::{Config, RngSeed};

/// A property test that tries the same `cases` inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2933), failure_persistence: None, ..Config::default() }
}

/// A grid drawn with white space between its rows.
pub fn grid(picture: &str) -> Grid {
    Grid::from_rows(&picture.split_whitespace().collect::<Vec<_>>()).unwrap()
}

pub fn cave(picture: &str) -> Cave {
    Cave::new(grid(picture))
}

/// A train written with white space between its wheels.
pub fn gears(wheels: &str) -> Gears {
    let wheels: Vec<_> = wheels.split_whitespace().map(|wheel| wheel.parse().unwrap()).collect();
    Gears::new(&wheels).unwrap()
}

/// A machine drawn with white space between its rows, and between its wheels.
pub fn machine(picture: &str, wheels: &str) -> Machine {
    let rows: Vec<_> = picture.split_whitespace().collect();
    Machine::from_rows(&rows, &gears(wheels).wheels().collect::<Vec<_>>()).unwrap()
}

/// Makes a move a tick at a time, and returns its outcome and all its events.
pub fn ticked<P: Puzzle>(position: &mut P, mv: P::Move) -> (P::Outcome, Vec<P::Event>) {
    let (mut motion, mut events) = (position.begin(mv).unwrap(), Vec::new());
    loop {
        if let Some(outcome) = position.tick(&mut motion, &mut events) {
            return (outcome, events);
        }
    }
}

/// A path in the repository.
pub fn project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The judge inputs in `tests/cases`.
pub fn cases() -> Vec<PathBuf> {
    cases_in("txt", 18)
}

/// The machines in `tests/cases`.
pub fn machine_cases() -> Vec<PathBuf> {
    let is_machine =
        |path: &PathBuf| path.file_name().unwrap().to_string_lossy().starts_with("machine-");
    cases_in("ron", 9).into_iter().filter(is_machine).collect()
}

fn cases_in(ending: &str, fewest: usize) -> Vec<PathBuf> {
    let files = fs::read_dir(project("tests/cases")).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension().unwrap() == ending).collect();
    assert!(inputs.len() >= fewest, "some cases are missing");
    inputs
}
