//! Goals that read the poles at 12 o'clock.

use super::{Pole, Wheel, WheelNumber};

/// What a player must make the wheels show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The 12 o'clock poles read so, from wheel 1. `None` is either.
    Top(Vec<Option<Pole>>),
    /// Exactly so many wheels show S at 12 o'clock.
    South(usize),
}

/// What a goal asks of one wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lamp {
    /// The pole to show at 12 o'clock.
    pub wants: Pole,
    /// The wheel shows it.
    pub lit: bool,
}

impl Goal {
    /// The lamp of the wheel with this number and these teeth. Only [`Goal::Top`] has lamps.
    pub fn lamp(&self, number: WheelNumber, wheel: Wheel) -> Option<Lamp> {
        let Self::Top(poles) = self else { return None };
        let wants = (*poles.get(number.index())?)?;
        Some(Lamp { wants, lit: wheel.pole(Wheel::TOP) == wants })
    }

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
