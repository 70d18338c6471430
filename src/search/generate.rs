//! Endless levels: draw candidates from a seed until one grades as asked.

use std::sync::{
    Mutex,
    atomic::{AtomicU64, Ordering},
};

use fastrand::Rng;

use super::{
    Grade, Limits,
    anytime::{Patience, search},
    crew::Crew,
    run::Run,
    sweep,
};
use crate::{
    level::Level,
    sim::{Board, Difficulty, Kind, Move},
};

/// A candidate that takes more is dropped. A limit on time would depend on the machine.
const MOST_POSITIONS: usize = 30_000;

/// Makes a solvable level with its shortest solution, on every core. The same arguments give the same
/// level on any machine, though not in every release.
pub fn generate(kind: Kind, difficulty: Difficulty, seed: u64) -> Level {
    generate_on_threads(kind, difficulty, seed, Limits::default().threads())
}

/// As [`generate`], on so many threads. Their number changes nothing but the time taken.
pub fn generate_on_threads(kind: Kind, difficulty: Difficulty, seed: u64, threads: usize) -> Level {
    // Each candidate has a number and dice of its own. Threads take the numbers in order and stop
    // at the lowest that is fit, so it makes no difference which thread is quickest.
    let (dice, lowest_fit) = (Mutex::new((0, Rng::with_seed(seed))), AtomicU64::new(u64::MAX));
    let next = || {
        let (number, rng) = &mut *dice.lock().ok()?;
        *number += 1;
        (*number < lowest_fit.load(Ordering::Relaxed)).then(|| (*number, rng.fork()))
    };
    let mut found = vec![None; threads.max(1)];
    Crew(threads).each(&mut found, |(_, found)| {
        *found = std::iter::from_fn(next).find_map(|(number, mut rng)| {
            let board = kind.candidate(&mut rng, difficulty)?;
            let moves = solution_if_fit(&board, difficulty)?;
            lowest_fit.fetch_min(number, Ordering::Relaxed);
            Some((number, board, moves))
        });
    });
    let first = found.into_iter().flatten().min_by_key(|&(number, ..)| number);
    let (_, board, moves) = first.expect("the candidates never run out");
    Level::new(format!("{} {}-{seed}", kind.title(), difficulty.number()), board).with_moves(moves)
}

/// A shortest solution, if `board` is lively and as hard as `difficulty` asks.
fn solution_if_fit(board: &Board, difficulty: Difficulty) -> Option<Vec<Move>> {
    let (limits, par) = (Limits::positions(MOST_POSITIONS).with_threads(1), difficulty.par());
    let mut run = Run::new(board, &limits);
    run.ceiling = *par.end() as u32 + 1;
    search(&mut run, Patience::ENDLESS).ok()?;
    let is_fit = |best: &Vec<_>| par.contains(&best.len()) && board.is_lively(best, difficulty);
    let grade = Grade::new(board, run.best.clone().filter(is_fit)?, sweep::count(&mut run).ok()?);
    let is_hard_enough = grade.random_wins <= difficulty.pick([0.15, 0.03, 0.01, 0.002, 0.0005])
        && grade.greedy_wins <= difficulty.pick([1.0, 0.5, 0.25, 0.1, 0.05]);
    is_hard_enough.then_some(grade.solution)
}
