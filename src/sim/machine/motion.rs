//! One throw, made a tick at a time.

use super::{
    Contact, Event, Height, Machine, MagnetContact, Outcome, Rider, Side, Turning, WheelNumber,
    contact::train,
    throw::{Loose, Turned},
};
use crate::sim::{IllegalMove, Loss, Progress, Puzzle, Status, tiles};

impl Puzzle for Machine {
    type Move = Height;
    type Motion = Motion;
    type Event = Event;
    type Outcome = Outcome;

    fn moves(&self) -> Vec<Height> {
        self.grid.heights().collect()
    }

    #[inline]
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
        self.goal()
            .map_or(Status::Open, |goal| goal.status(&self.grid, self.gems_broken, self.teeth()))
    }

    fn loss(&self) -> Option<Loss> {
        self.goal()?.tile_parts().find_map(|part| part.loss(&self.grid, self.gems_broken))
    }

    fn progress(&self) -> Option<Progress> {
        self.goal().map(|goal| goal.progress(&self.grid, self.gems_broken, self.teeth()))
    }

    fn answer(&self) -> String {
        self.to_string()
    }
}

/// A throw under way.
#[derive(Clone, Debug)]
pub struct Motion {
    outcome: Outcome,
    phase: Phase,
}

/// What the next tick does.
#[derive(Clone, Debug)]
enum Phase {
    Throw,
    /// The stick has passed this many cells.
    Fly(usize),
    Grip(Vec<Turning>),
    Turn(Vec<Turning>),
    /// The turn changed these contacts.
    Snap(Vec<Contact>, Vec<MagnetContact>),
    /// The same, after a pull or a jam.
    Halt(Vec<Contact>, Vec<MagnetContact>),
    Loosen,
    /// The wheels of these clusters have landed.
    Fall(Loose, Vec<usize>),
    Over,
}

impl Motion {
    fn new(side: Side, height: Height) -> Self {
        Self { outcome: Outcome::miss(side, height), phase: Phase::Throw }
    }

    fn tick(&mut self, machine: &mut Machine, events: &mut Vec<Event>) -> Option<Outcome> {
        let tiles::Outcome { side, height, .. } = self.outcome.throw;
        self.phase = match std::mem::replace(&mut self.phase, Phase::Over) {
            Phase::Throw => {
                events.push(Event::Tiles(tiles::Event::Thrown(side, height)));
                Phase::Fly(0)
            }
            Phase::Fly(passed) => self.fly(passed, machine, events),
            Phase::Grip(train) => {
                events.push(Event::Gripped(train.clone()));
                Phase::Turn(train)
            }
            Phase::Turn(train) => self.turn(train, machine, events),
            Phase::Snap(changed, released) => Self::snap(changed, released, machine, events),
            Phase::Halt(changed, released) => {
                events.push(Event::Halted);
                Self::snap(changed, released, machine, events)
            }
            Phase::Loosen => self.loosen(machine, events),
            Phase::Fall(loose, landed) => fall(loose, landed, machine, events),
            Phase::Over => Phase::Over,
        };
        matches!(self.phase, Phase::Over).then(|| {
            machine.side = side.opposite();
            self.outcome
        })
    }

    fn fly(&mut self, passed: usize, machine: &mut Machine, events: &mut Vec<Event>) -> Phase {
        if let Some(cell) = self.outcome.throw.air_after(passed, &machine.grid) {
            events.push(Event::Tiles(tiles::Event::Flew(cell)));
            return Phase::Fly(passed + 1);
        }
        machine.strike(&mut self.outcome);
        events.push(Event::Tiles(self.outcome.throw.impact()));
        let Some((wheel, direction)) = self.outcome.struck else {
            return self.loosen(machine, events);
        };
        events.push(Event::Struck(wheel, direction));
        Phase::Grip(train(&machine.judge_contacts(), wheel, direction).into_vec())
    }

