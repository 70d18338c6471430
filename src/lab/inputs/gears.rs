//! Random gear trains, with long chains and many turns one way among them.

use fastrand::Rng;

use crate::{
    lab::{Problem, assemble, problem::Size},
    level::Level,
    sim::{
        Move,
        gears::{Answer, Direction, Turn, Wheel, WheelNumber},
    },
};

/// A train in the given style.
pub fn random(
    rng: &mut Rng,
    problem: Problem,
    answer: Answer,
    size: Size,
    style: usize,
) -> Option<Level> {
    let (count, turns) = match size {
        Size::UpTo(most) if answer == Answer::Score => {
            (4, rng.usize(1..=problem.full_size().1.min(2 * most)))
        }
        Size::UpTo(most) => (rng.usize(1..=most), rng.usize(1..=2 * most)),
        Size::Full => problem.full_size(),
    };
    let wheels = match style % 3 {
        0 => any_wheels(rng, count),
        1 => gripped(any_wheels(rng, count)),
        _ => never_slipping(rng, count),
    };
    let turns = match style % 2 {
        0 => any_turns(rng, count, turns),
        _ => one_way(rng, count, turns),
    };
    assemble::gears_input(&wheels, answer, turns.into_iter().map(Move::Gears).collect())
}

fn any_wheels(rng: &mut Rng, count: usize) -> Vec<Wheel> {
    (0..count).map(|_| Wheel::from_bits(rng.u8(..))).collect()
}

/// `wheels` changed so that the first turn carries them all.
fn gripped(mut wheels: Vec<Wheel>) -> Vec<Wheel> {
    for index in 1..wheels.len() {
        if wheels[index - 1].pole(Wheel::RIGHT) == wheels[index].pole(Wheel::LEFT) {
            wheels[index] = wheels[index].flipped(Wheel::LEFT);
        }
    }
    wheels
}

/// A train that every turn carries from end to end. At full size it tries a program's speed and
/// its stack.
fn never_slipping(rng: &mut Rng, count: usize) -> Vec<Wheel> {
    // Each wheel is the mirror image of the one before, with its poles swapped.
    let next = |wheel: &Wheel| Some(Wheel::from_bits(!wheel.bits().reverse_bits()).turned(1));
    std::iter::successors(Some(Wheel::from_bits(rng.u8(..))), next).take(count).collect()
}

fn any_turns(rng: &mut Rng, wheels: usize, count: usize) -> Vec<Turn> {
    (0..count).map(|_| any_turn(rng, wheels)).collect()
}

/// Mostly the same turn, again and again.
fn one_way(rng: &mut Rng, wheels: usize, count: usize) -> Vec<Turn> {
    let usual = any_turn(rng, wheels);
    (0..count).map(|_| if rng.u8(..8) > 0 { usual } else { any_turn(rng, wheels) }).collect()
}

/// The wheels at the ends get more than their share.
fn any_turn(rng: &mut Rng, wheels: usize) -> Turn {
    let index = match rng.u8(..10) {
        0 => 0,
        1 => wheels - 1,
        _ => rng.usize(..wheels),
    };
    let direction = if rng.bool() { Direction::Cw } else { Direction::Ccw };
    Turn::new(WheelNumber::from_index(index), direction)
}
