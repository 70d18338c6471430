//! The single changes to a board of any puzzle.

use super::{Board, Listed, Move, edits::plainest, with_puzzle};
use crate::sim::{Piece, Tweak, Tweakable};

impl Board {
    pub(crate) fn tweaks(&self) -> Vec<Tweak> {
        with_puzzle!(self, puzzle => puzzle.tweaks())
    }

    pub(crate) fn tweaked(&self, tweak: Tweak) -> Option<Self> {
        with_puzzle!(self, puzzle => puzzle.tweaked(tweak).map(Listed::into_board))
    }

    pub(crate) fn pieces(&self) -> Vec<Piece> {
        with_puzzle!(self, puzzle => puzzle.pieces())
    }

    /// What is left, which may be a board of a plainer puzzle.
    pub(crate) fn without(&self, piece: Piece) -> Option<Self> {
        with_puzzle!(self, puzzle => puzzle.without(piece).map(plainest))
    }

    /// A move of this board as it is made on `rest`, which is this board without `piece`.
    pub(crate) fn move_without(&self, mv: Move, piece: Piece, rest: &Self) -> Option<Move> {
        let typed = with_puzzle!(self, _puzzle: P => {
            P::move_without(P::own_move(mv)?, piece)?.to_string()
        });
        rest.kind().typed_move(&typed)
    }
}
