//! Idle moves, ideas, and changes that answer a brief.

use lodestone::{
    level,
    search::{self, Aim, Brief, Demand, Idea, Suggestion},
    sim::{Board, Feat, Piece, Puzzle, tiles::Cell, wheel::WheelNumber},
};
use proptest::prelude::*;

use super::{
    design::{any_board, board, wins},
    untimed,
};
use crate::common::seeded;

/// Wheel 1 lifts the gem into its socket, while the left miner has nothing to do.
const HOIST: &str = r####"Machine(rows: [".....", "..2..", ".+1#.", ".+.#.", "*+.#."], wheels: ["SSSSSSSS", "NNNNNNNN"],
    first: Right, goal: Place([".....", ".....", "*....", ".....", "....."]))"####;
const SHELF: &str = r#"Cave(rows: ["....", "x*x.", "xx.x"], goal: Deliver)"#;

fn idle(puzzle: &str, win: &str) -> Vec<usize> {
    let board = board(puzzle);
    search::idle_moves(&board, &level::read_moves(&board, win).unwrap())
}

fn ideas(puzzle: &str) -> Vec<Idea> {
    search::ideas(&board(puzzle), &untimed()).solved().unwrap().each
}

#[test]
fn a_move_is_idle_if_the_win_could_do_without_it() {
    let shielded = r####"Cave(rows: ["x#..", "##*x"], goal: Shatter)"####;
    assert_eq!(idle(shielded, "1 1 2 1"), [0, 2]);
    assert_eq!(idle(shielded, "1 1 2"), [0; 0]);
    let train = r#"Gears(wheels: ["NNNNNNNS", "SNNNNNNN"], goal: Top("SS"))"#;
    assert_eq!(idle(train, "2cw 2ccw 1cw"), [0, 1]);
}

