//! A train in a few words: how far each wheel has turned, in three bits.
//!
//! Every second wheel counts counter-clockwise, so a move adds the same to each wheel that it turns.

use std::ops::Range;

use crate::sim::{
    gears::{Gears, Goal, Pole, Wheel, WheelNumber},
    packing::octal_sum,
};

/// The dials in a word. Its highest bit is clear.
pub(super) const PER_WORD: usize = 21;
/// The lowest bit of each dial.
const ONES: u64 = 0x1249_2492_4924_9249;

/// The bits of these wheels' dials.
#[inline]
pub(super) fn bits_of(wheels: Range<usize>) -> u64 {
    (1 << (3 * wheels.end)) - (1 << (3 * wheels.start))
}

/// A word of dials that begins with this wheel's.
#[inline]
pub(super) fn from_wheel(position: &[u64], index: usize) -> u64 {
    let (word, shift) = (index / PER_WORD, index % PER_WORD * 3);
    position[word] >> shift | position.get(word + 1).map_or(0, |next| next << (63 - shift))
}

/// The dials after those in `bits` have gone one forward, or one back.
#[inline]
pub(super) fn turned(dials: u64, bits: u64, forward: bool) -> u64 {
    octal_sum(dials, (if forward { ONES } else { u64::MAX }) & bits)
}

/// What never changes about one wheel.
#[derive(Clone, Copy)]
pub(super) struct Dial {
    pub crank: bool,
    /// Whether it grips the next wheel, by the six bits of both dials.
    grips: u64,
    /// Whether it counts toward the goal, by its dial.
    counts: u8,
    /// Whether it shows S, by its dial.
    south: u8,
    /// The teeth that it must turn to count, and to count no longer, by its dial. 0 if it cannot.
    teeth: [[u8; 8]; 2],
}

impl Dial {
    fn with_teeth(mut self) -> Self {
        for (teeth, wanted) in self.teeth.iter_mut().zip([self.counts, !self.counts]) {
            for (dial, teeth) in (0..).zip(teeth).filter(|_| wanted != 0) {
                let ahead = wanted.rotate_right(dial);
                *teeth = ahead.trailing_zeros().min(ahead.leading_zeros() + 1) as u8;
            }
        }
        self
    }

    /// `dials` has this wheel's lowest.
    #[inline]
    pub fn grips(self, dials: u64) -> bool {
        self.grips >> (dials % 64) & 1 == 1
    }

    /// Whether it grips the next wheel in any position of the two.
    pub fn can_grip(self) -> bool {
        self.grips != 0
    }

    /// `dials` has this wheel's lowest.
    #[inline]
    pub fn counts(self, dials: u64) -> bool {
        self.counts >> (dials % 8) & 1 == 1
    }

    /// `dials` has this wheel's lowest.
    #[inline]
    pub fn is_south(self, dials: u64) -> bool {
        self.south >> (dials % 8) & 1 == 1
    }

    /// The teeth that it must turn until it `counts`, or does not. `dials` has this wheel's lowest.
    #[inline]
    pub fn teeth_until(self, counts: bool, dials: u64) -> u32 {
        self.teeth[usize::from(!counts)][dials as usize % 8].into()
    }
}

/// How many of `wheels` count toward the goal.
#[inline]
pub(super) fn tally(wheels: &[Dial], dials: u64) -> usize {
    wheels.iter().enumerate().filter(|(index, wheel)| wheel.counts(dials >> (3 * index))).count()
}

/// A train and its goal, which is that exactly `wanted` wheels count.
pub(super) struct Dials {
    pub wheels: Vec<Dial>,
    pub wanted: usize,
    /// How many must show S besides, if the goal has both lamps and a count. The tables ignore it.
    pub also_south: Option<usize>,
    /// The bits that tell positions apart: a wheel that repeats itself has fewer than three.
    pub telling: Vec<u64>,
    /// What the wheels before each one have, and last what all do.
    before: Vec<Totals>,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    cranks: usize,
    /// Wheels that count however they stand, and wheels that can count.
    always: usize,
    ever: usize,
}

