//! Lists of moves as people type them: `3 1 2`, or `2cw 1ccw`.

use super::{limits, wrapping};
use crate::{
    sim::{Board, Move, Puzzle},
    text::{Fault, is_space, quote, wording},
};

/// Reads moves that are legal on `board`, set apart by spaces or commas.
pub fn read_moves(board: &Board, text: &str) -> Result<Vec<Move>, Fault> {
    let words = text.split(|c| is_space(c) || c == ',').filter(|word| !word.is_empty());
    let (kind, help) = (board.kind(), board.kind().typing_help());
    let read = |(index, word)| {
        let span = wrapping::span_in(text, word);
        if index >= limits::MOVES {
            return Err(Fault::unreadable(
                span,
                wording!("too-many-moves", "too many moves"),
                limits::MOVES_HELP,
            ));
        }
        let not_a_move = || {
            Fault::unreadable(
                span.clone(),
                wording!("not-a-move", "{found} is not a move", found = quote(word)),
                help,
            )
        };
        let mv = kind.typed_move(word).ok_or_else(not_a_move)?;
        board.check(mv).map_err(|why| Fault::unreadable(span, why, help))?;
        Ok(mv)
    };
    words.enumerate().map(read).collect()
}

/// The inverse of [`read_moves`].
pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
