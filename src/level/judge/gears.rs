//! Problems 15662 and 14891: `T` unless there are four wheels, the wheels, `K`, the turns.

use super::{
    case::Case,
    kinds::is_picture,
    lines::{Lines, integer, is_numbers, symbols, words},
};
use crate::{
    level::{Fault, Level, limits},
    sim::{
        Board, Move, Puzzle,
        gears::{Answer, Direction, Gears, Pole, Turn, Wheel, WheelNumber},
    },
    text::{Faults, nouns, quote, wording},
};

pub(super) fn starts(first: &str) -> bool {
    is_count(first) || is_wheel(first)
}

/// One number that could be a count. Counts have at most six digits and no zero in front, so
/// `00000004` and `1010111` are faulty wheels.
pub(super) fn is_count(line: &str) -> bool {
    let pole_digits = line.bytes().all(|b| matches!(b, b'0' | b'1'));
    let wheel_like = line.len() == Wheel::TEETH || line.starts_with('0') && line.len() > 1;
    let too_large = integer(line) > Some(limits::WHEELS as i64);
    integer(line).is_some() && !wheel_like && !(pole_digits && too_large)
}

/// Whether a line is meant as a wheel, even a faulty one. Four symbols or fewer may be a turn.
pub(super) fn is_wheel(line: &str) -> bool {
    if line.parse::<Wheel>().is_ok() {
        return true;
    }
    let poles = symbols(line).filter(|&(c, _)| Pole::from_symbol(c).is_ok()).count();
    let length = symbols(line).count();
    let one_word = words(line).count() == 1;
    !is_count(line)
        && !is_picture(line)
        && (poles * 2 > length && (one_word || length > 4) || one_word && length == Wheel::TEETH)
}

pub(super) fn read(lines: &mut Lines, faults: &mut Faults) -> Result<Case, Fault> {
    let first = lines.peek().unwrap_or_default();
    // `100001` may be a count past the limit, or the first of four wheels with teeth missing.
    let is_long_count = |line: &str| is_short_number(line) && !is_first_of_four(lines.clone());
    let counted_first = is_count(first) || !first.starts_with('0') && is_long_count(first);
    let count = |line| lines.bounded_count(line, nouns::WHEEL, limits::WHEELS, limits::WHEELS_HELP);
    let stated = counted_first.then(|| count(first)).transpose()?;
    lines.next_if(|_| counted_first);
    if lines.peek_second().is_some_and(super::cave::is_row) && lines.peek().is_some_and(is_count)
        || lines.peek().is_some_and(|line| super::cave::is_row(line) && !is_wheel(line))
    {
        let message = wording!("size-on-one-line", "a cave starts with two numbers on one line");
        let help = wording!("write-size", "write `rows columns` here");
        return Err(lines.fault(first, message, help));
    }

    let wheels = read_wheels(lines, stated, faults);
    // Turns that come straight after four wheels had their number before them, as in 4013.
    let found = wheels.as_ref().map_or_else(|&found| found, Vec::len);
    if stated.is_some() && found == 4 && lines.peek().is_some_and(is_turn) {
        let message = wording!(
            "one-of-4013",
            "this looks like one case of problem 4013, without the number of cases"
        );
        let help = wording!(
            "count-the-case",
            "put a line `1` before it; for 15662, put the number of turns after the wheels"
        );
        return Err(lines.fault(first, message, help));
    }
    let wheels = wheels.map_err(|found| miscount(lines, first, stated, found))?;
    let answer = if stated.is_some() { Answer::Count } else { Answer::Score };
    let train = train(lines, first, &wheels, answer)?;
    let count = lines.move_count(nouns::TURN)?;
    read_turns(lines, first, train, count, faults)
}

pub(super) fn train(
    lines: &Lines,
    first: &str,
    wheels: &[Wheel],
    answer: Answer,
) -> Result<Gears, Fault> {
    (Gears::new(wheels).and_then(|gears| gears.with_answer(answer))).map_err(|why| {
        lines.fault(
            first,
            wording!("no-train", like why),
            wording!("correct-wheels", "correct the wheels"),
        )
    })
}

fn is_turn(line: &str) -> bool {
    words(line).count() == 2 && is_numbers(line)
}

/// One number that has not the length of a wheel.
fn is_short_number(line: &str) -> bool {
    integer(line).is_some() && line.len() != Wheel::TEETH
}

fn is_first_of_four(lines: Lines) -> bool {
    lines.take_while(|line| is_wheel(line)).take(5).count() == 4
}

/// The wheels, or how many there are if that is not what was stated.
pub(super) fn read_wheels(
    lines: &mut Lines,
    stated: Option<usize>,
    faults: &mut Faults,
) -> Result<Vec<Wheel>, usize> {
    let (count, mut wheels, mut found) = (stated.unwrap_or(4), Vec::new(), 0);
    while found < count
        && let Some(Ok(wheel)) = lines.peek().map(str::parse)
    {
        lines.next();
        wheels.push(wheel);
        found += 1;
    }
    while let Some(line) = lines.peek() {
        // A number is a faulty wheel if a whole wheel follows, and else may be the count of turns.
        let wheel_follows =
            || lines.peek_second().is_some_and(|next| teeth(next).parse::<Wheel>().is_ok());
        let taken = match is_short_number(line) {
            true => found < count && is_wheel(line) || wheel_follows(),
            false => is_wheel(line),
        };
        if !taken {
            break;
        }
        lines.next();
        found += 1;
        if found <= count {
            wheels.push(faults.keep(read_wheel(lines, line)).unwrap_or_default());
        }
    }
    if found == count { Ok(wheels) } else { Err(found) }
}

