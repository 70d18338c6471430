//! What one turn moves.

use super::{Direction, Turn, WheelNumber};

/// The wheels that a turn moves: the crank's, and all that grip their way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// The move.
    pub turn: Turn,
    /// The leftmost wheel that moves.
    pub first: WheelNumber,
    /// The rightmost wheel that moves.
    pub last: WheelNumber,
}

impl Chain {
    /// How many wheels move besides the crank's.
    pub fn carried(self) -> usize {
        self.last.index() - self.first.index()
    }

    /// Which way `wheel` turns, or `None` if it stands still.
    pub fn direction(self, wheel: WheelNumber) -> Option<Direction> {
        (self.first..=self.last).contains(&wheel).then(|| self.direction_at(wheel.index()))
    }

    /// Each wheel that moves, from the left, and which way.
    pub fn wheels(self) -> impl Iterator<Item = (WheelNumber, Direction)> {
        (self.first.index()..=self.last.index())
            .map(move |index| (WheelNumber::from_index(index), self.direction_at(index)))
    }

    pub(super) fn direction_at(self, index: usize) -> Direction {
        let with_crank = index.abs_diff(self.turn.wheel.index()).is_multiple_of(2);
        if with_crank { self.turn.direction } else { self.turn.direction.opposite() }
    }
}

/// Something that happened in one tick of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The contacts were judged. Nothing has moved yet.
    Gripped(Chain),
    /// The chain's wheels turned a tooth.
    Turned(Chain),
    /// They came to rest.
    Settled(Chain),
}

/// A turn under way.
#[derive(Clone, Debug)]
pub struct Motion {
    /// What the next tick does.
    pub(super) next: Event,
}
