//! Turns as wrong programs make them. Each is right in all but its flaw.

use crate::sim::gears::{Chain, Direction, Gears, Turn, Wheel, WheelNumber};

/// What a program compares and turns in one move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorkedTurn {
    pub judged: Vec<Judged>,
    pub turned: Vec<(WheelNumber, Direction)>,
}

/// The verdict on one contact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    pub left: WheelNumber,
    /// The teeth of that wheel and of the next that are compared, by their places before the move.
    pub teeth: [usize; 2],
    pub grips: bool,
}

impl WorkedTurn {
    /// What a right program does with the `chain` of a turn of `train`.
    pub fn right(train: &Gears, chain: Chain) -> Self {
        let last = (chain.last.index() + 1).min(train.wheel_count() - 1);
        let contacts = (chain.first.index().saturating_sub(1)..last).map(WheelNumber::from_index);
        let judge =
            |left| Judged { left, teeth: [Wheel::RIGHT, Wheel::LEFT], grips: train.grips(left) };
        Self { judged: contacts.map(judge).collect(), turned: chain.wheels().collect() }
    }

    fn note_turn(&mut self, index: usize, sign: i32) {
        let way = if sign > 0 { Direction::Cw } else { Direction::Ccw };
        self.turned.extend((sign != 0).then_some((WheelNumber::from_index(index), way)));
    }
}

/// What a gears program gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A wheel is turned, and then compared with the next one out.
    JudgedAfterTurning,
    /// The wheel beyond a slip stands still, but carries on the chain as if it had turned.
    SkipsSlip,
    /// Likewise, but the direction is passed on as if that wheel were not there.
    SkipsSlipAndItsWheel,
    /// Every wheel turns.
    NeverSlips,
    /// Carried wheels all turn as the crank does.
    AllWithCrank,
    /// Carried wheels all turn against the crank.
    AllAgainstCrank,
    /// The left side is done first, and leaves the direction flipped for the right.
    LeftFlips(Flips),
    /// The same, the other way round.
    RightFlips(Flips),
    /// A wheel that has once turned goes on turning that way whenever no chain reaches it.
    DirectionsKept,
    /// The first tooth of a wheel is taken to face the second of the next wheel.
    Faces(usize, usize),
    /// Clockwise is counter-clockwise.
    Reversed,
}

/// How often the side that is done first flips the direction that both sides share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flips {
    /// For each wheel that turns, the crank too.
    PerWheel,
    /// For each wheel that is carried.
    PerGrip,
    /// For each contact that is judged.
    PerContact,
    Once,
    OnceIfCarrying,
}

impl Flips {
    /// The sign that is left of 1, when `carried` of the side's `wheels` have turned.
    fn sign(self, carried: usize, wheels: usize) -> i32 {
        let flips = match self {
            Self::PerWheel => carried + 1,
            Self::PerGrip => carried,
            Self::PerContact => wheels.min(carried + 1),
            Self::Once => 1,
            Self::OnceIfCarrying => carried.min(1),
        };
        if flips % 2 == 0 { 1 } else { -1 }
    }
}

impl Flaw {
    /// Makes `turn`, whose wheel must be one of `wheels`. `kept` is the program's memory of
    /// the direction of each wheel, from one turn to the next. What it does is added to `notes`.
    pub fn turn(
        self,
        wheels: &mut [Wheel],
        turn: Turn,
        kept: &mut Vec<i32>,
        mut notes: Option<&mut WorkedTurn>,
    ) {
        if self == Self::DirectionsKept {
            return turn_as_kept(wheels, turn, kept, notes);
        }
        let sign = turn.direction.sign() * if self == Self::Reversed { -1 } else { 1 };
        let (crank, count) = (turn.wheel.index(), wheels.len());
        let mut side = |way, sign| self.carry(wheels, crank, sign, way, notes.as_deref_mut());
        match self {
            Self::LeftFlips(flips) => {
                let carried = side(-1, sign);
                side(1, sign * flips.sign(carried, crank))
            }
            Self::RightFlips(flips) => {
                let carried = side(1, sign);
                side(-1, sign * flips.sign(carried, count - 1 - crank))
            }
            _ => side(-1, sign) + side(1, sign),
        };
        wheels[crank] = wheels[crank].turned(sign);
        notes.into_iter().for_each(|notes| notes.note_turn(crank, sign));
    }

    /// Passes the crank's turn along the wheels on its left, if `way` is -1, or else on its right.
    /// Counts those that turn.
    fn carry(
        self,
        wheels: &mut [Wheel],
        crank: usize,
        crank_sign: i32,
        way: isize,
        mut notes: Option<&mut WorkedTurn>,
    ) -> usize {
        let (right, left) = match self {
            Self::Faces(right, left) => (right, left),
            _ => (Wheel::RIGHT, Wheel::LEFT),
        };
        let (outward, inward) = if way > 0 { (right, left) } else { (left, right) };
        let (mut at, mut nearer, mut sign, mut carried) = (crank, wheels[crank], crank_sign, 0);
        while let Some(next) = at.checked_add_signed(way).filter(|&next| next < wheels.len()) {
            // The tooth that a turn brings to the contact.
            let early = if self == Self::JudgedAfterTurning { sign } else { 0 };
            let outward = (outward as i32 - early).rem_euclid(Wheel::TEETH as i32) as usize;
            let grips =
                self == Self::NeverSlips || nearer.pole(outward) != wheels[next].pole(inward);
            sign = match self {
                Self::AllWithCrank => crank_sign,
                Self::AllAgainstCrank => -crank_sign,
                Self::SkipsSlipAndItsWheel if !grips => sign,
                _ => -sign,
            };
            if let Some(notes) = &mut notes {
                let teeth = if way > 0 { [outward, inward] } else { [inward, outward] };
                notes.judged.push(Judged {
                    left: WheelNumber::from_index(at.min(next)),
                    teeth,
                    grips,
                });
                notes.note_turn(next, if grips { sign } else { 0 });
            }
            (at, nearer) = (next, wheels[next]);
            if grips {
                wheels[next] = nearer.turned(sign);
                carried += 1;
            } else if !matches!(self, Self::SkipsSlip | Self::SkipsSlipAndItsWheel) {
                break;
            }
        }
        carried
    }
}

/// The turn of [`Flaw::DirectionsKept`].
fn turn_as_kept(
    wheels: &mut [Wheel],
    turn: Turn,
    kept: &mut Vec<i32>,
    notes: Option<&mut WorkedTurn>,
) {
    let Ok(train) = Gears::new(wheels) else { return };
    let Ok(chain) = train.chain(turn) else { return };
    kept.resize(wheels.len(), 0);
    chain.wheels().for_each(|(wheel, direction)| kept[wheel.index()] = direction.sign());
    wheels.iter_mut().zip(&*kept).for_each(|(wheel, &sign)| *wheel = wheel.turned(sign));
    if let Some(notes) = notes {
        notes.judged = WorkedTurn::right(&train, chain).judged;
        kept.iter().enumerate().for_each(|(index, &sign)| notes.note_turn(index, sign));
    }
}

/// `train` with as many other wheels in place of its own.
pub fn with_wheels(train: &Gears, wheels: &[Wheel]) -> Gears {
    Gears::new(wheels)
        .and_then(|new| new.with_cranks(train.cranks()))
        .and_then(|new| new.with_answer(train.answer_kind()))
        .and_then(|new| new.with_goal(train.goal().cloned()))
        .expect("the train has kept its length")
}
