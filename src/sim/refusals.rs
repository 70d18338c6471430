//! What the rules refuse, as a fault words it.

use super::{IllegalMove, Loss, Misfit, tiles::Height, wheel::WheelNumber};
use crate::text::{Argument, Wording, wording};

impl Argument for Height {}
impl Argument for WheelNumber {}

impl Argument for Loss {
    fn wording(&self) -> Wording {
        match self {
            Self::GemBroken => wording!("breaks-a-gem", like self),
            Self::TooFewGems => wording!("leaves-too-few-gems", like self),
        }
    }
}

impl From<Misfit> for Wording {
    fn from(why: Misfit) -> Self {
        match why {
            Misfit::Empty => wording!("misfit-empty", like why),
            Misfit::Ragged => wording!("misfit-ragged", like why),
            Misfit::Character(symbol) => wording!("misfit-character", like why, symbol),
            Misfit::Teeth(count) => wording!("misfit-teeth", like why, count),
            Misfit::GoalSize => wording!("goal-size", like why),
            Misfit::GoalParts => wording!("misfit-goal-parts", like why),
            Misfit::Crank(wheel) => wording!("misfit-crank", like why, wheel),
            Misfit::Score => wording!("misfit-score", like why),
            Misfit::TooLarge => wording!("misfit-too-large", like why),
            Misfit::WheelPlace(wheel) => wording!("misfit-wheel-place", like why, wheel),
        }
    }
}

impl From<IllegalMove> for Wording {
    fn from(why: IllegalMove) -> Self {
        match why {
            IllegalMove::NoSuchHeight(height, most) => {
                wording!("no-such-height", like why, height, most)
            }
            IllegalMove::NoSuchWheel(wheel, most) => {
                wording!("no-such-wheel", like why, wheel, most)
            }
            IllegalMove::NoCrank(wheel) => wording!("no-crank", like why, wheel),
            IllegalMove::WrongPuzzle => wording!("wrong-puzzle", like why),
            IllegalMove::Over => wording!("level-over", like why),
        }
    }
}
