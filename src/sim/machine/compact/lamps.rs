//! What a goal of wheels costs at least.
//!
//! A throw turns each wheel by at most a tooth, and turns the wheels of only one group. So each
//! group pays for itself.

use super::{reach::Reach, wheels::Wheels};
use crate::sim::{
    machine::{Pole, Side, Wheel},
    wheel::Goal,
};
use smallvec::SmallVec;

/// More teeth than any wheel needs. A wheel that lacks a pole is this far from it.
const NEVER: u8 = 64;

pub(super) struct Lamps {
    /// The wheels of each group.
    groups: Vec<Vec<LampCost>>,
    /// How many wheels are to show S, if no particular ones are.
    south: Option<usize>,
}

struct LampCost {
    index: usize,
    /// By how far the wheel has turned: the teeth to its pole, clockwise and counter-clockwise.
    /// For a count of S, its pole is the one that it does not show.
    teeth: [[u8; 2]; 8],
    /// By how far it has turned, whether it shows S.
    south: [bool; 8],
}

impl Lamps {
    pub fn new(reach: &Reach, goal: &Goal) -> Self {
        let lamp = |index: usize| {
            let (number, wheel) = (reach.wheels[index].number, reach.wheels[index].placed.wheel);
            let top = |teeth: usize| wheel.turned(teeth as i32).pole(Wheel::TOP);
            let teeth = |turned: usize, step: usize| {
                let will_do = |pole: Pole| match goal {
                    Goal::Top(poles) => poles[number.index()].is_none_or(|asked| asked == pole),
                    _ => pole != top(turned),
                };
                (0..8)
                    .find(|&teeth| will_do(top(turned + step * usize::from(teeth))))
                    .unwrap_or(NEVER)
            };
            LampCost {
                index,
                teeth: std::array::from_fn(|turned| [teeth(turned, 1), teeth(turned, 7)]),
                south: std::array::from_fn(|turned| top(turned) == Pole::S),
            }
        };
        Self {
            groups: reach
                .groups()
                .iter()
                .map(|group| group.iter().copied().map(lamp).collect())
                .collect(),
            south: if let &Goal::South(count) = goal { Some(count) } else { None },
        }
    }

    /// A lower bound on the throws left, or `None` if no win is possible. `idle` says that the next
    /// throw, which is from `side`, can hit no wheel.
    #[inline]
    pub fn left(&self, wheels: &Wheels, side: Side, idle: bool) -> Option<u32> {
        let (turns, waits) = match self.south {
            Some(count) => (self.to_flip(wheels, count).last()?.0, 0),
            None => self.to_light(wheels, side),
        };
        (turns < NEVER.into()).then(|| (turns + u32::from(idle && turns > 0)).max(waits))
    }

    /// Whether all the wheels of a group show what their lamps ask. A count of S is never settled so.
    #[inline]
    pub fn are_lit(&self, group: usize, wheels: &Wheels) -> bool {
        self.south.is_none() && self.groups[group].iter().all(|lamp| lamp.nearest(wheels) == 0)
    }

    /// The effort of turning the wheels, in all. `effort` is given a wheel, and the teeth that it
    /// must turn clockwise or counter-clockwise.
    #[inline]
    pub fn guess(&self, wheels: &Wheels, effort: impl Fn(usize, [u8; 2]) -> u32) -> u32 {
        let lamps = self.groups.iter().flatten();
        let effort = |lamp: &LampCost| match lamp.teeth[wheels.turned(lamp.index)] {
            [0, _] => 0,
            teeth => effort(lamp.index, teeth),
        };
        let Some(count) = self.south else { return lamps.map(effort).sum() };
        let shows_south = |lamp: &&LampCost| lamp.south[wheels.turned(lamp.index)];
        let south = lamps.clone().filter(shows_south).count();
        let to_flip = lamps.filter(|lamp| shows_south(lamp) == (south > count));
        let mut efforts: SmallVec<[u32; 32]> = to_flip.map(effort).collect();
        efforts.sort_unstable();
        efforts.iter().take(south.abs_diff(count)).sum()
    }

    /// The throws that must hit a wheel, and the most throws that any lone wheel waits for: only
    /// the left side turns such a wheel clockwise, and only the right counter-clockwise.
    #[inline]
    fn to_light(&self, wheels: &Wheels, side: Side) -> (u32, u32) {
        let (mut turns, mut waits) = (0, 0);
        for group in &self.groups {
            turns += group.iter().map(|lamp| lamp.nearest(wheels)).fold(0, u32::max);
            if let [lone] = group.as_slice() {
                let [cw, ccw] = lone.teeth[wheels.turned(lone.index)].map(u32::from);
                let (next, other) = if side == Side::Left { (cw, ccw) } else { (ccw, cw) };
                waits = waits.max((2 * next).saturating_sub(1).min(2 * other));
            }
        }
        (turns, waits)
    }

    /// The nearest wheels whose poles would change to make `count` show S: each distance in teeth,
    /// with how many of them are that far.
    #[inline]
    fn to_flip(&self, wheels: &Wheels, count: usize) -> impl Iterator<Item = (u32, u32)> {
        let (mut by_pole, mut south) = ([[0; 5]; 2], 0);
        for lamp in self.groups.iter().flatten() {
            let shows_south = usize::from(lamp.south[wheels.turned(lamp.index)]);
            south += shows_south;
            if let Some(tally) = by_pole[shows_south].get_mut(lamp.nearest(wheels) as usize) {
                *tally += 1;
            }
        }
        let (near, mut needed) = (by_pole[usize::from(south > count)], south.abs_diff(count));
        let distances = (0..).zip(near).chain([(NEVER.into(), usize::MAX)]);
        distances.map_while(move |(teeth, wheels)| {
            let (wanted, taken) = (teeth == 0 || needed > 0, wheels.min(needed));
            needed -= taken;
            wanted.then_some((teeth, taken.min(32) as u32))
        })
    }
}

impl LampCost {
    #[inline]
    fn nearest(&self, wheels: &Wheels) -> u32 {
        let [cw, ccw] = self.teeth[wheels.turned(self.index)];
        cw.min(ccw).into()
    }
}
