//! What stands where on a board, for the camera, the overview and the pointer.

use crate::{
    game::prelude::*,
    sim::{Board, Outcome, Piece, with_puzzle},
};

/// Places are in world units.
pub trait Atlas {
    /// Where a move is made.
    fn place_of_move(&self, outcome: &Outcome) -> Option<Rect>;

    /// The wheel or the cell at this point.
    fn piece_at(&self, at: Vec2) -> Option<Piece>;

    /// Where a wheel or a cell is, if the board has it.
    fn place_of_piece(&self, piece: Piece) -> Option<Rect>;

    /// The one colour that stands for what is there.
    fn paint_at(&self, at: Vec2, colours: &Colours) -> Option<Paint>;

    fn name_at(&self, at: Vec2, words: &Words) -> Option<String>;

    /// Which part of the whole this is, in a few short lines.
    fn describe_part(&self, part: Rect, words: &Words) -> String;
}

/// The atlas of a board's own puzzle.
pub fn atlas_of(board: &Board) -> &dyn Atlas {
    with_puzzle!(board, own => own)
}
