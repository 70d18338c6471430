//! What the layers above ask of a kind or a board, whichever puzzle it is.

use crate::sim::{Milestone, Milestones};
use fastrand::Rng;

use super::{Board, Kind, Listed, Move, with_kind, with_puzzle};
use crate::sim::{Difficulty, Editable, Generated, MoveNotation, Notation, Puzzle};

impl Kind {
    /// A board to begin drawing on. It has a goal, and may not be playable yet.
    pub fn blank(self) -> Board {
        with_kind!(self, P => P::blank().into_board())
    }

    /// A random board for the generator to try.
    pub(crate) fn candidate(self, rng: &mut Rng, difficulty: Difficulty) -> Option<Board> {
        with_kind!(self, P => P::candidate(rng, difficulty).map(P::into_board))
    }

    /// The move that `word` is when it is typed, whether or not a board allows it.
    pub(crate) fn typed_move(self, word: &str) -> Option<Move> {
        with_kind!(self, P => MoveNotation::from_typed(word).map(P::any_move))
    }

    pub(crate) fn typing_help(self) -> crate::text::Saying {
        with_kind!(self, P => <P as Puzzle>::Move::TYPING_HELP)
    }
}

impl Board {
    /// Which puzzle this is.
    pub fn kind(&self) -> Kind {
        with_puzzle!(self, _puzzle: P => P::KIND)
    }

    /// The first thing that `win` has to bring about from here.
    pub fn next_milestone(&self, win: &[Move]) -> Option<Milestone> {
        with_puzzle!(self, puzzle: P => {
            puzzle.next_milestone(&win.iter().map_while(|&mv| P::own_move(mv)).collect::<Vec<_>>())
        })
    }

    /// The lines that it displays as, in parts, each under its name in JSON.
    pub(crate) fn parts(&self) -> Vec<(&'static str, Vec<String>)> {
        with_puzzle!(self, puzzle => puzzle.parts())
    }

    /// Whether `solution` does enough to be worth finding.
    pub(crate) fn is_lively(&self, solution: &[Move], difficulty: Difficulty) -> bool {
        with_puzzle!(self.clone(), start: P => {
            let mut position = start;
            let outcome = |&mv| position.apply(P::own_move(mv)?).ok();
            P::is_lively(&solution.iter().map_while(outcome).collect::<Vec<_>>(), difficulty)
        })
    }
}
