//! Edits as plain operations on a level, and the text that records them.

mod clips;
mod comments;
mod machine;
mod magnets;
mod random;
mod saving;

use fastrand::Rng;
use lodestone::{
    edit::{Area, Document, Edge, Edit, GearsEdit, TileEdit, cells_between},
    level::{self, Level},
    sim::{
        Board, Puzzle,
        cave::{Cell, Tile},
        gears::{Direction, WheelNumber},
    },
};
use proptest::prelude::*;
pub use random::random_edit;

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
    // A zero byte stops the reader at once, and undo does not care what the text means.
    assert_eq!(steps_kept(|step| format!("\0{}{step}", "?".repeat(4 << 20))), 12);
    assert_eq!(steps_kept(|step| format!("\0{}", ["?", "!"][step % 2].repeat(4_500_000))), 7);
}
