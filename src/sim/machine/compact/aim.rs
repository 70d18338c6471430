//! What a machine's goal costs at least, and how far off it looks.

use super::{lamps::Lamps, position::Position, reach::Reach, table::Table, wheels::Wheels};
use crate::sim::{
    machine::{Goal, Pole, Side},
    tiles::compact::{Allowed, GoalPlanes, Plane},
    wheel,
};

/// The most wheels in a table, which has 8 entries to that power.
const MOST_TABULATED: usize = 6;
/// Roughly how many entries of a table are worked out in the time of one step of a search.
const ENTRIES_PER_STEP: usize = 16;

pub(super) struct Aim<const N: usize, const ROW: usize> {
    tiles: Option<GoalPlanes<N, ROW>>,
    /// The parts of the goal that read the wheels, and a quick bound for each.
    wheels: Vec<(wheel::Goal, Lamps)>,
    /// The groups whose turning moves no tile, by their places among all groups, with their wheels.
    inert: Vec<(usize, Vec<usize>)>,
    /// No two share a group of wheels.
    tables: Vec<Table>,
    /// The most wheels that one of them was allowed.
    table_size: usize,
    reach: Reach,
}

impl<const N: usize, const ROW: usize> Aim<N, ROW> {
    /// The `fixed` tiles are those of the `hard` ones that never move.
    pub fn new(goal: &Goal, reach: Reach, hard: Plane<N, ROW>, fixed: Plane<N, ROW>) -> Self {
        let lasting = if reach.roams { Plane::EMPTY } else { hard };
        Self {
            tiles: goal.asked_of_tiles().map(|goal| GoalPlanes::new(&goal, lasting, fixed)),
            wheels: goal
                .wheel_parts()
                .map(|part| (part.clone(), Lamps::new(&reach, part)))
                .collect(),
            inert: reach
                .groups()
                .into_iter()
                .enumerate()
                .filter(|it| reach.is_inert(&it.1))
                .collect(),
            tables: Vec::new(),
            table_size: 0,
            reach,
        }
    }

    /// Whether a load may ever be pulled. Until one is, all tiles keep their columns, so it needs a
    /// magnet within a column of a wheel that has the other pole.
    #[inline]
    fn may_pull(&self, position: &Position<N, ROW>) -> bool {
        let near = || {
            let columns = position.magnets.map(Plane::and_under);
            let [north, south] = [columns.north, columns.south].map(|it| (it | it.beside()).row(0));
            self.reach.wheels.iter().enumerate().any(|(index, span)| {
                let teeth = span.placed.wheel.bits();
                let gripped =
                    if teeth != 0 { north } else { 0 } | if teeth != u8::MAX { south } else { 0 };
                gripped >> position.wheels.column(index) & 1 == 1
            })
        };
        self.reach.roams && near()
    }

    /// A lower bound on the throws left, or `None` if no win is possible in `most`.
    #[inline]
    pub fn left(&self, position: &Position<N, ROW>, most: u32) -> Option<u32> {
        let Position { tiles, wheels, cells, .. } = position;
        let idle = || !tiles.exposed().meets(*cells);
        let of_wheels = match self.wheels.is_empty() {
            true => 0,
            false => self.of_wheels(wheels, tiles.side, idle()).filter(|&left| left <= most)?,
        };
        let of_tiles = match &self.tiles {
            None => 0,
            Some(goal) if self.may_pull(position) => goal.left_with_pulls(tiles, idle(), most)?,
            Some(goal) => goal.left(tiles, position.seamed(), most)?,
        };
        Some(of_wheels.max(of_tiles))
    }

    /// The bound of the wheels alone. `idle` says that the throw from `side` can hit none.
    #[inline]
    fn of_wheels(&self, wheels: &Wheels, side: Side, idle: bool) -> Option<u32> {
        let cost = |side| self.tables.iter().map(|it| it.cost(wheels, side)).sum::<Option<u32>>();
        let tabulated = match cost(side)? {
            1.. if idle => 1 + cost(side.opposite())?,
            cost => cost,
        };
        if self.table_size >= self.reach.wheels.len() && !self.tables.is_empty() {
            return Some(tabulated);
        }
        let each =
            |most: u32, (_, lamps): &(_, Lamps)| Some(lamps.left(wheels, side, idle)?.max(most));
        self.wheels.iter().try_fold(tabulated, each)
    }

    /// Whether the wheels may be right within `most` throws, wherever they and the tiles come to be.
    #[inline]
    pub fn may_turn_in(&self, position: &Position<N, ROW>, most: u32) -> bool {
        let left = || self.of_wheels(&position.wheels, position.tiles.side, false);
        most == u32::MAX || left().is_some_and(|left| left <= most)
    }

    /// The wheels of the groups that show what their lamps ask, and whose turning moves no tile.
    #[inline]
    pub fn finished(&self, position: &Position<N, ROW>) -> Plane<N, ROW> {
        let wheels = &position.wheels;
        let is_lit = |group| self.wheels.iter().all(|(_, lamps)| lamps.are_lit(group, wheels));
        let finished = self.inert.iter().filter(|it| is_lit(it.0)).flat_map(|it| &it.1);
        finished.fold(Plane::EMPTY, |all, &index| all | Plane::at(wheels.place::<ROW>(index)))
    }

