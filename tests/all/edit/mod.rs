//! Edits as plain operations on a level, and the text that records them.

mod clips;
mod comments;
mod machine;
mod saving;

use fastrand::Rng;
use lodestone::{
    edit::{
        Area, CaveEdit, Document, Edge, Edit, GearsEdit, Line, MachineEdit, Phrase, TileEdit,
        cells_between,
    },
    level::{self, Level},
    sim::{
        Board, Kind, Puzzle,
        cave::{self, Cell, Gravity, Height, Side, Tile},
        gears::{self, Direction, WheelNumber},
    },
};
use proptest::prelude::*;

use crate::common::{cave, grid, seeded};

const COMMENTED_CAVE: &str = r#"// <0>
Level(format: 1, title: "A", /* <1> */ puzzle: Cave(
  rows: [ // <2>
    ".x*", // <3>
    ".x.",
    "xx#", // <4>
  ],
  goal: Shape(["...", ".xx", "xxx"]), // <5>
  moves: [2 /* <6> */],
))
// <7>
"#;

const COMMENTED_GEARS: &str = r#"/* <0> */ Level(
	format: 1, // <1>
	title: "A",
	puzzle: Gears( // <2>
		wheels: ["00100000" /* <3> */, "00000001", /* <4> */ "NNNNSSSS"],
		// <5>
		cranks: [1, 3],
		goal: Top("?S?") // <6>
	),
) // <7>"#;

const COMMENTED_MACHINE: &str = r##"Level(format: 2, /* <0> */ title: "A", puzzle: Machine( // <1>
  rows: [
    "12*", // <2>
    "#..", // <3>
    "#3x",
  ], // <4>
  wheels: ["NNSNNNNN", /* <5> */ "NNNNNNNN", "01000000"],
  first: Left, // <6>
  goal: Top("??S"),
)) // <7>"##;

/// Any edit, now and then one that reaches outside the board or is for another puzzle.
pub fn random_edit(level: &Level, rng: &mut Rng) -> Edit {
    let (a, b) =
        (Cell::new(rng.usize(..6), rng.usize(..5)), Cell::new(rng.usize(..6), rng.usize(..5)));
    let (one, other) = (WheelNumber::new(rng.usize(1..5)), WheelNumber::new(rng.usize(..5)));
    let tile = [None, Some(Tile::Mineral), Some(Tile::Gem), Some(Tile::Iron)][rng.usize(..4)];
    let edge = [Edge::Left, Edge::Right, Edge::Top, Edge::Bottom][rng.usize(..4)];
    let played = level.clone().with_moves(rng.choice(level.board.moves()).into_iter().collect());
    let cave_goals =
        [cave::Goal::Shatter, cave::Goal::Deliver, cave::Goal::Flatten(Height::new(a.y))];
    let line = [Line::Row(a.y), Line::Column(a.x)][rng.usize(..2)];
    let clip = ["x*\n#.", "1x\nSSNNNNNN crank S"][rng.usize(..2)];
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

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_edits_survive_saving_and_loading_with_the_comments_round_the_puzzle_and_can_all_be_undone(
        start in prop::sample::select(vec![COMMENTED_CAVE, COMMENTED_GEARS, COMMENTED_MACHINE]),
        seed: u64,
    ) {
        let (mut document, mut rng) = (Document::new(&level::read("a", start)), Rng::with_seed(seed));
        for _ in 0..20 {
            let edit = random_edit(document.level().unwrap(), &mut rng);
            let expected = edit.apply(document.level().unwrap());
            document.apply(&edit);
            document.end_stroke();

            let loaded = level::read_bytes("a", &document.reading().encode(document.text()));
            let fits = expected.moves.iter().all(|&mv| expected.board.check(mv).is_ok());
            let same = loaded.draft().is_some_and(|loaded| *loaded == expected || !fits && loaded.board == expected.board);
            prop_assert!(same, "{:?}\n{}\n{}", edit, document.text(), loaded);
            for comment in (0..8).map(|number| format!("<{number}>")) {
                // One inside the puzzle goes when its thing does; `comments` follows those.
                let is_inside = start[start.find("puzzle:").unwrap()..start.rfind(')').unwrap()].contains(&comment);
                let count = document.text().matches(&comment).count();
                prop_assert!(count == 1 || count == 0 && is_inside, "{:?}\n{}", edit, document.text());
            }
        }
        let end = document.text().to_owned();
        (0..20).for_each(|_| document.undo());
        prop_assert_eq!(document.text(), start);
        (0..20).for_each(|_| document.redo());
        prop_assert_eq!(document.text(), end);
    }
}

