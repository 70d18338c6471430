//! What the judge promises, and the inputs that keep it.

use lodestone::{
    lab::{Mistake, Problem, inputs},
    level::{self, Level},
    sim::{Board, Puzzle},
};

use super::support::{cave, read};

fn is_caught_by(mistake: Mistake, input: &Level) -> bool {
    mistake.boards(input).last().unwrap().answer() != input.end().answer()
}

#[test]
fn only_18500_admits_a_hook() {
    let hook = read(include_str!("../../cases/cave-inner-tile-hooks.txt"));
    assert!(Problem::HookedCaves.admits(&hook) && !Problem::PlainCaves.admits(&hook));
}

#[test]
fn a_broken_promise_or_a_size_out_of_bounds_is_not_admitted() {
    for input in [
        cave("x .", "1"),
        read(include_str!("../../cases/cave-two-loosened-at-once.txt")),
        cave(&"x".repeat(101), "1"),
        cave("x", &["1"; 101].join(" ")),
        cave("x", "1").with_moves(Vec::new()),
    ] {
        assert!(Problem::ALL.iter().all(|problem| !problem.admits(&input)), "{input:?}");
    }
}

#[test]
fn every_input_keeps_the_promises_and_reads_back_with_no_warning() {
    for problem in Problem::ALL {
        assert_eq!(inputs(problem, 200, 7).count(), 200);
        for input in inputs(problem, 200, 7) {
            let reading = level::read("input", &level::to_judge(&input).unwrap());
            assert!(reading.faults().is_empty() && problem.admits(&input), "{input:?}");
            assert_eq!(reading.level(), Some(&input));
        }
    }
}

#[test]
fn the_last_inputs_are_of_full_size() {
    for (problem, size) in Problem::ALL.into_iter().zip([100 * 100, 100 * 100, 1_000, 4]) {
        let last = inputs(problem, 20, 7).last().unwrap();
        let parts = match &last.board {
            Board::Cave(cave) => cave.grid().width() * cave.grid().height(),
            Board::Gears(train) => train.wheel_count(),
            _ => unreachable!(),
        };
        assert_eq!((parts, last.moves.len()), (size, if size == 1_000 { 1_000 } else { 100 }));
    }
}

#[test]
fn there_are_as_many_inputs_as_asked_for_and_the_seed_decides_which() {
    let some = |count, seed| inputs(Problem::HookedCaves, count, seed).collect::<Vec<_>>();
    assert!([1, 9, 10, 17, 18].into_iter().all(|count| some(count, 1).len() == count));
    assert_eq!(some(30, 1), some(30, 1));
    assert_ne!(some(30, 1), some(30, 2));
}

#[test]
fn random_inputs_alone_show_every_mistake_many_times() {
    for problem in [Problem::HookedCaves, Problem::ManyWheels, Problem::FourWheels] {
        let random: Vec<_> = inputs(problem, 200, 7).skip(20).collect();
        for mistake in Mistake::ALL.into_iter().filter(|mistake| mistake.fits(&random[0].board)) {
            let caught = random.iter().filter(|input| is_caught_by(mistake, input)).count();
            assert!(caught >= 10, "{problem} shows {mistake:?} {caught} times");
        }
    }
}

#[test]
fn some_long_chains_never_slip() {
    let never_slips = |input: Level| {
        let Board::Gears(train) = input.end() else { return false };
        let chain = train.chain(train.moves()[0]).unwrap();
        chain.carried() == 999
    };
    assert!(inputs(Problem::ManyWheels, 200, 7).any(never_slips));
}
