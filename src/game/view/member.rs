//! The ways between a puzzle's own types and those of any puzzle.

use crate::sim::{self, Board, Move, Outcome, Puzzle, puzzles};

pub trait Member: Puzzle<Event: Send + Sync> + Send + Sync + 'static {
    fn within(board: &Board) -> Option<&Self>;
    fn event_within(event: &sim::Event) -> Option<&Self::Event>;
    fn outcome_within(outcome: &Outcome) -> Option<&Self::Outcome>;
    fn move_within(mv: Move) -> Option<Self::Move>;
    fn wrap(mv: Self::Move) -> Move;
}

macro_rules! members {
    ($($name:ident in $module:ident moves by $mv:ident edited by $edit:ident,)+) => {$(
        impl Member for sim::$module::$name {
            fn within(board: &Board) -> Option<&Self> {
                sim::Listed::of(board)
            }

            fn event_within(event: &sim::Event) -> Option<&Self::Event> {
                if let sim::Event::$name(own) = event { Some(own) } else { None }
            }

            fn outcome_within(outcome: &Outcome) -> Option<&Self::Outcome> {
                if let Outcome::$name(own) = outcome { Some(own) } else { None }
            }

            fn move_within(mv: Move) -> Option<Self::Move> {
                <Self as sim::Listed>::own_move(mv)
            }

            fn wrap(mv: Self::Move) -> Move {
                Move::$name(mv)
            }
        }
    )+};
}

puzzles!(members);