impl Dials {
    pub fn new(gears: &Gears, goal: &Goal) -> Self {
        let start: Vec<_> = gears.wheels().collect();
        let at = |index: usize, dial: u64| {
            start[index].turned(if index.is_multiple_of(2) { 1 } else { -1 } * dial as i32)
        };
        let set = |dials: u64, holds: &dyn Fn(u64) -> bool| {
            (0..dials).filter(|&dial| holds(dial)).map(|dial| 1 << dial).sum::<u64>()
        };
        let (mut tops, mut souths) = (Vec::new(), Vec::new());
        for part in goal.parts() {
            match part {
                Goal::Top(poles) => tops.push(&poles[..]),
                Goal::South(count) => souths.push(*count),
                Goal::All(_) => {}
            }
        }
        let all_south = vec![Some(Pole::S); start.len()];
        let (asked, wanted, also_south) = match souths.first() {
            // Two counts that differ cannot both be met, and no more can this one.
            Some(first) if souths.iter().any(|count| count != first) => (tops, usize::MAX, None),
            Some(&count) if tops.is_empty() => (vec![&all_south[..]], count, None),
            count => (tops, start.len(), count.copied()),
        };
        let shows = |index: usize, dial: u64, pole| at(index, dial).pole(Wheel::TOP) == pole;
        let counts = |index: usize, dial: u64| {
            asked.iter().filter_map(|poles| poles[index]).all(|pole| shows(index, dial, pole))
        };
        let dial = |index: usize| Dial {
            teeth: [[0; 8]; 2],
            crank: gears.has_crank(WheelNumber::from_index(index)),
            grips: set(64, &|both| {
                index + 1 < start.len()
                    && at(index, both % 8).pole(Wheel::RIGHT)
                        != at(index + 1, both / 8).pole(Wheel::LEFT)
            }),
            counts: set(8, &|dial| counts(index, dial)) as u8,
            south: set(8, &|dial| shows(index, dial, Pole::S)) as u8,
        };
        let telling = |wheels: &[Wheel]| {
            wheels.iter().rev().fold(0, |bits, wheel| bits << 3 | (wheel.period() as u64 - 1))
        };
        let wheels: Vec<_> = (0..start.len()).map(dial).map(Dial::with_teeth).collect();
        let mut before = vec![Totals::default()];
        for (index, wheel) in wheels.iter().enumerate() {
            let Totals { cranks, always, ever } = before[index];
            before.push(Totals {
                cranks: cranks + usize::from(wheel.crank),
                always: always + usize::from(wheel.counts == u8::MAX),
                ever: ever + usize::from(wheel.counts != 0),
            });
        }
        let telling = start.chunks(PER_WORD).map(telling).collect();
        Self { wheels, wanted, also_south, telling, before }
    }

    /// Whether the goal is that all wheels count which can, or none which need not.
    pub fn sets_each_wheel(&self) -> bool {
        let all = self.before[self.wheels.len()];
        self.wanted == all.ever || self.wanted == all.always
    }

    /// For such a goal, the first wheel from `first` on that is not as it must be, or else the end.
    #[inline]
    pub fn first_wrong(&self, position: &[u64], first: usize) -> usize {
        let should_count = self.wanted == self.before[self.wheels.len()].ever;
        let is_wrong = |&index: &usize| {
            let wheel = self.wheels[index];
            wheel.counts(from_wheel(position, index)) != should_count
                && !matches!(wheel.counts, 0 | u8::MAX)
        };
        (first..self.wheels.len()).find(is_wrong).unwrap_or(self.wheels.len())
    }

    pub fn has_crank(&self, wheels: Range<usize>) -> bool {
        self.before[wheels.start].cranks < self.before[wheels.end].cranks
    }

    /// Whether the goal could be met while `tally` of the wheels in `window` count.
    pub fn allows(&self, window: Range<usize>) -> impl Fn(usize) -> bool {
        let [first, end, all] =
            [window.start, window.end, self.wheels.len()].map(|at| self.before[at]);
        let (least, most) =
            (first.always + all.always - end.always, first.ever + all.ever - end.ever);
        move |tally| (tally + least..=tally + most).contains(&self.wanted)
    }
}