fn miscount(lines: &Lines, first: &str, stated: Option<usize>, found: usize) -> Fault {
    let uncounted = || {
        let message =
            wording!("uncounted", "with no count first there must be 4 wheels, not {found}", found);
        let help = wording!("put-count", "put a line `{found}` before the wheels", found);
        lines.fault(first, message, help)
    };
    stated.map_or_else(uncounted, |count| lines.miscount(first, nouns::WHEEL, count, found))
}

fn teeth(line: &str) -> String {
    symbols(line).map(|(c, _)| c).collect()
}

fn read_wheel(lines: &Lines, line: &str) -> Result<Wheel, Fault> {
    if let Ok(wheel) = line.parse() {
        return Ok(wheel);
    }
    let help = wording!(
        "teeth-in-digits",
        "a wheel is 8 teeth, clockwise from 12 o'clock: `0` or `N`, `1` or `S`"
    );
    if let Some((_, slice)) = symbols(line).find(|&(c, _)| Pole::from_symbol(c).is_err()) {
        let message =
            wording!("wheel-pole", "this wheel has an unknown pole {found}", found = quote(slice));
        return Err(lines.fault(slice, message, help));
    }
    let teeth = teeth(line);
    let message = || {
        wording!(
            "teeth-count",
            "this wheel has {teeth}, not 8",
            teeth = nouns::TOOTH.counted(teeth.len())
        )
    };
    teeth.parse().map_err(|_| lines.fault(line, message(), help))
}

/// The case that starts at `first`, given its wheels, and the line and number that count its turns.
pub(super) fn read_turns(
    lines: &mut Lines,
    first: &str,
    gears: Gears,
    (count_line, count): (&str, usize),
    faults: &mut Faults,
) -> Result<Case, Fault> {
    let mut moves = Vec::with_capacity(count.min(1 << 10));
    while moves.len() < count
        && let Some(turn) = lines.peek().and_then(|line| tidy_turn(line, &gears))
    {
        lines.next();
        moves.push(Move::Gears(turn));
    }
    let mut found = moves.len();
    // One number is an answer or a count, unless a turn is due and no wheel follows it.
    let is_turns = |lines: &Lines, found| {
        lines.peek().is_some_and(|line| words(line).nth(1).is_some())
            || found < count && !lines.starts_a_case()
    };
    while is_turns(lines, found)
        && let Some(line) = lines.next_moves((found, count), |_| true)
    {
        let mut parts = words(line);
        while let Some(wheel) = parts.next() {
            if found == count {
                return Err(lines.surplus(wheel, nouns::TURN, count));
            }
            found += 1;
            moves.extend(
                faults.keep(read_turn(lines, &gears, wheel, parts.next())).map(Move::Gears),
            );
        }
    }
    if found < count {
        return Err(lines.miscount(count_line, nouns::TURN, count, found));
    }
    let level = Level::new("Gears", Board::Gears(gears)).with_moves(moves);
    Ok(lines.case(level, first, count_line))
}

/// A sound turn that is written just as the judge writes it, which takes less time to tell.
fn tidy_turn(line: &str, gears: &Gears) -> Option<Turn> {
    let wheel = line.bytes().position(|byte| byte == b' ').map(|space| &line[..space])?;
    let direction = match line.as_bytes()[wheel.len()..] {
        [b' ', b'1'] => Direction::Cw,
        [b' ', b'-', b'1'] => Direction::Ccw,
        _ => return None,
    };
    let turn = Turn::new(WheelNumber::new(wheel.parse().ok()?), direction);
    gears.check(turn).is_ok().then_some(turn)
}

fn read_turn(lines: &Lines, gears: &Gears, wheel: &str, way: Option<&str>) -> Result<Turn, Fault> {
    let help = wording!(
        "write-turn",
        "a turn is a wheel counted from 1, then 1 for clockwise or -1 for counter-clockwise"
    );
    let number =
        WheelNumber::new(lines.number(wheel, wording!("a-wheel-number", "a wheel's number"))?);
    let way = way.ok_or_else(|| {
        lines.fault(wheel, wording!("no-direction", "this turn has no direction"), help)
    })?;
    let turn = match integer(way) {
        Some(1) => Turn::new(number, Direction::Cw),
        Some(-1) => Turn::new(number, Direction::Ccw),
        _ => {
            let message =
                wording!("not-a-direction", "{found} is not a direction", found = quote(way));
            return Err(lines.fault(way, message, help));
        }
    };
    gears.check(turn).map_err(|why| lines.fault(wheel, why, help))?;
    Ok(turn)
}
