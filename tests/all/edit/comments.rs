//! A comment stays with its row, wheel or crank, and goes when that does.

use fastrand::Rng;
use lodestone::{
    edit::{Document, Edge, Edit, GearsEdit, Line, MachineEdit, TileEdit},
    level,
    sim::{Board, Kind, gears::WheelNumber},
};
use proptest::prelude::*;

use super::random_edit;
use crate::common::seeded;

pub const ROWS: &str = include_str!("comments-rows.ron");
const WHEELS: &str = include_str!("comments-wheels.ron");

fn edited(text: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut document = Document::new(&level::read("a", text));
    edits.into_iter().for_each(|edit| document.apply(&edit));
    document.text().into()
}

/// The lines of the list called `name`, set apart by bars.
fn list(text: &str, name: &str) -> String {
    let lines = text.lines().map(str::trim).skip_while(|line| !line.starts_with(name)).skip(1);
    lines.take_while(|line| !line.starts_with(']')).collect::<Vec<_>>().join("|")
}

#[test]
fn a_wheel_and_its_crank_take_their_comments_along() {
    let [first, second, third, fourth] = [1, 2, 3, 4].map(WheelNumber::new);
    let (a, b) = (r#"// the driver|"NNSNNSNN", // A driver"#, r#""NSNNNNNS", // B idler"#);
    let (c, d) = (r#"// far end|"SNNSNNSN", // C latch"#, r#""NNSSNNNN", // D lamp"#);
    for (edit, wheels, cranks) in [
        (GearsEdit::Swap(first, second), vec![b, a, c, d], "2, // crank on A|3, // crank on C"),
        (GearsEdit::Swap(first, third), vec![c, b, a, d], "1, // crank on C|3, // crank on A"),
        (GearsEdit::Remove(first), vec![b, c, d], "2, // crank on C"),
        (GearsEdit::ToggleCrank(fourth), vec![a, b, c, d], "1, // crank on A|3, // crank on C|4,"),
        (
            GearsEdit::Add(first),
            vec![a, r#""NNSNNSNN","#, b, c, d],
            "1, // crank on A|2,|4, // crank on C",
        ),
    ] {
        let text = edited(WHEELS, [Edit::Gears(edit)]);
        assert_eq!((list(&text, "wheels"), &*list(&text, "cranks")), (wheels.join("|"), cranks));
    }
}

#[test]
fn a_deleted_row_takes_its_comments_and_no_others() {
    let gap = "            // the gap\n            \".x.....x.\", // r3 gap\n";
    let deleted = edited(ROWS, [Edit::Tiles(TileEdit::Delete(Line::Row(2)))]);
    assert_eq!(deleted, ROWS.replace(gap, ""));
}

#[test]
fn an_edit_and_its_opposite_leave_the_text_as_it_was() {
    let [first, second, fourth] = [1, 2, 4].map(WheelNumber::new);
    let train = level::read("a", WHEELS).draft().unwrap().board.clone();
    let switch = |board| Edit::Board(board, Vec::new());
    let toggles = [second, fourth, second, fourth].map(GearsEdit::ToggleCrank);
    for ends in ["\n", "\r\n"] {
        let text = WHEELS.replace('\n', ends);
        for edits in [
            vec![switch(Kind::Cave.blank()), switch(Kind::Machine.blank()), switch(train.clone())],
            vec![Edit::Gears(GearsEdit::Swap(first, fourth)); 2],
            toggles.clone().map(Edit::Gears).into(),
        ] {
            assert_eq!(edited(&text, edits), text);
        }
    }
    assert!(!edited(WHEELS, [switch(Kind::Cave.blank())]).contains("//"));
}

#[test]
fn a_field_that_need_not_be_written_stays_for_its_comment() {
    let sandbox = edited(ROWS, [Edit::Script(Vec::new())]);
    assert!(sandbox.contains("goal: None, // why\n        moves: [], // intended"), "{sandbox}");
}

#[test]
fn words_and_choices_that_go_back_to_their_defaults_stay_for_their_comments() {
    let file = |note: &str, first: &str, captions: &str| {
        format!(
            "(format: 1, title: \"A\",\nnote: \"{note}\", // a\npuzzle: Cave(rows: [\"x\"],\n\
             first: {first}, // b\n),\ncaptions: {{{captions}}}, // c\n)"
        )
    };
    let bare = file("", "Left", "");
    let board = level::read("a", &bare).draft().unwrap().board.clone();
    let edits = [
        Edit::Note(String::new()),
        Edit::Board(board, Vec::new()),
        Edit::Caption(0, String::new()),
    ];
    assert_eq!(edited(&file("Low.", "Right", "0: \"a\""), edits), bare);
}

/// A list whose items each have a comment before and after, such as `>rows0` and `<rows0`.
fn commented(name: &str, items: &[&str], rng: &mut Rng) -> String {
    let mut text = format!("{name}: [");
    for (index, item) in items.iter().enumerate() {
        let (before, after) = (format!(">{name}{index}"), format!("<{name}{index}"));
        let comma = if index + 1 < items.len() || rng.bool() { "," } else { "" };
        text += &match rng.u8(..3) {
            0 => format!("\n  // {before}\n  {item}{comma} // {after}\n"),
            1 => format!("\n\t/* {before} */ {item}{comma} /* {after} */\n"),
            _ => format!(" /* {before} */ {item} /* {after} */{comma}"),
        };
    }
    text + "], "
}

/// The items of the list called `name` that come before `comment`, if that is in the text.
fn items_before(text: &str, name: &str, comment: &str) -> Option<Vec<String>> {
    let part = &text[..text.find(comment)?];
    let part = part.rsplit_once(&format!("{name}: [")).unwrap().1;
    assert!(!part.contains(']'), "{comment} has left its list\n{text}");
    let words = part.split(|c: char| c.is_whitespace() || c == ',');
    let is_item = |word: &&str| word.starts_with(|c: char| c == '"' || c.is_ascii_digit());
    Some(words.filter(is_item).map(String::from).collect())
}

/// Which row, top first, and which wheel of the start each now is, worked out without the editor.
struct Things {
    rows: Vec<Option<usize>>,
    wheels: Vec<Option<usize>>,
}

impl Things {
    fn follow(&mut self, edit: &Edit, before: &Board, after: &Board) {
        let Self { rows, wheels } = self;
        let height = rows.len();
        match *edit {
            Edit::Tiles(TileEdit::Insert(Line::Row(y))) => rows.insert(height - y, None),
            Edit::Tiles(TileEdit::Delete(Line::Row(y))) => _ = rows.remove(height - 1 - y),
            Edit::Tiles(TileEdit::Resize(Edge::Bottom, by)) => {
                rows.resize(height.strict_add_signed(by), None);
            }
            Edit::Tiles(TileEdit::Resize(Edge::Top, by)) => {
                rows.reverse();
                rows.resize(height.strict_add_signed(by), None);
                rows.reverse();
            }
            Edit::Gears(GearsEdit::Add(wheel) | GearsEdit::Paste(_, wheel)) => {
                wheels.insert(wheel.number(), None);
            }
            Edit::Gears(GearsEdit::Swap(one, other)) => wheels.swap(one.index(), other.index()),
            Edit::Gears(GearsEdit::Remove(wheel)) | Edit::Machine(MachineEdit::Remove(wheel)) => {
                wheels.remove(wheel.index());
            }
            _ => {}
        }
        if let (Edit::Tiles(_), Board::Machine(machine)) = (edit, before) {
            // With other teeth, a wheel that is still there makes another board.
            let is_kept = |index| {
                let flip = MachineEdit::Flip(WheelNumber::from_index(index), 0);
                let marked = Edit::Machine(flip).apply(&level::Level::new("", before.clone()));
                edit.apply(&marked).board != *after
            };
            let kept = (0..machine.wheels().len()).filter(|&index| is_kept(index));
            *wheels = kept.map(|index| wheels[index]).collect();
        }
        match after {
            Board::Machine(machine) => wheels.resize(machine.wheels().len(), None),
            Board::Cave(_) => wheels.clear(),
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn after_any_edits_each_comment_is_beside_its_own_row_wheel_or_crank(is_train: bool, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let teeth = commented("wheels", &["\"NNSNNNNN\"", "\"00100000\"", "\"SNNNNNNS\""], &mut rng);
        let puzzle = match is_train {
            true => format!("Gears({teeth}{})", commented("cranks", &["1", "2", "3"], &mut rng)),
            false => format!("Machine({}{teeth})", commented("rows", &["\"1x2\"", "\"x.3\"", "\"x.x\""], &mut rng)),
        };
        let mut document = Document::new(&level::read("a", &format!("(format: 2, title: \"\", puzzle: {puzzle})")));
        let three = vec![Some(0), Some(1), Some(2)];
        let mut things = Things { rows: if is_train { Vec::new() } else { three.clone() }, wheels: three };
        let mut cranked = [is_train; 3];
        for _ in 0..12 {
            let before = document.level().unwrap().clone();
            let edit = random_edit(&before, &mut rng);
            let expected = edit.apply(&before);
            if matches!(edit, Edit::Board(..)) || expected == before {
                continue;
            }
            things.follow(&edit, &before.board, &expected.board);
            document.apply(&edit);
            let text = document.text();
            prop_assert_eq!(document.level().map(|level| &level.board), Some(&expected.board), "{}", text);

            for (thing, cranked) in cranked.iter_mut().enumerate() {
                let place = |list: &[_]| list.iter().position(|&was| was == Some(thing));
                for (name, place) in [("rows", place(&things.rows)), ("wheels", place(&things.wheels))] {
                    let count = |side| Some(items_before(text, name, &format!("{side}{name}{thing}"))?.len());
                    prop_assert_eq!([count('>'), count('<')], [place, place.map(|at| at + 1)], "{:?}\n{}", edit, text);
                }
                let wheel = place(&things.wheels).map(WheelNumber::from_index);
                let crank = wheel.filter(|&wheel| matches!(&expected.board, Board::Gears(train) if train.has_crank(wheel)));
                *cranked &= crank.is_some();
                let number = items_before(text, "cranks", &format!("<cranks{thing}")).and_then(|mut items| items.pop());
                prop_assert_eq!(number, crank.filter(|_| *cranked).map(|wheel| wheel.to_string()), "{:?}\n{}", edit, text);
            }
        }
    }
}
