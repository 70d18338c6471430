//! What it costs to reach tiles that others shield, on a grid of any size.
//!
//! A stick meets the first tile of its row, so a line of tiles is only ever eaten from its ends.

use std::ops::{Add, Sub};

use super::{Grid, Side};
use crate::sim::{packing::set_bits, player::Rule};

/// Sixty-four cells of a row, as a goal sees them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub solid: u64,
    /// Tiles that are to be broken.
    pub targets: u64,
    /// Tiles that cannot be, or must not.
    pub walls: u64,
}

/// The cost of some lines of tiles, if nothing falls meanwhile.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    /// The targets that sticks can reach, and the fewest other tiles that must go first.
    pub breaks: u32,
    /// The targets that have a wall on each side, or are walls.
    pub shut_in: u32,
    pub targets: u32,
    pub tiles: u32,
    /// For each target, the tiles of its line.
    pub crowd: u32,
    /// The lines that a stick from the left makes cheaper, and from the right.
    pub open_left: u32,
    pub open_right: u32,
}

/// What counts as a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    /// All the tiles of a row. A fall may part them, so their cost is only a guess.
    Rows,
    /// Tiles that touch, or are on the floor. They stay together, so their cost is a lower bound.
    Runs,
}

/// Prices one grid after another. It remembers the last, and looks again only at rows that differ.
pub(super) struct Shields {
    lines: Lines,
    marks: Vec<Marks>,
    rows: Vec<Cost>,
    total: Cost,
}

impl Shields {
    /// For grids of this one's size.
    pub fn new(grid: &Grid, lines: Lines) -> Self {
        let (marks, rows) = (vec![Marks::default(); grid.words.len()], grid.height());
        Self { lines, marks, rows: vec![Cost::default(); rows], total: Cost::default() }
    }

    /// The rows of the last grid whose cost a stick from `side` lowers, from the floor up.
    pub fn cheapened_from(&self, side: Side) -> impl DoubleEndedIterator<Item = usize> {
        let is_cheapened = move |&y: &usize| match side {
            Side::Left => self.rows[y].open_left > 0,
            Side::Right => self.rows[y].open_right > 0,
        };
        (0..self.rows.len()).filter(is_cheapened)
    }

    /// The row of the last grid in which `rule` has `side` dig, if there is one.
    pub fn row_by(&self, rule: Rule, side: Side) -> Option<usize> {
        let breaks = |&y: &usize| self.rows[y].breaks;
        match rule {
            Rule::Lowest => self.cheapened_from(side).next(),
            Rule::Highest => self.cheapened_from(side).next_back(),
            Rule::Cheapest => self.cheapened_from(side).min_by_key(breaks),
            Rule::Costliest => (0..self.rows.len()).max_by_key(breaks).filter(|y| breaks(y) > 0),
        }
    }

    /// `mark` is given each word's index and its place in its row, from the top row down.
    #[inline]
    pub fn cost(&mut self, mut mark: impl FnMut(usize, usize) -> Marks) -> Cost {
        let stride = self.marks.len() / self.rows.len();
        for y in (0..self.rows.len()).rev() {
            let (row, mut differs) = (&mut self.marks[y * stride..][..stride], 0);
            for (place, known) in row.iter_mut().enumerate() {
                let now = mark(y * stride + place, place);
                differs |= (known.solid ^ now.solid)
                    | (known.targets ^ now.targets)
                    | (known.walls ^ now.walls);
                *known = now;
            }
            if differs != 0 {
                let cost = cost_of_row(row, self.lines == Lines::Runs && y > 0);
                self.total = self.total + cost - std::mem::replace(&mut self.rows[y], cost);
            }
        }
        self.total
    }
}

fn cost_of_row(row: &[Marks], by_runs: bool) -> Cost {
    // Most rows have no target, or have nothing else, and need not be read tile by tile.
    let tiles = row.iter().map(|marks| marks.solid.count_ones()).sum();
    if row.iter().all(|marks| marks.targets == 0) {
        return Cost { tiles, ..Cost::default() };
    } else if !by_runs && row.iter().all(|marks| marks.targets == marks.solid && marks.walls == 0) {
        return Line { tiles, targets: tiles, first_gap: Some(0), ..Line::default() }.cost();
    }
    let (mut cost, mut line, mut next) = (Cost::default(), Line::default(), 0);
    for (place, marks) in row.iter().enumerate() {
        for bit in set_bits(marks.solid) {
            if by_runs && place * 64 + bit != next {
                cost = cost + std::mem::take(&mut line).cost();
            }
            line.push(marks.targets >> bit & 1 == 1, marks.walls >> bit & 1 == 1);
            next = place * 64 + bit + 1;
        }
    }
    cost + line.cost()
}

/// A line of tiles, read from the left.
#[derive(Default)]
struct Line {
    tiles: u32,
    targets: u32,
    /// The tiles before the first target, the most between any two, and those since the last.
    first_gap: Option<u32>,
    widest_gap: u32,
    gap: u32,
    /// If there is a wall: the tiles as far as the last target before the first wall.
    from_left: Option<u32>,
    /// The targets since the last wall, and how many tiles came before the first of them.
    beyond_wall: (u32, u32),
    shut_in: u32,
}

impl Line {
    #[inline]
    fn push(&mut self, target: bool, wall: bool) {
        if wall {
            let between = std::mem::take(&mut self.beyond_wall).0;
            self.shut_in += u32::from(target) + self.from_left.map_or(0, |_| between);
            self.from_left.get_or_insert(self.tiles - self.gap);
        } else if target {
            let (count, before) = self.beyond_wall;
            self.beyond_wall = (count + 1, if count == 0 { self.tiles } else { before });
        }
        if target {
            match self.first_gap {
                Some(_) => self.widest_gap = self.widest_gap.max(self.gap),
                None => self.first_gap = Some(self.gap),
            }
        }
        self.gap = if target { 0 } else { self.gap + 1 };
        (self.tiles, self.targets) = (self.tiles + 1, self.targets + u32::from(target));
    }

    /// What is left of a line in the end lies in one gap between its targets.
    fn cost(self) -> Cost {
        let Self { tiles, targets, shut_in, beyond_wall: (count, before), .. } = self;
        let (breaks, open_left, open_right) = match (self.first_gap, self.from_left) {
            (None, _) => (0, false, false),
            (_, Some(left)) if count == 0 => (left, left > 0, false),
            (_, Some(left)) => (left + tiles - before, left > 0, true),
            (Some(first), None) => {
                let (later, earlier) = (self.widest_gap.max(self.gap), self.widest_gap.max(first));
                (tiles - later.max(first), later >= first, earlier >= self.gap)
            }
        };
        let (open_left, open_right) = (open_left.into(), open_right.into());
        Cost {
            breaks,
            shut_in,
            targets,
            tiles,
            crowd: targets.wrapping_mul(tiles),
            open_left,
            open_right,
        }
    }
}

impl Cost {
    #[inline]
    fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        Self {
            breaks: join(self.breaks, other.breaks),
            shut_in: join(self.shut_in, other.shut_in),
            targets: join(self.targets, other.targets),
            tiles: join(self.tiles, other.tiles),
            crowd: join(self.crowd, other.crowd),
            open_left: join(self.open_left, other.open_left),
            open_right: join(self.open_right, other.open_right),
        }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_sub)
    }
}
