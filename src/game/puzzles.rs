//! Where the screens ask about a board without caring which puzzle it is.

use bevy_egui::egui::{Painter, Rect};

use super::{
    cave, gears,
    look::{Colours, Words},
    stage::Stage,
};
use crate::sim::{
    Board, Outcome,
    cave::{Cave, Cell},
    gears::WheelNumber,
};

const LARGEST_CAVE: usize = 500;
const LONGEST_TRAIN: usize = 10_000;

/// A board with more entities than can be drawn at a useful speed.
#[derive(Debug, thiserror::Error)]
#[error(
    "the limit for drawing is a cave of 500 × 500 or 10,000 wheels; `lodestone run` takes larger"
)]
pub struct TooLarge;

pub fn check_size(board: &Board) -> Result<(), TooLarge> {
    let fits = match board {
        Board::Cave(cave) => cave.grid().width().max(cave.grid().height()) <= LARGEST_CAVE,
        Board::Gears(gears) => gears.wheel_count() <= LONGEST_TRAIN,
    };
    if fits { Ok(()) } else { Err(TooLarge) }
}

/// What to do, and how far along it is. A sandbox has neither.
pub fn describe_goal(board: &Board, words: &Words) -> Option<[String; 2]> {
    match board {
        Board::Cave(cave) => cave::describe_goal(cave, words),
        Board::Gears(gears) => gears::describe_goal(gears, words),
    }
}

/// The move, and what came of it.
pub fn describe_move(outcome: &Outcome, words: &Words) -> [String; 2] {
    match outcome {
        Outcome::Cave(throw) => cave::describe_move(throw, words),
        Outcome::Gears(chain) => gears::describe_move(chain, words),
    }
}

/// Parts of a board to point out as wrong.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub cells: Vec<Cell>,
    pub wheels: Vec<WheelNumber>,
}

impl Marks {
    /// Where two positions of one puzzle differ.
    pub fn between(one: &Board, other: &Board) -> Self {
        match (one, other) {
            (Board::Cave(one), Board::Cave(other)) => {
                let only_in = |(a, b): (&Cave, &Cave)| {
                    let cells = a.grid().tiles().map(|(cell, _)| cell);
                    cells.filter(|&cell| b.grid().get(cell).is_none()).collect::<Vec<_>>()
                };
                Self {
                    cells: [(one, other), (other, one)].map(only_in).concat(),
                    wheels: Vec::new(),
                }
            }
            (Board::Gears(one), Board::Gears(other)) => {
                let pairs = one.wheels().zip(other.wheels()).enumerate();
                let wheels = pairs
                    .filter(|(_, (a, b))| a != b)
                    .map(|(index, _)| WheelNumber::from_index(index));
                Self { cells: Vec::new(), wheels: wheels.collect() }
            }
            _ => Self::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.wheels.is_empty()
    }

    pub fn paint(&self, painter: &Painter, stage: &Stage, board: &Board, colours: &Colours) {
        match board {
            Board::Cave(_) => cave::paint_marks(painter, stage, &self.cells, colours),
            Board::Gears(gears) => gears::paint_marks(painter, stage, gears, &self.wheels, colours),
        }
    }
}

pub fn paint_thumbnail(
    painter: &Painter,
    frame: Rect,
    board: &Board,
    marks: &Marks,
    colours: &Colours,
) {
    match board {
        Board::Cave(cave) => cave::paint_thumbnail(painter, frame, cave, &marks.cells, colours),
        Board::Gears(gears) => {
            gears::paint_thumbnail(painter, frame, gears, &marks.wheels, colours)
        }
    }
}
