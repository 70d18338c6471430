//! The names of the known mistakes. What each of them does is in `lab`.

use crate::sim::{Board, Kind};

macro_rules! names {
    ($($name:ident $id:literal $puzzle:ident)+) => {
        /// A way in which solutions to the judge's problems often go wrong.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Mistake {
            $(#[doc = concat!("`", $id, "`")] $name),+
        }

        impl Mistake {
            /// Every mistake: those of caves, then those of gears.
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$name),+];

            /// Its name in a level file, on the command line and in translations.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => $id),+ }
            }

            /// Whether it is a mistake about the puzzle on `board`.
            pub fn fits(self, board: &Board) -> bool {
                board.kind() == match self { $(Self::$name => Kind::$puzzle),+ }
            }
        }
    };
}

names! {
    FallsAgain "falls-again" Cave
    NeverFalls "never-falls" Cave
    OnlyAfterSplit "only-after-split" Cave
    LowestRowOnly "lowest-row-only" Cave
    ColumnBottomsOnly "column-bottoms-only" Cave
    FirstLedgeOnly "first-ledge-only" Cave
    StoppedByItself "stopped-by-itself" Cave
    OnlyAboveHit "only-above-hit" Cave
    SomeNeighboursOnly "some-neighbours-only" Cave
    GroundedTooEarly "grounded-too-early" Cave
    FallsOneRow "falls-one-row" Cave
    IgnoresTiles "ignores-tiles" Cave
    SticksToWalls "sticks-to-walls" Cave
    SameSide "same-side" Cave
    HeightsFromTop "heights-from-top" Cave
    RowsForColumns "rows-for-columns" Cave
    JudgedAfterTurning "judged-after-turning" Gears
    RunsPastSlip "runs-past-slip" Gears
    SameDirection "same-direction" Gears
    DirectionFlipped "direction-flipped" Gears
    DirectionsKept "directions-kept" Gears
    WrongTeeth "wrong-teeth" Gears
    ReversedClockwise "reversed-clockwise" Gears
}

impl Mistake {
    /// The mistake that has this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mistake| mistake.id() == id)
    }

    /// Those that fit `board`.
    pub fn all_for(board: &Board) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(|mistake| mistake.fits(board))
    }
}
