//! A train as the solver sees it.

mod detour;
mod dials;
mod driven;
mod front;
mod pieces;
mod reading;
mod table;
mod windows;

use std::ops::Range;

use dials::{Dials, PER_WORD, bits_of, from_wheel, tally, turned};
use driven::Driven;
use front::Front;
use reading::{Part, Reading};
use smallvec::SmallVec;
use windows::Windows;

use super::Gears;
use crate::sim::{
    Bounded,
    space::{OnSuccessor, Scout, Space, Successor, parts_for},
};

/// A longer train's first tables would take too long to work out.
const MOST_WHEELS: usize = 20_000;
/// Roughly what it costs to read a whole position, which a beam does for only a few steps.
const STEPS_PER_READING: usize = 8;

pub(super) struct DialTrain {
    gears: Gears,
    dials: Dials,
    windows: Windows,
    parts: usize,
    /// In a detour, the count that wins on the way to the goal of the dials.
    stops_at: Option<usize>,
}

impl DialTrain {
    /// `None` if the train has no goal or is too long.
    pub fn new(gears: &Gears) -> Option<Self> {
        let goal = gears.goal().filter(|_| gears.wheel_count() <= MOST_WHEELS)?;
        let dials = Dials::new(gears, goal);
        let parts = parts_for(2 * gears.cranks().count(), dials.telling.len());
        Some(Self {
            windows: Windows::new(&dials),
            gears: gears.clone(),
            dials,
            parts,
            stops_at: None,
        })
    }

    #[inline]
    fn left_by(&self, reading: Reading) -> u32 {
        self.stops_at
            .map_or_else(|| reading.left(&self.dials), |count| (reading.south != count).into())
    }

    fn read(&self, position: &[u64]) -> Option<Reading> {
        Part::new(&self.dials, &self.windows, 0..self.dials.wheels.len()).read(position)
    }

    /// Visits each chain that can be turned, from the left.
    #[inline]
    fn for_each_chain(&self, position: &[u64], mut visit: impl FnMut(Driven)) {
        let (mut first, mut cranks_so_far, mut cranks, mut crank) = (0, 0, 0, 0);
        for (index, wheel) in self.dials.wheels.iter().enumerate() {
            if wheel.crank {
                (cranks, crank) = (cranks + 1, index);
            }
            if !wheel.grips(from_wheel(position, index)) {
                cranks_so_far += cranks;
                if cranks > 0 {
                    visit(Driven { wheels: first..index + 1, crank, cranks, cranks_so_far });
                }
                (first, cranks) = (index + 1, 0);
            }
        }
    }

    fn chains(&self, position: &[u64]) -> Vec<Driven> {
        let mut chains = Vec::with_capacity(self.dials.wheels.len());
        self.for_each_chain(position, |chain| chains.push(chain));
        chains
    }

    /// Turns each of `chains` both ways, and visits what may still be won, with its reading.
    fn turn_each(
        &self,
        position: &[u64],
        chains: &[Driven],
        mut visit: impl FnMut(Successor, Reading, &Driven, &[u64]),
    ) {
        let Some(whole) = self.read(position) else { return };
        let mut next = SmallVec::<[u64; 8]>::from_slice(position);
        for chain in chains {
            let (Range { start, end }, part) =
                (&chain.wheels, Part::new(&self.dials, &self.windows, chain.wheels.clone()));
            let Some(old) = part.read(position) else { continue };
            let words = start / PER_WORD..end.div_ceil(PER_WORD);
            for way in 0..2 {
                for word in words.clone() {
                    let first = word * PER_WORD;
                    let bits = bits_of(start.saturating_sub(first)..PER_WORD.min(end - first));
                    next[word] = turned(position[word], bits, way == chain.crank % 2)
                        & self.dials.telling[word];
                }
                if let Some(reading) = part.read(&next).map(|new| whole.after(old, new)) {
                    visit(chain.step(way, self.left_by(reading)), reading, chain, &next);
                }
            }
            next[words.clone()].copy_from_slice(&position[words]);
        }
    }

    /// A train of one word has so few tables that it is quickest to read them all.
    #[inline]
    fn left_of_word(&self, dials: u64) -> Option<u32> {
        let Windows { moves, ends, .. } = &self.windows;
        let ends: u32 = ends.iter().map(|table| table.cost(dials)).sum::<Option<_>>()?;
        let mut moves = moves.iter().map(|table| table.cost(dials));
        let left = moves.try_fold(ends.div_ceil(2), |most, cost| Some(most.max(cost?)))?;
        match left {
            0 if tally(&self.dials.wheels, dials) != self.dials.wanted => Some(1),
            0 => Some(self.read(&[dials])?.left(&self.dials)),
            _ => Some(left),
        }
    }
}

impl Space for DialTrain {
    fn start(&self) -> Vec<u64> {
        vec![0; self.dials.telling.len()]
    }

    fn left(&self, position: &[u64]) -> Option<u32> {
        let allows = self.dials.allows(0..0);
        Some(self.left_by(self.read(position).filter(|_| allows(0))?))
    }

    fn guess(&self, position: &[u64]) -> u32 {
        self.read(position).map_or(u32::MAX, |reading| reading.guess(&self.dials))
    }

    fn parts(&self) -> usize {
        self.parts
    }

    fn expand(&self, position: &[u64], part: usize, most: u32, visit: OnSuccessor) {
        if let (&[dials], &[telling]) = (position, &self.dials.telling[..]) {
            return self.for_each_chain(&[dials], |chain| {
                for way in 0..2 {
                    let (bits, forward) = (bits_of(chain.wheels.clone()), way == chain.crank % 2);
                    let next = turned(dials, bits, forward) & telling;
                    if let Some(left) = self.left_of_word(next).filter(|&left| left <= most) {
                        visit(chain.step(way, left), &[next]);
                    }
                }
            });
        }
        let chains = self.chains(position);
        let edge = |part| chains.len() * part / self.parts;
        self.turn_each(position, &chains[edge(part)..edge(part + 1)], |step, _, _, next| {
            if step.left <= most {
                visit(step, next);
            }
        });
    }

    fn explore(&self, position: &[u64], part: usize, most: u32, scout: &mut dyn Scout) {
        if part > 0 {
            return;
        }
        let chains = self.chains(position);
        scout.spend(STEPS_PER_READING);
        let front = Front::of(&self.dials, position, scout.width(), chains.len());
        let near = front.map_or(&chains[..], |front| front.near(&chains));
        self.turn_each(position, near, |step, reading, chain, next| {
            let guess = step.guess(|| reading.guess(&self.dials));
            if scout.wants(step.by, guess) && step.left <= most {
                let gist = front.map(|front| front.gist_after(&self.dials, chain, next));
                scout.offer(step, guess, next, gist.as_ref().map_or(next, |gist| gist));
            }
        });
    }

    fn detour(&self) -> Option<Box<dyn Space>> {
        let (gears, count) = detour::of(&self.gears, &self.dials)?;
        Some(Box::new(Self { stops_at: Some(count), ..Self::new(&gears)? }))
    }

    fn pieces(&self) -> Vec<(Box<dyn Space>, Range<usize>)> {
        let pieces = pieces::of(&self.gears, &self.dials).into_iter();
        let spaces = pieces.map(|(gears, moves)| Some((gears.compact()?, moves)));
        spaces.collect::<Option<_>>().unwrap_or_default()
    }

    fn sharpen(&mut self, steps: usize) -> bool {
        self.windows.widen(&self.dials, steps)
    }
}
