//! The solver, hints, the generator, and the levels that ship.

mod anytime;
pub mod campaign;
mod design;
mod generated_machines;
mod generator;
mod guide;
mod hints;
mod ideas;
mod limits;
mod machine_levels;
mod machines;
mod magnet_levels;
mod pruning;
mod reach;
pub mod solver;

use lodestone::{
    level,
    search::Limits,
    sim::{Board, Move, Outcome, Puzzle},
};

use crate::common::project;

/// Limits with no clock, so that a busy machine cannot change a verdict.
fn untimed() -> Limits {
    Limits::positions(usize::MAX)
}

/// One of twenty random 12 × 12 caves, most of them too large to prove.
fn large_cave(number: usize) -> Board {
    let reading = level::open(&project(&format!("tests/reach/cave-{number:02}.ron"))).unwrap();
    reading.level().unwrap().board.clone()
}

/// Makes a move, and says whether it brought down a cluster or carried a wheel. In a machine
/// the wheels must have a part in the fall.
fn is_lively(board: &mut Board, mv: Move) -> bool {
    match board.apply(mv).unwrap() {
        Outcome::Cave(throw) => throw.clusters_fell > 0,
        Outcome::Gears(chain) => chain.carried() > 0,
        Outcome::Machine(throw) => throw.let_go() || throw.wheels_fell > 0 || throw.pulled > 0,
        other => panic!("unknown outcome {other:?}"),
    }
}
