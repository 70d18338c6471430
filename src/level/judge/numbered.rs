//! Problem 4013: `T`, and then for each case `K`, four wheels and the turns.

use super::{
    case::Case,
    gears,
    kinds::{is_lone_number, is_poles},
    lines::{Lines, integer, words},
};
use crate::{
    level::limits,
    sim::gears::Answer,
    text::{Fault, Faults, Saying, nouns, wording},
};

const FORM_HELP: Saying = wording!(
    "form-4013",
    "problem 4013 has the number of cases, and then for each the number of \
                         turns, four wheels and the turns; no other problem counts its cases"
);

/// Two numbers, each on its own line, and then a wheel. A long second one is a faulty wheel.
pub(super) fn starts(lines: &Lines) -> bool {
    let mut ahead = lines.clone();
    let is_count = |line: &str| is_lone_number(line) && gears::is_count(line);
    ahead.next_if(is_count).is_some()
        && ahead.next_if(|line| is_count(line) && line.len() < 5).is_some()
        && ahead.peek().is_some_and(is_poles)
}

/// Whether `line` is like `#1 10`.
pub(super) fn is_answer(line: &str) -> bool {
    let numbers = words(line.strip_prefix('#').unwrap_or_default()).map(integer);
    matches!(numbers.take(3).collect::<Vec<_>>()[..], [Some(_), Some(_)])
}

/// The cases, of which there is `room` for so many.
pub(super) fn read(
    lines: &mut Lines,
    room: usize,
    faults: &mut Faults,
) -> Result<Vec<Case>, Fault> {
    let first = lines.next().unwrap_or_default();
    let stated = lines.bounded_count(first, nouns::CASE, room, limits::CASES_HELP)?;
    let is_next = |lines: &Lines| {
        lines.peek().is_some_and(is_lone_number) && lines.peek_second().is_some_and(gears::is_wheel)
    };
    let mut cases = Vec::new();
    while is_next(lines) {
        let line = lines.peek().unwrap_or(first);
        if cases.len() == stated {
            return Err(lines.surplus(line, nouns::CASE, stated));
        }
        cases.push(Case { number: Some(cases.len() + 1), ..read_case(lines, faults)? });
    }
    if cases.len() < stated {
        return Err(lines.miscount(first, nouns::CASE, stated, cases.len()));
    }
    Ok(cases)
}

fn read_case(lines: &mut Lines, faults: &mut Faults) -> Result<Case, Fault> {
    let count = lines.move_count(nouns::TURN)?;
    let first = lines.peek().unwrap_or_default();
    let wheels = gears::read_wheels(lines, None, faults).map_err(|found| {
        let message = wording!(
            "case-wheels",
            "this case has {wheels}, not 4",
            wheels = nouns::WHEEL.counted(found)
        );
        lines.fault(first, message, FORM_HELP)
    })?;
    if let Some(line) = lines.peek().filter(|line| count.1 > 0 && is_lone_number(line)) {
        let message = wording!("expected-turn", "expected a turn, found one number");
        return Err(lines.fault(line, message, FORM_HELP));
    }
    let train = gears::train(lines, first, &wheels, Answer::Score)?;
    gears::read_turns(lines, count.0, train, count, faults)
}
