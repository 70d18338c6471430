//! The single changes to a cave.

use super::Cave;
use crate::sim::{Contents, Editable, Piece, Tweak, Tweakable, tiles::TileEdit};

impl Tweakable for Cave {
    fn tweaks(&self) -> Vec<Tweak> {
        Tweak::of_cells(&self.grid, |_| true)
    }

    fn tweaked(&self, tweak: Tweak) -> Option<Self> {
        let Tweak::Cell(cell, tile) = tweak else { return None };
        self.with_tiles_edited(&TileEdit::Paint(vec![cell], tile))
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
