//! The field `attempt`: moves that someone made.

use lodestone::{
    edit::{Document, Edit},
    level::{self, Level, Severity},
};

use super::{assert_faults, assert_unreadable, clean};

const CAVE: &str = r#"Cave(rows: ["x*", "x.", "x."], goal: Deliver, moves: [3])"#;
const GEARS: &str = r#"Gears(wheels: ["NNSNNNNN"], goal: Top("S"))"#;
const MACHINE: &str = r#"Machine(rows: ["1", "x"], wheels: ["NNSNNNNN"])"#;

fn file(puzzle: &str, attempt: &str) -> String {
    format!("Level(format: 3, title: \"A\", attempt: {attempt}, puzzle: {puzzle})")
}

#[test]
fn an_attempt_is_written_as_its_puzzles_moves_are_and_survives_every_form() {
    let cases = [
        (CAVE, "[1, 2]", "1 2"),
        (GEARS, "[(1, Cw), (1, Ccw)]", "1cw 1ccw"),
        (MACHINE, "[2]", "2"),
    ];
    for (puzzle, written, typed) in cases {
        let text = file(puzzle, written);
        let level = clean(&text);
        assert_eq!(level.attempt, level::read_moves(&level.board, typed).unwrap());
        assert!(level::to_ron(&level).contains(&format!("\n    attempt: {written},\n")));
        assert_eq!(clean(level::to_ron(&level)), level);
        assert_eq!(clean(level::to_code(&level)), level);
        assert_eq!(ron::from_str::<Level>(&text).unwrap(), level);
        let json = serde_json::to_string(&level).unwrap();
        assert_eq!(serde_json::from_str::<Level>(&json).unwrap(), level);
    }
}

#[test]
fn an_attempt_leaves_the_solution_alone() {
    let level = clean(file(CAVE, "[1, 1]"));
    assert_eq!(level.solution().map(level::write_moves).as_deref(), Some("3"));
    assert!(!level::to_ron(&level.with_attempt(Vec::new())).contains("attempt"));
}

#[test]
fn a_move_that_cannot_be_made_is_a_warning_and_the_level_still_plays() {
    for (puzzle, attempt, words) in [
        (CAVE, "[1, ▶9, 8]", "height 9 is out of range…replay ends"),
        (CAVE, "[3, ▶1]", "the level is over…replay ends"),
        (GEARS, "[▶(2, Cw)]", "wheel 2 is out of range"),
    ] {
        let reading = assert_faults(&file(puzzle, attempt), &[(Severity::Warning, words)]);
        assert!(reading.level().is_some());
    }
}

#[test]
fn a_faulty_attempt_is_shown_how_its_own_puzzle_writes_moves() {
    assert_unreadable(&file(CAVE, "▶\"1 2\""), "a list…[3, 1, 2]");
    assert_unreadable(&file(GEARS, "[▶1]"), "(1, Cw)");
    assert_unreadable(&file(GEARS, "[(1, ▶Clockwise)]"), "unknown direction");
}

#[test]
fn an_edit_of_the_board_drops_the_attempt_and_an_edit_of_the_words_keeps_it() {
    let mut document = Document::new(&level::read("a", &file(CAVE, "[1, 2]")));
    document.apply(&Edit::Title("B".into()));
    assert!(document.text().contains("attempt: [1, 2]"));
    document.apply(&Edit::Board(clean(file(GEARS, "[]")).board, Vec::new()));
    assert!(clean(document.text()).attempt.is_empty());
}
