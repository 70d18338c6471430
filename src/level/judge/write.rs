//! A level as judge text.

use crate::{
    level::{Level, write_moves},
    sim::{
        Board, IllegalMove, Move, Puzzle,
        cave::{Cave, Gravity, Side, Tile},
        gears::Answer,
    },
};

/// Something that judge text cannot say, and without which the answer would change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Inexpressible {
    /// The cave has gems or iron.
    #[error("judge text has no gems or iron")]
    Tiles,
    /// The right side throws first.
    #[error("in judge text the first throw is always from the left")]
    FirstSide,
    /// The moves end differently when only one cluster falls per throw.
    #[error("these moves need `Together` gravity, and judge text drops one cluster per throw")]
    Gravity,
    /// A move does not fit the board.
    #[error("a move does not fit: {0}")]
    Move(IllegalMove),
    /// No judge problem is of this puzzle.
    #[error("a machine has no judge text")]
    Puzzle,
}

/// Judge text with the same answer as `level`. Its words, goal and cranks are left out.
pub fn to_judge(level: &Level) -> Result<String, Inexpressible> {
    level.moves.iter().try_for_each(|&mv| level.board.check(mv)).map_err(Inexpressible::Move)?;
    let count = level.moves.len();
    match &level.board {
        Board::Cave(cave) => {
            check_cave(level, cave)?;
            let (rows, columns) = (cave.grid().height(), cave.grid().width());
            Ok(format!("{rows} {columns}\n{cave}\n{count}\n{}\n", write_moves(&level.moves)))
        }
        Board::Gears(gears) => {
            let header = match gears.answer_kind() {
                Answer::Count => format!("{}\n", gears.wheel_count()),
                Answer::Score => String::new(),
            };
            let turns = level.moves.iter().filter_map(|mv| match mv {
                Move::Gears(turn) => Some(format!("{} {}\n", turn.wheel, turn.direction.sign())),
                Move::Cave(_) | Move::Machine(_) => None,
            });
            Ok(format!("{header}{gears}\n{count}\n{}", turns.collect::<String>()))
        }
        Board::Machine(_) => Err(Inexpressible::Puzzle),
    }
}

/// What judge text leaves out of `board`, though the answer stays the same.
pub fn left_out(board: &Board) -> impl Iterator<Item = &'static str> {
    let lacks_cranks =
        matches!(board, Board::Gears(gears) if gears.cranks().count() < gears.wheel_count());
    let goal = (!board.is_sandbox()).then_some("judge text has no goal, so it is left out");
    let cranks = "in judge text every wheel has a crank, so `cranks` is left out";
    goal.into_iter().chain(lacks_cranks.then_some(cranks))
}

fn check_cave(level: &Level, cave: &Cave) -> Result<(), Inexpressible> {
    let as_judged = Board::Cave(cave.clone().with_gravity(Gravity::OnePerThrow));
    if cave.grid().tiles().any(|(_, tile)| tile != Tile::Mineral) {
        Err(Inexpressible::Tiles)
    } else if cave.side() == Side::Right {
        Err(Inexpressible::FirstSide)
    } else if Level::new("", as_judged).with_moves(level.moves.clone()).end().answer()
        != level.end().answer()
    {
        Err(Inexpressible::Gravity)
    } else {
        Ok(())
    }
}
