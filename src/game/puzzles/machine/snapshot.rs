//! A machine partway through a throw, as the position before it and the events so far tell it.

use crate::{
    game::{playback::Playback, view::Member},
    sim::{
        machine::{Contact, Event, Machine, Turning},
        tiles::{self, Cell},
    },
};

pub struct Snapshot<'a> {
    /// Has what each wheel is fixed to. It moves on when a fall has ended.
    pub placed: &'a Machine,
    /// Has the teeth and lamps. It moves on when the wheels have turned.
    pub faced: &'a Machine,
    pub contacts: Vec<Contact>,
    /// The tile that the stick broke, while wheels that were fixed to it have yet to land.
    pub broken: Option<Cell>,
    /// The wheels that the flash is running along.
    pub flashing: &'a [Turning],
    /// The wheels that are turning.
    pub turning: &'a [Turning],
    /// The grips that are going out.
    pub snapping: &'a [Contact],
}

impl<'a> Snapshot<'a> {
    /// At `share` of the latest tick.
    pub fn of(playback: &'a Playback, share: f32) -> Option<Self> {
        let (before, now) =
            (Machine::within(playback.history().position())?, Machine::within(playback.board())?);
        let mut shot = Self {
            placed: before,
            faced: now,
            contacts: before.contacts(),
            broken: None,
            flashing: &[],
            turning: &[],
            snapping: &[],
        };
        for event in playback.events().iter().filter_map(Machine::event_within) {
            shot.follow(event, now);
        }
        if share < 1.0 {
            shot.faced = if shot.turning.is_empty() { now } else { before };
        } else {
            (shot.turning, shot.snapping) = (&[], &[]);
        }
        Some(shot)
    }

    fn follow(&mut self, event: &'a Event, now: &'a Machine) {
        let without = |contacts: &mut Vec<Contact>, gone: &[Contact]| {
            contacts.retain(|contact| gone.iter().all(|other| other.wheels != contact.wheels))
        };
        // `Caught` shares its tick with `Slipped`, and every other event ends what was moving.
        let snapping = std::mem::take(&mut self.snapping);
        (self.flashing, self.turning) = (&[], &[]);
        match event {
            &Event::Tiles(tiles::Event::Broke(cell, _)) => self.broken = Some(cell),
            Event::Tiles(tiles::Event::Fused) => (self.placed, self.broken) = (now, None),
            Event::Gripped(train) => self.flashing = train,
            Event::Turned(train) => self.turning = train,
            Event::Slipped(changed) | Event::Caught(changed) | Event::Met(changed) => {
                without(&mut self.contacts, changed);
                self.contacts.extend(changed);
                self.snapping = if matches!(event, Event::Slipped(_)) { changed } else { snapping };
            }
            Event::Parted(gone) => without(&mut self.contacts, gone),
            Event::Pulled(_) | Event::Jammed(_) | Event::Released(_) => {}
            Event::Tiles(_) | Event::Struck(..) | Event::Loosened(_) | Event::Landed(..) => {}
        }
    }
}
