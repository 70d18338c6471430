//! Playing a level as a wrong program would.

use super::{Parting, Worked, cave, gears};
use crate::{
    level::Level,
    sim::{Board, Move, Puzzle, gears::Wheel},
};

/// One wrong program.
#[derive(Clone, Copy, Debug)]
pub enum Model {
    Cave(cave::Flaw),
    Gears(gears::Flaw),
}

/// What a wrong program carries from one move to the next.
#[derive(Default)]
struct Memory {
    cluster_count: Option<usize>,
    directions: Vec<i32>,
}

impl Model {
    /// The position after each legal move.
    pub fn boards(self, level: &Level) -> impl Iterator<Item = Board> {
        let mut memory = Memory::default();
        legal_moves(level).scan(level.board.clone(), move |board, mv| {
            *board = self.play(board, [mv], &mut memory);
            Some(board.clone())
        })
    }

    pub fn parting(self, level: &Level) -> Option<Parting> {
        let (mut right, mut seen, mut memory) =
            (level.board.clone(), level.board.clone(), Memory::default());
        for (made, mv) in legal_moves(level).enumerate() {
            let (before, kept) = (right.clone(), memory.directions.clone());
            let wrong = self.play(&seen, [mv], &mut memory);
            right.apply(mv).ok()?;
            if !look_alike(&right, &wrong) {
                return Some(Parting { made, before, wrong, worked: self.work(&seen, mv, kept)? });
            }
            seen = wrong;
        }
        None
    }

    fn work(self, board: &Board, mv: Move, mut kept: Vec<i32>) -> Option<Worked> {
        match (self, board, mv) {
            (Self::Cave(flaw), Board::Cave(cave), Move::Cave(height)) => {
                let (height, hit) = flaw.aim(cave, height);
                Some(Worked::Throw { side: cave.side(), height, hit, wrong_in: flaw.part() })
            }
            (Self::Gears(flaw), Board::Gears(train), Move::Gears(turn)) => {
                let mut worked = gears::WorkedTurn::default();
                flaw.turn(&mut Vec::from_iter(train.wheels()), turn, &mut kept, Some(&mut worked));
                Some(Worked::Turn(worked))
            }
            _ => None,
        }
    }

    /// What the program prints.
    pub fn answer(self, level: &Level) -> String {
        self.play(&level.board, legal_moves(level), &mut Memory::default()).answer()
    }

    /// Whether the program moves a tile to below the floor.
    pub fn leaves_the_cave(self, level: &Level) -> bool {
        let Self::Cave(cave::Flaw::FirstLedge(ledge, cave::Floor::Missed)) = self else {
            return false;
        };
        let careful = Self::Cave(cave::Flaw::FirstLedge(ledge, cave::Floor::Heeded));
        self.answer(level) != careful.answer(level)
    }

    fn play(
        self,
        start: &Board,
        moves: impl IntoIterator<Item = Move>,
        memory: &mut Memory,
    ) -> Board {
        let moves = moves.into_iter();
        match (self, start) {
            (Self::Cave(flaw), Board::Cave(cave)) => {
                Board::Cave(moves.fold(cave.clone(), |cave, mv| match mv {
                    Move::Cave(height) => flaw.throw(cave, height, &mut memory.cluster_count),
                    Move::Gears(_) | Move::Machine(_) => cave,
                }))
            }
            (Self::Gears(flaw), Board::Gears(train)) => {
                let mut wheels: Vec<Wheel> = train.wheels().collect();
                for mv in moves {
                    if let Move::Gears(turn) = mv {
                        flaw.turn(&mut wheels, turn, &mut memory.directions, None);
                    }
                }
                Board::Gears(gears::with_wheels(train, &wheels))
            }
            _ => Level::new("", start.clone()).with_moves(moves.collect()).end(),
        }
    }
}

/// Whose turn it is cannot be seen on a board.
fn look_alike(one: &Board, other: &Board) -> bool {
    match (one, other) {
        (Board::Cave(one), Board::Cave(other)) => one.grid() == other.grid(),
        (Board::Gears(one), Board::Gears(other)) => one.wheels().eq(other.wheels()),
        _ => true,
    }
}

fn legal_moves(level: &Level) -> impl Iterator<Item = Move> {
    level.moves.iter().copied().take_while(|&mv| level.board.check(mv).is_ok())
}
