//! Turns as wrong programs make them. Each is right in all but its flaw.

use crate::sim::gears::{Gears, Turn, Wheel};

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
    /// the direction of each wheel, from one turn to the next.
    pub fn turn(self, wheels: &mut [Wheel], turn: Turn, kept: &mut Vec<i32>) {
        if self == Self::DirectionsKept {
            kept.resize(wheels.len(), 0);
            let chain = Gears::new(wheels).ok().and_then(|train| train.chain(turn).ok());
            for (wheel, direction) in chain.into_iter().flat_map(|chain| chain.wheels()) {
                kept[wheel.index()] = direction.sign();
            }
            return wheels.iter_mut().zip(kept).for_each(|(it, sign)| *it = it.turned(*sign));
        }
        let sign = turn.direction.sign() * if self == Self::Reversed { -1 } else { 1 };
        let (right, left) = match self {
            Self::Faces(right, left) => (right, left),
            _ => (Wheel::RIGHT, Wheel::LEFT),
        };
        let (leftward, rest) = wheels.split_at_mut(turn.wheel.index());
        let Some((crank, rightward)) = rest.split_first_mut() else { return };
        let lengths = (leftward.len(), rightward.len());
        let mut leftward =
            |sign| self.carry(*crank, sign, leftward.iter_mut().rev(), (left, right));
        let mut rightward = |sign| self.carry(*crank, sign, rightward.iter_mut(), (right, left));
        match self {
            Self::LeftFlips(flips) => rightward(sign * flips.sign(leftward(sign), lengths.0)),
            Self::RightFlips(flips) => leftward(sign * flips.sign(rightward(sign), lengths.1)),
            _ => leftward(sign) + rightward(sign),
        };
        *crank = crank.turned(sign);
    }

    /// Passes the crank's turn along the wheels on one side of it, and counts those that turn.
    /// At each contact the nearer wheel's `outward` tooth faces the further's `inward` tooth.
    fn carry<'a>(
        self,
        crank: Wheel,
        crank_sign: i32,
        wheels: impl Iterator<Item = &'a mut Wheel>,
        (outward, inward): (usize, usize),
    ) -> usize {
        let (mut nearer, mut sign, mut carried) = (crank, crank_sign, 0);
        for wheel in wheels {
            let judged =
                if self == Self::JudgedAfterTurning { nearer.turned(sign) } else { nearer };
            let grips = self == Self::NeverSlips || judged.pole(outward) != wheel.pole(inward);
            sign = match self {
                Self::AllWithCrank => crank_sign,
                Self::AllAgainstCrank => -crank_sign,
                Self::SkipsSlipAndItsWheel if !grips => sign,
                _ => -sign,
            };
            nearer = *wheel;
            if grips {
                *wheel = wheel.turned(sign);
                carried += 1;
            } else if !matches!(self, Self::SkipsSlip | Self::SkipsSlipAndItsWheel) {
                break;
            }
        }
        carried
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
