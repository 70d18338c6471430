//! Where each wheel can ever be, and so which wheels can ever touch.
//!
//! Without magnets a wheel keeps its column, and stays above the hard tiles that are under it.

use std::ops::RangeInclusive;

use crate::sim::{
    machine::{Cell, Goal, Machine, Placed, Side, WheelNumber},
    tiles::compact::{Plane, Seams, TilePlanes},
    wheel,
};

/// The wheels that matter. Any other has nothing asked of it and moves nothing, so it is iron.
pub(super) struct Reach {
    pub wheels: Vec<Span>,
    pub links: Vec<Link>,
    /// Magnets may take any wheel anywhere. Then the rows, the sides and the links say nothing.
    pub roams: bool,
}

/// What holds of one wheel in every position.
pub(super) struct Span {
    pub number: WheelNumber,
    /// At the start.
    pub placed: Placed,
    pub rows: RangeInclusive<usize>,
    /// The sides from which a stick may yet hit it.
    pub open: Vec<Side>,
    /// No throw turns wheels of two groups.
    pub group: usize,
}

/// Two wheels that may touch.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The left or lower wheel, and then the other, by their places in [`Reach::wheels`].
    pub wheels: [usize; 2],
    /// One is on top of the other.
    pub stacked: bool,
    /// They always touch.
    pub lasting: bool,
}

impl Reach {
    /// Also gives the hard tiles that can never move.
    pub fn of<const N: usize, const ROW: usize>(
        machine: &Machine,
        goal: &Goal,
        tiles: &TilePlanes<N, ROW>,
    ) -> (Self, Plane<N, ROW>) {
        let at = |cell: Cell| Plane::<N, ROW>::at(cell.y * ROW + cell.x);
        let cells = machine.wheels().iter().fold(Plane::EMPTY, |all, it| all | at(it.cell));
        let roams = machine.has_magnets();
        let fixed = if roams { Plane::EMPTY } else { immovable(tiles.hard, cells) };
        let span = |(index, &placed): (usize, &Placed)| {
            let Placed { cell, .. } = placed;
            let under = at(cell).and_under();
            let lowest = (fixed & under).and_under() | tiles.hard & under;
            let runs = tiles.solid - cells;
            let is_open = |side: &Side| {
                let spread = |open| match side {
                    Side::Left => at(cell).spread_left(open) - at(cell),
                    Side::Right => at(cell).spread_right(open) - at(cell),
                };
                let walled_off = fixed.meets(at(cell)) && spread(Plane::FULL).meets(fixed);
                !walled_off && !spread(runs).meets(tiles.hard)
            };
            Span {
                number: WheelNumber::from_index(index),
                placed,
                rows: lowest.count() as usize - 1..=cell.y,
                open: [Side::Left, Side::Right].into_iter().filter(is_open).collect(),
                group: if roams { 0 } else { index },
            }
        };
        let wheels = machine.wheels().iter().enumerate().map(span).collect();
        let mut reach = Self { wheels, links: Vec::new(), roams };
        if !roams {
            let hard_between = |low: Cell, high: Cell| {
                tiles.hard.meets(at(low).up().and_over() & at(high).down().and_under())
            };
            reach.link(hard_between);
            reach.drop_idle_groups(goal);
            reach.link(hard_between);
        }
        (reach, fixed)
    }

    pub fn placed(&self) -> Vec<Placed> {
        self.wheels.iter().map(|span| span.placed).collect()
    }

    /// The places of the wheels of each group.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut order: Vec<_> = (0..self.wheels.len()).collect();
        order.sort_by_key(|&index| self.wheels[index].group);
        order
            .chunk_by(|&a, &b| self.wheels[a].group == self.wheels[b].group)
            .map(Vec::from)
            .collect()
    }

    /// Finds the links, and joins the groups of their wheels.
    fn link(&mut self, hard_between: impl Fn(Cell, Cell) -> bool) {
        self.links.clear();
        let count = self.wheels.len();
        for pair in (0..count * count).map(|both| [both / count, both % count]) {
            let [one, other] = pair.map(|index| &self.wheels[index]);
            let (low, high) = (one.placed.cell, other.placed.cell);
            let stacked = low.x == high.x && low.y < high.y && !hard_between(low, high);
            let rise = usize::from(stacked);
            let meet = one.rows.start() + rise <= high.y && *other.rows.start() <= low.y + rise;
            if meet && (stacked || low.x + 1 == high.x) {
                let (lasting, groups) =
                    (one.is_fixed() && other.is_fixed(), [one.group, other.group]);
                self.links.push(Link { wheels: pair, stacked, lasting });
                let joined = self.wheels.iter_mut().filter(|span| span.group == groups[1]);
                joined.for_each(|span| span.group = groups[0]);
            }
        }
    }

    /// Whether a group's turning can move no tile. A slip changes nothing in a group of one wheel, or
    /// of wheels that cannot fall.
    pub fn is_inert(&self, group: &[usize]) -> bool {
        !self.roams && (group.len() == 1 || group.iter().all(|&it| self.wheels[it].is_fixed()))
    }

    fn drop_idle_groups(&mut self, goal: &Goal) {
        let is_asked = |span: &Span| {
            goal.wheel_parts().any(|part| {
                matches!(part, wheel::Goal::South(_))
                    || part.lamp(span.number, span.placed.wheel).is_some()
            })
        };
        let matters = |group: &Vec<usize>| {
            group.iter().any(|&index| is_asked(&self.wheels[index])) || !self.is_inert(group)
        };
        let kept: Vec<_> =
            self.groups().into_iter().filter(matters).map(|it| self.wheels[it[0]].group).collect();
        self.wheels.retain(|span| kept.contains(&span.group));
    }
}

impl Span {
    fn is_fixed(&self) -> bool {
        self.rows.start() == self.rows.end()
    }
}

/// The `hard` tiles that stand on the floor or on another such tile, or are fixed to one.
fn immovable<const N: usize, const ROW: usize>(
    hard: Plane<N, ROW>,
    wheels: Plane<N, ROW>,
) -> Plane<N, ROW> {
    let mut fixed = Plane::EMPTY;
    loop {
        let more = Seams::among(wheels).clusters(hard, fixed.up() | Plane::FLOOR);
        if more == fixed {
            return fixed;
        }
        fixed = more;
    }
}
