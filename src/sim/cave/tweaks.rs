//! The single changes to a cave.

use super::Cave;
use crate::sim::{Contents, Editable, Piece, Tweak, Tweakable};

impl Tweakable for Cave {
    fn tweaks(&self) -> Vec<Tweak> {
        [Tweak::of_cells(&self.grid, |_| true), Tweak::of_sockets(&self.grid, &self.sockets())]
            .concat()
    }

    fn tweaked(&self, tweak: Tweak) -> Option<Self> {
        tweak.tile_edits()?.iter().try_fold(self.clone(), |cave, edit| cave.with_tiles_edited(edit))
    }

    fn pieces(&self) -> Vec<Piece> {
        Piece::of_tiles(&self.grid).collect()
    }

    fn contents(&self) -> Contents<'_> {
        Contents { solids: Some(&self.grid), wheels: Vec::new() }
    }

    fn pass(&mut self) {
        self.side = self.side.opposite();
    }

    fn without(&self, piece: Piece) -> Option<Self> {
        let Piece::Tile(cell) = piece else { return None };
        self.tweaked(Tweak::Cell(cell, None))
    }
}
