//! What the rules refuse, as a fault words it.

use super::{IllegalMove, Loss, tiles::Height, wheel::WheelNumber};
use crate::text::{Argument, Wording, wording};

impl Argument for Height {}
impl Argument for WheelNumber {}

impl Argument for Loss {
    fn wording(&self) -> Wording {
        match self {
            Self::GemBroken => wording!("breaks-a-gem", like self),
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
