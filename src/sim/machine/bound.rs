//! How many throws a win needs at least, and how far off one looks.

use super::{Goal, Machine, Pole, WheelNumber};
use crate::sim::{
    Bounded,
    player::{Look, Rule},
    space::Space,
    tiles::{self, Survey, compact::Compact},
    wheel,
};

/// On a board of no more cells than this, a survey guides worse than the compact form does.
const SMALL: usize = 256;

/// To the bound of tiles a wheel is iron. A throw turns each wheel by at most a tooth, so for a goal
/// of wheels the one that is furthest from its pole sets the bound.
impl Bounded for Machine {
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize> {
        let goal = self.goal();
        let tile_parts = goal.into_iter().flat_map(Goal::tile_parts);
        let mut of_tiles: Vec<_> =
            tile_parts.map(|it| (it, it.lower_bound(self.width()))).collect();
        let having = |pole| self.teeth().filter(|wheel| wheel.teeth_from(pole).is_some()).count();
        let south_possible = self.wheels.len() - having(Pole::N)..=having(Pole::S);
        move |machine| {
            let of_tiles = of_tiles.iter_mut().map(|(part, falling)| match machine.has_magnets {
                true => part.lower_bound_with_pulls(&machine.grid),
                false => falling(&machine.grid),
            });
            let of_wheels = goal?.wheel_parts().map(|part| match part {
                wheel::Goal::South(count) => south_possible.contains(count).then_some(0),
                _ => machine.teeth().enumerate().try_fold(0, |most, (index, wheel)| {
                    let lamp = part.lamp(WheelNumber::from_index(index), wheel);
                    Some(lamp.map_or(Some(0), |lamp| wheel.teeth_from(lamp.wants))?.max(most))
                }),
            });
            of_tiles.chain(of_wheels).try_fold(0, |most, part| Some(part?.max(most)))
        }
    }

    fn guess(&self) -> impl FnMut(&Self) -> u32 {
        let (mut survey, mut bound) = (self.survey(), self.lower_bound());
        move |machine| {
            let rest = |left: usize| 8 * (2 * left as u32 + machine.other_gap());
            survey.guess(&machine.grid).saturating_add(bound(machine).map_or(u32::MAX, rest))
        }
    }

    fn aims(&self) -> Vec<usize> {
        if self.width() * self.height() <= SMALL {
            return Vec::new();
        }
        self.survey().aims(&self.grid, self.side)
    }

    fn look(&self) -> Option<impl FnMut(&Self, Rule) -> Look> {
        let mut survey = self.survey();
        Some(move |machine: &Self, rule| match survey.look(&machine.grid, machine.side, rule) {
            Some(look) => Look { gap: look.gap + machine.other_gap(), ..look },
            None => Look::at(machine),
        })
    }

    fn compact(&self) -> Option<Box<dyn Space>> {
        (self, self.goal()?).smallest_space(self.width(), self.height())
    }
}

impl Machine {
    /// A survey for the parts of the goal that one guides well. To it a wheel is iron.
    fn survey(&self) -> Survey<'_> {
        Survey::new(self.goal().into_iter().flat_map(Goal::parts).filter_map(surveyed), &self.grid)
    }

    /// How much is wrong in the other parts.
    fn other_gap(&self) -> u32 {
        let parts = self.goal().into_iter().flat_map(Goal::parts);
        parts.filter(|it| surveyed(it).is_none()).map(|it| self.progress_of(it).gap() as u32).sum()
    }
}

/// A survey knows nothing of slips and pulls, which a shape turns on.
fn surveyed(part: &Goal) -> Option<&tiles::Goal> {
    part.of_tiles().filter(|goal| !matches!(goal, tiles::Goal::Shape(_)))
}
