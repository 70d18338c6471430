//! How hard a level is.

use fastrand::Rng;

use super::{Limits, Verdict, astar::Want, solve::shortest};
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
    shortest(board, limits, Want::All).map(|found| {
        let (moves, par) = (board.moves(), found.moves.len());
        let games = (GREEDY_MOVES / (moves.len() * par).max(1)).clamp(1, GREEDY_GAMES);
        let mut rng = Rng::with_seed(0);
        let won = (0..games).filter(|_| greedy_wins(board, &moves, par, &mut rng)).count();
        Grade {
            // Every list of `par` moves is equally likely, and only the shortest solutions win.
            random_wins: (0..par).fold(found.count, |share, _| share / moves.len() as f64),
            greedy_wins: won as f64 / games as f64,
            solutions: found.count,
            solution: found.moves,
        }
    })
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
