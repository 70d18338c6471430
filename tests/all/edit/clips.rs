//! Copying, cutting and pasting, and rows and columns that come and go.

use lodestone::{
    edit::{self, Area, Clip, Edit, GearsEdit, Line, Phrase, Selection, TileEdit},
    level::{self, Level},
    sim::{Misfit, cave::Cell, gears::WheelNumber},
};

fn level(puzzle: &str) -> Level {
    let reading = level::read("a", &format!("(format: 2, title: \"\", puzzle: {puzzle})"));
    reading.draft().unwrap_or_else(|| panic!("{reading}")).clone()
}

fn area(left: usize, bottom: usize, right: usize, top: usize) -> Area {
    Area::between(Cell::new(left, bottom), Cell::new(right, top))
}

fn paste(text: &str, x: usize, y: usize) -> Edit {
    Edit::Tiles(TileEdit::Paste(text.parse().unwrap(), Cell::new(x, y)))
}

const CAVE: &str = r#"Cave(rows: ["x*.", "x..", "xx#"])"#;
const MACHINE: &str =
    r#"Machine(rows: ["1x2", "x.x"], wheels: ["SNNNNNNN", "NSNNNNNN"], goal: Top("?S"))"#;
const TRAIN: &str = r#"Gears(wheels: ["SNNNNNNN", "NSNNNNNN"], cranks: [2], goal: Top("?S"))"#;

#[test]
fn a_copy_is_plain_rows_and_reads_back_the_same() {
    let second = Selection::Wheel(WheelNumber::new(2));
    for (puzzle, selection, text) in [
        (CAVE, Selection::Area(area(1, 1, 9, 9)), "*.\n.."),
        (MACHINE, Selection::Area(area(1, 0, 2, 1)), "x1\n.x\nNSNNNNNN S"),
        (MACHINE, second, "1\nNSNNNNNN S"),
        (TRAIN, second, "1\nNSNNNNNN crank S"),
    ] {
        let clip = edit::copy(&level(puzzle).board, selection).unwrap();
        assert_eq!(clip.to_string(), text);
        assert_eq!(text.parse(), Ok(clip));
    }
    assert_eq!(edit::copy(&level(CAVE).board, Selection::Area(area(3, 0, 4, 1))), None);
}

#[test]
fn rows_from_a_level_file_paste_and_other_text_says_why_not() {
    assert_eq!("  \"x*\", // gem\r\n  \"x.\",\r\n".parse::<Clip>(), "x*\nx.".parse());
    for (text, why) in [
        (" \n", Misfit::Empty),
        ("xx\nx", Misfit::Ragged),
        ("x?", Misfit::Character('?')),
        ("x1", Misfit::WheelPlace(WheelNumber::new(1))),
        (&"x".repeat(1001), Misfit::TooLarge),
    ] {
        assert_eq!(text.parse::<Clip>(), Err(why));
    }
}

#[test]
fn pasting_and_cutting_do_as_drawn() {
    let after = |wheel, text: &str| {
        Edit::Gears(GearsEdit::Paste(text.parse().unwrap(), WheelNumber::new(wheel)))
    };
    for (before, edit, expected) in [
        (CAVE, paste(".#\n**", 0, 2), r#"Cave(rows: [".#.", "**.", "xx#"])"#),
        (CAVE, paste("*#\n##", 2, 0), r#"Cave(rows: ["x*.", "x..", "xx*"])"#),
        (
            CAVE,
            Edit::Tiles(TileEdit::Clear(area(0, 1, 0, 7))),
            r#"Cave(rows: [".*.", "...", "xx#"])"#,
        ),
        (
            CAVE,
            paste("SSNNNNNN", 2, 1),
            r#"Machine(rows: ["x*.", "x.1", "xx#"], wheels: ["SSNNNNNN"])"#,
        ),
        (
            MACHINE,
            paste(".1\nSSNNNNNN N", 0, 1),
            r#"Machine(rows: [".21", "x.x"], wheels: ["NSNNNNNN", "SSNNNNNN"], goal: Top("SN"))"#,
        ),
        (MACHINE, Edit::Tiles(TileEdit::Clear(area(0, 1, 2, 1))), r#"Cave(rows: ["...", "x.x"])"#),
        (
            TRAIN,
            after(0, "1\nSSNNNNNN crank N"),
            r#"Gears(wheels: ["SSNNNNNN", "SNNNNNNN", "NSNNNNNN"], cranks: [1, 3], goal: Top("N?S"))"#,
        ),
        (TRAIN, after(3, "SSNNNNNN"), TRAIN),
        (TRAIN, paste("x", 0, 0), TRAIN),
    ] {
        assert_eq!(edit.apply(&level(before)), level(expected), "{edit:?}");
    }
}

#[test]
fn the_goal_and_the_wheels_follow_a_row_or_column_that_comes_or_goes() {
    let low = r#"Cave(rows: ["*", "x", "x"], goal: Flatten(2))"#;
    let shape = r#"Cave(rows: ["x*", "x."], goal: Shape(["x.", ".x"]))"#;
    for (before, edit, expected) in [
        (
            low,
            TileEdit::Insert(Line::Row(1)),
            r#"Cave(rows: ["*", "x", ".", "x"], goal: Flatten(3))"#,
        ),
        (
            low,
            TileEdit::Insert(Line::Row(2)),
            r#"Cave(rows: ["*", ".", "x", "x"], goal: Flatten(2))"#,
        ),
        (low, TileEdit::Delete(Line::Row(1)), r#"Cave(rows: ["*", "x"], goal: Flatten(1))"#),
        (low, TileEdit::Delete(Line::Row(2)), r#"Cave(rows: ["x", "x"], goal: Flatten(2))"#),
        (low, TileEdit::Delete(Line::Row(3)), low),
        (low, TileEdit::Insert(Line::Row(4)), low),
        (low, TileEdit::Delete(Line::Column(0)), low),
        (
            shape,
            TileEdit::Insert(Line::Column(1)),
            r#"Cave(rows: ["x.*", "x.."], goal: Shape(["x..", "..x"]))"#,
        ),
        (shape, TileEdit::Delete(Line::Row(0)), r#"Cave(rows: ["x*"], goal: Shape(["x."]))"#),
        (
            MACHINE,
            TileEdit::Delete(Line::Column(0)),
            r#"Machine(rows: ["x1", ".x"], wheels: ["NSNNNNNN"], goal: Top("S"))"#,
        ),
    ] {
        assert_eq!(Edit::Tiles(edit.clone()).apply(&level(before)), level(expected), "{edit:?}");
    }
}

#[test]
fn a_caption_or_a_translation_that_is_emptied_is_gone() {
    let edits = |text: &str| {
        let korean = |phrase| Edit::Translate("ko".into(), phrase, text.into());
        [Phrase::Title, Phrase::Note, Phrase::Hint, Phrase::Caption(1)]
            .map(korean)
            .into_iter()
            .chain([Edit::Author(text.into()), Edit::Caption(0, text.into())])
            .collect::<Vec<_>>()
    };
    let worded = edits("말").iter().fold(level(CAVE), |level, edit| edit.apply(&level));
    assert_eq!([worded.title_in("ko"), worded.note_in("ko"), worded.hint_in("ko")], ["말"; 3]);
    assert_eq!([worded.caption_in("ko", 1), worded.caption_in("en", 0)], [Some("말"); 2]);
    assert_eq!(worded.author, "말");
    assert_eq!(edits("").iter().fold(worded, |level, edit| edit.apply(&level)), level(CAVE));
}
