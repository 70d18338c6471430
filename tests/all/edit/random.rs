//! Edits at random, for the property tests, the soak and the fuzzer.

use fastrand::Rng;
use lodestone::{
    edit::{
        Area, CaveEdit, Edge, Edit, GearsEdit, Line, MachineEdit, Phrase, TileEdit, cells_between,
    },
    level::Level,
    sim::{
        Board, Kind, Puzzle,
        cave::{self, Cell, Gravity, Grid, Height, Side, Tile},
        gears::{self, Direction, WheelNumber},
    },
};

/// Any edit, now and then one that reaches outside the board or is for another puzzle.
pub fn random_edit(level: &Level, rng: &mut Rng) -> Edit {
    let (a, b) =
        (Cell::new(rng.usize(..6), rng.usize(..5)), Cell::new(rng.usize(..6), rng.usize(..5)));
    let (one, other) = (WheelNumber::new(rng.usize(1..5)), WheelNumber::new(rng.usize(..5)));
    let tile =
        Tile::from_symbol(rng.choice("..xx**##+-".chars().collect::<Vec<_>>()).unwrap()).unwrap();
    let edge = [Edge::Left, Edge::Right, Edge::Top, Edge::Bottom][rng.usize(..4)];
    let played = level.clone().with_moves(rng.choice(level.board.moves()).into_iter().collect());
    let (flatten, solids) = (
        cave::Goal::Flatten(Height::new(a.y)),
        match &level.board {
            Board::Cave(cave) => cave.grid().clone(),
            Board::Machine(machine) => machine.solids().clone(),
            _ => Grid::empty(1, 1),
        },
    );
    let place = cave::Goal::place(&solids, [a, b]);
    let all = cave::Goal::All(vec![place.clone(), flatten.clone()]);
    let cave_goals = [cave::Goal::Shatter, cave::Goal::Deliver, flatten, place, all];
    let line = [Line::Row(a.y), Line::Column(a.x)][rng.usize(..2)];
    let clip = ["x*\n#.\nsocket 1 1", "1x\nSSNNNNNN crank S"][rng.usize(..2)];
    let words = || String::from(["", "말"][b.x % 2]);
    let phrase = [Phrase::Title, Phrase::Hint, Phrase::Caption(1)][rng.usize(..3)];
    let tile_edits = [
        TileEdit::Insert(line),
        TileEdit::Delete(line),
        TileEdit::Clear(Area::between(a, b)),
        TileEdit::Paste(clip.parse().unwrap(), a),
        TileEdit::Paint(cells_between(a, b), tile),
        TileEdit::Fill(a, tile),
        TileEdit::Shift(Area::between(a, b), rng.isize(-2..3), rng.isize(-2..3)),
        TileEdit::Mirror(Area::between(a, b)),
        TileEdit::Resize(edge, rng.isize(-2..3)),
        TileEdit::Settle,
        TileEdit::PaintSockets(cells_between(a, b), rng.bool()),
        TileEdit::First([Side::Left, Side::Right][rng.usize(..2)]),
        TileEdit::Goal(rng.choice(cave_goals)),
        TileEdit::PaintShape(cells_between(a, b), rng.bool()),
    ];
    let gears_edits = [
        GearsEdit::Add(one),
        GearsEdit::Paste(clip.parse().unwrap(), other),
        GearsEdit::Remove(one),
        GearsEdit::Swap(one, other),
        GearsEdit::Rotate(one, Direction::Cw),
        GearsEdit::Flip(one, rng.usize(..8)),
        GearsEdit::ToggleCrank(one),
        GearsEdit::CycleLamp(one),
        GearsEdit::Goal(Some(gears::Goal::All(vec![gears::Goal::South(a.x); 2]))),
        GearsEdit::Goal(Some(gears::Goal::South(a.x))),
    ];
    let machine_edits = [
        MachineEdit::Place(a),
        MachineEdit::Move(one, b),
        MachineEdit::Remove(other),
        MachineEdit::Remove(WheelNumber::new(1)),
        MachineEdit::Rotate(one, Direction::Ccw),
        MachineEdit::Flip(one, rng.usize(..8)),
        MachineEdit::CycleLamp(one),
    ];
    let general = [
        Edit::Title("동굴 \"1\"".into()),
        Edit::Note(["", "a // b\\"][rng.usize(..2)].into()),
        Edit::Hint(["", "Low."][rng.usize(..2)].into()),
        Edit::Author(words()),
        Edit::Caption(a.x % 2, words()),
        Edit::Translate("ko".into(), phrase, words()),
        Edit::Moves(played.moves.clone()),
        Edit::GoalFrom(played.end()),
        Edit::Script(played.moves),
        Edit::Cave(CaveEdit::Gravity([Gravity::Together, Gravity::OnePerThrow][rng.usize(..2)])),
        Edit::Board(rng.choice(Kind::ALL).unwrap().blank(), Vec::new()),
    ];
    let edit = match (rng.u8(..10), &level.board) {
        (..2, _) => rng.choice(general),
        (2, _) | (5.., Board::Gears(_)) => rng.choice(gears_edits).map(Edit::Gears),
        (3, _) | (7.., Board::Machine(_)) => rng.choice(machine_edits).map(Edit::Machine),
        _ => rng.choice(tile_edits).map(Edit::Tiles),
    };
    edit.unwrap()
}
