//! Checks a puzzle's moves against its board and its goal.

use crate::{
    level::{Level, model::Found},
    sim::{Board, IllegalMove, Listed, Move, Notation, Puzzle, Setup, Status},
    text::{Fault, Faults, Saying, Severity, counted, ron::Locator, wording},
};
use std::fmt::Display;

const SOLVE: Saying =
    wording!("solve-again", "run `lodestone solve --write` on this file, or remove `moves`");

/// A level with no words yet, of the puzzle that is written at `at`.
pub(super) fn check<P: Listed>(setup: Setup<P>, at: Locator, faults: &mut Faults) -> Found {
    let (Setup { start, moves, mended }, goal, list) = (setup, at.field("goal"), at.field("moves"));
    let (severity, help) = match goal.0 {
        Some(_) => (Severity::Stale, SOLVE),
        None => (Severity::Unplayable, wording!("correct-move", "correct this move, or remove it")),
    };
    let mut all_fit = true;
    for (index, &mv) in moves.iter().enumerate() {
        if let Err(why) = start.check(mv) {
            faults.push(Fault::worded(severity, list.item(index).span(), why, help));
            all_fit = false;
        }
    }
    if !mended && start.status() == Status::Won {
        let help = start.why_already_won().unwrap_or(wording!(
            "change-goal",
            "change the goal or the board, so that there is something to do"
        ));
        let message = wording!("already-won", "this goal already holds at the start");
        faults.push(goal.unplayable(message, help));
    } else if !mended && all_fit && !moves.is_empty() {
        faults.keep(check_solution(start.clone(), &moves, list));
    }

    let goal_span =
        goal.0.map(|goal| goal.span()).or(at.0.map(|it| it.name_span())).unwrap_or(0..0);
    let moves = moves.into_iter().map(P::any_move).collect();
    Found {
        level: Level::new("", start.into_board()).with_moves(moves),
        moves_span: list.0.map_or(goal_span.clone(), |list| list.span()),
        goal_span,
    }
}

/// The moves that are written at `list`. A replay ends at the first that cannot be made, which gets
/// a warning.
pub(super) fn check_attempt(
    start: &Board,
    written: &[impl Display],
    list: Locator,
    faults: &mut Faults,
) -> Vec<Move> {
    let typed = |mv| start.kind().typed_move(&format!("{mv}"));
    let (attempt, mut board): (Vec<_>, _) =
        (written.iter().map_while(typed).collect(), start.clone());
    let refusal = (0..written.len()).find_map(|index| {
        let made = match attempt.get(index) {
            None => Err(IllegalMove::WrongPuzzle),
            Some(_) if board.status() != Status::Open => Err(IllegalMove::Over),
            Some(&mv) => board.apply(mv),
        };
        Some((index, made.err()?))
    });
    if let Some((index, why)) = refusal {
        let help = wording!(
            "correct-attempt",
            "the replay ends before this move; correct it, or remove `attempt`"
        );
        faults.push(Fault::worded(Severity::Warning, list.item(index).span(), why, help));
    }
    attempt
}

/// Holds that the last of `moves`, which are written at `list`, is the one that wins.
fn check_solution<P: Notation>(
    mut board: P,
    moves: &[P::Move],
    list: Locator,
) -> Result<(), Fault> {
    let end =
        moves.iter().position(|&mv| board.apply(mv).is_ok() && board.status() != Status::Open);
    let (at, message) = match (end, board.loss()) {
        (None, _) => (list, wording!("no-win", "these moves do not win").into()),
        (Some(last), Some(loss)) => (
            list.item(last),
            wording!("losing-move", "these moves do not win: this one {loss}", loss),
        ),
        (Some(last), None) if last + 1 == moves.len() => return Ok(()),
        (Some(last), None) => {
            let moves = last + 1;
            let english = format!("the level is already won after {}", counted(moves, "move"));
            (list.item(moves), wording!("won-early", like english, moves))
        }
    };
    Err(Fault::worded(Severity::Stale, at.span(), message, SOLVE))
}
