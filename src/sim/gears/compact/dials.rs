//! A short train in one word: how far each wheel has turned, in three bits.
//!
//! Every second wheel counts counter-clockwise, so a move adds the same to each wheel that it turns.

use std::ops::Range;

use crate::sim::gears::{Gears, Goal, Pole, Wheel};

/// The lowest bit of each dial.
const ONES: u64 = 0x1249_2492_4924_9249;

/// The bits of these wheels' dials.
#[inline]
pub(super) fn bits_of(wheels: Range<usize>) -> u64 {
    (1 << (3 * wheels.end)) - (1 << (3 * wheels.start))
}

/// The dials after those in `bits` have gone one forward, or one back.
#[inline]
pub(super) fn turned(dials: u64, bits: u64, forward: bool) -> u64 {
    let added = (if forward { ONES } else { u64::MAX }) & bits;
    let (low, high) = (ONES * 3, ONES << 2);
    ((dials & low) + (added & low)) ^ ((dials ^ added) & high)
}

/// What never changes about one wheel.
#[derive(Clone, Copy)]
pub(super) struct Dial {
    pub crank: bool,
    /// Whether it grips the next wheel, by the six bits of both dials.
    grips: u64,
    /// Whether it counts toward the goal, by its dial.
    counts: u8,
}

impl Dial {
    /// `dials` has this wheel's lowest.
    #[inline]
    pub fn grips(self, dials: u64) -> bool {
        self.grips >> (dials % 64) & 1 == 1
    }
}

/// How many of `wheels` count toward the goal.
#[inline]
pub(super) fn tally(wheels: &[Dial], dials: u64) -> usize {
    let counts = |(index, wheel): (usize, &Dial)| wheel.counts >> (dials >> (3 * index) & 7) & 1;
    wheels.iter().enumerate().map(counts).map(usize::from).sum()
}

/// A train and its goal, which is that exactly `wanted` wheels count.
pub(super) struct Dials {
    pub wheels: Vec<Dial>,
    pub wanted: usize,
    /// The bits that tell positions apart: a wheel that repeats itself has fewer than three.
    pub telling: u64,
}

impl Dials {
    /// As many wheels as fit in a word.
    pub const MOST: usize = 21;

    /// `None` for an `All`, which is not one count.
    pub fn new(gears: &Gears, goal: &Goal) -> Option<Self> {
        let start: Vec<_> = gears.wheels().collect();
        let at = |index: usize, dial: u64| {
            start[index].turned(if index.is_multiple_of(2) { 1 } else { -1 } * dial as i32)
        };
        let set = |dials: u64, holds: &dyn Fn(u64) -> bool| {
            (0..dials).filter(|&dial| holds(dial)).map(|dial| 1 << dial).sum::<u64>()
        };
        let (asked, wanted) = match goal {
            Goal::Top(poles) => (poles.clone(), start.len()),
            Goal::South(count) => (vec![Some(Pole::S); start.len()], *count),
            Goal::All(_) => return None,
        };
        let dial = |index: usize| Dial {
            crank: gears.cranks().any(|crank| crank.index() == index),
            grips: set(64, &|both| {
                index + 1 < start.len()
                    && at(index, both % 8).pole(Wheel::RIGHT)
                        != at(index + 1, both / 8).pole(Wheel::LEFT)
            }),
            counts: set(8, &|dial| {
                asked[index].is_none_or(|pole| at(index, dial).pole(Wheel::TOP) == pole)
            }) as u8,
        };
        let telling =
            start.iter().rev().fold(0, |bits, wheel| bits << 3 | (wheel.period() as u64 - 1));
        Some(Self { wheels: (0..start.len()).map(dial).collect(), wanted, telling })
    }

    /// Whether the goal could be met while `tally` of the wheels in `window` count.
    pub fn allows(&self, window: Range<usize>) -> impl Fn(usize) -> bool {
        let outside = || self.wheels[..window.start].iter().chain(&self.wheels[window.end..]);
        let least = outside().filter(|wheel| wheel.counts == u8::MAX).count();
        let most = outside().filter(|wheel| wheel.counts != 0).count();
        move |tally| (tally + least..=tally + most).contains(&self.wanted)
    }
}
