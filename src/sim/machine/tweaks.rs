//! The single changes to a machine.

use super::{Machine, MachineEdit};
use crate::sim::{Editable, Piece, Tweak, Tweakable, tiles::TileEdit};

impl Tweakable for Machine {
    fn tweaks(&self) -> Vec<Tweak> {
        let of_cells = Tweak::of_cells(&self.grid, |cell| self.wheel_at(cell).is_none());
        [of_cells, Tweak::of_teeth(self.teeth())].concat()
    }

    fn tweaked(&self, tweak: Tweak) -> Option<Self> {
        match tweak {
            Tweak::Cell(cell, tile) => self.with_tiles_edited(&TileEdit::Paint(vec![cell], tile)),
            Tweak::Tooth(wheel, tooth, _) => self.edited(&MachineEdit::Flip(wheel, tooth)),
        }
    }

    fn pieces(&self) -> Vec<Piece> {
        Piece::of_tiles(&self.tiles()).chain(Piece::of_wheels(self.wheels.len())).collect()
    }

    fn without(&self, piece: Piece) -> Option<Self> {
        match piece {
            Piece::Tile(cell) => self.tweaked(Tweak::Cell(cell, None)),
            Piece::Wheel(wheel) => self.edited(&MachineEdit::Remove(wheel)),
        }
    }
}