    fn turn(
        &mut self,
        train: Vec<Turning>,
        machine: &mut Machine,
        events: &mut Vec<Event>,
    ) -> Phase {
        let before = machine.contacts();
        let Turned { pulls, changed, released } =
            match machine.turn(&train, &before, &mut self.outcome) {
                Ok(turned) => turned,
                Err(jam) => {
                    events.push(Event::Jammed(jam));
                    return Phase::Halt(Vec::new(), Vec::new());
                }
            };
        events.push(Event::Turned(train));
        tell(events, Event::Pulled, pulls);
        let after = machine.contacts();
        tell(events, Event::Parted, only_in(&before, &after));
        tell(events, Event::Met, only_in(&after, &before));
        if self.outcome.pulled > 0 {
            Phase::Halt(changed.into_vec(), released)
        } else if changed.is_empty() && released.is_empty() {
            Self::after_the_turn(machine)
        } else {
            Phase::Snap(changed.into_vec(), released)
        }
    }

    fn snap(
        changed: Vec<Contact>,
        released: Vec<MagnetContact>,
        machine: &Machine,
        events: &mut Vec<Event>,
    ) -> Phase {
        let (caught, slipped) = changed.into_iter().partition(|contact| contact.grips);
        tell(events, Event::Slipped, slipped);
        tell(events, Event::Caught, caught);
        tell(events, Event::Released, released);
        Self::after_the_turn(machine)
    }

    /// A load comes loose in a tick of its own, after the turn that lets it go.
    fn after_the_turn(machine: &Machine) -> Phase {
        if machine.clone().loosen().is_some() { Phase::Loosen } else { Phase::Over }
    }

    fn loosen(&mut self, machine: &mut Machine, events: &mut Vec<Event>) -> Phase {
        let Some(loose) = machine.loosen() else { return Phase::Over };
        loose.count_in(&mut self.outcome);
        events.push(Event::Tiles(loose.fall.announce(&mut machine.grid)));
        tell(events, Event::Loosened, loose.riders.to_vec());
        tell(events, Event::Parted, across_clusters(machine, &loose.riders));
        Phase::Fall(loose, Vec::new())
    }
}

fn fall(
    loose: Loose,
    mut landed: Vec<usize>,
    machine: &mut Machine,
    events: &mut Vec<Event>,
) -> Phase {
    let Loose { fall, riders } = loose;
    let fall = fall.tick(&mut machine.grid, |event| {
        events.push(Event::Tiles(event.clone()));
        for rider in &riders {
            let cell = &mut machine.wheels[rider.wheel.index()].cell;
            match event {
                tiles::Event::Landed { cluster, .. } if cluster == rider.cluster => {
                    landed.push(cluster);
                    events.push(Event::Landed(rider.wheel, *cell));
                }
                tiles::Event::Dropped(_) if !landed.contains(&rider.cluster) => cell.y -= 1,
                _ => {}
            }
        }
    });
    let Some(fall) = fall else {
        tell(events, Event::Met, across_clusters(machine, &riders));
        return Phase::Over;
    };
    Phase::Fall(Loose { fall, riders }, landed)
}

/// The contacts between a falling wheel and one that is not in its cluster.
fn across_clusters(machine: &Machine, riders: &[Rider]) -> Vec<Contact> {
    let cluster =
        |wheel: WheelNumber| Some(riders.iter().find(|rider| rider.wheel == wheel)?.cluster);
    let mut contacts = machine.contacts();
    contacts.retain(|contact| cluster(contact.wheels[0]) != cluster(contact.wheels[1]));
    contacts
}

/// Those of `contacts` whose wheels do not face each other so in `others`.
fn only_in(contacts: &[Contact], others: &[Contact]) -> Vec<Contact> {
    let is_in =
        |one: &Contact| others.iter().any(|it| (it.wheels, it.teeth) == (one.wheels, one.teeth));
    contacts.iter().copied().filter(|contact| !is_in(contact)).collect()
}

/// Adds an event unless its list is empty.
fn tell<T>(events: &mut Vec<Event>, event: fn(Vec<T>) -> Event, list: Vec<T>) {
    events.extend((!list.is_empty()).then(|| event(list)));
}
