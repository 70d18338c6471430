//! One change to a level of either puzzle.

use super::{CaveEdit, GearsEdit};
use crate::{
    level::Level,
    sim::{
        Board, Move,
        cave::{self, Cave, Grid, Tile},
        gears::{self, Gears, Wheel},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Title(String),
    Note(String),
    /// The solution or the script.
    Moves(Vec<Move>),
    /// Another board altogether, with its own moves.
    Board(Board, Vec<Move>),
    /// The goal becomes this position: its outline, or its poles at 12 o'clock.
    GoalFrom(Board),
    /// The level becomes a sandbox with this script.
    Script(Vec<Move>),
    Cave(CaveEdit),
    Gears(GearsEdit),
}

impl Edit {
    /// An edit that does not suit the level changes nothing.
    pub fn apply(&self, level: &Level) -> Level {
        let mut level = level.clone();
        match self {
            Self::Title(title) => level.title.clone_from(title),
            Self::Note(note) => level.note.clone_from(note),
            Self::Moves(moves) => level.moves.clone_from(moves),
            Self::Board(board, moves) => {
                (level.board, level.moves) = (board.clone(), moves.clone())
            }
            Self::GoalFrom(Board::Cave(reached)) => {
                return Self::Cave(CaveEdit::Goal(Some(cave::Goal::Shape(outline(
                    reached.grid(),
                )))))
                .apply(&level);
            }
            Self::GoalFrom(Board::Gears(reached)) => {
                let poles = reached.wheels().map(|wheel| Some(wheel.pole(Wheel::TOP))).collect();
                return Self::Gears(GearsEdit::Goal(Some(gears::Goal::Top(poles)))).apply(&level);
            }
            Self::Script(script) => {
                let no_goal =
                    [Self::Cave(CaveEdit::Goal(None)), Self::Gears(GearsEdit::Goal(None))];
                return no_goal
                    .iter()
                    .fold(level, |level, edit| edit.apply(&level))
                    .with_moves(script.clone());
            }
            Self::Cave(edit) => {
                if let Board::Cave(cave) = &mut level.board {
                    *cave = edit.apply(cave).unwrap_or_else(|| cave.clone());
                }
            }
            Self::Gears(edit) => {
                if let Board::Gears(gears) = &mut level.board {
                    *gears = edit.apply(gears).unwrap_or_else(|| gears.clone());
                }
            }
        }
        level
    }
}

/// The same cells filled, all with mineral.
fn outline(grid: &Grid) -> Grid {
    let mut outline = Grid::empty(grid.width(), grid.height());
    grid.tiles().for_each(|(cell, _)| outline.set(cell, Some(Tile::Mineral)));
    outline
}

/// An empty cave to draw in, whose goal is to break the gems.
pub fn blank_cave() -> Board {
    let cave = Cave::new(Grid::empty(9, 6)).with_goal(Some(cave::Goal::Shatter));
    Board::Cave(cave.expect("`Shatter` fits any cave"))
}

/// Three wheels with one S each, whose goal is to show all three.
pub fn blank_gears() -> Board {
    let wheels = [2, 4, 6].map(|tooth| Wheel::default().flipped(tooth));
    let goal = gears::Goal::Top(vec![Some(gears::Pole::S); wheels.len()]);
    Board::Gears(
        Gears::new(&wheels)
            .and_then(|gears| gears.with_goal(Some(goal)))
            .expect("the goal has a pole per wheel"),
    )
}
