//! What the tables say of a position. A move changes only the part that its chain touches.

use std::ops::Range;

use super::{
    dials::{Dials, from_wheel},
    table::Table,
    windows::Windows,
};

/// The tables' costs for some of the wheels.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    /// The sum and the greatest of the costs in moves.
    moves: u32,
    most_moves: u32,
    ends: u32,
    /// How many of the wheels count toward the goal.
    tally: usize,
    /// How many show S.
    pub south: usize,
    /// How many of their contacts grip.
    grips: u32,
    /// For a goal that is a count: the teeth that they would turn, one by one, to count and not to.
    teeth: [u32; 2],
}

impl Reading {
    /// This reading of a whole train, after a move has changed a part from `old` to `new`.
    #[inline]
    pub fn after(self, old: Self, new: Self) -> Self {
        // If the costliest window is among those changed, the others may cost as much.
        let elsewhere = self.most_moves - u32::from(old.most_moves == self.most_moves.max(1));
        Self {
            moves: self.moves + new.moves - old.moves,
            most_moves: new.most_moves.max(elsewhere),
            ends: self.ends + new.ends - old.ends,
            tally: self.tally + new.tally - old.tally,
            south: self.south + new.south - old.south,
            grips: self.grips + new.grips - old.grips,
            teeth: [0, 1].map(|way| self.teeth[way] + new.teeth[way] - old.teeth[way]),
        }
    }

    /// A lower bound on the moves left.
    #[inline]
    pub fn left(self, dials: &Dials) -> u32 {
        let is_open = self.tally != dials.wanted || self.south_gap(dials) > 0;
        self.ends.div_ceil(2).max(self.most_moves).max(is_open.into())
    }

    /// A grip counts against a position, since a long chain cannot be turned without harm.
    #[inline]
    pub fn guess(self, dials: &Dials) -> u32 {
        let lamps = self.moves + self.grips + 4 * self.south_gap(dials) as u32;
        if dials.sets_each_wheel() {
            return lamps;
        }
        // Any wheels may make up the count, so the tables have little to say.
        let teeth = if self.tally < dials.wanted { self.teeth[0] } else { self.teeth[1] };
        lamps + 2 * (self.tally.abs_diff(dials.wanted) as u32 + teeth)
    }

    #[inline]
    fn south_gap(self, dials: &Dials) -> usize {
        dials.also_south.map_or(0, |count| count.abs_diff(self.south))
    }
}

/// Some wheels, and the tables that look at any of them.
pub(super) struct Part<'a> {
    dials: &'a Dials,
    wheels: Range<usize>,
    moves: &'a [Table],
    ends: &'a [Table],
}

impl<'a> Part<'a> {
    #[inline]
    pub fn new(dials: &'a Dials, windows: &'a Windows, wheels: Range<usize>) -> Self {
        let touching = |tables: &'a [Table]| {
            let rest = &tables[tables.partition_point(|table| table.window.end <= wheels.start)..];
            &rest[..rest.partition_point(|table| table.window.start < wheels.end)]
        };
        let (moves, ends) = (touching(&windows.moves), touching(&windows.ends));
        Self { dials, wheels, moves, ends }
    }

    /// `None` if a window can never be won.
    #[inline]
    pub fn read(&self, position: &[u64]) -> Option<Reading> {
        let mut reading = Reading::default();
        for table in self.moves {
            let cost = table.cost_in(position)?;
            (reading.moves, reading.most_moves) =
                (reading.moves + cost, reading.most_moves.max(cost));
        }
        for table in self.ends {
            reading.ends += table.cost_in(position)?;
        }
        let (dials, first) = (self.dials, self.wheels.start.saturating_sub(1));
        let is_count = !dials.sets_each_wheel();
        for (index, wheel) in (first..).zip(&dials.wheels[first..self.wheels.end]) {
            let from_here = from_wheel(position, index);
            reading.tally += usize::from(wheel.counts(from_here));
            reading.south += usize::from(wheel.is_south(from_here));
            reading.grips += u32::from(wheel.grips(from_here));
            if is_count {
                reading.teeth[0] += wheel.teeth_until(true, from_here);
                reading.teeth[1] += wheel.teeth_until(false, from_here);
            }
        }
        Some(reading)
    }
}
