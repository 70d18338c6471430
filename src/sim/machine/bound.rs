//! How many throws a win needs at least.

use super::{Goal, Machine, Pole};
use crate::sim::{Bounded, space::Space, tiles::compact::Compact, wheel};

/// To the bound of tiles a wheel is iron. A throw turns each wheel by at most a tooth, so for a goal
/// of wheels the one that is furthest from its pole sets the bound.
impl Bounded for Machine {
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize> {
        let mut of_tiles =
            self.goal().and_then(Goal::of_tiles).map(|goal| goal.lower_bound(self.width()));
        let having = |pole| self.teeth().filter(|wheel| wheel.teeth_from(pole).is_some()).count();
        let south_possible = self.wheels.len() - having(Pole::N)..=having(Pole::S);
        move |machine| match machine.goal()? {
            Goal::Tiles(_) => of_tiles.as_mut()?(&machine.grid),
            Goal::Wheels(wheel::Goal::South(count)) => south_possible.contains(count).then_some(0),
            Goal::Wheels(wheel::Goal::Top(poles)) => {
                let mut asked =
                    machine.teeth().zip(poles).filter_map(|(wheel, pole)| Some((wheel, (*pole)?)));
                asked.try_fold(0, |most, (wheel, pole)| Some(wheel.teeth_from(pole)?.max(most)))
            }
        }
    }

    fn compact(&self) -> Option<Box<dyn Space>> {
        (self, self.goal()?).smallest_space(self.width(), self.height())
    }
}
