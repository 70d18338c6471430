//! What stands where in a cave.

use crate::{
    game::{
        prelude::*,
        puzzles::throwing::{cell_name, cell_paint, describe_cells, place_of_throw},
        scene::tiles::{cell_at, cell_rect},
        view::{Atlas, Member},
    },
    sim::{Outcome, Piece, cave::Cave},
};

impl Atlas for Cave {
    fn place_of_move(&self, outcome: &Outcome) -> Option<Rect> {
        Some(place_of_throw(self.grid(), Self::outcome_within(outcome)?))
    }

    fn piece_at(&self, at: Vec2) -> Option<Piece> {
        Some(cell_at(at)).filter(|&cell| self.grid().contains(cell)).map(Piece::Tile)
    }

    fn place_of_piece(&self, piece: Piece) -> Option<Rect> {
        if let Piece::Tile(cell) = piece { Some(cell_rect(cell)) } else { None }
    }

    fn paint_at(&self, at: Vec2, colours: &Colours) -> Option<Paint> {
        cell_paint(self.grid(), at, colours)
    }

    fn name_at(&self, at: Vec2, words: &Words) -> Option<String> {
        cell_name(self.grid(), at, words)
    }

    fn describe_part(&self, part: Rect, words: &Words) -> String {
        describe_cells(self.grid(), part, words)
    }
}
