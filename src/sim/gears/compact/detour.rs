//! A goal of lamps that leads a long train past a count of S.
//!
//! The tables say little of a count that any wheels may make up. So the train is steered toward one
//! pole on as many wheels as can show it, and is stopped when the count is right.

use super::{
    dials::{Dials, PER_WORD},
    windows::Windows,
};
use crate::sim::gears::{Gears, Goal, Pole};

/// The train with those lamps, and the count to stop at. `None` unless it is long, and its goal is a
/// count that leaves a choice of wheels.
pub(super) fn of(gears: &Gears, dials: &Dials) -> Option<(Gears, usize)> {
    let &Goal::South(count) = gears.goal()? else { return None };
    if dials.sets_each_wheel() || gears.wheel_count() <= PER_WORD {
        return None;
    }
    let pole = if count > gears.south_count() { Pole::S } else { Pole::N };
    let mut lamps: Vec<_> = gears.wheels().map(|it| it.teeth_from(pole).map(|_| pole)).collect();
    let start = vec![0; dials.telling.len()];
    loop {
        let goal = Goal::Top(lamps.clone());
        let tables = Windows::new(&Dials::new(gears, &goal));
        // Where neighbours can never all show the pole, one of them is let off.
        let hopeless = tables.moves.iter().filter(|table| table.cost_in(&start).is_none());
        let mut let_off = None;
        for window in hopeless.map(|table| table.window.clone()) {
            if let_off.is_none_or(|wheel| !window.contains(&wheel)) {
                let_off = window.rev().find(|&wheel| lamps[wheel].take().is_some());
            }
        }
        if let_off.is_none() {
            return Some((gears.clone().with_goal(Some(goal)).ok()?, count));
        }
    }
}