#[test]
fn solutions_that_differ_in_idle_throws_or_in_order_are_one_idea() {
    for (puzzle, solutions, count) in [
        (r####"Cave(rows: ["x#..", "##*x"], goal: Shatter)"####, 4.0, 1),
        (r#"Cave(rows: ["*#*", "*#*"], goal: Shatter)"#, 4.0, 1),
        (r#"Gears(wheels: ["NNNNNNNS", "NNNNNNNS"], goal: South(1))"#, 2.0, 2),
        (r#"Gears(wheels: ["NNNNNNNS", "NSNNNNNN"], goal: Top("SS"))"#, 2.0, 1),
        (r#"Cave(rows: ["x*", "x."], goal: Deliver)"#, 2.0, 1),
        (r####"Cave(rows: ["xxx", "#.*", "x.."], goal: Deliver)"####, 2.0, 2),
    ] {
        let grade = search::grade(&board(puzzle), &untimed()).solved().unwrap();
        assert_eq!((grade.solutions, ideas(puzzle).len()), (solutions, count), "{puzzle}");
    }
}

#[test]
fn an_idea_knows_its_feats() {
    let found = ideas(HOIST);
    assert!(
        found.iter().all(|idea| idea.feats == [Feat::Pull, Feat::Lift] && idea.idle == [1]),
        "{found:?}"
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_shortest_solution_has_just_one_of_the_ideas(board in any_board()) {
        let Some(found) = search::ideas(&board, &untimed()).solved() else { return Ok(()) };
        let par = found.each[0].moves.len();
        prop_assume!((1..=4).contains(&par));
        prop_assert!(found.is_whole && found.each.iter().all(|idea| board.is_solved_by(&idea.moves)));
        for win in wins(&board, par) {
            let own = Idea::of(&board, &win);
            prop_assert_eq!(found.each.iter().filter(|idea| idea.is_like(&own)).count(), 1, "{:?}", own);
        }
    }
}

fn suggested(board: &Board, brief: &Brief) -> Vec<Suggestion> {
    search::suggest_for(board, brief, 999, &untimed(), |_| {}).best
}

fn demanding(demand: Demand) -> Brief {
    let mut brief = Brief::default();
    brief.demands.push(demand);
    brief
}

#[test]
fn each_aim_has_its_own_order() {
    let board = board(SHELF);
    let (all, par) = (
        suggested(&board, &Brief::default()),
        search::solve(&board, &untimed()).solved().unwrap().len(),
    );
    let tighter = suggested(&board, &Brief::new(Aim::Tighter));
    assert!(tighter.is_sorted_by_key(|it| it.solutions) && tighter.len() < all.len());
    assert_eq!(tighter.len(), all.iter().filter(|it| it.solution.len() >= par).count());

    let easier = suggested(&board, &Brief::new(Aim::Easier));
    let chance =
        |it: &Suggestion| search::grade(&it.board, &untimed()).solved().unwrap().random_wins;
    assert!(easier.len() == all.len() && easier.is_sorted_by_key(|it| -chance(it)));
}

#[test]
fn nothing_locked_is_changed() {
    let mut brief = Brief::default();
    brief.locked = vec![Piece::Wheel(WheelNumber::new(1)), Piece::Tile(Cell::new(3, 3))];
    let is_locked = |it: &Suggestion| brief.locked.contains(&it.change.piece());
    let (mut all, board) = (suggested(&board(HOIST), &Brief::default()), board(HOIST));
    assert!(all.iter().any(is_locked));
    all.retain(|it| !is_locked(it));
    assert!(
        suggested(&board, &brief).iter().map(|it| it.change).eq(all.iter().map(|it| it.change))
    );
}

#[test]
fn a_demand_keeps_just_the_changes_that_meet_it() {
    let (shelf, hoist) =
        (
            board(&SHELF.replace("xx.x", "xxxx")),
            board(&HOIST.replace(
                "Place([\".....\", \".....\", \"*....\", \".....\", \".....\"])",
                "Shatter",
            )),
        );
    let own = search::solve(&shelf, &untimed()).solved().unwrap();
    let before = search::ideas(&shelf, &untimed()).solved().unwrap().idle();
    type Holds<'a> = &'a dyn Fn(&Suggestion) -> bool;
    let cases: [(_, _, Holds); 3] = [
        (&shelf, Demand::NoMoreIdle, &|it| it.ideas.idle() <= before),
        (&shelf, Demand::Keeps(own.clone()), &|it| {
            it.solution.len() == own.len() && it.board.is_solved_by(&own)
        }),
        (&hoist, Demand::Shows(Feat::Lift), &|it| {
            it.ideas.each.iter().all(|idea| idea.feats.contains(&Feat::Lift))
        }),
    ];
    for (board, demand, holds) in cases {
        let (all, kept) =
            (suggested(board, &Brief::default()), suggested(board, &demanding(demand.clone())));
        assert!(kept.len() < all.len(), "{demand:?}");
        assert!(all.iter().filter(|it| holds(it)).eq(&kept), "{demand:?}");
    }
}

#[test]
fn a_wheel_that_might_as_well_be_iron_does_not_matter() {
    let wheels = demanding(Demand::EveryWheelMatters);
    assert!(!suggested(&board(HOIST), &wheels).is_empty());
    let propped =
        HOIST.replace("*+.#.", "*+.3.").replace("\"NNNNNNNN\"", "\"NNNNNNNN\", \"NNNNNNNN\"");
    assert!(!suggested(&board(&propped), &Brief::default()).is_empty());
    assert_eq!(suggested(&board(&propped), &wheels), []);
}

#[test]
fn improve_does_not_take_a_tile_in_the_way_for_a_harder_level() {
    let row = board(r#"Cave(rows: ["...*..."], goal: Shatter)"#);

    assert!(suggested(&row, &Brief::default())[0].merit.par > 1);
    assert_eq!(search::improve(&row, &Brief::default(), 3, &untimed(), |_| {}).best, []);
}

#[test]
fn improve_chains_changes_that_add_work_and_is_the_same_on_any_number_of_threads() {
    let (board, mut brief) = (board(SHELF), Brief::default());
    brief.locked.push(Piece::Tile(Cell::new(0, 0)));
    let work = |it: &Suggestion| it.merit.par - it.merit.idle;
    let found = search::improve(&board, &brief, 3, &untimed().with_threads(1), |_| {});
    assert!(work(&found.best[0]) > suggested(&board, &brief).iter().map(work).max().unwrap());
    for it in &found.best {
        let grade = search::grade(&it.board, &untimed()).solved().unwrap();
        assert_eq!((grade.solution.len(), grade.solutions), (it.merit.par, it.solutions));
        assert!(it.changes().all(|change| change.piece() != brief.locked[0]));
    }
    assert_eq!(search::improve(&board, &brief, 3, &untimed().with_threads(3), |_| {}), found);
}
