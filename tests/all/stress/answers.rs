//! Marking an answer that was pasted in.

use lodestone::{
    lab::{AnswerError, Comparison, Mistake, compare},
    sim::cave::Cell,
};

use super::support::{cave, read};

const RIGHT: Comparison = Comparison { right: true, cells: Vec::new(), suspects: Vec::new() };

#[test]
fn the_way_in_which_an_answer_was_pasted_makes_no_difference() {
    let level = cave("xx x. x.", "1");
    for answer in ["..\nxx\nx.", "\u{feff}\r\n  .. \r\n\r\n\tXx\r\n  X.\r\n\r\n"] {
        assert_eq!(compare(&level, answer), Ok(RIGHT));
    }
}

#[test]
fn a_wrong_cave_has_its_cells_marked_and_its_suspects_named() {
    let level = cave("xx x. x.", "1");
    let cells = vec![Cell::new(1, 1), Cell::new(1, 0)];
    let suspects = vec![Mistake::FallsAgain, Mistake::HeightsFromTop];
    let wrong = Comparison { right: false, cells, suspects };
    assert_eq!(compare(&level, "..\nx.\nxx"), Ok(wrong));
    assert_eq!(compare(&level, "xx\nxx\nxx").unwrap().suspects, []);
}

#[test]
fn what_is_no_picture_of_the_cave_is_refused_with_the_size_expected() {
    let level = cave("xx x. x.", "1");
    for answer in ["", "..\nxx", "...\nxxx\nx..", "..\nx\nx.", "..\noo\no."] {
        assert_eq!(compare(&level, answer), Err(AnswerError::Size { rows: 3, columns: 2 }));
    }
}

#[test]
fn gears_take_one_number() {
    let level = read("1\n00000001\n1\n1 1");
    let wrong = Comparison { right: false, suspects: vec![Mistake::ReversedClockwise], ..RIGHT };
    assert_eq!(compare(&level, " 1\r\n"), Ok(RIGHT));
    assert_eq!(compare(&level, "0"), Ok(wrong));
    for answer in ["", "one", "1 1"] {
        assert_eq!(compare(&level, answer), Err(AnswerError::NotANumber));
    }
}
