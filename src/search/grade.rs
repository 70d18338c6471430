//! How hard a level is.

use fastrand::Rng;

use super::{
    Findings, Limits, Verdict,
    anytime::{Patience, search},
    run::Run,
    sweep,
};
use crate::sim::{Board, Move, Puzzle, Status};

/// Games of greedy play to try, at most.
const GREEDY_GAMES: usize = 64;
/// Moves that all those games may try between them, so that a huge level is graded in time.
const GREEDY_MOVES: usize = 200_000;

/// A level's par, and how well play without thought does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// One shortest solution. Its length is par.
    pub solution: Vec<Move>,
    /// How many shortest solutions there are. Exact up to 2⁵³.
    pub solutions: f64,
    /// The exact chance that moves picked evenly at random win within par.
    pub random_wins: f64,
    /// The share of sampled games won within par by always taking a move that looks best.
    pub greedy_wins: f64,
}

/// Solves `board` and measures it.
pub fn grade(board: &Board, limits: &Limits) -> Verdict<Grade> {
    investigate_grade(board, limits).into()
}

/// As [`grade`], but on giving up it says what it found. If only the count of solutions was given
/// up, the best win is as long as the lower bound, and so is par.
pub fn investigate_grade(board: &Board, limits: &Limits) -> Findings<Grade> {
    let mut run = Run::new(board, limits);
    let counted = search(&mut run, Patience::ENDLESS).and_then(|()| sweep::count(&mut run));
    Findings::of(run, counted, |solution, count| Grade::new(board, solution, count))
}

impl Grade {
    /// The grade of a board that has so many shortest `solutions`.
    pub(super) fn new(board: &Board, solution: Vec<Move>, solutions: f64) -> Self {
        let (moves, par) = (board.moves(), solution.len());
        let games = (GREEDY_MOVES / (moves.len() * par).max(1)).clamp(1, GREEDY_GAMES);
        let mut rng = Rng::with_seed(0);
        let won = (0..games).filter(|_| greedy_wins(board, &moves, par, &mut rng)).count();
        Self {
            // Every list of `par` moves is equally likely, and only the shortest solutions win.
            random_wins: (0..par).fold(solutions, |share, _| share / moves.len() as f64),
            greedy_wins: won as f64 / games as f64,
            solutions,
            solution,
        }
    }
}

fn greedy_wins(start: &Board, moves: &[Move], par: usize, rng: &mut Rng) -> bool {
    let mut board = start.clone();
    for _ in 0..par {
        let options = moves.iter().filter_map(|&mv| {
            let mut next = board.clone();
            next.apply(mv).ok()?;
            let gap = next.progress().filter(|_| next.status() != Status::Lost)?.gap();
            Some(((gap, rng.u32(..)), next))
        });
        let Some((_, next)) = options.min_by_key(|(rank, _)| *rank) else { return false };
        board = next;
    }
    board.status() == Status::Won
}
