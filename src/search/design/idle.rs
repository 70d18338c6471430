//! The tiles and wheels that make no difference.

use std::time::Instant;

use super::{Ideas, is_playable, measure, shortest_solutions};
use crate::{
    search::{
        GaveUp, Limits, Verdict,
        anytime::{Patience, search},
        run::Run,
    },
    sim::{Board, Move, Piece, Puzzle, wheel::WheelNumber},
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
            if solutions.iter().all(|solution| still_wins(board, solution, piece, &rest))
                && is_playable(&rest)
                && par_and_count(&rest, &limits.left_since(began))? == whole
            {
                idle.push(piece);
            }
        }
        Ok(idle)
    })
}

/// How many wheels could be taken out, or be dead weight, and leave par and a win of each idea.
pub(super) fn idle_wheels(board: &Board, ideas: &Ideas, limits: &Limits) -> Result<usize, GaveUp> {
    let (began, mut count) = (Instant::now(), 0);
    for wheel in (0..board.contents().wheels.len()).map(WheelNumber::from_index) {
        let piece = Piece::Wheel(wheel);
        for rest in [board.with_dead_wheel(wheel), board.without(piece)].into_iter().flatten() {
            limits.check_between_searches(began)?;
            if ideas.each.iter().all(|idea| still_wins(board, &idea.moves, piece, &rest))
                && is_playable(&rest)
                && !wins_sooner(&rest, ideas.each[0].moves.len(), &limits.left_since(began))?
            {
                count += 1;
                break;
            }
        }
    }
    Ok(count)
}

/// `rest` is `board` without `piece`.
fn still_wins(board: &Board, solution: &[Move], piece: Piece, rest: &Board) -> bool {
    let moves = solution.iter().map(|&mv| board.move_without(mv, piece, rest));
    moves.collect::<Option<Vec<_>>>().is_some_and(|moves| rest.is_solved_by(&moves))
}

fn wins_sooner(board: &Board, than: usize, limits: &Limits) -> Result<bool, GaveUp> {
    let mut run = Run::new(board, limits);
    run.ceiling = than as u32;
    let ending = search(&mut run, Patience::ANY_WIN);
    if run.best.is_some() { Ok(true) } else { ending.map(|()| false) }
}

fn par_and_count(board: &Board, limits: &Limits) -> Result<Option<(usize, f64)>, GaveUp> {
    Ok(measure(board, limits)?.map(|(solution, count)| (solution.len(), count)))
}