#[test]
fn painting_a_cell_rewrites_only_that_character() {
    let mut document = Document::new(&level::read("a", COMMENTED_CAVE));
    document.apply(&Edit::Tiles(TileEdit::Paint(vec![Cell::new(0, 1)], Some(Tile::Iron))));
    assert_eq!(document.text(), COMMENTED_CAVE.replace("\".x.\"", "\"#x.\""));
}

#[test]
fn each_cave_tool_does_as_drawn() {
    let (corner, top) = (Cell::new(0, 0), Area::between(Cell::new(0, 2), Cell::new(1, 2)));
    for (edit, after) in [
        (TileEdit::Paint(cells_between(corner, Cell::new(2, 1)), Some(Tile::Iron)), "x*. x## ##."),
        (TileEdit::Fill(corner, None), ".*. ... ..."),
        (TileEdit::Fill(Cell::new(2, 2), Some(Tile::Iron)), "x*# x## x##"),
        (TileEdit::Shift(top, 1, -1), "... xx* x.."),
        (TileEdit::Mirror(top), "*x. x.. x.."),
        (TileEdit::Resize(Edge::Left, 1), ".x*. .x.. .x.."),
        (TileEdit::Resize(Edge::Right, -2), "x x x"),
        (TileEdit::Resize(Edge::Top, -1), "x.. x.."),
        (TileEdit::Resize(Edge::Bottom, 1), "x*. x.. x.. ..."),
        (TileEdit::Resize(Edge::Bottom, -3), "x*. x.. x.."),
    ] {
        let edited =
            Edit::Tiles(edit.clone()).apply(&Level::new("", Board::Cave(cave("x*. x.. x.."))));
        assert_eq!(edited.board.to_string(), grid(after).to_string(), "{edit:?}");
    }
}

#[test]
fn a_wheel_takes_its_crank_and_lamp_with_it() {
    let [first, second] = [1, 2].map(WheelNumber::new);
    let train = |parts: &str| {
        let reading =
            level::read("a", &format!("(format: 1, title: \"\", puzzle: Gears({parts}))"));
        reading.draft().unwrap().clone()
    };
    let before = train(r#"wheels: ["01000000", "00000011"], cranks: [1], goal: Top("?S")"#);
    for (edit, after) in [
        (
            GearsEdit::Swap(first, second),
            r#"wheels: ["00000011", "01000000"], cranks: [2], goal: Top("S?")"#,
        ),
        (GearsEdit::Remove(second), r#"wheels: ["01000000"], goal: Top("?")"#),
        (
            GearsEdit::Add(first),
            r#"wheels: ["01000000", "01000000", "00000011"], cranks: [1, 2], goal: Top("??S")"#,
        ),
        (
            GearsEdit::Rotate(second, Direction::Cw),
            r#"wheels: ["01000000", "10000001"], cranks: [1], goal: Top("?S")"#,
        ),
    ] {
        assert_eq!(Edit::Gears(edit).apply(&before), train(after));
    }
}

#[test]
fn a_stroke_is_one_step_and_undo_splits_no_character() {
    let mut document = Document::new(&level::read("a", "가é"));
    ["각é", "갂è"].iter().for_each(|text| document.set_text(text));
    document.undo();
    assert_eq!((document.text(), document.can_undo()), ("가é", false));
    document.redo();
    assert_eq!((document.text(), document.can_redo()), ("갂è", false));
}

#[test]
fn undo_forgets_its_oldest_steps_only_when_they_changed_a_great_deal() {
    let steps_kept = |text: fn(usize) -> String| {
        let mut document = Document::new(&level::read("a", &text(0)));
        for step in 1..=12 {
            document.set_text(&text(step));
            document.end_stroke();
        }
        std::iter::from_fn(|| document.can_undo().then(|| document.undo())).count()
    };
    assert_eq!(steps_kept(|step| format!("Level() // {}{step}", "?".repeat(4 << 20))), 12);
    assert_eq!(
        steps_kept(|step| format!("Level() // {}", ["?", "!"][step % 2].repeat(4_500_000))),
        7
    );
}