    /// The throws that may leave no more than `most`.
    #[inline]
    pub fn allowed(&self, position: &Position<N, ROW>, most: u32) -> Allowed<N, ROW> {
        let allowed = match &self.tiles {
            Some(goal) if !self.may_pull(position) => {
                goal.allowed(&position.tiles, position.seamed(), most)
            }
            _ => Allowed { targets: Plane::FULL - self.precious(position), idle: true },
        };
        let after_a_wait = self.of_wheels(&position.wheels, position.tiles.side.opposite(), false);
        match after_a_wait {
            Some(left) if left <= most => allowed,
            _ => Allowed { targets: allowed.targets & position.cells, idle: false },
        }
    }

    /// How far off a win looks, which is 0 only if it is won. The weights did best on random boards.
    #[inline]
    pub fn guess(&self, position: &Position<N, ROW>) -> u32 {
        if self.wheels.is_empty() && self.gap(position) == 0 {
            return 0;
        }
        let Position { tiles, wheels, .. } = position;
        let of_tiles = match &self.tiles {
            None => 0,
            Some(goal) if self.may_pull(position) => goal.guess_with_pulls(tiles),
            Some(goal) => goal.guess(tiles, position.seamed()),
        };
        if self.wheels.is_empty() {
            return of_tiles.max(1);
        }
        let left = match self.left(position, u32::MAX) {
            Some(0) => return 0,
            left => left.unwrap_or(u32::MAX),
        };
        // A wheel is hit from one side, past the tiles in its row, or else it is carried.
        let effort = |index: usize, teeth: [u8; 2]| {
            let (x, y, [cw, ccw]) = (wheels.column(index), wheels.row(index), teeth.map(u32::from));
            let shield = |way: u64| {
                2 * (tiles.solid.row(y) & way).count_ones()
                    + 20 * u32::from(tiles.hard.row(y) & way != 0)
            };
            let hit = (4 * cw + shield((1 << x) - 1)).min(4 * ccw + shield(!1 << x));
            hit.min(4 * cw.min(ccw) + 12)
        };
        let of_wheels: u32 = self.wheels.iter().map(|(_, lamps)| lamps.guess(wheels, effort)).sum();
        of_tiles.saturating_add(of_wheels).saturating_add(left.saturating_mul(16))
    }

    /// How much is wrong, whether or not it can still be put right. It is 0 only if the goal is met.
    #[inline]
    pub fn gap(&self, position: &Position<N, ROW>) -> u32 {
        let effort = |_, [cw, ccw]: [u8; 2]| 1 + u32::from(cw.min(ccw));
        let of_wheels = self.wheels.iter().map(|(_, lamps)| lamps.guess(&position.wheels, effort));
        of_wheels.chain(self.tiles.iter().map(|goal| goal.gap(&position.tiles))).sum()
    }

    /// The tiles whose breaking loses at once.
    #[inline]
    pub fn precious(&self, position: &Position<N, ROW>) -> Plane<N, ROW> {
        self.tiles.as_ref().map_or(Plane::EMPTY, |goal| goal.precious(&position.tiles))
    }

    /// Makes larger tables, if that costs less than so many `steps`. Says whether it did.
    pub fn sharpen(&mut self, steps: usize) -> bool {
        let affordable =
            ((steps * ENTRIES_PER_STEP).max(1).ilog2() as usize / 3).min(MOST_TABULATED);
        if self.reach.roams || self.wheels.is_empty() || affordable <= self.table_size {
            return false;
        }
        let bundles = self.bundles(affordable);
        let changes = bundles != self.bundles(self.table_size);
        if changes {
            // The turns of several tables add up, as their waits do not.
            let sided = bundles.len() == 1;
            let table = |wheels: Vec<usize>| {
                Table::new(&self.reach, wheels.clone(), |shown| self.may_win(&wheels, shown), sided)
            };
            self.tables = bundles.into_iter().map(table).collect();
        }
        self.table_size = affordable;
        changes
    }

    /// The groups of wheels that fit in a table of `size`, shared out among as few as is easy.
    fn bundles(&self, size: usize) -> Vec<Vec<usize>> {
        let mut bundles: Vec<Vec<usize>> = Vec::new();
        for group in self.reach.groups().into_iter().filter(|group| group.len() <= size) {
            match bundles.iter_mut().find(|bundle| bundle.len() + group.len() <= size) {
                Some(bundle) => bundle.extend(group),
                None => bundles.push(group),
            }
        }
        bundles
    }

    /// Whether the goal could be met while just those of `wheels` with a bit in `shown` show S.
    fn may_win(&self, wheels: &[usize], shown: usize) -> bool {
        let (south, others) = (shown.count_ones() as usize, self.reach.wheels.len() - wheels.len());
        self.wheels.iter().all(|(part, _)| match part {
            wheel::Goal::South(count) => (south..=south + others).contains(count),
            _ => wheels.iter().enumerate().all(|(nth, &wheel)| {
                let span = &self.reach.wheels[wheel];
                let lamp = part.lamp(span.number, span.placed.wheel);
                lamp.is_none_or(|lamp| (lamp.wants == Pole::S) == (shown >> nth & 1 == 1))
            }),
        })
    }
}
