//! Lower bounds from solving a few neighbouring wheels outright.
//!
//! The wheels outside that window are forgotten, and taken to grip or slip as suits. Whatever wins
//! the train then also wins the window, so the window's cost is no more than the train's.

use std::ops::Range;

use super::dials::{Dials, bits_of, from_wheel, turned};
use crate::sim::packing::set_bits;

const HOPELESS: u8 = u8::MAX;
/// The dials of a window's first wheel, its third, and so on.
const EVEN: u64 = 0o0707_0707;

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
        let gripping = by_dials(size, |index, dials| {
            let grips = index > 0 && wheels[index - 1].grips(dials >> (3 * index - 3));
            (u8::from(grips) << index) >> 1
        });
        // The contacts that grip, if the wheel on the left of each is as in one position and the
        // wheel on its right as in another.
        let grips = |left: u64, right: u64| {
            let mixed = |even: u64, odd: u64| gripping[(even & EVEN | odd & !EVEN) as usize];
            u32::from(mixed(left, right) & 0x55 | mixed(right, left) & 0xaa)
        };

        let mut costs =
            by_dials(size, |index, dials| wheels[index].counts(dials >> (3 * index)).into());
        costs.iter_mut().for_each(|it| *it = if allows(usize::from(*it)) { 0 } else { HOPELESS });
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
                    let (within, all) = (u32::from(gripping[back as usize]), (1 << size) - 1);
                    let (starts, ends) =
                        (!(grips(after, back) << 1) & all, !grips(back, after) & all);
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

/// For each position of `size` wheels, the sum of their shares. A wheel's `share` is given its index,
/// and the dials as far as its own.
fn by_dials(size: usize, share: impl Fn(usize, u64) -> u8) -> Vec<u8> {
    (0..size).fold(vec![0], |sums, index| {
        let sum = |dials: usize| sums[dials & (sums.len() - 1)] + share(index, dials as u64);
        (0..8 * sums.len()).map(sum).collect()
    })
}
