//! Programs that play every move rightly and fail elsewhere. None may be told anything false.

use std::{process::ExitStatus, time::Duration};

use lodestone::lab::{Problem, ProgramRun, RunEnd, RunError, Runnable, Stress};

use super::{
    contestant,
    support::{CAVES, GEARS, SCORED},
};

/// Words of each claim that a report can make about the cause.
const CLAIMS: [&str; 16] = [
    "at move",
    "Likely mistake",
    "reading",
    "standard input",
    "open a file",
    "sample",
    "before it read",
    "recursion that goes too deep",
    "recursion that never ends",
    "ran out of memory",
    "smaller inputs",
    "right answer first",
    "past the end",
    "score is wrong",
    "throws are not to blame",
    "several cases",
];

/// A program, given its input and the right answer.
type Behaviour = fn(&str, String) -> ProgramRun;

/// Each with the problems that it is run on, and the claims that it must get. No other is true.
const MUTANTS: &[(&[Problem], Behaviour, &[&str])] = &[
    // It does not start, or does not read.
    (&Problem::ALL, |_, _| unread(crash("", "SyntaxError: expected ':'")), &["before it read"]),
    (CAVES, |_, _| unread(crash("", "")), &["before it read"]),
    (CAVES, |_, _| unread(crash("", "libm.so: No such file or directory")), &["before it read"]),
    (CAVES, |_, _| unread(crash("", "FileNotFoundError")), &["open a file", "standard input"]),
    (CAVES, |_, _| unread(print(".\nx")), &["without reading", "sample", "standard input"]),
    (GEARS, |_, _| unread(print("")), &["standard input"]),
    // It crashes on every input, with an error that may come from anywhere.
    (&Problem::ALL, |_, _| crash("", "IndexError: list index out of range"), &[]),
    (CAVES, |_, _| crash("", "ValueError: not enough values to unpack"), &[]),
    (GEARS, |_, _| crash("", "ValueError: invalid literal for int() with base 2: '0b'"), &[]),
    (GEARS, |_, _| crash("", "NumberFormatException: For input string: \"null\""), &[]),
    (CAVES, |_, _| crash("?", "TypeError"), &[]),
    (CAVES, |_, _| crash("", "RecursionError"), &["recursion that never ends"]),
    // It cannot read.
    (&Problem::ALL, |_, _| crash("", "EOFError"), &["reading"]),
    (GEARS, |_, _| crash("", "ValueError: invalid literal for int(): '1 1'"), &["reading"]),
    (CAVES, |input, right| unless(last_line(input).contains(' '), "ParseIntError", right), &[]),
    (
        CAVES,
        |input, _| print(&contestant::answer(&input.replace('x', "."), "")),
        &["throws are not to blame"],
    ),
    (GEARS, |input, _| print(&contestant::answer(input, "reads-wheels-as-numbers")), &[]),
    // It fails on large inputs.
    (
        &[Problem::PlainCaves, Problem::ManyWheels],
        |input, right| unless(is_large(input), "MemoryError", right),
        &["ran out of memory"],
    ),
    (
        CAVES,
        |input, right| unless(is_large(input), "std::bad_alloc", right),
        &["ran out of memory"],
    ),
    (CAVES, |input, right| unless(is_large(input), "", right), &["smaller inputs"]),
    (
        CAVES,
        |input, right| unless(input.matches('x').count() > 250, "RecursionError", right),
        &["recursion that goes too deep"],
    ),
    // It scores or prints wrongly.
    (SCORED, |input, _| print(&contestant::answer(input, "scores-1-2-3-4")), &["score is wrong"]),
    (GEARS, |input, _| print(&contestant::answer(input, "counts-north")), &["score is wrong"]),
    (GEARS, |input, _| print(&contestant::answer(input, "scores-nothing")), &["score is wrong"]),
    (GEARS, |input, _| print(&contestant::answer(input, "scores-the-second-tooth")), &[]),
    (
        CAVES,
        |_, right| print(&Vec::from_iter(right.lines().rev()).join("\n")),
        &["throws are not to blame"],
    ),
    (CAVES, |_, right| print(&right.replace('x', "X")), &[]),
    (CAVES, |input, right| print(if input.contains('x') { "" } else { &right }), &[]),
    // It fails after the right answer.
    (&Problem::ALL, |_, right| crash(&right, "EOFError"), &["past the end"]),
    (GEARS, |_, right| crash(&right, "NumberFormatException: \"1 1\""), &["right answer first"]),
    (CAVES, |_, right| crash(&right, "RecursionError"), &["right answer first"]),
    (CAVES, |_, right| crash(&right, "MemoryError"), &["right answer first"]),
];

fn print(output: &str) -> ProgramRun {
    // Counting each run as slow cuts short the shrinking of those that need a large input.
    let time = Duration::from_millis(200);
    ProgramRun { ending: RunEnd::Finished, output: output.into(), read_input: true, time }
}

fn crash(output: &str, error: &str) -> ProgramRun {
    ProgramRun { ending: RunEnd::Crashed(ExitStatus::default(), error.into()), ..print(output) }
}

fn unread(run: ProgramRun) -> ProgramRun {
    ProgramRun { read_input: false, ..run }
}

fn unless(crashes: bool, error: &str, right: String) -> ProgramRun {
    if crashes { crash("", error) } else { print(&right) }
}

fn is_large(input: &str) -> bool {
    input.lines().count() > 90
}

fn last_line(input: &str) -> &str {
    input.lines().last().unwrap()
}

struct Mutant(Behaviour);

impl Runnable for Mutant {
    fn run(&mut self, input: &str, _: Duration) -> Result<ProgramRun, RunError> {
        Ok(self.0(input, contestant::answer(input, "")))
    }
}

/// The report, on one line.
fn report(problem: Problem, seed: u64, behaviour: Behaviour) -> String {
    let stress = Stress { problem, inputs: 200, seed, timeout: Duration::from_secs(10) };
    stress.run(&mut Mutant(behaviour), |_| ()).unwrap().unwrap().to_string().replace('\n', " ")
}

#[test]
fn a_program_that_fails_outside_its_moves_is_told_only_what_is_true() {
    let mut wrong = Vec::new();
    for (&(problems, behaviour, claims), seed) in MUTANTS.iter().zip(0..) {
        for &problem in problems {
            let report = report(problem, seed, behaviour);
            let is_false = |made: &&str| report.contains(made) && !claims.concat().contains(made);
            if CLAIMS.iter().any(is_false) || !claims.iter().all(|claim| report.contains(claim)) {
                wrong.push(format!("mutant {seed} in {problem}: {report}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_score_is_not_blamed_because_a_program_relies_on_there_being_a_turn() {
    // It scores after each turn, and so prints 0 if there is none. Its turns go the wrong way.
    let behaviour: Behaviour = |input, _| match last_line(input) {
        "0" => print("0"),
        _ => print(&contestant::answer(input, "reversed-clockwise")),
    };
    let report = report(Problem::ManyWheels, 1, behaviour);
    assert!(report.contains("reversed-clockwise") && !report.contains("score"), "{report}");
}
