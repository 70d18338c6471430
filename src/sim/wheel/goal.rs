//! Goals that read the poles at 12 o'clock.

use super::{Pole, Wheel};

/// What a player must make the wheels show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The 12 o'clock poles read so, from wheel 1. `None` is either.
    Top(Vec<Option<Pole>>),
    /// Exactly so many wheels show S at 12 o'clock.
    South(usize),
}

impl Goal {
    /// The goal that asks of each wheel the pole that it shows now.
    pub(in crate::sim) fn shown_by(wheels: impl Iterator<Item = Wheel>) -> Self {
        Self::Top(wheels.map(|wheel| Some(wheel.pole(Wheel::TOP))).collect())
    }
}

/// What a lamp asks for after a click: S, N and either, in turn.
pub(in crate::sim) fn next_lamp(lamp: Option<Pole>) -> Option<Pole> {
    match lamp {
        None => Some(Pole::S),
        Some(Pole::S) => Some(Pole::N),
        Some(Pole::N) => None,
    }
}
