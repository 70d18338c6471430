//! Shrinking, against stand-ins whose runs take no real time and can be counted.

use std::time::Duration;

use lodestone::{
    lab::{
        Counterexample, Mistake, Problem, ProgramRun, RunEnd, RunError, Runnable, Shrunk, Stress,
    },
    level::{self, Level},
    sim::{Board, Puzzle},
};

use super::support::{cave, read};

const TIMEOUT: Duration = Duration::from_secs(10);
const QUICK: Duration = Duration::from_millis(50);

/// A program that takes the time and gives the answer that its closure says.
struct StandIn<F> {
    behaviour: F,
    runs_since_failing: usize,
    time_since_failing: Duration,
    interrupted_after: usize,
}

impl<F: Fn(&Level) -> (Duration, String)> StandIn<F> {
    fn new(behaviour: F) -> Self {
        let (time_since_failing, interrupted_after) = (Duration::ZERO, usize::MAX);
        Self { behaviour, runs_since_failing: 0, time_since_failing, interrupted_after }
    }

    fn stress(&mut self, problem: Problem, seed: u64) -> Counterexample {
        let stress = Stress { problem, inputs: 200, seed, timeout: TIMEOUT };
        stress.run(self, |_| ()).unwrap().unwrap()
    }
}

impl<F: Fn(&Level) -> (Duration, String)> Runnable for StandIn<F> {
    fn run(&mut self, input: &str, limit: Duration) -> Result<ProgramRun, RunError> {
        if self.runs_since_failing >= self.interrupted_after {
            return Err(RunError::Interrupted);
        }
        let input = read(input);
        let (needed, output) = (self.behaviour)(&input);
        let ending = if needed > limit { RunEnd::TimedOut(limit) } else { RunEnd::Finished };
        let time = needed.min(limit);
        if self.runs_since_failing > 0 || needed > limit || output != input.end().answer() {
            self.runs_since_failing += 1;
            self.time_since_failing += time;
        }
        Ok(ProgramRun { ending, output, read_input: true, time })
    }
}

fn wrong_when(is_wrong: impl Fn(&Level) -> bool) -> impl Fn(&Level) -> (Duration, String) {
    move |input| (QUICK, if is_wrong(input) { "?".into() } else { input.end().answer() })
}

fn tiles(input: &Level) -> usize {
    input.board.to_string().matches('x').count()
}

/// Judge texts that lack one move, row, column, tile or wheel, made without the shrinker's help.
fn one_part_smaller(input: &Level) -> Vec<String> {
    let lines: Vec<String> = input.board.to_string().lines().map(String::from).collect();
    let moves: Vec<String> = input.moves.iter().map(ToString::to_string).collect();
    let is_cave = matches!(input.board, Board::Cave(_));
    let text = |lines: &[String], moves: &[String]| {
        let width = lines.first().filter(|_| is_cave).map(|row| format!(" {}", row.len()));
        let moves: Vec<_> =
            moves.iter().map(|m| m.replace("ccw", " -1").replace("cw", " 1")).collect();
        let (size, count) = (lines.len().to_string() + &width.unwrap_or_default(), moves.len());
        format!("{size}\n{}\n{count}\n{}\n", lines.join("\n"), moves.join("\n"))
    };
    let without = |all: &[String], at: usize| [&all[..at], &all[at + 1..]].concat();

    let mut texts: Vec<_> = (0..moves.len()).map(|at| text(&lines, &without(&moves, at))).collect();
    for at in 0..lines.len() {
        let gone = if is_cave { lines.len() - at } else { at + 1 };
        let renumber = |mv: &String| {
            let (number, way) = mv.split_at(mv.find('c').unwrap_or(mv.len()));
            let number: usize = number.parse().unwrap();
            (number != gone).then(|| format!("{}{way}", number - usize::from(number > gone)))
        };
        texts.push(text(&without(&lines, at), &Vec::from_iter(moves.iter().filter_map(renumber))));
        for (x, _) in lines[at].match_indices('x') {
            let mut lines = lines.clone();
            lines[at].replace_range(x..=x, ".");
            texts.push(text(&lines, &moves));
        }
    }
    for x in (0..lines[0].len()).filter(|_| is_cave) {
        let narrower = lines.iter().map(|row| [&row[..x], &row[x + 1..]].concat());
        texts.push(text(&Vec::from_iter(narrower), &moves));
    }
    texts
}

