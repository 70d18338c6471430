//! The field `puzzle`, whichever puzzle it names, and a move of any puzzle.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{
        DeserializeSeed, EnumAccess, IntoDeserializer, VariantAccess, Visitor,
        value::EnumAccessDeserializer,
    },
};

use super::moves;
use crate::{
    level::model::Found,
    sim::{Board, Kind, Listed, Move, Notation, Puzzle, puzzles},
    text::{Faults, ron::Locator},
};

macro_rules! written {
    ($($name:ident in $module:ident moves by $mv:ident edited by $edit:ident,)+) => {
        $(use crate::sim::$module::$name;)+

        #[derive(Serialize)]
        #[serde(untagged)]
        pub(super) enum WrittenPuzzle {
            $($name(<$name as Notation>::Written)),+
        }

        #[derive(Deserialize)]
        #[serde(variant_identifier)]
        enum Title { $($name),+ }

        /// It is read as a move of the first puzzle that has such moves.
        #[derive(Serialize, Deserialize)]
        #[serde(untagged, expecting = "expected a move")]
        pub(super) enum WrittenMove {
            $($name(<$name as Puzzle>::Move)),+
        }

        impl From<Move> for WrittenMove {
            fn from(mv: Move) -> Self {
                match mv {
                    $(Move::$name(own) => Self::$name(own)),+
                }
            }
        }

        impl fmt::Display for WrittenMove {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name(own) => own.fmt(f)),+
                }
            }
        }

        impl WrittenPuzzle {
            pub fn new(board: &Board, moves: &[Move]) -> Self {
                match board {
                    $(Board::$name(start) => {
                        let moves = moves.iter().filter_map(|&mv| own_move::<$name>(mv));
                        Self::$name(start.write(moves.collect()))
                    })+
                }
            }

            /// A level with no words yet.
            pub fn read(self, at: Locator, faults: &mut Faults) -> Option<Found> {
                match self {
                    $(Self::$name(it) => Some(moves::check($name::read(it, at, faults)?, at, faults))),+
                }
            }
        }

        impl<'de> Visitor<'de> for AnyPuzzle {
            type Value = WrittenPuzzle;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a puzzle")
            }

            fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<WrittenPuzzle, A::Error> {
                match access.variant()? {
                    $((Title::$name, fields) => {
                        let again = EnumAccessDeserializer::new(Titled(stringify!($name), fields));
                        Deserialize::deserialize(again).map(WrittenPuzzle::$name)
                    })+
                }
            }
        }
    };
}

puzzles!(written);

/// A throw is written alike in every puzzle that has throws, so one of another puzzle will do.
fn own_move<P: Listed>(mv: Move) -> Option<P::Move> {
    P::own_move(mv).or_else(|| P::own_move(P::KIND.typed_move(&mv.to_string())?))
}

impl<'de> Deserialize<'de> for WrittenPuzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Puzzle", Kind::TITLES, AnyPuzzle)
    }
}

struct AnyPuzzle;

/// A variant whose name has been read, for the puzzle's own type to read from the start.
struct Titled<V>(&'static str, V);

impl<'de, V: VariantAccess<'de>> EnumAccess<'de> for Titled<V> {
    type Error = V::Error;
    type Variant = V;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, V), V::Error> {
        Ok((seed.deserialize(self.0.into_deserializer())?, self.1))
    }
}
