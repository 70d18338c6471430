//! The judge's four problems: their sizes and their promises.

use std::fmt;

use crate::{
    level::Level,
    sim::{
        Board, Move, Puzzle,
        cave::{Cave, Cell, Gap, Height, Step},
        gears::Answer,
    },
};

/// A problem of the judge. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// 2933: caves in which a cluster always lands on the lowest tile of one of its columns.
    PlainCaves,
    /// 18500: caves in which an inner tile may hook over a ledge.
    HookedCaves,
    /// 15662: any number of wheels, and the count of S.
    ManyWheels,
    /// 14891: four wheels, and their score.
    FourWheels,
}

impl Problem {
    /// Every problem.
    pub const ALL: [Self; 4] =
        [Self::PlainCaves, Self::HookedCaves, Self::ManyWheels, Self::FourWheels];

    /// Its number at the judge.
    pub fn number(self) -> &'static str {
        match self {
            Self::PlainCaves => "2933",
            Self::HookedCaves => "18500",
            Self::ManyWheels => "15662",
            Self::FourWheels => "14891",
        }
    }

    /// Whether the judge might give `input`: it is within the sizes and keeps every promise.
    pub fn admits(self, input: &Level) -> bool {
        let (most_size, most_moves) = self.full_size();
        let board_fits = match &input.board {
            Board::Cave(cave) => {
                self.is_about_caves()
                    && cave.grid().width().max(cave.grid().height()) <= most_size
                    && cave.first_loose_tile().is_none()
            }
            Board::Gears(train) => {
                self.answer() == Some(train.answer_kind()) && train.wheel_count() <= most_size
            }
            Board::Machine(_) => false,
        };
        let mut board = input.board.clone();
        let allowed = |&mv| match (&mut board, mv) {
            (Board::Cave(cave), Move::Cave(height)) => {
                self.throw(cave, height).map(|after| *cave = after).is_some()
            }
            (board, mv) => board.check(mv).is_ok(),
        };
        board_fits
            && (1..=most_moves).contains(&input.moves.len())
            && input.moves.iter().all(allowed)
    }

    /// The cave after a throw, unless the problem promises that there is no such throw.
    pub(super) fn throw(self, cave: &Cave, height: Height) -> Option<Cave> {
        let mut after = cave.clone();
        let outcome = after.apply(height).ok()?;
        let hooks = self == Self::PlainCaves && outcome.clusters_fell > 0 && hooks(cave, height);
        (!outcome.several_loose && !hooks).then_some(after)
    }

    /// The most rows, columns or wheels, and the most moves.
    pub(super) fn full_size(self) -> (usize, usize) {
        match self {
            Self::PlainCaves | Self::HookedCaves => (100, 100),
            Self::ManyWheels => (1_000, 1_000),
            Self::FourWheels => (4, 100),
        }
    }

    pub(super) fn is_about_caves(self) -> bool {
        self.answer().is_none()
    }

    /// What is asked of a train, if the problem is about gears.
    pub(super) fn answer(self) -> Option<Answer> {
        match self {
            Self::PlainCaves | Self::HookedCaves => None,
            Self::ManyWheels => Some(Answer::Count),
            Self::FourWheels => Some(Answer::Score),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.number())
    }
}

/// Whether the cluster that a throw brings down is stopped by inner tiles alone.
fn hooks(cave: &Cave, height: Height) -> bool {
    let lands_on_a_column_bottom = |gaps: &[Gap]| {
        let is_lowest =
            |at: Cell| gaps.iter().all(|gap| gap.under.x != at.x || gap.under.y >= at.y);
        gaps.iter().any(|gap| gap.stops && is_lowest(gap.under))
    };
    let mut steps = cave.explain(height).into_iter().flatten();
    steps.any(|(step, _)| matches!(step, Step::Gaps(gaps) if !lands_on_a_column_bottom(&gaps)))
}
