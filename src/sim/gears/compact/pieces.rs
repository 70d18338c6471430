//! The trains that a train falls into, where two wheels can never grip.

use std::ops::Range;

use super::dials::Dials;
use crate::sim::{
    Puzzle, Status,
    gears::{Gears, Goal, WheelNumber},
};

/// The pieces that are not yet won, each with the places of its moves in the train's list. There are
/// none unless there are several, nor for a count of poles, which any piece may add to.
pub(super) fn of(gears: &Gears, dials: &Dials) -> Vec<(Gears, Range<usize>)> {
    let Some(Goal::Top(poles)) = gears.goal() else { return Vec::new() };
    let wheels: Vec<_> = gears.wheels().collect();
    let (mut pieces, mut first, mut first_move) = (Vec::new(), 0, 0);
    for piece in dials.wheels.split_inclusive(|dial| !dial.can_grip()) {
        let range = first..first + piece.len();
        let cranks = (0..piece.len()).filter(|&at| piece[at].crank).map(WheelNumber::from_index);
        let train = Gears::new(&wheels[range.clone()])
            .and_then(|train| train.with_cranks(cranks))
            .and_then(|train| train.with_goal(Some(Goal::Top(poles[range.clone()].to_vec()))))
            .expect("a piece has wheels, and the cranks and lamps of just those");
        let moves = first_move..first_move + train.moves().len();
        (first, first_move) = (range.end, moves.end);
        if train.status() != Status::Won {
            pieces.push((train, moves));
        }
    }
    if pieces.len() > 1 { pieces } else { Vec::new() }
}
