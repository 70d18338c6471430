//! A throw told as the steps of the usual algorithm, read off the simulation's own ticks.

use super::{Cell, Contact, Direction, Event, Height, Machine, Turning, WheelNumber};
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
    /// They all turn together.
    Turn(Vec<Turning>),
    /// These grips now slip. If there are none, nothing can have come loose.
    LetGo(Vec<Contact>),
}

impl Step {
    /// Whether `event` is still to come at this step.
    pub fn precedes(&self, event: &Event) -> bool {
        let in_flight = matches!(self, Self::Tiles(tiles::Step::Scan(..)));
        let before_the_grip = in_flight || matches!(self, Self::Strike(..) | Self::Compare(_));
        let before_the_turn = before_the_grip || matches!(self, Self::Directions(_));
        match (event, self) {
            (Event::Tiles(event), Self::Tiles(step)) => step.precedes(event),
            (Event::Tiles(event), _) => {
                use tiles::Event::{Dropped, Fused, Loosened};
                matches!(event, Loosened(_) | Dropped(_) | Fused)
            }
            (Event::Gripped(_), _) => before_the_grip,
            (Event::Turned(_), _) => before_the_turn,
            (Event::Slipped(_) | Event::Caught(_), _) => {
                before_the_turn || matches!(self, Self::Turn(_))
            }
            // Each of these shares its tick with an event of the tiles, which answers for it.
            (Event::Struck(..) | Event::Loosened(_) | Event::Parted(_), _) => false,
            (Event::Landed(..) | Event::Met(_), _) => false,
        }
    }
}

impl Machine {
    /// The steps of a throw at `height`.
    pub fn explain(&self, height: Height) -> Result<Vec<Step>, IllegalMove> {
        let (mut after, mut told) = (self.clone(), Replay::default());
        let (mut train, mut slipped) = (vec![], vec![]);
        let outcome = replay(&mut after, height, |event| match event {
            Event::Tiles(event) => told.note(event),
            Event::Turned(wheels) => train = wheels,
            Event::Slipped(contacts) => slipped = contacts,
            _ => {}
        })?;

        let mut steps: Vec<_> = told.flight_steps().into_iter().map(Step::Tiles).collect();
        let contacts = self.contacts();
        let may_loosen = told.changed_tiles() || !slipped.is_empty();
        if let Some((wheel, direction)) = outcome.struck {
            steps.pop();
            steps.push(Step::Strike(wheel, direction));
            steps.extend(compared(&contacts, &train).map(Step::Compare));
            steps.extend([
                Step::Directions(train.clone()),
                Step::Turn(train),
                Step::LetGo(slipped),
            ]);
        }
        if may_loosen {
            // Wheels fall without turning, so the teeth at the end are those that the turn left.
            let slips = contacts.iter().filter(|&&contact| !after.rejudged(contact).grips);
            let cuts: Vec<_> =
                slips.map(|slip| slip.wheels.map(|wheel| self.cell_of(wheel))).collect();
            let joined = |a: Cell, b: Cell| !cuts.contains(&[a, b]) && !cuts.contains(&[b, a]);
            steps.extend(
                told.fall_steps([&self.grid, &after.grid], joined).into_iter().map(Step::Tiles),
            );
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
