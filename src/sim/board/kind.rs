//! The puzzles by name, and what can be had of one without a board.

use fastrand::Rng;

use super::{Board, Listed, Move, with_puzzle};
use crate::sim::{Difficulty, Editable, Generated, MoveNotation, Notation, Puzzle};

macro_rules! kinds {
    ($($name:ident in $module:ident moves by $mv:ident edited by $edit:ident,)+) => {
        /// Which puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!("See [`", stringify!($module), "`](crate::sim::", stringify!($module), ").")] $name),+
        }

        impl Kind {
            /// Every puzzle.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The [`title`](Self::title) of each.
            pub(crate) const TITLES: &[&str] = &[$(stringify!($name)),+];

            /// Its name in commands and in JSON, in small letters.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$name => stringify!($module)),+ }
            }

            /// Its name in a level file, with a capital.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),+ }
            }
        }

        /// Runs `$body` with `$P` standing for the type of a kind's puzzle.
        macro_rules! with_kind {
            ($kind:expr, $P:ident => $body:expr) => {
                match $kind {
                    $(crate::sim::Kind::$name => {
                        type $P = crate::sim::$module::$name;
                        $body
                    }),+
                }
            };
        }

        pub(crate) use with_kind;
    };
}

super::puzzles!(kinds);

impl Kind {
    /// The puzzle of this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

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

    /// The first format of level files that has it.
    pub(crate) fn format(self) -> usize {
        with_kind!(self, P => P::FORMAT)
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
