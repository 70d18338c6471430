//! What thumbnails and comparisons ask of a puzzle.

use bevy_egui::egui::{Painter, Rect};

use super::{Canvas, Member};
use crate::{
    game::base::Colours,
    sim::{Board, tiles::Cell, wheel::WheelNumber, with_puzzle},
};

/// Parts of a board to point out as wrong.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub cells: Vec<Cell>,
    pub wheels: Vec<WheelNumber>,
}

pub trait Pictured {
    /// Where two positions differ.
    fn differences(&self, other: &Self) -> Marks;

    /// Marks the board that is on screen.
    fn paint_marks(&self, canvas: &Canvas, marks: &Marks);

    /// A flat picture within `frame`.
    fn paint_thumbnail(&self, painter: &Painter, frame: Rect, marks: &Marks, colours: &Colours);
}

impl Pictured for Board {
    fn differences(&self, other: &Self) -> Marks {
        with_puzzle!(self, own: P => P::within(other).map(|other| own.differences(other)))
            .unwrap_or_default()
    }

    fn paint_marks(&self, canvas: &Canvas, marks: &Marks) {
        with_puzzle!(self, own => own.paint_marks(canvas, marks));
    }

    fn paint_thumbnail(&self, painter: &Painter, frame: Rect, marks: &Marks, colours: &Colours) {
        with_puzzle!(self, own => own.paint_thumbnail(painter, frame, marks, colours));
    }
}
