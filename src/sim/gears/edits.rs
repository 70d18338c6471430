//! Changes to a gear train.

use super::{Answer, Direction, Gears, Goal, MOST_WHEELS, Pole, Wheel, WheelNumber};
use crate::sim::{
    Editable, Lineage,
    clip::{Bay, Clip, Selection},
    tiles::{Drawing, TileEdit},
    wheel::next_lamp,
};

/// A change to a train.
#[derive(Clone, Debug, PartialEq)]
pub enum GearsEdit {
    /// Puts a copy of a wheel after it.
    Add(WheelNumber),
    /// Puts a clip's wheels after a wheel, or first of all after wheel 0.
    Paste(Clip, WheelNumber),
    /// Takes a wheel out, unless it is the last.
    Remove(WheelNumber),
    /// Two wheels change places.
    Swap(WheelNumber, WheelNumber),
    /// Turns one wheel by a tooth, carrying nothing.
    Rotate(WheelNumber, Direction),
    /// Gives one tooth the other pole.
    Flip(WheelNumber, usize),
    /// Adds a wheel's crank, or takes it away.
    ToggleCrank(WheelNumber),
    /// Steps a wheel's lamp through S, N and either, and makes the goal `Top` if it was not.
    CycleLamp(WheelNumber),
    /// Sets or removes the goal.
    Goal(Option<Goal>),
}

impl Editable for Gears {
    type Edit = GearsEdit;

    /// Three wheels with one S each, whose goal is to show all three.
    fn blank() -> Self {
        let wheels = [2, 4, 6].map(|tooth| Wheel::default().flipped(tooth));
        let goal = Goal::Top(vec![Some(Pole::S); wheels.len()]);
        let gears = Self::new(&wheels).and_then(|gears| gears.with_goal(Some(goal)));
        gears.expect("the goal has a pole per wheel")
    }

    fn edited(&self, edit: &GearsEdit) -> Option<Self> {
        edit.apply(self)
    }

    fn with_tiles_edited(&self, _: &TileEdit) -> Option<Self> {
        None
    }

    fn lineage(&self, edit: &GearsEdit) -> Lineage {
        let mut origins: Vec<_> = (0..self.wheel_count()).map(Some).collect();
        match *edit {
            GearsEdit::Add(after) => origins.insert(after.number(), None),
            GearsEdit::Paste(ref clip, after) => {
                origins.splice(after.number()..after.number(), clip.bays().map(|_| None));
            }
            GearsEdit::Remove(wheel) => _ = origins.remove(wheel.index()),
            GearsEdit::Swap(one, other) => origins.swap(one.index(), other.index()),
            _ => return Lineage::default(),
        }
        Lineage { rows: None, wheels: Some(origins) }
    }

    fn copied(&self, selection: Selection) -> Option<Clip> {
        let Selection::Wheel(wheel) = selection else { return None };
        Some(Clip::of_wheels(&[bays(self).nth(wheel.index())?]))
    }

    fn aiming_at(&self, reached: Option<&Self>) -> Option<Self> {
        self.clone().with_goal(reached.map(|reached| Goal::shown_by(reached.wheels()))).ok()
    }

    fn drawing(&self) -> Option<Drawing> {
        None
    }

    fn from_drawing(_: Drawing) -> Option<Self> {
        None
    }
}

fn bays(gears: &Gears) -> impl Iterator<Item = Bay> {
    gears.wheels().enumerate().map(|(index, wheel)| Bay {
        wheel,
        crank: gears.has_crank(WheelNumber::from_index(index)),
        lamp: gears.lamp(WheelNumber::from_index(index)).map(|lamp| lamp.wants),
    })
}

impl GearsEdit {
    fn apply(&self, gears: &Gears) -> Option<Gears> {
        let mut goal = gears.goal().cloned();
        let mut bays: Vec<_> = bays(gears).collect();
        let place = |wheel: WheelNumber| gears.wheel(wheel).map(|_| wheel.index());
        match *self {
            Self::Paste(ref clip, after) => {
                let at = Some(after.number()).filter(|&at| at <= bays.len())?;
                bays.splice(at..at, clip.bays());
            }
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
                *lamp = next_lamp(*lamp);
                goal = Some(Goal::with_lamps(goal)?);
            }
            Self::Goal(ref wanted) => return gears.clone().with_goal(wanted.clone()).ok(),
        }
        if bays.len() > MOST_WHEELS {
            return None;
        }
        if let Some(goal) = &mut goal {
            let origins = gears.lineage(self).wheels;
            let origin = |index| origins.as_ref().map_or(Some(index), |origins| origins[index]);
            let lamps = bays.iter().enumerate().map(|(index, bay)| (origin(index), bay.lamp));
            goal.relight(&lamps.collect::<Vec<_>>());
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
