//! Changes to a gear train.

use crate::{
    level::limits,
    sim::gears::{Answer, Direction, Gears, Goal, Pole, Wheel, WheelNumber},
};

#[derive(Clone, Debug, PartialEq)]
pub enum GearsEdit {
    /// Puts a copy of a wheel after it.
    Add(WheelNumber),
    Remove(WheelNumber),
    Swap(WheelNumber, WheelNumber),
    /// Turns one wheel by a tooth, carrying nothing.
    Rotate(WheelNumber, Direction),
    Flip(WheelNumber, usize),
    ToggleCrank(WheelNumber),
    /// Steps a wheel's lamp through S, N and either, and makes the goal `Top` if it was not.
    CycleLamp(WheelNumber),
    Goal(Option<Goal>),
}

/// A wheel with all that travels with it.
#[derive(Clone, Copy)]
struct Bay {
    wheel: Wheel,
    crank: bool,
    lamp: Option<Pole>,
}

impl GearsEdit {
    pub(super) fn apply(&self, gears: &Gears) -> Option<Gears> {
        let mut goal = gears.goal().cloned();
        let bay = |(index, wheel)| Bay {
            wheel,
            crank: gears.has_crank(WheelNumber::from_index(index)),
            lamp: if let Some(Goal::Top(poles)) = &goal { poles[index] } else { None },
        };
        let mut bays: Vec<_> = gears.wheels().enumerate().map(bay).collect();
        let place = |wheel: WheelNumber| gears.wheel(wheel).map(|_| wheel.index());
        match *self {
            Self::Add(_) if bays.len() == limits::WHEELS => return None,
            Self::Add(wheel) => bays.insert(place(wheel)?, bays[wheel.index()]),
            Self::Remove(wheel) => _ = bays.remove(place(wheel)?),
            Self::Swap(one, other) => bays.swap(place(one)?, place(other)?),
            Self::Rotate(wheel, way) => {
                bays[place(wheel)?].wheel = gears.wheel(wheel)?.turned(way.sign())
            }
            Self::Flip(wheel, tooth) => {
                bays[place(wheel)?].wheel = gears.wheel(wheel)?.flipped(tooth)
            }
            Self::ToggleCrank(wheel) => bays[place(wheel)?].crank ^= true,
            Self::CycleLamp(wheel) => {
                let lamp = &mut bays[place(wheel)?].lamp;
                *lamp = match lamp {
                    None => Some(Pole::S),
                    Some(Pole::S) => Some(Pole::N),
                    Some(Pole::N) => None,
                };
                goal = Some(Goal::Top(Vec::new()));
            }
            Self::Goal(ref wanted) => return gears.clone().with_goal(wanted.clone()).ok(),
        }
        if let Some(Goal::Top(poles)) = &mut goal {
            *poles = bays.iter().map(|bay| bay.lamp).collect();
        }
        let wheels: Vec<_> = bays.iter().map(|bay| bay.wheel).collect();
        let cranks =
            (0..bays.len()).filter(|&index| bays[index].crank).map(WheelNumber::from_index);
        let answer =
            if wheels.len() == gears.wheel_count() { gears.answer_kind() } else { Answer::Count };
        Gears::new(&wheels)
            .ok()?
            .with_cranks(cranks)
            .ok()?
            .with_answer(answer)
            .ok()?
            .with_goal(goal)
            .ok()
    }
}
