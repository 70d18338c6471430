//! Goals that read the poles at 12 o'clock.

use super::{Pole, Wheel, WheelNumber};
use crate::sim::{GOALS_IN_ALL, Misfit, Progress, combined};

/// What a player must make the wheels show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The 12 o'clock poles read so, from wheel 1. `None` is either.
    Top(Vec<Option<Pole>>),
    /// Exactly so many wheels show S at 12 o'clock.
    South(usize),
    /// Two to four goals, none an `All`, are true at once.
    All(Vec<Self>),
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
    /// The goals that an `All` combines. Any other goal is its own one part.
    pub fn parts(&self) -> &[Self] {
        if let Self::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    /// The goal that asks for all of `parts`: none for none, and the part itself for one.
    pub fn from_parts(mut parts: Vec<Self>) -> Option<Self> {
        if parts.len() > 1 { Some(Self::All(parts)) } else { parts.pop() }
    }

    /// Whether it counts the wheels that show S.
    pub fn counts_south(&self) -> bool {
        self.parts().iter().any(|part| matches!(part, Self::South(_)))
    }

    /// The lamp of the wheel with this number and these teeth. Only [`Goal::Top`] has lamps.
    pub fn lamp(&self, number: WheelNumber, wheel: Wheel) -> Option<Lamp> {
        let wants = self.parts().iter().find_map(|part| match part {
            Self::Top(poles) => *poles.get(number.index())?,
            _ => None,
        })?;
        Some(Lamp { wants, lit: wheel.pole(Wheel::TOP) == wants })
    }

    /// Says whether it can be asked of so many wheels.
    pub(in crate::sim) fn check(&self, wheels: usize) -> Result<(), Misfit> {
        match self {
            Self::Top(poles) if poles.len() != wheels => Err(Misfit::GoalSize),
            Self::All(parts) => {
                combined::check(parts, |part| matches!(part, Self::All(_)))?;
                parts.iter().try_for_each(|part| part.check(wheels))
            }
            _ => Ok(()),
        }
    }

    /// Wheels that show the pole asked of them, or that show S, out of those wanted.
    pub(in crate::sim) fn progress(&self, wheels: impl Iterator<Item = Wheel> + Clone) -> Progress {
        let shown = wheels.clone().map(|wheel| wheel.pole(Wheel::TOP));
        match self {
            Self::Top(poles) => Progress {
                have: shown.zip(poles).filter(|&(pole, &wanted)| Some(pole) == wanted).count(),
                want: poles.iter().flatten().count(),
            },
            &Self::South(want) => {
                Progress { have: shown.filter(|&pole| pole == Pole::S).count(), want }
            }
            Self::All(parts) => {
                combined::progress(parts.iter().map(|part| part.progress(wheels.clone())))
            }
        }
    }

    /// Follows an edit of the wheels. For each there now is: which it was, if any, and its lamp.
    /// A lamp stays in the part that it was in. One that is new joins the first `Top`.
    pub(in crate::sim) fn relight(&mut self, wheels: &[(Option<usize>, Option<Pole>)]) {
        let before = self.clone();
        let asked = |index| before.lamp(WheelNumber::from_index(index), Wheel::default());
        let parts = if let Self::All(parts) = self { parts } else { std::slice::from_mut(self) };
        let tops = parts.iter_mut().filter_map(|part| match part {
            Self::Top(poles) => Some(poles),
            _ => None,
        });
        for (nth, poles) in tops.enumerate() {
            let pole = |&(origin, lamp): &(Option<usize>, Option<Pole>)| match origin {
                Some(index) if asked(index).map(|lamp| lamp.wants) == lamp => *poles.get(index)?,
                _ => lamp.filter(|_| nth == 0),
            };
            *poles = wheels.iter().map(pole).collect();
        }
    }

    /// `goal` if it has lamps. Otherwise an `All` gains a `Top` if it has room, and any other goal
    /// gives way to one. The new `Top` is empty until it is relit.
    pub(in crate::sim) fn with_lamps(goal: Option<Self>) -> Option<Self> {
        match goal {
            Some(goal) if goal.parts().iter().any(|part| matches!(part, Self::Top(_))) => {
                Some(goal)
            }
            Some(Self::All(parts)) => (parts.len() < *GOALS_IN_ALL.end())
                .then(|| Self::All([parts, vec![Self::Top(Vec::new())]].concat())),
            _ => Some(Self::Top(Vec::new())),
        }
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
