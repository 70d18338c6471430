//! The tables that cover a train, and how they grow.

use std::ops::Range;

use super::{
    dials::Dials,
    table::{Cost, Table},
};

/// The wheels in a window at first. A table has 8 entries to the power of its wheels.
const FIRST_WINDOW: usize = 3;
/// The most entries in all tables. A search cannot be stopped while they are worked out.
const MOST_ENTRIES: usize = 6 << 20;
/// The most entries in the first tables. A very long train begins with smaller windows.
const MOST_AT_FIRST: usize = 1 << 20;
/// Roughly what an entry of a table costs to work out.
const STEPS_PER_ENTRY: usize = 3;

pub(super) struct Windows {
    size: usize,
    /// Tables of [`Cost::Moves`], for windows that overlap, from the left.
    pub moves: Vec<Table>,
    /// Tables of [`Cost::Ends`], for windows that share out the contacts, from the left.
    pub ends: Vec<Table>,
}

impl Windows {
    pub fn new(train: &Dials) -> Self {
        let too_many = entries(train.wheels.len(), FIRST_WINDOW) > MOST_AT_FIRST;
        Self::of_size(train, FIRST_WINDOW - usize::from(too_many))
    }

    fn of_size(train: &Dials, size: usize) -> Self {
        let [moves, ends] = ranges(train.wheels.len(), size);
        let tables = |windows: Vec<_>, cost| {
            windows.into_iter().map(|window| Table::new(train, window, cost)).collect()
        };
        Self { size, moves: tables(moves, Cost::Moves), ends: tables(ends, Cost::Ends) }
    }

    /// Takes in one more wheel, if that costs less than `steps` steps would. Says whether it did.
    pub fn widen(&mut self, train: &Dials, steps: usize) -> bool {
        let (count, size) = (train.wheels.len(), self.size + 1);
        let worth_it =
            size <= count && entries(count, size) <= MOST_ENTRIES.min(steps / STEPS_PER_ENTRY);
        if worth_it {
            *self = Self::of_size(train, size);
        }
        worth_it
    }
}

/// The windows of up to `size` of `count` wheels, for each kind of cost.
fn ranges(count: usize, size: usize) -> [Vec<Range<usize>>; 2] {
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

fn entries(count: usize, size: usize) -> usize {
    ranges(count, size).iter().flatten().map(|window| 1 << (3 * window.len())).sum()
}
