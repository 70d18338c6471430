//! What the solver tells a designer, held against plain enumeration.

use std::sync::{Arc, atomic::AtomicBool};

use lodestone::{
    level,
    search::{self, GaveUp, Verdict},
    sim::{Board, Kind, Move, Puzzle, Status},
};
use proptest::prelude::*;

use super::{large_cave, untimed};
use crate::common::{
    arbitrary::{self, Size},
    seeded,
};

pub fn board(puzzle: &str) -> Board {
    let reading = level::read("a", &format!("Level(format: 2, title: \"A\", puzzle: {puzzle})"));
    reading.level().unwrap_or_else(|| panic!("{reading}")).board.clone()
}

/// Every list of exactly so many moves that wins.
pub fn wins(board: &Board, left: usize) -> Vec<Vec<Move>> {
    if left == 0 || board.status() != Status::Open {
        return vec![Vec::new(); usize::from(left == 0 && board.status() == Status::Won)];
    }
    let after = |mv| {
        let mut next = board.clone();
        next.apply(mv).unwrap();
        wins(&next, left - 1).into_iter().map(move |rest| [vec![mv], rest].concat())
    };
    board.moves().into_iter().flat_map(after).collect()
}

pub fn any_board() -> impl Strategy<Value = Board> {
    prop::sample::select(Kind::ALL).prop_flat_map(|kind| arbitrary::board(kind, Size::Solvable))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_shortest_solutions_and_their_first_moves_are_all_that_win_at_par(board in any_board()) {
        let Some(par) = search::solve(&board, &untimed()).solved().map(|moves| moves.len()) else {
            prop_assert_eq!(search::shortest_solutions(&board, 9, &untimed()), Verdict::Unsolvable);
            return Ok(());
        };
        prop_assume!(par <= 4);
        let all = wins(&board, par);
        let listed = |most| search::shortest_solutions(&board, most, &untimed()).solved().unwrap();
        prop_assert_eq!(&listed(usize::MAX), &all);
        prop_assert_eq!(&listed(2)[..], &all[..all.len().min(2)]);
        let mut first: Vec<_> = all.iter().filter_map(|moves| moves.first().copied()).collect();
        first.dedup();
        prop_assert_eq!(search::first_moves(&board, &untimed()), Verdict::Solved(first));
    }
}

#[track_caller]
fn assert_idle(puzzle: &str, expected: &[&str]) {
    let idle = search::idle_pieces(&board(puzzle), &untimed()).solved().unwrap();
    assert_eq!(idle.iter().map(ToString::to_string).collect::<Vec<_>>(), expected);
}

#[test]
fn a_tile_is_idle_unless_it_shields_or_holds_something() {
    let cave = r###"Cave(rows: ["x*#", ".#.", ".#x"], goal: Shatter)"###;
    assert_idle(cave, &["the tile at column 3, height 1"]);
}

#[test]
fn a_wheel_is_idle_though_those_after_it_get_new_numbers() {
    let wheels = r#"["NNNNNNNN", "NNSNNNNN", "NNNNNNNS"]"#;
    assert_idle(
        &format!(r#"Gears(wheels: {wheels}, cranks: [2], goal: Top("??S"))"#),
        &["wheel 1"],
    );
}

#[test]
fn the_only_wheel_of_a_machine_can_be_idle() {
    assert_idle(r#"Machine(rows: ["*1"], wheels: ["NNNNNNNN"], goal: Shatter)"#, &["wheel 1"]);
}

#[test]
fn suggestions_are_every_sound_change_in_order_and_the_same_on_any_number_of_threads() {
    for (puzzle, changes) in [
        (r#"Cave(rows: [".*.", "xx."], goal: Shatter)"#, 10),
        (r#"Gears(wheels: ["NNSNNNNN", "NNNNNNSS"], goal: Top("SS"))"#, 16),
        (r#"Machine(rows: [".1*", ".#."], wheels: ["NNNNSNNN"], goal: Shatter)"#, 16),
    ] {
        let (board, mut shown) = (board(puzzle), Vec::new());
        let limits = untimed().with_threads(3);
        let found = search::suggest(&board, 99, &limits, |best| shown.push(best.to_vec()));
        assert_eq!((found.changes, found.undecided, found.gave_up), (changes, 0, None));
        assert!(shown.iter().map(Vec::len).eq(1..=found.best.len()));
        assert_eq!(shown.last(), Some(&found.best));
        for one in &found.best {
            let par = one.solution.len();
            assert!(one.board.is_solved_by(&one.solution) && wins(&one.board, par - 1).is_empty());
            assert_eq!(wins(&one.board, par).len() as f64, one.solutions, "{}", one.change);
        }
        assert!(found.best.is_sorted_by_key(|one| (-(one.solution.len() as i32), one.solutions)));
        let few = search::suggest(&board, 2, &untimed().with_threads(1), |_| {});
        assert_eq!(few.best, found.best[..2]);
    }
}

#[test]
fn no_suggestion_leaves_something_loose_or_wins_at_the_start() {
    let board = board(r#"Cave(rows: ["*", "x"], goal: Deliver)"#);
    assert_eq!(search::suggest(&board, 9, &untimed(), |_| {}).best, []);
}

#[test]
fn all_of_them_stop_when_cancelled() {
    let (board, why) = (large_cave(14), GaveUp::Cancelled);
    let limits = untimed().with_cancel(Arc::new(AtomicBool::new(true)));
    assert_eq!(search::shortest_solutions(&board, 1, &limits), Verdict::GaveUp(why));
    assert_eq!(search::first_moves(&board, &limits), Verdict::GaveUp(why));
    assert_eq!(search::idle_pieces(&board, &limits), Verdict::GaveUp(why));
    assert_eq!(search::ideas(&board, &limits), Verdict::GaveUp(why));
    assert_eq!(search::improve(&board, &Default::default(), 1, &limits, |_| {}).gave_up, Some(why));
    let found = search::suggest(&board, 1, &limits, |_| {});
    assert_eq!((found.undecided, found.gave_up), (found.changes, Some(why)));
}
