//! What the judge promises, and the inputs that keep it.

use std::collections::HashSet;

use lodestone::{
    lab::{self, Mistake, Problem},
    level::{self, Level},
    sim::{
        Board, Move, Puzzle,
        cave::{Cell, Step},
    },
};

use super::support::{cave, read};

/// The case that is new in each input.
fn inputs(problem: Problem, count: usize, seed: u64) -> impl Iterator<Item = Level> {
    lab::inputs(problem, count, seed).map(|mut input| input.cases.pop().unwrap())
}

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
fn a_default_run_shows_every_mistake_many_times() {
    for problem in [Problem::HookedCaves, Problem::ManyWheels, Problem::FourWheels] {
        let all: Vec<_> = inputs(problem, 200, 7).collect();
        for mistake in Mistake::ALL.into_iter().filter(|mistake| mistake.fits(&all[0].board)) {
            let caught = all.iter().filter(|input| is_caught_by(mistake, input)).count();
            assert!(caught >= 5, "{problem} shows {mistake:?} {caught} times");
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

/// For a last throw whose cluster lands on one tile: whether the cluster has a run above that tile
/// and below it, whether there is rock above it, and whether it is at the left or the right wall.
fn sole_stop(input: &Level) -> Option<[bool; 5]> {
    let (&Move::Cave(height), earlier) = input.moves.split_last()? else { return None };
    let Board::Cave(cave) = input.clone().with_moves(earlier.into()).end() else { return None };
    let (gaps, grid) = cave.explain(height).ok()?.into_iter().find_map(|step| match step {
        (Step::Gaps(gaps), grid) => Some((gaps, grid)),
        _ => None,
    })?;
    let [stop] = gaps.iter().filter(|gap| gap.stops).collect::<Vec<_>>()[..] else { return None };
    let (Cell { x, y }, cluster) = (stop.under, cave.would_fall(height).concat());
    let runs = || gaps.iter().map(|gap| gap.under).filter(|end| end.x == x);
    let is_rock = |cell| grid.get(cell).is_some() && !cluster.contains(&cell);
    let is_roofed = (y..grid.height()).any(|y| is_rock(Cell::new(x, y)));
    let (above, below) = (runs().any(|end| end.y > y), runs().any(|end| end.y < y));
    Some([above, below, is_roofed, x == 0, x == grid.width() - 1])
}

#[test]
fn each_run_of_a_column_stops_a_cluster_under_rock_and_in_the_open_and_at_each_wall() {
    for problem in [Problem::PlainCaves, Problem::HookedCaves] {
        let seen: HashSet<_> =
            inputs(problem, 200, 7).take(100).flat_map(|i| sole_stop(&i)).collect();
        for bits in 0..32 {
            let stop @ [_, below, _, left, right] = [1, 2, 4, 8, 16].map(|bit| bits & bit != 0);
            // A ledge between two runs at a wall would have no way to the floor.
            let is_hook_allowed = problem == Problem::HookedCaves && !left && !right;
            if !(left && right) && (!below || is_hook_allowed) {
                assert!(seen.contains(&stop), "{problem} lacks {stop:?}");
            }
        }
    }
}

#[test]
fn an_input_to_4013_has_up_to_50_cases_of_up_to_20_turns() {
    let all: Vec<_> = lab::inputs(Problem::NumberedCases, 200, 7).collect();
    assert_eq!(all.iter().map(|input| input.cases.len()).max(), Some(50));
    assert_eq!(all.iter().flat_map(|input| &input.cases).map(|c| c.moves.len()).max(), Some(20));
}
