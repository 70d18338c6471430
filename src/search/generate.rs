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
    sim::{Board, Candidate, Difficulty, Kind, Puzzle},
};

/// A candidate that takes more is dropped. A limit on time would depend on the machine.
const MOST_POSITIONS: usize = 30_000;

/// After so many candidates at each difficulty, the seed's style of board gives way to the one that is
/// quickest to find.
const TRIES_OF_A_STYLE: [u64; 5] = [400, 300, 120, 80, 30];

/// Makes a solvable level with its shortest solution, on every core. The same arguments give the same
/// level on any machine, though not in every release.
pub fn generate(kind: Kind, difficulty: Difficulty, seed: u64) -> Level {
    generate_on_threads(kind, difficulty, seed, Limits::default().threads())
}

/// As [`generate`], on so many threads. Their number changes nothing but the time taken.
pub fn generate_on_threads(kind: Kind, difficulty: Difficulty, seed: u64, threads: usize) -> Level {
    let mut rng = Rng::with_seed(seed);
    let variety = rng.u32(..);
    // Each candidate has a number and dice of its own. Threads take the numbers in order and stop
    // at the lowest that is fit, so it makes no difference which thread is quickest.
    let (dice, lowest_fit) = (Mutex::new((0, rng)), AtomicU64::new(u64::MAX));
    let next = || {
        let (number, rng) = &mut *dice.lock().ok()?;
        *number += 1;
        (*number < lowest_fit.load(Ordering::Relaxed)).then(|| (*number, rng.fork()))
    };
    let mut found = vec![None; threads.max(1)];
    Crew(threads).each(&mut found, |(_, found)| {
        *found = std::iter::from_fn(next).find_map(|(number, mut rng)| {
            let variety = if number <= difficulty.pick(TRIES_OF_A_STYLE) { variety } else { 0 };
            let fit = finished(kind.candidate(&mut rng, difficulty, variety)?, difficulty)?;
            lowest_fit.fetch_min(number, Ordering::Relaxed);
            Some((number, fit))
        });
    });
    let first = found.into_iter().flatten().min_by_key(|&(number, _)| number);
    let (_, Candidate { start, win }) = first.expect("the candidates never run out");
    Level::new(format!("{} {}-{seed}", kind.title(), difficulty.number()), start).with_moves(win)
}

/// The candidate without its idle pieces and with a shortest win, if it is as hard as `difficulty` asks.
fn finished(candidate: Candidate<Board>, difficulty: Difficulty) -> Option<Candidate<Board>> {
    let (limits, par) = (Limits::positions(MOST_POSITIONS).with_threads(1), difficulty.par());
    let is_fit = |Candidate { start, win }: &Candidate<Board>| {
        par.contains(&win.len()) && start.is_lively(win, difficulty)
    };
    let (mut candidate, mut run) =
        solved(candidate, *par.end(), &limits).filter(|it| is_fit(&it.0))?;
    // The pieces are tried in a ring, so one that was needed waits until the others have had a turn.
    let mut first = 0;
    while let Some((index, plainer)) = without_a_piece(&candidate, first, &limits) {
        (first, (candidate, run)) = (index, plainer);
    }
    if let Some(trimmed) = candidate.trimmed() {
        (candidate, run) = solved(trimmed, *par.end(), &limits)?;
    }
    // What made it lively may have been an idle piece.
    let Candidate { start, win } = Some(&candidate).filter(|it| is_fit(it))?;
    let grade = Grade::new(start, win.clone(), sweep::count(&mut run).ok()?);
    let is_hard_enough = grade.random_wins <= difficulty.pick([0.15, 0.03, 0.01, 0.002, 0.0005])
        && grade.greedy_wins <= difficulty.pick([1.0, 0.5, 0.25, 0.1, 0.05]);
    is_hard_enough.then_some(candidate)
}

/// A candidate with a shortest win, and the search that proved it.
type Solved<'a> = (Candidate<Board>, Run<'a>);

/// The first simpler board, counting from `first`, on which the same win is shortest, and its place.
fn without_a_piece<'a>(
    Candidate { start, win }: &Candidate<Board>,
    first: usize,
    limits: &'a Limits,
) -> Option<(usize, Solved<'a>)> {
    let mut simpler: Vec<_> = start.simpler().into_iter().enumerate().collect();
    let passed = first.min(simpler.len());
    simpler.rotate_left(passed);
    let mut still_won = simpler.into_iter().filter(|(_, start)| start.is_solved_by(win));
    still_won.find_map(|(index, start)| {
        let solved = solved(Candidate { start, win: win.clone() }, win.len(), limits)?;
        (solved.0.win == *win).then_some((index, solved))
    })
}

/// It keeps the candidate's own win unless there is a shorter, and gives up on any longer than `most`.
fn solved(
    Candidate { start, win }: Candidate<Board>,
    most: usize,
    limits: &Limits,
) -> Option<Solved<'_>> {
    let mut run = Run::new(&start, limits);
    run.ceiling = most as u32 + 1;
    if start.is_solved_by(&win) {
        run.know(win);
    }
    search(&mut run, Patience::ENDLESS).ok()?;
    Some((Candidate { start, win: run.best.clone()? }, run))
}
