//! How good the inputs are, and how safe the names: wrong solutions from outside the catalogue.

use std::{panic, process::ExitStatus, time::Duration};

use lodestone::lab::{
    Mistake, Problem,
    Problem::{HookedCaves, ManyWheels, NumberedCases, PlainCaves},
    ProgramRun, RunEnd, RunError, Runnable, Stress, inputs,
};

use super::{
    contestant,
    support::{CAVES, GEARS, SCORED, problems},
};

const SEEDS: u64 = 20;

/// The contestant's faults, with the problems whose promises let them show.
const MUTANTS: &[(&[Problem], &str)] = &[
    // The throw.
    (CAVES, "starts-on-the-right miss-keeps-the-side ends-at-a-miss stick-stops-short"),
    (CAVES, "one-digit-heights holds-99-throws"),
    // What is loose.
    (CAVES, "left-wall-holds right-wall-holds ceiling-holds floor-ends-short corners-join"),
    (CAVES, "index-wraps rows-run-on support-never-goes-down queue-holds-4096 ring-pieces-stay"),
    (CAVES, "top-row-hits-do-nothing wall-hits-do-nothing single-tiles-stay"),
    (CAVES, "falls-once-only falls-after-left-throws-only fallen-tiles-hold"),
    // How far it falls.
    (CAVES, "highest-runs-only two-highest-runs-only tests-one-tile tests-its-edges-only"),
    (CAVES, "skips-the-left-wall skips-the-right-wall skips-its-last-column corners-stop-it"),
    (CAVES, "falls-two-rows-at-most falls-98-rows-at-most broken-tile-stops-it"),
    (CAVES, "lands-on-pillars-only lands-on-column-tops sinks-into-the-lowest-row"),
    (CAVES, "moves-the-top-first"),
    (&[HookedCaves], "outer-runs-only two-lowest-runs-only"),
    // The chain.
    (GEARS, "never-carries-the-first never-carries-the-last carries-neighbours-only wraps-round"),
    (GEARS, "carries-leftward-only carries-rightward-only one-slip-stops-both-sides"),
    (GEARS, "like-poles-grip two-souths-grip only-south-drives same-teeth-on-both-sides"),
    (GEARS, "judges-once judges-by-the-crank odd-wheels-go-against flips-once-to-the-left"),
    (GEARS, "lone-crank-stays crank-turns-for-each-side loses-a-tooth"),
    (GEARS, "flips-too-late counts-north holds-19-turns"),
    (&[ManyWheels], "one-digit-wheels carries-500-at-most"),
    (SCORED, "scores-1-2-3-4"),
    (&[NumberedCases], "answers-one-case keeps-the-score numbers-from-0 one-digit-numbers"),
];

fn mutants(problem: Problem) -> impl Iterator<Item = &'static str> {
    let rows = MUTANTS.iter().filter(move |(problems, _)| problems.contains(&problem));
    rows.flat_map(|(_, faults)| faults.split(' '))
}

/// The contestant with a fault, run in this process.
struct Mutant(&'static str);

impl Runnable for Mutant {
    fn run(&mut self, input: &str, _: Duration) -> Result<ProgramRun, RunError> {
        let (ending, output) = match panic::catch_unwind(|| contestant::answer(input, self.0)) {
            Ok(output) => (RunEnd::Finished, output),
            Err(_) => (RunEnd::Crashed(ExitStatus::default(), String::new()), String::new()),
        };
        // Counting each run as slow cuts short the shrinking of those that need a full size.
        Ok(ProgramRun { ending, output, read_input: true, time: Duration::from_millis(100) })
    }
}

/// Those of `faults` that pass a default run.
fn survivors(problem: Problem, seed: u64, mut faults: Vec<&'static str>) -> Vec<&'static str> {
    for input in inputs(problem, 200, seed) {
        let (text, answer) = (input.text(), input.answer());
        faults.retain(|fault| Mutant(fault).run(&text, Duration::MAX).unwrap().output == answer);
        if faults.is_empty() {
            break;
        }
    }
    faults
}

#[track_caller]
fn assert_all_are_caught(problem: Problem) {
    let known = Mistake::ALL.into_iter().filter(|&mistake| problems(mistake).contains(&problem));
    let faults: Vec<_> = mutants(problem).chain(known.map(Mistake::id)).collect();
    for seed in 0..SEEDS {
        assert_eq!(survivors(problem, seed, faults.clone()), [""; 0], "seed {seed}");
    }
}

#[test]
fn a_default_run_of_2933_catches_every_mutant_on_every_seed() {
    assert_all_are_caught(PlainCaves);
}

#[test]
fn a_default_run_of_18500_catches_every_mutant_on_every_seed() {
    assert_all_are_caught(HookedCaves);
}

#[test]
fn a_default_run_for_gears_catches_every_mutant_on_every_seed() {
    GEARS.iter().copied().for_each(assert_all_are_caught);
}

#[test]
fn what_is_right_under_a_problems_promises_passes() {
    let right = vec!["none", "outer-runs-only", "two-lowest-runs-only"];
    assert_eq!(survivors(PlainCaves, 0, right.clone()), right);
    for problem in Problem::ALL {
        assert_eq!(survivors(problem, 0, vec!["none"]), ["none"]);
    }
}

fn named(problem: Problem, seed: u64, fault: &'static str) -> Option<&'static str> {
    let stress = Stress { problem, inputs: 200, seed, timeout: Duration::from_secs(10) };
    let found = stress.run(&mut Mutant(fault), |_| ()).unwrap().unwrap();
    found.suspect.map(|suspect| suspect.mistake.id())
}

#[test]
fn no_mutant_is_given_a_name() {
    let trials = Problem::ALL.into_iter().flat_map(|p| mutants(p).map(move |fault| (p, fault)));
    let names = trials.zip(0..).filter_map(|((problem, fault), seed)| {
        Some((problem.number(), fault, named(problem, seed, fault)?))
    });
    assert_eq!(names.collect::<Vec<_>>(), []);
}

#[test]
fn another_way_to_write_a_mistake_is_named_too() {
    for (problems, fault, name) in [
        (CAVES, "scans-on", "falls-again"),
        (CAVES, "scans-on-above-the-ground", "falls-again"),
        (CAVES, "needs-two-neighbours", "only-after-split"),
        (CAVES, "counts-before-the-fall", "only-after-split"),
        (CAVES, "one-cluster-never-falls", "only-after-split"),
        (CAVES, "stick-overruns-tall-caves", "rows-for-columns"),
        (CAVES, "search-swaps-its-bounds", "rows-for-columns"),
        (CAVES, "floor-has-r-columns", "rows-for-columns"),
        (CAVES, "stopped-by-its-hollow", "stopped-by-itself"),
        (CAVES, "first-ledge-or-the-floor", "first-ledge-only"),
        (CAVES, "never-looks-left", "some-neighbours-only"),
        (CAVES, "first-neighbour-only", "some-neighbours-only"),
        (CAVES, "last-neighbour-only", "some-neighbours-only"),
        (GEARS, "flips-with-each-grip", "direction-flipped"),
        (GEARS, "flips-between-the-sides", "direction-flipped"),
    ] {
        for &problem in problems {
            assert_eq!(named(problem, 1, fault), Some(name), "{fault} in {problem}");
        }
    }
}
