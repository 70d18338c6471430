//! What each goal for tiles costs at least, and when it is hopeless.

use super::{
    Allowed, Plane, TilePlanes,
    ceiling::Ceiling,
    debt::Debt,
    demands::{deliver, flatten, place, shape},
};
use crate::sim::tiles::Goal;

/// A goal, laid out on planes.
pub(crate) struct GoalPlanes<const N: usize, const ROW: usize> {
    pub(super) kind: Demand<N, ROW>,
    /// Cells whose tile no stick will ever reach.
    sheltered: Plane<N, ROW>,
}

pub(super) enum Demand<const N: usize, const ROW: usize> {
    Shatter,
    Deliver,
    Flatten(Ceiling<N, ROW>),
    Shape {
        picture: Plane<N, ROW>,
        /// The picture's highest cell in each column, then its next highest, and so on, each with
        /// the columns that have one.
        layers: Vec<(Plane<N, ROW>, Plane<N, ROW>)>,
    },
    /// The sockets.
    Place(Plane<N, ROW>),
    All(Vec<GoalPlanes<N, ROW>>),
}

impl<const N: usize, const ROW: usize> GoalPlanes<N, ROW> {
    /// `lasting` are the hard tiles that keep their columns, and `fixed` those that never move at all.
    pub fn new(goal: &Goal, lasting: Plane<N, ROW>, fixed: Plane<N, ROW>) -> Self {
        let kind = match goal {
            Goal::Shatter => Demand::Shatter,
            Goal::Deliver => Demand::Deliver,
            Goal::Flatten(line) => Demand::Flatten(Ceiling::new(line.number(), lasting)),
            Goal::Shape(shape) => {
                let picture = Plane::of(shape);
                let (mut layers, mut rest) = (Vec::new(), picture);
                while !rest.is_empty() {
                    let lower = rest & rest.and_under().down();
                    layers.push((rest - lower, rest.columns()));
                    rest = lower;
                }
                Demand::Shape { picture, layers }
            }
            Goal::Place(sockets) => Demand::Place(Plane::of(sockets)),
            Goal::All(parts) => {
                Demand::All(parts.iter().map(|it| Self::new(it, lasting, fixed)).collect())
            }
        };
        // A tile between fixed iron is safe if it is stuck to some, or is in a well of such cells.
        let between = fixed.spread_right(Plane::FULL) & fixed.spread_left(Plane::FULL);
        let rise = |well: Plane<N, ROW>, _| well | well.up() & between;
        let well = (0..N * 64 / ROW).fold(between & (fixed.up() | Plane::FLOOR), rise);
        Self { kind, sheltered: well | between & (fixed.beside() | fixed.down()) }
    }

    /// The goals that an `All` combines, or else this one.
    #[inline]
    pub(super) fn parts(&self) -> &[Self] {
        if let Demand::All(parts) = &self.kind { parts } else { std::slice::from_ref(self) }
    }

    /// The tiles whose breaking loses at once.
    #[inline]
    pub fn precious(&self, tiles: &TilePlanes<N, ROW>) -> Plane<N, ROW> {
        let delivers = self.parts().iter().any(|part| matches!(part.kind, Demand::Deliver));
        if delivers { tiles.gem } else { Plane::EMPTY }
    }

    /// The tiles or cells that are not as asked.
    #[inline]
    pub(super) fn wrong(&self, tiles: &TilePlanes<N, ROW>) -> Plane<N, ROW> {
        match self.kind {
            Demand::Shatter => tiles.gem,
            Demand::Deliver => tiles.gem - Plane::FLOOR,
            Demand::Flatten(ref ceiling) => tiles.solid & ceiling.too_high,
            Demand::Shape { picture, .. } => tiles.solid ^ picture,
            Demand::Place(sockets) => sockets - tiles.gem,
            Demand::All(ref parts) => {
                parts.iter().fold(Plane::EMPTY, |all, part| all | part.wrong(tiles))
            }
        }
    }

    /// A lower bound on the throws left, or `None` if no win is possible in `most`.
    /// Two `seamed` tiles that touch may come apart without either breaking.
    #[inline]
    pub fn left(
        &self,
        tiles: &TilePlanes<N, ROW>,
        seamed: Plane<N, ROW>,
        most: u32,
    ) -> Option<u32> {
        if let Demand::All(parts) = &self.kind {
            let each = |least: u32, part: &Self| Some(part.left(tiles, seamed, most)?.max(least));
            return parts.iter().try_fold(0, each);
        }
        if self.wrong(tiles).is_empty() {
            return Some(0);
        }
        Some(self.debt(tiles, seamed, most)?.throws(tiles).max(1)).filter(|&left| left <= most)
    }

    /// The throws that may leave no more than `most`. With none to spare, a throw must be useful.
    #[inline]
    pub fn allowed(
        &self,
        tiles: &TilePlanes<N, ROW>,
        seamed: Plane<N, ROW>,
        most: u32,
    ) -> Allowed<N, ROW> {
        if let Demand::All(parts) = &self.kind {
            let each = parts.iter().map(|part| part.allowed(tiles, seamed, most));
            return each.fold(Allowed { targets: Plane::FULL, idle: true }, |all, part| Allowed {
                targets: all.targets & part.targets,
                idle: all.idle && part.idle,
            });
        }
        let urgent = self.debt(tiles, seamed, u32::MAX).filter(|debt| debt.breaks > most);
        let targets = urgent.as_ref().map_or(Plane::FULL, |debt| debt.useful - tiles.hard);
        Allowed { targets: targets - self.precious(tiles), idle: urgent.is_none() }
    }

    fn debt(
        &self,
        tiles: &TilePlanes<N, ROW>,
        seamed: Plane<N, ROW>,
        most: u32,
    ) -> Option<Debt<N, ROW>> {
        let TilePlanes { solid, gem, hard, .. } = *tiles;
        let (debt, must, walls) = match &self.kind {
            Demand::Shatter => (Debt::new(gem.count(), gem), gem, hard),
            Demand::Deliver => deliver(tiles, seamed)?,
            Demand::Flatten(ceiling) => return flatten(tiles, seamed, ceiling, most),
            Demand::Shape { picture, layers } => shape(tiles, seamed, *picture, layers)?,
            &Demand::Place(sockets) => return place(tiles, sockets),
            Demand::All(_) => return Some(Debt::new(0, solid)),
        };
        if debt.breaks > most || must.meets(self.sheltered) {
            return None;
        }
        debt.with_shields(solid, must, walls)
    }

    /// How far off a win looks. The weights are those that did best on random 12 × 12 boards.
    pub fn guess(&self, tiles: &TilePlanes<N, ROW>, seamed: Plane<N, ROW>) -> u32 {
        if let Demand::All(parts) = &self.kind {
            return parts.iter().map(|part| part.guess(tiles, seamed)).fold(0, u32::saturating_add);
        }
        let Some(debt) = self.debt(tiles, seamed, u32::MAX) else { return u32::MAX };
        let (wrong, mut effort) = (self.wrong(tiles), 0);
        match self.kind {
            Demand::Shatter => wrong.for_each(|place| {
                let (x, y) = (place % ROW, place / ROW);
                let shield = |side: u64| {
                    let iron = u32::from(tiles.hard.row(y) & side != 0);
                    (tiles.solid.row(y) & side).count_ones() + 3 * iron
                };
                effort += shield((1 << x) - 1).min(shield(!1 << x));
            }),
            Demand::Deliver => effort = wrong.heights(),
            _ => effort = wrong.count(),
        }
        8 * debt.breaks + 3 * effort + tiles.solid.count()
    }
}
