//! One throw, made at once or a tick at a time.

use super::{Cave, Cell, Event, Height, Outcome, Side, Tile};
use crate::sim::{IllegalMove, Loss, Progress, Puzzle, Status, tiles::Collapse};

impl Puzzle for Cave {
    type Move = Height;
    type Motion = Motion;
    type Event = Event;
    type Outcome = Outcome;

    fn moves(&self) -> Vec<Height> {
        self.grid.heights().collect()
    }

    fn check(&self, height: Height) -> Result<(), IllegalMove> {
        self.grid.check(height)
    }

    fn apply(&mut self, height: Height) -> Result<Outcome, IllegalMove> {
        self.check(height)?;
        Ok(self.throw(height))
    }

    fn begin(&self, height: Height) -> Result<Motion, IllegalMove> {
        self.check(height)?;
        Ok(Motion::new(self.side, height))
    }

    fn tick(&mut self, motion: &mut Motion, events: &mut Vec<Event>) -> Option<Outcome> {
        motion.tick(self, events)
    }

    fn status(&self) -> Status {
        self.goal().map_or(Status::Open, |goal| goal.status(&self.grid, self.gems_broken))
    }

    fn loss(&self) -> Option<Loss> {
        self.goal()?.loss(&self.grid, self.gems_broken)
    }

    fn progress(&self) -> Option<Progress> {
        self.goal().map(|goal| goal.progress(&self.grid, self.gems_broken))
    }

    fn answer(&self) -> String {
        self.to_string()
    }
}

impl Cave {
    /// The clusters that a throw at `height` would bring down, where they stand now.
    pub fn would_fall(&self, height: Height) -> Vec<Vec<Cell>> {
        let mut cave = self.clone();
        let fall = cave.strike(&mut Outcome::miss(self.side, height));
        fall.cells(&self.grid)
    }

    pub(super) fn throw(&mut self, height: Height) -> Outcome {
        let mut outcome = Outcome::miss(self.side, height);
        let mut fall = self.strike(&mut outcome);
        if outcome.clusters_fell > 0 {
            fall.finish(&mut self.grid, |_, _| ());
        }
        self.side = self.side.opposite();
        outcome
    }

    /// Breaks what the stick meets, and lifts out the clusters that will fall.
    fn strike(&mut self, outcome: &mut Outcome) -> Collapse {
        outcome.hit = outcome.target(&self.grid);
        match outcome.hit {
            None | Some((_, Tile::Iron | Tile::Magnet(_))) => {}
            Some((cell, tile @ (Tile::Mineral | Tile::Gem))) => {
                self.gems_broken += usize::from(tile == Tile::Gem);
                self.maybe_loose |= self.grid.remove(cell);
            }
        }
        if !self.maybe_loose {
            return Collapse::default();
        }
        let fall = Collapse::start(&mut self.grid, self.gravity, &[]);
        self.maybe_loose = fall.others_hang;
        fall.count_in(outcome);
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
    Falling(Collapse),
    Over,
}

impl Motion {
    fn new(side: Side, height: Height) -> Self {
        Self { outcome: Outcome::miss(side, height), phase: Phase::Ready }
    }

    fn tick(&mut self, cave: &mut Cave, events: &mut Vec<Event>) -> Option<Outcome> {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Over) {
            Phase::Ready => {
                events.push(Event::Thrown(self.outcome.side, self.outcome.height));
                Phase::Flying(0)
            }
            Phase::Flying(passed) => self.fly(passed, cave, events),
            Phase::Falling(fall) => fall
                .tick(&mut cave.grid, |event| events.push(event))
                .map_or(Phase::Over, Phase::Falling),
            Phase::Over => Phase::Over,
        };
        matches!(self.phase, Phase::Over).then(|| {
            cave.side = self.outcome.side.opposite();
            self.outcome
        })
    }

    fn fly(&mut self, passed: usize, cave: &mut Cave, events: &mut Vec<Event>) -> Phase {
        if let Some(cell) = self.outcome.air_after(passed, &cave.grid) {
            events.push(Event::Flew(cell));
            return Phase::Flying(passed + 1);
        }
        let fall = cave.strike(&mut self.outcome);
        events.push(self.outcome.impact());
        if fall.falling.is_empty() {
            return Phase::Over;
        }
        events.push(fall.announce(&mut cave.grid));
        Phase::Falling(fall)
    }
}
