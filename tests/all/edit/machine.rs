//! Wheels among tiles, under edit.

use lodestone::{
    edit::{Area, Document, Edge, Edit, MachineEdit, TileEdit},
    level::{self, Level},
    sim::{
        Board,
        machine::{Cell, Direction, Tile, WheelNumber},
    },
};

use crate::common::machine;

const CAVE: &str = r#"Level(
    format: 1,
    title: "A",
    puzzle: Cave(
        rows: [
            "x*", // the prize
            "x.",
        ],
        first: Right,
        goal: Deliver,
        moves: [1],
    ),
)"#;

#[test]
fn a_wheel_makes_a_cave_a_machine_and_taking_it_out_makes_the_same_cave_again() {
    let mut document = Document::new(&level::read("a", CAVE));
    document.apply(&Edit::Machine(MachineEdit::Place(Cell::new(1, 0))));
    let wheels = "        wheels: [\n            \"NNSNNNNN\",\n        ],\n        first";
    let expected = CAVE.replace("Cave", "Machine");
    assert_eq!(
        document.text(),
        expected.replace("\"x.\"", "\"x1\"").replace("        first", wheels)
    );

    document.apply(&Edit::Machine(MachineEdit::Remove(WheelNumber::new(1))));
    assert_eq!(document.text(), CAVE);
}

#[test]
fn each_tool_takes_the_wheels_along_as_drawn() {
    let ([first, second], corner) = ([1, 2].map(WheelNumber::new), Cell::new(0, 0));
    let top = Area::between(Cell::new(0, 2), Cell::new(2, 2));
    let (both, wheels, tiles) = ("01000000 00000001", Edit::Machine, Edit::Tiles);
    for (edit, rows, teeth) in [
        (wheels(MachineEdit::Place(corner)), "1x. #.. 3.2", "01000000 00000001 00100000"),
        (wheels(MachineEdit::Place(Cell::new(2, 0))), "1x. #.. #.2", both),
        (wheels(MachineEdit::Move(first, Cell::new(1, 2))), ".1. #.. #.2", both),
        (wheels(MachineEdit::Move(first, Cell::new(2, 0))), "2x. #.. #.1", both),
        (wheels(MachineEdit::Remove(first)), ".x. #.. #.1", "00000001"),
        (wheels(MachineEdit::Rotate(second, Direction::Cw)), "1x. #.. #.2", "01000000 10000000"),
        (wheels(MachineEdit::Flip(first, 0)), "1x. #.. #.2", "11000000 00000001"),
        (tiles(TileEdit::Paint(vec![Cell::new(0, 2)], None)), ".x. #.. #.1", "00000001"),
        (tiles(TileEdit::Fill(corner, Some(Tile::Gem))), "1x. *.. *.2", both),
        (tiles(TileEdit::Fill(Cell::new(1, 0), Some(Tile::Gem))), "1x* #** #*2", both),
        (tiles(TileEdit::Shift(top, 1, -2)), "... #.. #1x", "01000000"),
        (tiles(TileEdit::Mirror(top)), ".x1 #.. #.2", "00000001 00000001"),
        (tiles(TileEdit::Resize(Edge::Left, 1)), ".1x. .#.. .#.2", both),
        (tiles(TileEdit::Resize(Edge::Bottom, -1)), "1x. #..", "01000000"),
        (tiles(TileEdit::Resize(Edge::Right, 98)), "1x. #.. #.2", both),
    ] {
        let edited = edit.apply(&Level::new("", Board::Machine(machine("1x. #.. #.2", both))));
        assert_eq!(edited.board, Board::Machine(machine(rows, teeth)), "{edit:?}");
    }
}

#[test]
fn a_lamp_stays_on_its_wheel_when_an_earlier_one_goes() {
    let start = Level::new("", Board::Machine(machine("12", "NNNNNNNN NSNNNNNN")));
    let lit = Edit::Machine(MachineEdit::CycleLamp(WheelNumber::new(2))).apply(&start);
    assert!(level::to_ron(&lit).contains("Top(\"?S\")"));
    let alone = Edit::Machine(MachineEdit::Remove(WheelNumber::new(1))).apply(&lit);
    assert!(level::to_ron(&alone).contains("Top(\"S\")"));
}
