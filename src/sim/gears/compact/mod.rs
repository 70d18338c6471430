//! A short train as the solver sees it.

mod dials;
mod table;

use std::ops::Range;

use dials::{Dials, bits_of, tally, turned};
use table::{Cost, Table};

use super::Gears;
use crate::sim::space::{OnSuccessor, Space, Successor};

/// The wheels in a window at first. A table has 8 entries to the power of its wheels.
const FIRST_WINDOW: usize = 3;
/// The most entries in all tables. A search cannot be stopped while they are worked out.
const MOST_ENTRIES: usize = 5 << 20;
/// Roughly what an entry of a table costs to work out.
const STEPS_PER_ENTRY: usize = 4;

pub(super) struct Short {
    train: Dials,
    window: usize,
    /// Tables of [`Cost::Moves`], for windows that overlap.
    moves: Vec<Table>,
    /// Tables of [`Cost::Ends`], for windows that share out the contacts.
    ends: Vec<Table>,
}

impl Short {
    /// `None` if the train has no goal or is too long.
    pub fn new(gears: &Gears) -> Option<Self> {
        let goal = gears.goal().filter(|_| gears.wheel_count() <= Dials::MOST)?;
        let train = Dials::new(gears, goal)?;
        let mut short = Self { train, window: 0, moves: Vec::new(), ends: Vec::new() };
        short.tabulate(FIRST_WINDOW);
        Some(short)
    }

    /// The windows of up to `size` wheels for each kind of cost.
    fn windows(&self, size: usize) -> [Vec<Range<usize>>; 2] {
        let count = self.train.wheels.len();
        if count <= size {
            return [std::iter::once(0..count).collect(), Vec::new()];
        }
        let (slack, shares) = (count - size, (count - 1).div_ceil(size - 1));
        let shifts = slack.div_ceil(size / 2);
        let overlapping = (0..=shifts).map(|nth| slack * nth / shifts);
        let edge = |nth: usize| (count - 1) * nth / shares;
        [
            overlapping.map(|first| first..first + size).collect(),
            (0..shares).map(|nth| edge(nth)..edge(nth + 1) + 1).collect(),
        ]
    }

    fn tabulate(&mut self, size: usize) {
        let [moves, ends] = self.windows(size);
        let tables = |windows: Vec<_>, cost| {
            windows.into_iter().map(|window| Table::new(&self.train, window, cost)).collect()
        };
        (self.moves, self.ends) = (tables(moves, Cost::Moves), tables(ends, Cost::Ends));
        self.window = size;
    }

    fn gap(&self, dials: u64) -> usize {
        tally(&self.train.wheels, dials).abs_diff(self.train.wanted)
    }

    #[inline]
    fn bound(&self, dials: u64) -> Option<u32> {
        let ends: u32 = self.ends.iter().map(|table| table.cost(dials)).sum::<Option<_>>()?;
        let mut moves = self.moves.iter().map(|table| table.cost(dials));
        let left = moves.try_fold(ends.div_ceil(2), |most, cost| Some(most.max(cost?)))?;
        Some(if left == 0 { u32::from(self.gap(dials) > 0) } else { left })
    }
}

impl Space for Short {
    fn start(&self) -> Vec<u64> {
        vec![0]
    }

    fn left(&self, position: &[u64]) -> Option<u32> {
        let allows = self.train.allows(0..0);
        self.bound(position[0]).filter(|_| allows(0))
    }

    fn guess(&self, position: &[u64]) -> u32 {
        let costs = self.moves.iter().chain(&self.ends).filter_map(|table| table.cost(position[0]));
        costs.sum::<u32>() + self.gap(position[0]) as u32
    }

    fn expand(&self, position: &[u64], _: usize, most: u32, visit: OnSuccessor) {
        let dials = position[0];
        let (mut first, mut cranks_before, mut cranks, mut crank) = (0, 0, 0, 0);
        for (index, wheel) in self.train.wheels.iter().enumerate() {
            if wheel.crank {
                (cranks, crank) = (cranks + 1, index);
            }
            if wheel.grips(dials >> (3 * index)) {
                continue;
            }
            // Every crank of a chain turns it alike. The moves are listed by crank, clockwise first.
            for way in (0..2).filter(|_| cranks > 0) {
                let next = turned(dials, bits_of(first..index + 1), way == crank % 2);
                let next = next & self.train.telling;
                if let Some(left) = self.bound(next).filter(|&left| left <= most) {
                    let by = 2 * (cranks_before + cranks - 1) + way;
                    visit(Successor { by, alike: cranks, left }, &[next]);
                }
            }
            (first, cranks_before, cranks) = (index + 1, cranks_before + cranks, 0);
        }
    }

    fn sharpen(&mut self, steps: usize) -> bool {
        let size = self.window + 1;
        let windows = self.windows(size);
        let entries: usize = windows.iter().flatten().map(|window| 1 << (3 * window.len())).sum();
        let worth_it =
            size <= self.train.wheels.len() && entries <= MOST_ENTRIES.min(steps / STEPS_PER_ENTRY);
        if worth_it {
            self.tabulate(size);
        }
        worth_it
    }
}
