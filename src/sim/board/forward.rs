//! The enums with a variant per puzzle, which forward [`Puzzle`] to the variant.

use std::fmt;

use super::Kind;
use crate::sim::{Definition, IllegalMove, Loss, Progress, Puzzle, Status};

/// A puzzle in the list: the ways between its own types and those of any puzzle.
pub(crate) trait Listed: Definition {
    const KIND: Kind;

    fn of(board: &Board) -> Option<&Self>;

    fn into_board(self) -> Board;

    fn any_move(mv: Self::Move) -> Move;

    fn own_move(mv: Move) -> Option<Self::Move>;
}

macro_rules! forward {
    ($($name:ident in $module:ident moves by $mv:ident edited by $edit:ident,)+) => {
        $(use crate::sim::$module::{self, $name};)+

        /// Runs `$body` on the puzzle in a board. `$P`, if it is given, stands for that one's type.
        macro_rules! with_puzzle {
            ($board:expr, $puzzle:ident => $body:expr) => {
                match $board { $(crate::sim::Board::$name($puzzle) => $body),+ }
            };
            ($board:expr, $puzzle:ident: $P:ident => $body:expr) => {
                match $board {
                    $(crate::sim::Board::$name($puzzle) => {
                        type $P = crate::sim::$module::$name;
                        $body
                    }),+
                }
            };
        }

        pub(crate) use with_puzzle;

        $(impl Listed for $name {
            const KIND: Kind = Kind::$name;

            fn of(board: &Board) -> Option<&Self> {
                if let Board::$name(puzzle) = board { Some(puzzle) } else { None }
            }

            fn into_board(self) -> Board {
                Board::$name(self)
            }

            fn any_move(mv: Self::Move) -> Move {
                Move::$name(mv)
            }

            fn own_move(mv: Move) -> Option<Self::Move> {
                if let Move::$name(mv) = mv { Some(mv) } else { None }
            }
        })+

        /// A position of any puzzle.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Board {
            $(#[doc = concat!("See [`", stringify!($module), "`].")] $name($name)),+
        }

        /// A move in any puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Move {
            $(#[doc = concat!("A move on a [`", stringify!($name), "`].")] $name($module::$mv)),+
        }

        /// A move under way in any puzzle.
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub enum Motion {
            $(#[doc = concat!("From a [`", stringify!($name), "`].")] $name($module::Motion)),+
        }

        /// Something that happened in a tick of any puzzle.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Event {
            $(#[doc = concat!("From a [`", stringify!($name), "`].")] $name($module::Event)),+
        }

        /// What a whole move did in any puzzle.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Outcome {
            $(
                #[doc = concat!("From a [`", stringify!($name), "`].")]
                $name(<$name as Puzzle>::Outcome)
            ),+
        }

        impl fmt::Display for Move {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$name(mv) => mv.fmt(f)),+ }
            }
        }

        impl Move {
            /// The move in the shape that it has in a file.
            pub(crate) fn json(&self) -> serde_json::Value {
                match self { $(Self::$name(mv) => serde_json::json!(mv)),+ }
            }
        }

        impl Puzzle for Board {
            type Move = Move;
            type Motion = Motion;
            type Event = Event;
            type Outcome = Outcome;

            fn moves(&self) -> Vec<Move> {
                match self { $(Self::$name(p) => p.moves().into_iter().map(Move::$name).collect()),+ }
            }

            fn check(&self, mv: Move) -> Result<(), IllegalMove> {
                match self { $(Self::$name(p) => p.check(own::<$name>(mv)?)),+ }
            }

            fn apply(&mut self, mv: Move) -> Result<Outcome, IllegalMove> {
                match self { $(Self::$name(p) => p.apply(own::<$name>(mv)?).map(Outcome::$name)),+ }
            }

            fn begin(&self, mv: Move) -> Result<Motion, IllegalMove> {
                match self { $(Self::$name(p) => p.begin(own::<$name>(mv)?).map(Motion::$name)),+ }
            }

            fn tick(&mut self, motion: &mut Motion, events: &mut Vec<Event>) -> Option<Outcome> {
                match motion {
                    $(Motion::$name(motion) => {
                        let Self::$name(p) = self else {
                            panic!("a motion must be ticked on the board that began it")
                        };
                        let mut own = Vec::new();
                        let outcome = p.tick(motion, &mut own);
                        events.extend(own.into_iter().map(Event::$name));
                        outcome.map(Outcome::$name)
                    })+
                }
            }

            fn status(&self) -> Status {
                match self { $(Self::$name(p) => p.status()),+ }
            }

            fn loss(&self) -> Option<Loss> {
                match self { $(Self::$name(p) => p.loss()),+ }
            }

            fn progress(&self) -> Option<Progress> {
                match self { $(Self::$name(p) => p.progress()),+ }
            }

            fn answer(&self) -> String {
                match self { $(Self::$name(p) => p.answer()),+ }
            }
        }
    };
}

super::puzzles!(forward);

fn own<P: Listed>(mv: Move) -> Result<P::Move, IllegalMove> {
    P::own_move(mv).ok_or(IllegalMove::WrongPuzzle)
}

impl fmt::Display for Board {
    /// The position as text: its rows, or a wheel per line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_puzzle!(self, puzzle => puzzle.fmt(f))
    }
}
