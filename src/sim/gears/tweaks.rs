//! The single changes to a gear train.

use std::cmp::Ordering;

use super::{Gears, GearsEdit, Turn, WheelNumber};
use crate::sim::{Contents, Editable, Piece, Tweak, Tweakable};

impl Tweakable for Gears {
    fn tweaks(&self) -> Vec<Tweak> {
        Tweak::of_teeth(self.wheels())
    }

    fn tweaked(&self, tweak: Tweak) -> Option<Self> {
        let Tweak::Tooth(wheel, tooth, _) = tweak else { return None };
        self.edited(&GearsEdit::Flip(wheel, tooth))
    }

    fn pieces(&self) -> Vec<Piece> {
        Piece::of_wheels(self.wheel_count()).collect()
    }

    fn contents(&self) -> Contents<'_> {
        Contents { solids: None, wheels: self.wheels().collect() }
    }

    fn without(&self, piece: Piece) -> Option<Self> {
        let Piece::Wheel(wheel) = piece else { return None };
        self.edited(&GearsEdit::Remove(wheel))
    }

    /// The wheels after one that is taken out have new numbers.
    fn move_without(turn: Turn, piece: Piece) -> Option<Turn> {
        let Piece::Wheel(gone) = piece else { return Some(turn) };
        match turn.wheel.cmp(&gone) {
            Ordering::Less => Some(turn),
            Ordering::Equal => None,
            Ordering::Greater => {
                Some(Turn::new(WheelNumber::new(turn.wheel.number() - 1), turn.direction))
            }
        }
    }
}
