//! The tiles and wheels that make no difference.

use std::time::Instant;

use super::{is_playable, measure, shortest_solutions};
use crate::{
    search::{GaveUp, Limits, Verdict},
    sim::{Board, Move, Piece, Puzzle},
};

/// So many of the shortest solutions are played again on each board that lacks a piece.
const REPLAYED: usize = 64;

/// The pieces that could be taken away, any one at a time, and leave a playable level with the same
/// par and as many shortest solutions, among them the first 64 of its own.
pub fn idle_pieces(board: &Board, limits: &Limits) -> Verdict<Vec<Piece>> {
    let began = Instant::now();
    shortest_solutions(board, REPLAYED, limits).and_then(|solutions| {
        let whole = par_and_count(board, &limits.left_since(began))?;
        let mut idle = Vec::new();
        for piece in board.pieces() {
            limits.check_between_searches(began)?;
            let Some(rest) = board.without(piece) else { continue };
            let still_wins = |solution: &Vec<Move>| {
                let moves = solution.iter().map(|&mv| board.move_without(mv, piece, &rest));
                moves.collect::<Option<Vec<_>>>().is_some_and(|moves| rest.is_solved_by(&moves))
            };
            if solutions.iter().all(still_wins)
                && is_playable(&rest)
                && par_and_count(&rest, &limits.left_since(began))? == whole
            {
                idle.push(piece);
            }
        }
        Ok(idle)
    })
}

fn par_and_count(board: &Board, limits: &Limits) -> Result<Option<(usize, f64)>, GaveUp> {
    Ok(measure(board, limits)?.map(|(solution, count)| (solution.len(), count)))
}
