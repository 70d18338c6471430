//! The solver against plain breadth-first search.

use lodestone::{
    search::{Verdict, grade, solve},
    sim::{
        Board, Puzzle,
        cave::{Goal, Height},
        gears::{self, Pole, WheelNumber},
    },
};

use super::untimed;
use crate::{
    common::{self, cave},
    mirror,
};

pub fn assert_agrees(board: &Board) {
    let (verdict, graded) = (solve(board, &untimed()), grade(board, &untimed()));
    let Some(par) = mirror::par(board) else {
        return assert_eq!((verdict, graded), (Verdict::Unsolvable, Verdict::Unsolvable));
    };
    let grade = graded.solved().unwrap();
    for moves in [verdict.solved().unwrap(), grade.solution] {
        assert_eq!(moves.len(), par);
        assert!(par == 0 || board.is_solved_by(&moves));
    }
    assert_eq!(grade.solutions, mirror::solutions(board, par) as f64);
    let lists = (board.moves().len() as f64).powi(par as i32);
    assert!((grade.random_wins * lists / grade.solutions - 1.0).abs() < 1e-9);
}

#[test]
fn a_solution_may_need_a_miss() {
    let board = Board::Cave(cave("... #x*").with_goal(Some(Goal::Shatter)).unwrap());
    let grade = grade(&board, &untimed()).solved().unwrap();
    assert_eq!((grade.solution.len(), grade.solutions, grade.random_wins), (2, 2.0, 0.5));
}

#[test]
fn boards_wider_than_a_word_are_solved_alike() {
    for width in [63, 64, 65, 129] {
        let air = ".".repeat(width - 4);
        let cave = cave(&format!("x{air}*x# x{air}.x. #{air}.xx"));
        for goal in [Goal::Shatter, Goal::Deliver, Goal::Flatten(Height::new(2))] {
            assert_agrees(&Board::Cave(cave.clone().with_goal(Some(goal)).unwrap()));
        }
        let mut poles = vec![None; width];
        poles[width - 2..].fill(Some(Pole::S));
        let train = common::gears(&format!("{} NNSNSNNN NNNSNNNS", "NNNNNNNN ".repeat(width - 2)));
        let train = train.with_cranks([width - 1, width].map(WheelNumber::new)).unwrap();
        assert_agrees(&Board::Gears(train.with_goal(Some(gears::Goal::Top(poles))).unwrap()));
    }
}
