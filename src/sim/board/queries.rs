//! What the layers above ask of a kind or a board, whichever puzzle it is.

use fastrand::Rng;

use super::{Board, Kind, Listed, Move, with_kind, with_puzzle};
use crate::sim::{
    Candidate, Difficulty, Editable, Generated, Milestone, Milestones, MoveNotation, Notation,
    Puzzle,
};

impl Kind {
    /// A board to begin drawing on. It has a goal, and may not be playable yet.
    pub fn blank(self) -> Board {
        with_kind!(self, P => P::blank().into_board())
    }

    /// A random board for the generator to try.
    pub(crate) fn candidate(
        self,
        rng: &mut Rng,
        difficulty: Difficulty,
        variety: u32,
    ) -> Option<Candidate<Board>> {
        with_kind!(self, P => P::candidate(rng, difficulty, variety).map(of_any_puzzle))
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
        with_puzzle!(self, start: P => start.is_lively(&own_moves::<P>(solution), difficulty))
    }

    /// Boards that are each a little plainer, and may or may not be the same puzzle.
    pub(crate) fn simpler(&self) -> Vec<Self> {
        with_puzzle!(self, start => start.simpler().into_iter().map(Listed::into_board).collect())
    }
}

impl Candidate<Board> {
    /// The candidate without the room that its win has no use for.
    pub fn trimmed(&self) -> Option<Self> {
        with_puzzle!(&self.start, start: P => start.trimmed(&own_moves::<P>(&self.win)).map(of_any_puzzle))
    }
}

fn of_any_puzzle<P: Listed>(Candidate { start, win }: Candidate<P>) -> Candidate<Board> {
    Candidate { start: start.into_board(), win: win.into_iter().map(P::any_move).collect() }
}

fn own_moves<P: Listed>(moves: &[Move]) -> Vec<P::Move> {
    moves.iter().map_while(|&mv| P::own_move(mv)).collect()
}
