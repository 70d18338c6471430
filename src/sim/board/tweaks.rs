//! The single changes to a board of any puzzle.

use super::{Board, Listed, Move, edits::plainest, with_puzzle};
use crate::sim::{
    Contents, Feat, IllegalMove, Piece, Puzzle, Tweak, Tweakable, wheel::WheelNumber,
};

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

    pub(crate) fn with_dead_wheel(&self, wheel: WheelNumber) -> Option<Self> {
        with_puzzle!(self, puzzle => puzzle.with_dead_wheel(wheel).map(plainest))
    }

    pub(crate) fn contents(&self) -> Contents<'_> {
        with_puzzle!(self, puzzle => puzzle.contents())
    }

    pub(crate) fn pass(&mut self) {
        with_puzzle!(self, puzzle => puzzle.pass());
    }

    /// Those that a move of this puzzle can show.
    pub(crate) fn feats(&self) -> &'static [Feat] {
        with_puzzle!(self, _puzzle: P => P::FEATS)
    }

    /// Makes a move, and gives the feats that it showed.
    pub(crate) fn perform(&mut self, mv: Move) -> Result<Vec<Feat>, IllegalMove> {
        with_puzzle!(self, puzzle: P => {
            let outcome = puzzle.apply(P::own_move(mv).ok_or(IllegalMove::WrongPuzzle)?)?;
            Ok(P::FEATS.iter().copied().filter(|&feat| P::shows(outcome, feat)).collect())
        })
    }

    /// A move of this board as it is made on `rest`, which is this board without `piece`.
    pub(crate) fn move_without(&self, mv: Move, piece: Piece, rest: &Self) -> Option<Move> {
        let typed = with_puzzle!(self, _puzzle: P => {
            P::move_without(P::own_move(mv)?, piece)?.to_string()
        });
        rest.kind().typed_move(&typed)
    }
}
