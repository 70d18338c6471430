//! Every way in which one turn can go along a short train.

use fastrand::Rng;

use crate::{
    lab::assemble,
    level::Level,
    sim::{
        Move,
        gears::{Answer, Direction, Gears, Turn, Wheel, WheelNumber},
    },
};

/// Enough wheels for a chain to run on past a neighbour, or for a grip to lie beyond a slip.
const LONGEST: usize = 4;

/// A case for each length of train, pattern of grips and slips, crank and direction.
pub fn cases(answer: Answer) -> Vec<Level> {
    let mut rng = Rng::with_seed(0);
    let mut cases = Vec::new();
    for count in 1..=LONGEST {
        for grips in 0..1 << (count - 1) {
            for crank in (0..count).map(WheelNumber::from_index) {
                for turn in [Direction::Cw, Direction::Ccw].map(|way| Turn::new(crank, way)) {
                    cases.extend(case(&train(&mut rng, count, grips), turn, answer));
                }
            }
        }
    }
    cases
}

/// Wheels of which each grips the next if its bit is set in `grips`. Only teeth in contact are S.
fn train(rng: &mut Rng, count: usize, grips: usize) -> Vec<Wheel> {
    let mut wheels = vec![Wheel::default(); count];
    for index in 1..count {
        let is_south = rng.bool();
        if is_south {
            wheels[index - 1] = wheels[index - 1].flipped(Wheel::RIGHT);
        }
        if is_south != (grips >> (index - 1) & 1 == 1) {
            wheels[index] = wheels[index].flipped(Wheel::LEFT);
        }
    }
    wheels
}

/// `wheels` with S on the tooth that `turn` leaves on top of each. Whatever else a program does
/// with a wheel then lowers its answer, so that two faults cannot cancel out.
fn case(wheels: &[Wheel], turn: Turn, answer: Answer) -> Option<Level> {
    let chain = Gears::new(wheels).ok()?.chain(turn).ok()?;
    let marked = wheels.iter().enumerate().map(|(index, wheel)| {
        let teeth = chain.direction(WheelNumber::from_index(index)).map_or(0, Direction::sign);
        wheel.turned(teeth).flipped(Wheel::TOP).turned(-teeth)
    });
    assemble::gears_input(&marked.collect::<Vec<_>>(), answer, vec![Move::Gears(turn)])
}