#[test]
fn no_single_part_of_a_shrunk_input_can_go_and_its_last_move_is_the_first_wrong_one() {
    for (seed, mistake) in (0..).zip(Mistake::ALL) {
        let is_cave = mistake.fits(&cave("x", "1").board);
        let problem = if is_cave { Problem::HookedCaves } else { Problem::ManyWheels };
        // Needing some size takes it past the tricky inputs, to one with much to shrink.
        let is_wrong = |input: &Level| {
            input.board.to_string().lines().count() + input.moves.len() > 11
                && mistake.boards(input).last().unwrap().answer() != input.end().answer()
        };
        let found = StandIn::new(wrong_when(is_wrong)).stress(problem, seed);
        let input = &found.trial.input.cases[0];
        assert!(found.shrunk == Shrunk::Fully && problem.admits(input) && is_wrong(input));

        let smaller = one_part_smaller(input);
        let smaller = smaller.iter().filter_map(|text| level::read("", text).level().cloned());
        let shorter =
            (1..input.moves.len()).map(|n| input.clone().with_moves(input.moves[..n].into()));
        let fair: Vec<_> = smaller.chain(shorter).filter(|less| problem.admits(less)).collect();
        assert!(!fair.is_empty() && !fair.iter().any(is_wrong), "{mistake:?}: {input:?}");
    }
}

#[test]
fn a_failure_at_full_size_shrinks_in_few_runs() {
    let is_wrong =
        |input: &Level| input.board.to_string().lines().count() == 100 && tiles(input) > 2;
    let mut program = StandIn::new(wrong_when(is_wrong));
    let found = program.stress(Problem::PlainCaves, 1);
    assert_eq!(
        (tiles(&found.trial.input.cases[0]), found.trial.input.cases[0].moves.len()),
        (3, 1)
    );
    assert!(program.runs_since_failing < 200, "{}", program.runs_since_failing);
}

#[test]
fn a_hang_is_shrunk_without_waiting_out_every_run() {
    let time = |input: &Level| if tiles(input) >= 30 { Duration::MAX } else { QUICK };
    let mut program = StandIn::new(|input: &Level| (time(input), input.end().answer()));
    let found = program.stress(Problem::PlainCaves, 1);
    assert_eq!((found.shrunk, tiles(&found.trial.input.cases[0])), (Shrunk::Fully, 30));
    assert_eq!(found.trial.run.ending, RunEnd::TimedOut(TIMEOUT));
    assert!(program.time_since_failing < 5 * TIMEOUT, "{:?}", program.time_since_failing);
}

#[test]
fn a_slow_program_is_shown_an_input_that_really_times_out() {
    let time = |input: &Level| QUICK * (tiles(input) * input.moves.len()) as u32 / 1_000;
    let mut program = StandIn::new(|input: &Level| (time(input), input.end().answer()));
    let found = program.stress(Problem::PlainCaves, 1);
    assert!(found.shrunk == Shrunk::UntilMerelySlow && time(&found.trial.input.cases[0]) > TIMEOUT);
    assert!(found.to_string().contains("slow rather than stuck"));
    assert!(program.time_since_failing < 10 * TIMEOUT, "{:?}", program.time_since_failing);
}

#[test]
fn an_interruption_keeps_the_smallest_failure_so_far() {
    let mut program = StandIn::new(wrong_when(|input| tiles(input) >= 30));
    program.interrupted_after = 5;
    let found = program.stress(Problem::PlainCaves, 1);
    assert!(found.shrunk == Shrunk::UntilInterrupted && tiles(&found.trial.input.cases[0]) >= 30);
    assert!(!found.to_string().contains("first goes wrong"));
}

#[test]
fn shrinking_that_would_take_minutes_is_cut_short() {
    let is_wrong = |input: &Level| tiles(input) >= 1_000;
    let mut program = StandIn::new(wrong_when(is_wrong));
    let found = program.stress(Problem::PlainCaves, 1);
    assert!(found.shrunk == Shrunk::UntilOutOfTime && is_wrong(&found.trial.input.cases[0]));
    assert!(program.time_since_failing < Duration::from_secs(31));
    assert!(found.to_string().lines().count() < 50, "{found}");
}
