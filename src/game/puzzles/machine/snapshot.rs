//! A machine partway through a throw, as the position before it and the events so far tell it.

use crate::{
    game::{playback::Playback, view::Member},
    sim::{
        machine::{Contact, Event, Machine, MagnetContact, Turning},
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
    /// The same for grips on magnets.
    pub releasing: &'a [MagnetContact],
    /// The wheels that would turn, but are jammed.
    pub straining: &'a [Turning],
    /// The cells that what is falling fell from, and how far it has got.
    fall: (&'a [Vec<Cell>], usize),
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
            releasing: &[],
            straining: &[],
            fall: (&[], 0),
        };
        for event in playback.events().iter().filter_map(Machine::event_within) {
            shot.follow(event, [before, now]);
        }
        if share < 1.0 {
            shot.faced = if shot.turning.is_empty() { now } else { before };
        } else {
            (shot.turning, shot.straining, shot.snapping, shot.releasing) = (&[], &[], &[], &[]);
        }
        Some(shot)
    }

    /// The contacts with magnets that grip. A wheel and a magnet that only pass each other do not.
    pub fn holds(&self) -> Vec<MagnetContact> {
        let (fell_from, rows) = self.fall;
        let falls =
            |cell: Cell| fell_from.iter().any(|it| it.contains(&cell.offset(0, rows as isize)));
        let mut holds = self.faced.magnet_contacts();
        holds.retain(|it| {
            it.grips && falls(it.magnet) == falls(self.faced.wheels()[it.wheel.index()].cell)
        });
        holds
    }

    fn follow(&mut self, event: &'a Event, [before, now]: [&'a Machine; 2]) {
        let without = |contacts: &mut Vec<Contact>, gone: &[Contact]| {
            contacts.retain(|contact| gone.iter().all(|other| other.wheels != contact.wheels))
        };
        match event {
            &Event::Tiles(tiles::Event::Broke(cell, _)) => self.broken = Some(cell),
            Event::Tiles(tiles::Event::Loosened(clusters)) => {
                (self.placed, self.fall) = (before, (&clusters[..], 0));
                (self.turning, self.snapping, self.releasing) = (&[], &[], &[]);
            }
            &Event::Tiles(tiles::Event::Dropped(rows)) => self.fall.1 = rows,
            Event::Tiles(tiles::Event::Fused) => {
                (self.placed, self.broken, self.fall) = (now, None, (&[][..], 0))
            }
            Event::Gripped(train) => self.flashing = train,
            Event::Turned(train) => (self.flashing, self.turning) = (&[], train),
            Event::Jammed(jam) => (self.flashing, self.straining) = (&[], &jam.turning),
            Event::Halted => (self.placed, self.turning, self.straining) = (now, &[], &[]),
            Event::Released(contacts) => (self.turning, self.releasing) = (&[], contacts),
            Event::Slipped(changed) | Event::Caught(changed) | Event::Met(changed) => {
                without(&mut self.contacts, changed);
                self.contacts.extend(changed);
                match event {
                    Event::Slipped(_) => (self.turning, self.snapping) = (&[], changed),
                    Event::Caught(_) => self.turning = &[],
                    // A pull makes these while the wheels are still turning.
                    _ => {}
                }
            }
            Event::Parted(gone) => without(&mut self.contacts, gone),
            Event::Tiles(_) | Event::Struck(..) | Event::Pulled(_) => {}
            Event::Loosened(_) | Event::Landed(..) => {}
        }
    }
}
