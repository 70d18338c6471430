//! Magnets, sockets and combined goals, under edit.

use lodestone::{
    edit::{self, Area, Document, Edge, Edit, GearsEdit, MachineEdit, Selection, TileEdit},
    level::{self, Level},
    sim::{
        Kind,
        machine::{Cell, Goal, Pole, Tile, WheelNumber},
        tiles, wheel,
    },
};

use crate::common::grid;

fn text(puzzle: &str) -> String {
    format!("(format: 3, title: \"\", puzzle: {puzzle})")
}

fn level(puzzle: &str) -> Level {
    let reading = level::read("a", &text(puzzle));
    reading.draft().unwrap_or_else(|| panic!("{reading}")).clone()
}

/// A machine of one wheel, whose goal is to show S and to fill `sockets`.
fn machine(rows: &str, teeth: &str, sockets: &str) -> Level {
    let [rows, sockets] = [rows, sockets].map(|picture| picture.split(' ').collect::<Vec<_>>());
    level(&format!(
        r#"Machine(rows: {rows:?}, wheels: ["{teeth}"], goal: All([Top("S"), Place({sockets:?})]))"#
    ))
}

fn area(left: usize, bottom: usize, right: usize, top: usize) -> Area {
    Area::between(Cell::new(left, bottom), Cell::new(right, top))
}

const TEETH: &str = "NNSNNNNN";

#[test]
fn each_tool_takes_magnets_and_sockets_along() {
    let (corner, south) = (vec![Cell::new(0, 1)], Some(Tile::Magnet(Pole::S)));
    for (edit, rows, teeth, sockets) in [
        (TileEdit::Paint(corner.clone(), south), "-.. 1+*", TEETH, "..* ..."),
        (TileEdit::PaintSockets(corner, true), "... 1+*", TEETH, "*.* ..."),
        (TileEdit::PaintSockets(vec![Cell::new(2, 1)], false), "... 1+*", TEETH, "... ..."),
        (TileEdit::Mirror(area(0, 0, 2, 1)), "... *+1", "NNNNNNSN", "*.. ..."),
        (TileEdit::Shift(area(2, 0, 2, 1), -1, 0), "... 1*.", TEETH, ".*. ..."),
        (TileEdit::Clear(area(1, 0, 2, 1)), "... 1..", TEETH, "... ..."),
        (TileEdit::Resize(Edge::Left, 1), ".... .1+*", TEETH, "...* ...."),
        (TileEdit::Resize(Edge::Top, 1), "... ... 1+*", TEETH, "... ..* ..."),
    ] {
        let edited = Edit::Tiles(edit.clone()).apply(&machine("... 1+*", TEETH, "..* ..."));
        assert_eq!(edited, machine(rows, teeth, sockets), "{edit:?}");
    }
}

#[test]
fn a_copy_holds_its_magnets_and_sockets() {
    let start = machine("..... 1+*..", TEETH, "..*.. .....");
    let clip = edit::copy(&start.board, Selection::Area(area(1, 0, 2, 1))).unwrap();
    assert_eq!(clip.to_string(), "..\n+*\nsocket 2 2");
    let paste = TileEdit::Paste(clip.to_string().parse().unwrap(), Cell::new(3, 1));
    assert_eq!(Edit::Tiles(paste).apply(&start), machine("..... 1+*+*", TEETH, "..*.* ....."));
    assert!("+*\nsocket 3 1".parse::<edit::Clip>().is_err());
}

#[test]
fn a_magnet_makes_a_cave_a_machine_for_as_long_as_it_is_there() {
    let cave = level::to_ron(&level(r#"Cave(rows: ["x*"], goal: Shatter)"#));
    let mut document = Document::new(&level::read("a", &cave));
    let paint = |tile| Edit::Tiles(TileEdit::Paint(vec![Cell::new(0, 0)], Some(tile)));
    document.apply(&paint(Tile::Magnet(Pole::N)));
    let reading = level::read("a", document.text());
    assert_eq!(reading.draft().unwrap().board.kind(), Kind::Machine);
    assert!(reading.to_string().contains("magnets but no wheels"), "{reading}");
    document.apply(&paint(Tile::Mineral));
    assert_eq!(document.text(), cave);
}

#[test]
fn every_part_of_an_all_follows_the_wheels() {
    let train = |wheels: usize, goal: &str| {
        level(&format!("Gears(wheels: {:?}, goal: All([{goal}]))", vec![TEETH; wheels]))
    };
    let (first, start) = (WheelNumber::new(1), train(3, r#"Top("SS?"), South(1), Top("??N")"#));
    let removed = Edit::Gears(GearsEdit::Remove(first)).apply(&start);
    assert_eq!(removed, train(2, r#"Top("S?"), South(1), Top("?N")"#));
    let lit = Edit::Gears(GearsEdit::CycleLamp(first)).apply(&train(2, "South(1), South(1)"));
    assert_eq!(lit, train(2, r#"South(1), South(1), Top("S?")"#));

    let with = |goal: &str| {
        level(&format!(r#"Machine(rows: ["1*"], wheels: ["{TEETH}"], goal: All([{goal}]))"#))
    };
    let lit = Edit::Machine(MachineEdit::CycleLamp(first)).apply(&with("South(1), Shatter"));
    assert_eq!(lit, with(r#"South(1), Shatter, Top("S")"#));
}

#[test]
fn a_part_is_added_to_a_file_in_its_layout() {
    let with = |parts: Vec<Goal>| Edit::Machine(MachineEdit::Goal(Some(Goal::All(parts))));
    let two = vec![Goal::Wheels(wheel::Goal::South(1)), Goal::Tiles(tiles::Goal::Shatter)];
    let three = [two.clone(), vec![Goal::Tiles(tiles::Goal::Place(grid("*.. ...")))]].concat();
    let start = with(two).apply(&machine("... 1+*", TEETH, "..* ..."));
    let mut document = Document::new(&level::read("a", &level::to_ron(&start)));
    document.apply(&with(three.clone()));
    assert_eq!(document.text(), level::to_ron(&with(three).apply(&start)));
}
