//! A throw told as the steps of the usual algorithm, read off the simulation's own ticks.

use super::{
    Cell, Contact, Direction, Event, Height, Jam, Machine, MagnetContact, Outcome, Pull, Turning,
    WheelNumber,
};
use crate::sim::{
    IllegalMove,
    puzzle::replay,
    tiles::{self, Replay},
};

/// One step in working out a throw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A step that any cave has. Its clusters stop at slips, and its cells include those of wheels.
    Tiles(tiles::Step),
    /// The stick meets this wheel, and turns it this way. It stands in place of a hit.
    Strike(WheelNumber, Direction),
    /// The poles of a contact are compared, outward from the struck wheel.
    Compare(Contact),
    /// Each wheel that turns is given its direction.
    Directions(Vec<Turning>),
    /// The poles are compared at each contact of those wheels with a magnet, if there is any.
    Magnets(Vec<MagnetContact>),
    /// The load of each gripped magnet is found, with the way that it is pulled, if there is any.
    Loads(Vec<Pull>),
    /// The machine jams. It stands in place of the turn and of letting go.
    Jam(Jam),
    /// They all turn together, and the loads move.
    Turn(Vec<Turning>),
    /// These grips between wheels now slip. There may be none.
    LetGo(Vec<Contact>),
    /// These grips on magnets now slip, if any do.
    Release(Vec<MagnetContact>),
}

impl Step {
    /// Whether `event` is still to come at this step.
    pub fn precedes(&self, event: &Event) -> bool {
        let in_flight = matches!(self, Self::Tiles(tiles::Step::Scan(..)));
        let before_the_grip = in_flight || matches!(self, Self::Strike(..) | Self::Compare(_));
        let before_the_turn = before_the_grip
            || matches!(self, Self::Directions(_) | Self::Magnets(_) | Self::Loads(_));
        match (event, self) {
            (Event::Tiles(event), Self::Tiles(step)) => step.precedes(event),
            (Event::Tiles(event), _) => {
                use tiles::Event::{Dropped, Fused, Loosened};
                matches!(event, Loosened(_) | Dropped(_) | Fused)
            }
            (Event::Gripped(_), _) => before_the_grip,
            (Event::Turned(_) | Event::Pulled(_) | Event::Jammed(_), _) => before_the_turn,
            (Event::Halted | Event::Slipped(_) | Event::Caught(_) | Event::Released(_), _) => {
                before_the_turn || matches!(self, Self::Turn(_))
            }
            // Each of these shares its tick with another event, which answers for it.
            (Event::Struck(..) | Event::Loosened(_) | Event::Parted(_), _) => false,
            (Event::Landed(..) | Event::Met(_), _) => false,
        }
    }
}

impl Machine {
    /// The steps of a throw at `height`.
    pub fn explain(&self, height: Height) -> Result<Vec<Step>, IllegalMove> {
        let (mut after, mut told) = (self.clone(), Replay::default());
        let (mut train, mut slipped, mut released) = (vec![], vec![], vec![]);
        let (mut pulls, mut jam) = (vec![], None);
        let outcome = replay(&mut after, height, |event| match event {
            Event::Tiles(event) => told.note(event),
            Event::Gripped(wheels) => train = wheels,
            Event::Pulled(loads) => pulls = loads,
            Event::Jammed(why) => jam = Some(why),
            Event::Slipped(contacts) => slipped = contacts,
            Event::Released(contacts) => released = contacts,
            _ => {}
        })?;
        told.hit = outcome.throw.hit;

        let mut steps: Vec<_> = told.flight_steps().into_iter().map(Step::Tiles).collect();
        let may_loosen = told.changed_tiles() || outcome.slipped > 0 || outcome.pulled > 0;
        // The machine as it stands once the wheels have turned, before anything falls.
        let mut turned = self.clone();
        if let Some((wheel, direction)) = outcome.struck {
            let (contacts, mut magnets) = (self.contacts(), self.magnet_contacts());
            _ = turned.turn(&train, &contacts, &mut Outcome::miss(self.side, height));
            magnets.retain(|contact| train.iter().any(|turning| turning.wheel == contact.wheel));
            let pulls = jam.as_ref().map_or(pulls, |jam| jam.pulls.clone());
            steps.pop();
            steps.push(Step::Strike(wheel, direction));
            steps.extend(compared(&contacts, &train).map(Step::Compare));
            steps.push(Step::Directions(train.clone()));
            steps.extend((!magnets.is_empty()).then_some(Step::Magnets(magnets)));
            steps.extend((!pulls.is_empty()).then_some(Step::Loads(pulls)));
            match jam {
                Some(jam) => steps.push(Step::Jam(jam)),
                None => steps.extend([Step::Turn(train), Step::LetGo(slipped)]),
            }
            steps.extend((!released.is_empty()).then_some(Step::Release(released)));
        }
        if may_loosen {
            let cuts: Vec<_> = turned.edges(|contact| !contact.grips).collect();
            let joined = |a: Cell, b: Cell| !cuts.contains(&[a, b]) && !cuts.contains(&[b, a]);
            let falls = told.fall_steps([&turned.grid, &after.grid], joined);
            steps.extend(falls.into_iter().map(Step::Tiles));
        }
        Ok(steps)
    }
}

/// Each contact of a wheel that turns, once, in the order that the wheels are reached.
fn compared(contacts: &[Contact], train: &[Turning]) -> impl Iterator<Item = Contact> {
    train.iter().enumerate().flat_map(move |(index, turning)| {
        let is_new = move |other| train[..index].iter().all(|earlier| earlier.wheel != other);
        contacts
            .iter()
            .copied()
            .filter(move |contact| contact.other(turning.wheel).is_some_and(is_new))
    })
}
