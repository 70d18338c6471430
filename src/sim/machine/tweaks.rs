//! The single changes to a machine.

use super::{Cell, Machine, MachineEdit, Outcome, Pole, Tile, WheelNumber};
use crate::sim::{Contents, Editable, Feat, Piece, Tweak, Tweakable};

impl Machine {
    /// Where there are magnets already, each cell at or beside a magnet or a wheel as either pole.
    fn magnet_tweaks(&self) -> Vec<Tweak> {
        let is_magnetic = |cell: Cell| {
            self.grid.contains(cell) && matches!(self.grid.get(cell), Some(Tile::Magnet(_)))
                || self.wheel_at(cell).is_some()
        };
        let is_open = |&cell: &Cell| {
            let is_near = is_magnetic(cell) || cell.neighbours().into_iter().any(is_magnetic);
            is_near && self.wheel_at(cell).is_none() && self.grid.get(cell) != Some(Tile::Gem)
        };
        let rows = (0..self.height()).rev().filter(|_| self.grid.has_magnets());
        let cells =
            rows.flat_map(|y| (0..self.width()).map(move |x| Cell::new(x, y))).filter(is_open);
        let magnets =
            cells.flat_map(|cell| [Pole::N, Pole::S].map(|pole| (cell, Some(Tile::Magnet(pole)))));
        magnets
            .filter(|&(cell, tile)| self.grid.get(cell) != tile)
            .map(|(cell, tile)| Tweak::Cell(cell, tile))
            .collect()
    }
}

impl Tweakable for Machine {
    const FEATS: &[Feat] = &[Feat::Slip, Feat::Pull, Feat::Lift];
    fn tweaks(&self) -> Vec<Tweak> {
        let of_cells = Tweak::of_cells(&self.grid, |cell| self.wheel_at(cell).is_none());
        let of_sockets = Tweak::of_sockets(&self.grid, &self.sockets());
        [of_cells, Tweak::of_teeth(self.teeth()), self.magnet_tweaks(), of_sockets].concat()
    }

    fn tweaked(&self, tweak: Tweak) -> Option<Self> {
        match tweak {
            Tweak::Tooth(wheel, tooth, _) => self.edited(&MachineEdit::Flip(wheel, tooth)),
            _ => (tweak.tile_edits()?.iter())
                .try_fold(self.clone(), |machine, edit| machine.with_tiles_edited(edit)),
        }
    }

    fn pieces(&self) -> Vec<Piece> {
        Piece::of_tiles(&self.tiles()).chain(Piece::of_wheels(self.wheels.len())).collect()
    }

    fn with_dead_wheel(&self, wheel: WheelNumber) -> Option<Self> {
        self.tweaked(Tweak::Cell(self.wheel(wheel)?.cell, Some(Tile::Iron)))
    }

    fn contents(&self) -> Contents<'_> {
        Contents { solids: Some(&self.grid), wheels: self.teeth().collect() }
    }

    fn pass(&mut self) {
        self.side = self.side.opposite();
    }

    fn shows(outcome: Outcome, feat: Feat) -> bool {
        match feat {
            Feat::Slip => outcome.let_go(),
            Feat::Pull => outcome.pulled > 0,
            Feat::Lift => outcome.lifted > 0,
        }
    }

    fn without(&self, piece: Piece) -> Option<Self> {
        match piece {
            Piece::Tile(cell) => self.tweaked(Tweak::Cell(cell, None)),
            Piece::Wheel(wheel) => self.edited(&MachineEdit::Remove(wheel)),
        }
    }
}
