//! What playback and films ask of a puzzle.

use super::Member;
use crate::{
    game::base::Timings,
    sim::{Board, Event, Puzzle, with_puzzle},
};

pub trait Timed: Puzzle {
    /// How long a tick with this event stays on screen.
    fn seconds(&self, event: &Self::Event, timings: &Timings) -> f32;
}

impl Timed for Board {
    fn seconds(&self, event: &Event, timings: &Timings) -> f32 {
        with_puzzle!(self, own: P => P::event_within(event).map_or(0.0, |event| own.seconds(event, timings)))
    }
}
