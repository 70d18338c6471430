//! Marking an answer that a user has pasted in.

use super::Mistake;
use crate::{
    level::Level,
    sim::{
        Board, Puzzle,
        cave::{Cell, Grid},
    },
};

/// How an answer stands against the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The two agree.
    pub right: bool,
    /// The cells in which they differ, in reading order. Gears have none.
    pub cells: Vec<Cell>,
    /// The mistakes that give exactly this wrong answer.
    pub suspects: Vec<Mistake>,
}

/// Why a text is no answer to a level at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    /// It is not a picture of a cave of this size.
    #[error("the answer should be {rows} × {columns} cells, each `.` or `x`")]
    Size {
        /// The rows expected.
        rows: usize,
        /// The cells expected in each.
        columns: usize,
    },
    /// It is not one whole number, as the answer for gears is.
    #[error("the answer should be one whole number")]
    NotANumber,
}

/// Compares `answer` with what the level's moves leave. White space around its lines, blank lines
/// and capital `X` make no difference.
pub fn compare(level: &Level, answer: &str) -> Result<Comparison, AnswerError> {
    let answer = answer.trim_start_matches('\u{feff}');
    let end = level.end();
    let (given, cells) = match &end {
        Board::Cave(cave) => {
            let given = read_rows(answer, cave.grid())?;
            (given.to_string(), differing_cells(cave.grid(), &given))
        }
        Board::Gears(_) => {
            let given: i64 = answer.trim().parse().map_err(|_| AnswerError::NotANumber)?;
            (given.to_string(), Vec::new())
        }
        Board::Machine(_) => (answer.split_whitespace().collect::<Vec<_>>().join("\n"), Vec::new()),
    };
    let right = given == end.answer();
    let gives_it =
        |mistake: &Mistake| !right && mistake.fits(&end) && mistake.model().answer(level) == given;
    Ok(Comparison { right, cells, suspects: Mistake::ALL.into_iter().filter(gives_it).collect() })
}

fn read_rows(answer: &str, like: &Grid) -> Result<Grid, AnswerError> {
    let (rows, columns) = (like.height(), like.width());
    let lines: Vec<_> = answer.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let fits = |grid: &Grid| (grid.height(), grid.width()) == (rows, columns);
    Grid::from_rows(&lines).ok().filter(fits).ok_or(AnswerError::Size { rows, columns })
}

fn differing_cells(one: &Grid, other: &Grid) -> Vec<Cell> {
    let row = |y| (0..one.width()).map(move |x| Cell::new(x, y));
    (0..one.height()).rev().flat_map(row).filter(|&at| one.get(at) != other.get(at)).collect()
}
