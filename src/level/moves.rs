//! Lists of moves as people type them: `3 1 2`, or `2cw 1ccw`.

use super::{Fault, fault::quote, limits, wrapping};
use crate::sim::{
    Board, Move, Puzzle,
    cave::Height,
    gears::{Direction, Turn, WheelNumber},
};

/// Reads moves that are legal on `board`, set apart by spaces or commas.
pub fn read_moves(board: &Board, text: &str) -> Result<Vec<Move>, Fault> {
    let words = text.split(|c| wrapping::is_space(c) || c == ',').filter(|word| !word.is_empty());
    let help = match board {
        Board::Cave(_) => "write heights, as in `3 1 2`",
        Board::Gears(_) => "write a wheel with a crank and a direction, as in `2cw 1ccw`",
    };
    let read = |(index, word)| {
        let span = wrapping::span_in(text, word);
        if index >= limits::MOVES {
            return Err(Fault::unreadable(span, "too many moves", limits::MOVES_HELP));
        }
        let not_a_move =
            || Fault::unreadable(span.clone(), format!("{} is not a move", quote(word)), help);
        let mv = read_move(board, word).ok_or_else(not_a_move)?;
        board.check(mv).map_err(|why| Fault::unreadable(span, why.to_string(), help))?;
        Ok(mv)
    };
    words.enumerate().map(read).collect()
}

fn read_move(board: &Board, word: &str) -> Option<Move> {
    match board {
        Board::Cave(_) => Some(Move::Cave(Height::new(word.parse().ok()?))),
        Board::Gears(_) => {
            let (wheel, way) = word.split_at(word.find(char::is_alphabetic)?);
            let direction = match way.to_lowercase().as_str() {
                "cw" => Direction::Cw,
                "ccw" => Direction::Ccw,
                _ => return None,
            };
            Some(Move::Gears(Turn::new(WheelNumber::new(wheel.parse().ok()?), direction)))
        }
    }
}

/// The inverse of [`read_moves`].
pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
