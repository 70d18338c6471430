//! The ways to make an input smaller.

use std::ops::Range;

use crate::{
    lab::assemble,
    level::Level,
    sim::{
        Board, Move,
        cave::{Cave, Cell, Height, Side},
        gears::{Gears, Pole, Turn, Wheel, WheelNumber},
    },
};

/// A kind of part, a run of which can be taken out of an input.
#[derive(Clone, Copy, Debug)]
pub enum Reduction {
    /// Moves, with all that follow them.
    LastMoves,
    /// Moves, with all before them. The input starts from the position that they leave.
    FirstMoves,
    Moves,
    Rows,
    Columns,
    Tiles,
    Wheels,
    /// S poles, which become N.
    Poles,
}

impl Reduction {
    pub const ALL: [Self; 8] = [
        Self::LastMoves,
        Self::FirstMoves,
        Self::Moves,
        Self::Rows,
        Self::Columns,
        Self::Tiles,
        Self::Wheels,
        Self::Poles,
    ];

    /// How many such parts `input` has.
    pub fn count(self, input: &Level) -> usize {
        match (self, &input.board) {
            (Self::LastMoves | Self::FirstMoves | Self::Moves, _) => input.moves.len(),
            (Self::Rows, Board::Cave(cave)) => cave.grid().height(),
            (Self::Columns, Board::Cave(cave)) => cave.grid().width(),
            (Self::Tiles, Board::Cave(cave)) => cave.grid().tiles().count(),
            (Self::Wheels, Board::Gears(train)) => train.wheel_count(),
            (Self::Poles, Board::Gears(train)) => south_teeth(train).count(),
            _ => 0,
        }
    }

    /// What `input` may become without the parts in `gone`. These need not keep the promises.
    pub fn make(self, input: &Level, gone: Range<usize>) -> Vec<Level> {
        let moves = input.moves.as_slice();
        let with_moves = |moves: &[Move]| input.clone().with_moves(moves.to_vec());
        let spares_some = gone.len() < self.count(input);
        match (self, &input.board) {
            (Self::LastMoves, _) => vec![with_moves(&moves[..gone.start])],
            (Self::FirstMoves, _) => {
                vec![starting_at(with_moves(&moves[..gone.end]).end(), &moves[gone.end..])]
            }
            (Self::Moves, _) => {
                vec![with_moves(&[&moves[..gone.start], &moves[gone.end..]].concat())]
            }
            (Self::Rows, Board::Cave(cave)) if spares_some => without_rows(cave, moves, &gone),
            (Self::Columns, Board::Cave(cave)) if spares_some => {
                vec![without_columns(cave, moves, &gone)]
            }
            (Self::Tiles, Board::Cave(cave)) => vec![without_tiles(cave, moves, gone)],
            (Self::Wheels, Board::Gears(train)) => without_wheels(train, moves, &gone),
            (Self::Poles, Board::Gears(train)) => Vec::from_iter(without_poles(train, moves, gone)),
            _ => Vec::new(),
        }
    }
}

fn starting_at(board: Board, moves: &[Move]) -> Level {
    match board {
        Board::Cave(cave) if cave.side() == Side::Right => {
            assemble::cave_input(assemble::mirrored(cave.grid()), moves.to_vec())
        }
        Board::Cave(cave) => assemble::cave_input(cave.grid().clone(), moves.to_vec()),
        Board::Gears(_) | Board::Machine(_) => {
            Level::new("Gears", board).with_moves(moves.to_vec())
        }
    }
}

fn without_rows(cave: &Cave, moves: &[Move], gone: &Range<usize>) -> Vec<Level> {
    let size = (cave.grid().width(), cave.grid().height() - gone.len());
    let place = |cell: Cell| Some(Cell::new(cell.x, closed_up(cell.y, gone)?));
    let grid = assemble::pruned(assemble::rearranged(cave.grid(), size, place));
    rerouted(moves, gone).map(|moves| assemble::cave_input(grid.clone(), moves)).collect()
}

fn without_columns(cave: &Cave, moves: &[Move], gone: &Range<usize>) -> Level {
    let size = (cave.grid().width() - gone.len(), cave.grid().height());
    let place = |cell: Cell| Some(Cell::new(closed_up(cell.x, gone)?, cell.y));
    assemble::cave_input(
        assemble::pruned(assemble::rearranged(cave.grid(), size, place)),
        moves.to_vec(),
    )
}

fn without_tiles(cave: &Cave, moves: &[Move], gone: Range<usize>) -> Level {
    let mut grid = cave.grid().clone();
    let tiles = cave.grid().tiles().skip(gone.start).take(gone.len());
    tiles.for_each(|(cell, _)| grid.set(cell, None));
    // What hangs on these tiles goes too, unless it is more than they are: a cut that large has had
    // its turn, and a loose cluster spares the program a run.
    let hanging: usize = grid.loose_clusters().iter().map(Vec::len).sum();
    let grid = if hanging < gone.len() { assemble::pruned(grid) } else { grid };
    assemble::cave_input(grid, moves.to_vec())
}

fn without_wheels(train: &Gears, moves: &[Move], gone: &Range<usize>) -> Vec<Level> {
    let mut wheels: Vec<_> = train.wheels().collect();
    wheels.drain(gone.clone());
    let input = |moves| assemble::gears_input(&wheels, train.answer_kind(), moves);
    rerouted(moves, gone).filter_map(input).collect()
}

fn without_poles(train: &Gears, moves: &[Move], gone: Range<usize>) -> Option<Level> {
    let mut wheels: Vec<_> = train.wheels().collect();
    for (index, tooth) in south_teeth(train).skip(gone.start).take(gone.len()) {
        wheels[index] = wheels[index].flipped(tooth);
    }
    assemble::gears_input(&wheels, train.answer_kind(), moves.to_vec())
}

/// Each tooth that is S, with the index of its wheel.
fn south_teeth(train: &Gears) -> impl Iterator<Item = (usize, usize)> {
    train.wheels().enumerate().flat_map(|(index, wheel)| {
        let teeth = (0..Wheel::TEETH).filter(move |&tooth| wheel.pole(tooth) == Pole::S);
        teeth.map(move |tooth| (index, tooth))
    })
}

/// What `moves` may become once the rows or wheels in `gone` are out. Those that were aimed there
/// are dropped, or else go to the row or wheel on one side of the gap.
fn rerouted(moves: &[Move], gone: &Range<usize>) -> impl Iterator<Item = Vec<Move>> {
    [None, Some(gone.start.saturating_sub(1)), Some(gone.start)].into_iter().map(|stand_in| {
        let index = |old| closed_up(old, gone).or(stand_in);
        let reroute = |mv: &Move| match *mv {
            Move::Cave(height) => Some(Move::Cave(Height::from_y(index(height.y())?))),
            Move::Gears(turn) => {
                let wheel = WheelNumber::from_index(index(turn.wheel.index())?);
                Some(Move::Gears(Turn { wheel, ..turn }))
            }
            Move::Machine(_) => None,
        };
        moves.iter().filter_map(reroute).collect()
    })
}

/// What `index` becomes once those in `gone` are out, unless it is one of them.
fn closed_up(index: usize, gone: &Range<usize>) -> Option<usize> {
    (!gone.contains(&index)).then(|| if index < gone.start { index } else { index - gone.len() })
}
