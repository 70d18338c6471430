//! One throw, made at once or a tick at a time.

use super::{Cave, Cell, Height, Side, Tile, fall::Fall};

/// Something that happened in one tick of a throw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A stick is about to enter the cave.
    Thrown(Side, Height),
    /// The stick moved into this cell of air.
    Flew(Cell),
    /// The stick broke this tile.
    Broke(Cell, Tile),
    /// The stick bounced off the iron in this cell.
    Bounced(Cell),
    /// The stick left by the far side.
    Missed,
    /// These clusters are about to fall. Later events number them by their place here, from 0.
    Loosened(Vec<Vec<Cell>>),
    /// Every cluster still falling dropped a row, and has now fallen this many.
    Dropped(usize),
    /// A cluster came to rest.
    Landed {
        /// Its place in [`Event::Loosened`].
        cluster: usize,
        /// How far it fell.
        rows: usize,
        /// How many tiles it has.
        tiles: usize,
    },
    /// The fallen clusters joined what they touch.
    Fused,
}

/// What a whole throw did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who threw.
    pub side: Side,
    /// At which height.
    pub height: Height,
    /// The tile that the stick met, or `None` for a miss.
    pub hit: Option<(Cell, Tile)>,
    /// How many clusters fell.
    pub clusters_fell: usize,
    /// How many tiles those clusters have.
    pub tiles_fell: usize,
    /// More than one cluster was loose at once, which the judge promises never happens.
    pub several_loose: bool,
}

impl Outcome {
    fn miss(side: Side, height: Height) -> Self {
        Self { side, height, hit: None, clusters_fell: 0, tiles_fell: 0, several_loose: false }
    }
}

impl Cave {
    /// The clusters that a throw at `height` would bring down, where they stand now.
    pub fn would_fall(&self, height: Height) -> Vec<Vec<Cell>> {
        let mut cave = self.clone();
        let fall = cave.strike(&mut Outcome::miss(self.side, height));
        fall.falling.iter().map(|cluster| cluster.cells(&self.grid)).collect()
    }

    pub(super) fn throw(&mut self, height: Height) -> Outcome {
        let mut outcome = Outcome::miss(self.side, height);
        let mut fall = self.strike(&mut outcome);
        if outcome.clusters_fell > 0 {
            fall.finish(&mut self.grid);
        }
        self.side = self.side.opposite();
        outcome
    }

    /// Breaks what the stick meets, and lifts out the clusters that will fall.
    fn strike(&mut self, outcome: &mut Outcome) -> Fall {
        let cell = self.grid.first_tile(outcome.height.y(), outcome.side);
        outcome.hit = cell.and_then(|cell| Some((cell, self.grid.get(cell)?)));
        if let Some((cell, tile @ (Tile::Mineral | Tile::Gem))) = outcome.hit {
            self.gems_broken += usize::from(tile == Tile::Gem);
            self.maybe_loose |= self.grid.remove(cell);
        }
        if !self.maybe_loose {
            return Fall::default();
        }
        let fall = Fall::start(&mut self.grid, self.gravity);
        self.maybe_loose = fall.others_hang;
        outcome.clusters_fell = fall.falling.len();
        outcome.tiles_fell = fall.falling.iter().map(|cluster| cluster.tiles()).sum();
        outcome.several_loose = self.maybe_loose || outcome.clusters_fell > 1;
        fall
    }
}

/// A throw under way.
#[derive(Clone, Debug)]
pub struct Motion {
    outcome: Outcome,
    phase: Phase,
}

#[derive(Clone, Debug)]
enum Phase {
    Ready,
    /// The stick has passed this many cells.
    Flying(usize),
    Falling(Fall),
    Over,
}

impl Motion {
    pub(super) fn new(side: Side, height: Height) -> Self {
        Self { outcome: Outcome::miss(side, height), phase: Phase::Ready }
    }

    pub(super) fn tick(&mut self, cave: &mut Cave, events: &mut Vec<Event>) -> Option<Outcome> {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Over) {
            Phase::Ready => {
                events.push(Event::Thrown(self.outcome.side, self.outcome.height));
                Phase::Flying(0)
            }
            Phase::Flying(passed) => self.fly(passed, cave, events),
            Phase::Falling(fall) => Self::drop_a_row(fall, cave, events),
            Phase::Over => Phase::Over,
        };
        matches!(self.phase, Phase::Over).then(|| {
            cave.side = self.outcome.side.opposite();
            self.outcome
        })
    }

    fn fly(&mut self, passed: usize, cave: &mut Cave, events: &mut Vec<Event>) -> Phase {
        let y = self.outcome.height.y();
        let next = match self.outcome.side {
            Side::Left => Cell::new(passed, y),
            Side::Right => Cell::new((cave.grid.width() - 1).wrapping_sub(passed), y),
        };
        if cave.grid.contains(next) && cave.grid.get(next).is_none() {
            events.push(Event::Flew(next));
            return Phase::Flying(passed + 1);
        }
        let fall = cave.strike(&mut self.outcome);
        events.push(match self.outcome.hit {
            Some((cell, Tile::Iron)) => Event::Bounced(cell),
            Some((cell, tile)) => Event::Broke(cell, tile),
            None => Event::Missed,
        });
        if fall.falling.is_empty() {
            return Phase::Over;
        }
        events.push(Event::Loosened(fall.falling.iter().map(|c| c.cells(&cave.grid)).collect()));
        fall.put(&mut cave.grid);
        Phase::Falling(fall)
    }

    fn drop_a_row(mut fall: Fall, cave: &mut Cave, events: &mut Vec<Event>) -> Phase {
        let rows = fall.rows;
        fall.lift(&mut cave.grid);
        fall.land(&mut cave.grid, |landed| {
            events.push(Event::Landed { cluster: landed.number, rows, tiles: landed.tiles() });
        });
        if fall.falling.is_empty() {
            fall.fuse(&mut cave.grid);
            events.push(Event::Fused);
            return Phase::Over;
        }
        fall.rows += 1;
        fall.put(&mut cave.grid);
        events.push(Event::Dropped(fall.rows));
        Phase::Falling(fall)
    }
}
