//! Lower bounds from solving a few neighbouring wheels outright.
//!
//! The wheels outside that window are forgotten, and taken to grip or slip as suits. Whatever wins
//! the train then also wins the window, so the window's cost is no more than the train's.

use std::ops::Range;

use super::dials::{Dials, bits_of, from_wheel, tally, turned};
use crate::sim::packing::set_bits;

const HOPELESS: u8 = u8::MAX;

/// What a table counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cost {
    /// Moves that turn a wheel of the window.
    Moves,
    /// Ends of chains that fall between its wheels, or at an end of the train. A move has two, so
    /// the costs of windows that share no contact add up to at most twice the moves.
    Ends,
}

/// The least cost of a win from each position of a window.
pub(super) struct Table {
    pub window: Range<usize>,
    costs: Vec<u8>,
}

impl Table {
    /// Works back from the positions that win.
    pub fn new(train: &Dials, window: Range<usize>, cost: Cost) -> Self {
        let (wheels, allows) = (&train.wheels[window.clone()], train.allows(window.clone()));
        let size = wheels.len();
        let prices = prices(train, &window, cost);
        let grips = |from: u64, to: u64, index: usize| {
            wheels[index].grips(from >> (3 * index) & 7 | to >> (3 * index) & 0o70)
        };

        let won = |dials| if allows(tally(wheels, dials)) { 0 } else { HOPELESS };
        let mut costs: Vec<_> = (0..1 << (3 * size)).map(won).collect();
        let mut waiting = vec![Vec::new(); usize::from(HOPELESS)];
        waiting[0].extend((0..costs.len() as u32).filter(|&dials| costs[dials as usize] == 0));
        for paid in 0..HOPELESS {
            let mut due = std::mem::take(&mut waiting[usize::from(paid)]);
            while let Some(after) = due.pop().map(u64::from) {
                if costs[after as usize] != paid {
                    continue;
                }
                for forward in [true, false] {
                    // A chain gripped within and slipped at its ends, as the wheels stood before.
                    let back = turned(after, bits_of(0..size), forward);
                    let (mut within, mut starts, mut ends) = (0u32, 1u32, 1u32 << (size - 1));
                    for index in 0..size - 1 {
                        within |= u32::from(grips(back, back, index)) << index;
                        starts |= u32::from(!grips(after, back, index)) << (index + 1);
                        ends |= u32::from(!grips(back, after, index)) << index;
                    }
                    for first in set_bits(starts.into()) {
                        let reach = (2 << (within >> first).trailing_ones()) - 1;
                        for last in set_bits((ends & reach << first).into()) {
                            let Some(price) = prices[first * size + last] else { continue };
                            let before = after ^ (after ^ back) & bits_of(first..last + 1);
                            let total = paid.saturating_add(price).min(HOPELESS - 1);
                            if total < costs[before as usize] {
                                costs[before as usize] = total;
                                let later = &mut waiting[usize::from(total)];
                                if total == paid { &mut due } else { later }.push(before as u32);
                            }
                        }
                    }
                }
            }
        }
        Self { window, costs }
    }

    /// The cost from this position of the whole train, or `None` if it cannot be won.
    #[inline]
    pub fn cost_in(&self, position: &[u64]) -> Option<u32> {
        self.look_up(from_wheel(position, self.window.start))
    }

    /// The same for a train of one word.
    #[inline]
    pub fn cost(&self, dials: u64) -> Option<u32> {
        self.look_up(dials >> (3 * self.window.start))
    }

    #[inline]
    fn look_up(&self, dials: u64) -> Option<u32> {
        let cost = self.costs[dials as usize & (self.costs.len() - 1)];
        (cost != HOPELESS).then_some(cost.into())
    }
}

/// What it costs to turn each chain of the window, by its first and last wheels, if a crank can.
fn prices(train: &Dials, window: &Range<usize>, cost: Cost) -> Vec<Option<u8>> {
    let price = |first: usize, last: usize| {
        // A chain that reaches the edge of the window may go on beyond it.
        let from = if first == window.start { 0 } else { first };
        let to = if last + 1 == window.end { train.wheels.len() - 1 } else { last };
        let driven = first <= last && train.has_crank(from..to + 1);
        driven.then(|| match cost {
            Cost::Moves => 1,
            Cost::Ends => u8::from(from == first) + u8::from(to == last),
        })
    };
    window.clone().flat_map(|first| window.clone().map(move |last| price(first, last))).collect()
}
