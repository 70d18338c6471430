//! The judge's promise: no cluster is loose at the start, and two never fall at once.

use std::ops::Range;

use crate::{
    level::{Fault, Level, Severity},
    sim::{Board, Outcome, Puzzle, cave::Cell},
    text::{Wording, wording},
};

/// Warnings for where `level` first breaks each half of the judge's promise.
/// The closures say where in the text a cell is, and a move by its index.
pub fn broken_promise(
    level: &Level,
    cell_span: impl Fn(Cell) -> Range<usize>,
    move_span: impl Fn(usize) -> Range<usize>,
) -> Vec<Fault> {
    check_promise(level, cell_span, move_span).0
}

/// Those warnings, and the board after the last move if all had to be played to find them.
pub(super) fn check_promise(
    level: &Level,
    cell_span: impl Fn(Cell) -> Range<usize>,
    move_span: impl Fn(usize) -> Range<usize>,
) -> (Vec<Fault>, Option<Board>) {
    let Board::Cave(cave) = &level.board else { return (Vec::new(), None) };
    let help = wording!(
        "choose-gravity",
        "correct solutions may differ on this input; `lodestone run --gravity` chooses the rule"
    );
    let warn = |span, what: Wording| {
        let message =
            wording!("broken-promise", "{what}, which the judge promises never happens", what);
        Fault::worded(Severity::Warning, span, message, help)
    };
    let at_start = (cave.first_loose_tile()).map(|cell| {
        warn(
            cell_span(cell),
            wording!("loose-at-start", "a cluster is loose at the start, before throw 1").into(),
        )
    });
    let mut board = level.board.clone();
    let crowded = |&mv| matches!(board.apply(mv), Ok(Outcome::Cave(throw)) if throw.several_loose);
    let in_play = level.moves.iter().position(crowded).map(|index| {
        warn(
            move_span(index),
            wording!(
                "two-loose",
                "throw {throw} leaves two clusters loose at once",
                throw = index + 1
            ),
        )
    });
    let end = in_play.is_none().then_some(board);
    (at_start.into_iter().chain(in_play).collect(), end)
}
