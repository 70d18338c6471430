//! The judges' five problems: their sizes and their promises.

use std::fmt;

use crate::{
    level::Level,
    sim::{
        Board, Move, Puzzle,
        cave::{Cave, Cell, Height},
        gears::Answer,
    },
};

/// A problem of a judge. It displays as its number.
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
    /// 4013: the same in another form, with several cases to an input.
    NumberedCases,
}

/// How large a random case is to be.
#[derive(Clone, Copy)]
pub(super) enum Size {
    /// At most so many rows, columns or wheels, and about as many moves.
    UpTo(usize),
    /// The most that the problem allows of everything.
    Full,
}

impl Problem {
    /// Every problem.
    pub const ALL: [Self; 5] = [
        Self::PlainCaves,
        Self::HookedCaves,
        Self::ManyWheels,
        Self::FourWheels,
        Self::NumberedCases,
    ];

    /// Its number at the judge.
    pub fn number(self) -> &'static str {
        match self {
            Self::PlainCaves => "2933",
            Self::HookedCaves => "18500",
            Self::ManyWheels => "15662",
            Self::FourWheels => "14891",
            Self::NumberedCases => "4013",
        }
    }

    /// Whether the judge might give `input` as a case: it keeps the sizes and every promise.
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
        let hit = outcome.hit.filter(|_| self == Self::PlainCaves && outcome.clusters_fell > 0);
        let hooks = hit.is_some_and(|(hit, _)| hooks(cave, height, hit, &after));
        (!outcome.several_loose && !hooks).then_some(after)
    }

    /// The most rows, columns or wheels, and the most moves.
    pub(super) fn full_size(self) -> (usize, usize) {
        match self {
            Self::PlainCaves | Self::HookedCaves => (100, 100),
            Self::ManyWheels => (1_000, 1_000),
            Self::FourWheels => (4, 100),
            Self::NumberedCases => (4, 20),
        }
    }

    /// The most cases in one input.
    pub(super) fn most_cases(self) -> usize {
        if self.numbers_its_cases() { 50 } else { 1 }
    }

    pub(super) fn numbers_its_cases(self) -> bool {
        self == Self::NumberedCases
    }

    pub(super) fn is_about_caves(self) -> bool {
        self.answer().is_none()
    }

    /// What is asked of a train, if the problem is about gears.
    pub(super) fn answer(self) -> Option<Answer> {
        match self {
            Self::PlainCaves | Self::HookedCaves => None,
            Self::ManyWheels => Some(Answer::Count),
            Self::FourWheels | Self::NumberedCases => Some(Answer::Score),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.number())
    }
}

/// Whether the cluster that a throw brings down is stopped by inner tiles alone: `after` the throw,
/// it is not as far down as the lowest tiles of its columns had room to go.
fn hooks(cave: &Cave, height: Height, hit: Cell, after: &Cave) -> bool {
    let mut cluster = cave.would_fall(height).concat();
    cluster.sort_unstable_by_key(|cell| (cell.x, cell.y));
    cluster.dedup_by_key(|cell| cell.x);
    let is_air = |cell: &Cell| *cell == hit || cave.grid().get(*cell).is_none();
    let room = |Cell { x, y }| (0..y).rev().map(|y| Cell::new(x, y)).take_while(is_air).count();
    let nearest = cluster.into_iter().min_by_key(|&bottom| room(bottom));
    nearest.is_some_and(|at| after.grid().get(Cell::new(at.x, at.y - room(at))).is_none())
}
