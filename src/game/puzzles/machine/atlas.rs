//! What stands where in a machine.

use super::layout::disc_of;
use crate::{
    game::{
        prelude::*,
        puzzles::{
            throwing::{cell_name, cell_paint, describe_cells, place_of_throw},
            turning::name_on_wheel,
        },
        scene::tiles::{cell_at, cell_rect},
        view::{Atlas, Member},
    },
    sim::{Outcome, Piece, machine::Machine},
};

impl Atlas for Machine {
    fn place_of_move(&self, outcome: &Outcome) -> Option<Rect> {
        Some(place_of_throw(self.solids(), &Self::outcome_within(outcome)?.throw))
    }

    fn piece_at(&self, at: Vec2) -> Option<Piece> {
        let cell = Some(cell_at(at)).filter(|&cell| self.solids().contains(cell))?;
        Some(self.wheel_at(cell).map_or(Piece::Tile(cell), Piece::Wheel))
    }

    fn place_of_piece(&self, piece: Piece) -> Option<Rect> {
        match piece {
            Piece::Tile(cell) => Some(cell_rect(cell)),
            Piece::Wheel(wheel) => Some(cell_rect(self.wheel(wheel)?.cell)),
        }
    }

    fn paint_at(&self, at: Vec2, colours: &Colours) -> Option<Paint> {
        self.wheel_at(cell_at(at)).map(|_| colours.brass).or(cell_paint(self.solids(), at, colours))
    }

    fn name_at(&self, at: Vec2, words: &Words) -> Option<String> {
        match self.wheel_at(cell_at(at)) {
            Some(number) => Some(name_on_wheel(
                number,
                self.wheel(number)?.wheel,
                disc_of(self, number),
                at,
                words,
            )),
            None => cell_name(self.solids(), at, words),
        }
    }

    fn describe_part(&self, part: Rect, words: &Words) -> String {
        describe_cells(self.solids(), part, words)
    }
}
