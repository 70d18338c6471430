//! Any puzzle as one type, so that the layers above need not be generic.

use std::fmt;

use super::{
    IllegalMove, Progress, Puzzle, Status,
    cave::{self, Cave},
    gears::{self, Gears},
};

/// Declares the enums with a variant per puzzle, and forwards [`Puzzle`] to the variant.
macro_rules! puzzles {
    ($($name:ident in $module:ident moves by $mv:ident),+) => {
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

        impl Puzzle for Board {
            type Move = Move;
            type Motion = Motion;
            type Event = Event;
            type Outcome = Outcome;

            fn moves(&self) -> Vec<Move> {
                match self { $(Self::$name(p) => p.moves().into_iter().map(Move::$name).collect()),+ }
            }

            fn check(&self, mv: Move) -> Result<(), IllegalMove> {
                match (self, mv) {
                    $((Self::$name(p), Move::$name(mv)) => p.check(mv),)+
                    _ => Err(IllegalMove::WrongPuzzle),
                }
            }

            fn apply(&mut self, mv: Move) -> Result<Outcome, IllegalMove> {
                match (self, mv) {
                    $((Self::$name(p), Move::$name(mv)) => p.apply(mv).map(Outcome::$name),)+
                    _ => Err(IllegalMove::WrongPuzzle),
                }
            }

            fn begin(&self, mv: Move) -> Result<Motion, IllegalMove> {
                match (self, mv) {
                    $((Self::$name(p), Move::$name(mv)) => p.begin(mv).map(Motion::$name),)+
                    _ => Err(IllegalMove::WrongPuzzle),
                }
            }

            fn tick(&mut self, motion: &mut Motion, events: &mut Vec<Event>) -> Option<Outcome> {
                match (self, motion) {
                    $((Self::$name(p), Motion::$name(motion)) => {
                        let mut own = Vec::new();
                        let outcome = p.tick(motion, &mut own);
                        events.extend(own.into_iter().map(Event::$name));
                        outcome.map(Outcome::$name)
                    })+
                    _ => panic!("a motion must be ticked on the board that began it"),
                }
            }

            fn status(&self) -> Status {
                match self { $(Self::$name(p) => p.status()),+ }
            }

            fn progress(&self) -> Option<Progress> {
                match self { $(Self::$name(p) => p.progress()),+ }
            }

            fn answer(&self) -> String {
                match self { $(Self::$name(p) => p.answer()),+ }
            }
        }

        impl fmt::Display for Board {
            /// The position as text: a cave's rows, or a wheel per line.
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$name(p) => p.fmt(f)),+ }
            }
        }
    };
}

puzzles!(Cave in cave moves by Height, Gears in gears moves by Turn);
