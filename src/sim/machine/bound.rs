//! How many throws a win needs at least.

use super::{Goal, Machine, Pole, WheelNumber};
use crate::sim::{Bounded, player::Look, space::Space, tiles::compact::Compact, wheel};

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

    fn look(&self) -> Option<impl FnMut(&Self) -> Look> {
        Some(Look::at)
    }

    fn compact(&self) -> Option<Box<dyn Space>> {
        (self, self.goal()?).smallest_space(self.width(), self.height())
    }
}
