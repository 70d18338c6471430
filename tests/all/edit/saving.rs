//! What a save does to `moves`, and to undo.

use lodestone::{
    edit::{Document, Edit, Shortfall},
    level,
    sim::{Move, cave::Height},
};

use super::comments::ROWS;

fn throws(heights: &[usize]) -> Vec<Move> {
    heights.iter().map(|&height| Move::Cave(Height::new(height))).collect()
}

fn stalk(moves: &str) -> String {
    format!(r#"(format: 1, title: "A", puzzle: Cave(rows: ["*", "x"], goal: Shatter,{moves}))"#)
}

fn retitle(document: &mut Document, title: &str) {
    document.apply(&Edit::Title(title.into()));
    document.end_stroke();
}

#[test]
fn a_save_takes_no_undo_step() {
    for start in [&stalk(""), ROWS] {
        let mut document = Document::new(&level::read("a", start));
        retitle(&mut document, "B");
        document.fill_in_solution(&throws(&[2]));
        let saved = document.text().to_owned();
        document.undo();
        assert_eq!((document.text(), document.can_undo()), (start, false));
        document.redo();
        assert_eq!(document.text(), saved);
    }
}

#[test]
fn what_was_undone_before_a_save_can_be_redone_after_it() {
    let mut document = Document::new(&level::read("a", &stalk("")));
    retitle(&mut document, "B");
    document.undo();
    document.fill_in_solution(&throws(&[2]));
    assert_eq!((document.text(), document.can_undo()), (&*stalk(" moves: [2],"), false));
    document.redo();
    assert_eq!(document.level().unwrap().title, "B");
    document.undo();
    assert_eq!(document.text(), stalk(" moves: [2],"));
}

#[test]
fn the_authors_moves_are_replaced_only_on_request() {
    for (own, shortfall) in [
        (" moves: [1],", Some(Shortfall::DoNotWin)),
        (" moves: [1, 1],", Some(Shortfall::Longer(2))),
        (" moves: [2],", None),
    ] {
        let mut document = Document::new(&level::read("a", &stalk(own)));
        document.fill_in_solution(&throws(&[2]));
        assert_eq!((document.text(), document.shortfall(&throws(&[2]))), (&*stalk(own), shortfall));
        document.take_shortcut(&throws(&[2]));
        assert_eq!(document.text(), stalk(" moves: [2],"));
        document.undo();
        assert_eq!(document.text(), stalk(own));
    }
}

#[test]
fn the_solvers_own_solution_is_kept_up_to_date() {
    let mut document = Document::new(&level::read("a", &stalk("")));
    document.fill_in_solution(&throws(&[2]));
    document.set_text(&document.text().replace(r#""*", "x""#, r#""x", "*""#));
    assert_eq!(document.shortfall(&throws(&[1])), None);
    document.fill_in_solution(&throws(&[1]));
    assert_eq!(document.level().unwrap().moves, throws(&[1]));
}
