//! What happens in a win, and whether that is worth finding.

use super::super::{Cell, Contact, Height, Machine, Outcome, Tile, Turning, contact::train};
use crate::sim::{Difficulty, Puzzle, Status};

/// Striking a wheel more often than this from one side, or than one more in all, is grinding.
const MOST_REPEATS: usize = 3;

/// A machine with a goal, and a win of it.
pub struct Story {
    pub start: Machine,
    pub throws: Vec<Height>,
    /// A load is pulled up.
    pub lifts: bool,
    /// The throws that do no more than a miss would.
    idle: usize,
    /// The throws at which a slip drops something, a fall makes a contact, or a new pull begins.
    twists: usize,
    /// How many wheels turn.
    wheels: usize,
    /// The throws that repeat one too often.
    grinding: usize,
}

/// What can move. Each kind is carried on by a different part.
#[derive(Clone, Copy, PartialEq)]
pub enum Mover {
    Wheel,
    Magnet,
    Gem,
}

impl Story {
    pub fn of(start: Machine, throws: &[Height]) -> Self {
        let (mut position, mut made) = (start.clone(), Vec::<Outcome>::new());
        let moves_gems = start.goal().is_some_and(|goal| goal.tile_parts().next().is_some());
        let (mut twists, mut twists_so_far, mut turned) = (0, 0, 0_u32);
        for (index, &height) in throws.iter().enumerate() {
            if is_idle(&position, &throws[index..]) {
                position.side = position.side.opposite();
                continue;
            }
            let before = position.clone();
            let outcome = position.throw(height);
            let turning =
                outcome.struck.map(|(wheel, way)| train(&before.judge_contacts(), wheel, way));
            let turning = turning.filter(|_| outcome.jam.is_none()).unwrap_or_default();
            turning.iter().for_each(|it| turned |= 1 << it.wheel.index());
            // Lamps alone have no use for a fall or a pull, unless it makes a contact that carries a turn.
            if !moves_gems && turning.iter().any(|it| is_carried_anew(&start, it)) {
                twists = twists_so_far;
            }
            let pulled_before = made.iter().any(|it| it.pulled > 0 && it.struck == outcome.struck);
            let pulls = outcome.pulled > 0 && (!pulled_before || outcome.throw.tiles_fell > 0);
            twists_so_far +=
                usize::from(outcome.let_go() || pulls || wheels_meet(&before, &position));
            made.push(outcome);
        }
        Self {
            lifts: made.iter().any(|outcome| outcome.lifted > 0),
            idle: throws.len() - made.len(),
            wheels: turned.count_ones() as usize,
            twists: if moves_gems { twists_so_far } else { twists },
            grinding: (1..=made.len()).filter(|&count| ends_in_grinding(&made[..count])).count(),
            throws: throws.into(),
            start,
        }
    }

    /// How far it is from what a level of this difficulty needs. At 0 it has it all.
    pub fn shortfall(&self, difficulty: Difficulty) -> usize {
        let length = self.throws.len().max(*difficulty.par().start());
        let missing_twists = difficulty.pick([1_usize, 2, 2, 3, 3]).saturating_sub(self.twists);
        let missing_wheels = difficulty.pick([2_usize, 3, 3, 3, 3]).saturating_sub(self.wheels);
        let patterned = self.start.teeth().filter(|&wheel| wheel != wheel.turned(1)).count();
        let too_much_to_read = patterned.saturating_sub(difficulty.pick([2, 2, 3, 3, 4]));
        let least_useful = length - (length + 1) / 4;
        let missing_throws = least_useful.saturating_sub(self.throws.len() - self.idle);
        3 * (missing_twists + missing_throws + self.grinding)
            + 2 * (missing_wheels + too_much_to_read)
            + length
            - self.throws.len()
    }

    /// The position after each throw.
    pub fn positions(&self) -> impl Iterator<Item = Machine> {
        self.throws.iter().scan(self.start.clone(), |position, &height| {
            position.throw(height);
            Some(position.clone())
        })
    }

    /// The cells, empty at the start, in which something comes to rest on the way.
    pub fn visits(&self) -> Vec<(Cell, Mover)> {
        let mut visits = Vec::new();
        for position in self.positions() {
            for (cell, tile) in
                position.grid.tiles().filter(|it| self.start.grid.get(it.0).is_none())
            {
                let mover = match tile {
                    Tile::Gem => Mover::Gem,
                    Tile::Magnet(_) => Mover::Magnet,
                    _ if position.wheel_at(cell).is_some() => Mover::Wheel,
                    _ => continue,
                };
                if !visits.contains(&(cell, mover)) {
                    visits.push((cell, mover));
                }
            }
        }
        visits
    }
}

/// Whether `throws` would win from `position` with a miss in place of the first.
fn is_idle(position: &Machine, throws: &[Height]) -> bool {
    let mut position = position.clone().with_side(position.side.opposite());
    throws[1..].iter().for_each(|&height| _ = position.throw(height));
    position.status() == Status::Won
}

fn wheels_meet(before: &Machine, after: &Machine) -> bool {
    let earlier = before.judge_contacts();
    let is_new = |new: &Contact| earlier.iter().all(|old| old.wheels != new.wheels);
    after.judge_contacts().iter().any(is_new)
}

/// Whether it is carried by a wheel that it did not touch at the `start`.
fn is_carried_anew(start: &Machine, turning: &Turning) -> bool {
    let around = start.cell_of(turning.wheel).neighbours();
    turning.carried_by.is_some_and(|carrier| !around.contains(&start.cell_of(carrier)))
}

fn ends_in_grinding(made: &[Outcome]) -> bool {
    let Some((wheel, direction)) = made.last().and_then(|last| last.struck) else { return false };
    let strikes = || made.iter().filter_map(|outcome| outcome.struck).filter(|it| it.0 == wheel);
    strikes().count() > MOST_REPEATS + 1
        || strikes().filter(|it| it.1 == direction).count() > MOST_REPEATS
}
