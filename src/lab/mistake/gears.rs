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
    /// The first tooth of a wheel is taken to face the second of the next wheel.
    Faces(usize, usize),
    /// Clockwise is counter-clockwise.
    Reversed,
}

impl Flaw {
    /// Makes `turn`, whose wheel must be one of `wheels`.
    pub fn turn(self, wheels: &mut [Wheel], turn: Turn) {
        let sign = turn.direction.sign() * if self == Self::Reversed { -1 } else { 1 };
        let (right, left) = match self {
            Self::Faces(right, left) => (right, left),
            _ => (Wheel::RIGHT, Wheel::LEFT),
        };
        let (leftward, rest) = wheels.split_at_mut(turn.wheel.index());
        let Some((crank, rightward)) = rest.split_first_mut() else { return };
        self.carry(*crank, sign, leftward.iter_mut().rev(), (left, right));
        self.carry(*crank, sign, rightward.iter_mut(), (right, left));
        *crank = crank.turned(sign);
    }

    /// Passes the crank's turn along the wheels on one side of it. At each contact the `outward`
    /// tooth of the nearer wheel faces the `inward` tooth of the further.
    fn carry<'a>(
        self,
        crank: Wheel,
        crank_sign: i32,
        wheels: impl Iterator<Item = &'a mut Wheel>,
        (outward, inward): (usize, usize),
    ) {
        let (mut nearer, mut sign) = (crank, crank_sign);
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
            } else if !matches!(self, Self::SkipsSlip | Self::SkipsSlipAndItsWheel) {
                return;
            }
        }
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
