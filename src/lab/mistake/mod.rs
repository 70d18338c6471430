//! The catalogue of common wrong solutions.

mod cave;
mod gears;
mod model;
mod parting;

pub use cave::ThrowPart;
use cave::{
    Floor, Ledge,
    Neighbour::{Down, Left, Right, Up},
};
use gears::Flips;
pub use gears::{Judged, WorkedTurn};
pub(super) use model::Model;
pub use parting::{Parting, Worked};

use crate::{
    level::{Level, Mistake},
    sim::Board,
};

/// Gives each [`Mistake`] its models and its advice.
macro_rules! catalogue {
    ($(
        $name:ident $puzzle:ident in $module:ident [$($flaw:expr),+] $advice:literal
    )+) => {
        impl Mistake {
            /// What a program that makes it does, and what to look for, in English.
            pub fn advice(self) -> &'static str {
                match self { $(Self::$name => $advice),+ }
            }

            /// The ways in which it is usually written. The first stands for it on screen.
            pub(super) fn models(self) -> &'static [Model] {
                match self {
                    $(Self::$name => {
                        use $module::Flaw::*;
                        &[$(Model::$puzzle($flaw)),+]
                    })+
                }
            }
        }
    };
}

catalogue! {
    FallsAgain Cave in cave [FallsAgain, ScansOn, ScansOnAboveGround]
    "Tiles fall again after their cluster has landed, so it loses its shape: move each tile once, \
     by one distance for the whole cluster, and end the search for loose tiles there, or it may \
     meet the fallen ones again."

    NeverFalls Cave in cave [NeverFalls]
    "Nothing ever falls: after each hit, a cluster with no tile at height 1 must drop. Check the \
     test for a loose cluster, and that the drop is written back to the cave."

    OnlyAfterSplit Cave in cave
    [NeedsMoreClusters, NeedsMoreThanLastCounted, NeedsTwoClusters]
    "A fall is looked for only when a hit splits a cluster, so that their count grows. But one \
     that loses its only tile on the floor falls without splitting: look after every hit."

    LowestRowOnly Cave in cave [LowestRowOnly]
    "Only the lowest row of a falling cluster is tested, but a higher tile can land first: test \
     under every tile."

    ColumnBottomsOnly Cave in cave [ColumnBottomsOnly]
    "Only the lowest tile in each column of a falling cluster is tested, but an inner tile can \
     hook over a ledge: test under every tile."

    FirstLedgeOnly Cave in cave [
        FirstLedge(Ledge::UnderCluster, Floor::Missed),
        FirstLedge(Ledge::UnderCluster, Floor::Heeded),
        FirstLedge(Ledge::Any, Floor::Missed),
        FirstLedge(Ledge::Any, Floor::Heeded)
    ]
    "Each column is scanned from the top only as far as its first ledge, but an arm of the \
     cluster below that ledge can land first: test under every tile."

    StoppedByItself Cave in cave [StoppedByItself, StoppedByItselfAcrossAir]
    "A falling cluster is stopped by its own tiles: lift it out of the cave before measuring how \
     far it falls."

    OnlyAboveHit Cave in cave [Tests(&[Up])]
    "Only the cluster above the broken tile falls, but one beside or below it can come loose \
     too: look on all four sides."

    SomeNeighboursOnly Cave in cave [
        Tests(&[Up, Left, Right]), Tests(&[Up, Down]), Tests(&[Up, Down, Left]),
        Tests(&[Up, Down, Right]), Tests(&[Up, Left]), Tests(&[Up, Right]),
        TestsFirst([Up, Down, Left, Right]), TestsFirst([Down, Up, Left, Right]),
        TestsFirst([Up, Left, Right, Down]), TestsFirst([Down, Left, Right, Up]),
        TestsFirst([Left, Right, Up, Down]), TestsFirst([Left, Right, Down, Up]),
        TestsFirst([Up, Right, Down, Left]), TestsFirst([Up, Left, Down, Right]),
        TestsFirst([Right, Down, Left, Up]), TestsFirst([Down, Right, Up, Left]),
        TestsFirst([Left, Up, Right, Down]), TestsFirst([Right, Up, Left, Down])
    ]
    "Only some neighbours of the broken tile are tested, so a loose cluster stays up: test the \
     cluster on each of the four sides, even after one turns out to stand on the floor."

    GroundedTooEarly Cave in cave [GroundedAtTwo, FloorAtTwo]
    "A cluster that reaches down to height 2 is taken to stand on the floor: only a tile at \
     height 1, the last row of the input, holds a cluster up."

    FallsOneRow Cave in cave [FallsOneRow]
    "A loose cluster falls a single row: keep it falling until the floor or another tile stops \
     it."

    IgnoresTiles Cave in cave [IgnoresTiles]
    "A falling cluster passes through other tiles to the floor: stop it as soon as any of its \
     tiles is right above one at rest."

    SticksToWalls Cave in cave [SticksToWalls]
    "A falling cluster sticks to tiles that it passes sideways: let only what is below stop it, \
     and find clusters afresh only once it has landed."

    SameSide Cave in cave [SameSide]
    "Every stick comes from the same side: swap sides after each throw, even a miss."

    HeightsFromTop Cave in cave [HeightsFromTop]
    "Heights are counted from the top, but height 1 is the last row of the input: counting rows \
     from 0, height h is row R - h."

    RowsForColumns Cave in cave [RowsForColumns]
    "Rows and columns are swapped in a bound, so only square caves come out right: check that \
     every loop, test and array size uses R for rows and C for columns."

    JudgedAfterTurning Gears in gears [JudgedAfterTurning]
    "Poles are compared after a wheel has turned: judge every contact first, and only then turn \
     the wheels."

    RunsPastSlip Gears in gears [SkipsSlip, SkipsSlipAndItsWheel, NeverSlips]
    "The turn carries on past two equal poles: on each side, stop at the first contact that \
     slips."

    SameDirection Gears in gears [AllWithCrank, AllAgainstCrank]
    "Directions do not alternate along the chain: turn each wheel the opposite way to the \
     neighbour that carries it."

    DirectionFlipped Gears in gears [
        LeftFlips(Flips::PerWheel), LeftFlips(Flips::PerGrip), LeftFlips(Flips::PerContact),
        LeftFlips(Flips::Once), LeftFlips(Flips::OnceIfCarrying),
        RightFlips(Flips::PerWheel), RightFlips(Flips::PerGrip), RightFlips(Flips::PerContact),
        RightFlips(Flips::Once), RightFlips(Flips::OnceIfCarrying)
    ]
    "One side of the chain changes the direction that the other side starts from: start each \
     side afresh from the direction of the wheel that was turned."

    DirectionsKept Gears in gears [DirectionsKept]
    "Directions are kept from the turn before, so a wheel that should stand still turns again: \
     clear every wheel's direction at the start of each turn."

    WrongTeeth Gears in gears
    [Faces(3, 7), Faces(6, 2), Faces(1, 5), Faces(2, 7), Faces(3, 6), Faces(2, 5), Faces(1, 6)]
    "The wrong teeth are compared: counting from 0 at 12 o'clock, a wheel's tooth 2 faces tooth \
     6 of the wheel on its right."

    ReversedClockwise Gears in gears [Reversed]
    "Clockwise and counter-clockwise are swapped: direction 1 moves a wheel's last tooth to the \
     front."
}

impl Mistake {
    /// The position after each of the level's moves, as a program with this mistake has it.
    /// They end at the first illegal move. If the mistake does not fit, they are the right ones.
    pub fn boards(self, level: &Level) -> impl Iterator<Item = Board> {
        self.model().boards(level)
    }

    /// The first of the level's moves after which such a program has another board.
    pub fn parting(self, level: &Level) -> Option<Parting> {
        self.model().parting(level)
    }

    pub(super) fn model(self) -> Model {
        self.models()[0]
    }
}
