//! What a line looks like, before it is known which part of a case it is.

use super::lines::{Lines, integer, is_numbers, symbols, words};
use crate::{
    level::wrapping::{self, is_input_heading, is_output_heading},
    sim::{
        cave::Tile,
        gears::{Pole, Wheel},
    },
};

/// Whether `line` could belong to a case, and is no label, prose or code.
pub(super) fn is_data(line: &str) -> bool {
    !line.is_empty() && (is_numbers(line) || is_board(line))
}

/// Whether `line` is clearly meant as a row of a cave.
pub(super) fn is_picture(line: &str) -> bool {
    line.contains(['.', 'x', 'X', '…'])
        && is_mostly(line, |c| c == '…' || Tile::from_symbol(c).is_ok())
}

/// Whether `line` is clearly meant as a wheel.
pub(super) fn is_poles(line: &str) -> bool {
    let is_about_that_long = (Wheel::TEETH - 1..=Wheel::TEETH + 1).contains(&symbols(line).count());
    is_about_that_long && is_mostly(line, |c| Pole::from_symbol(c).is_ok())
}

/// Whether `line` is one number, which may say how many of something follow.
pub(super) fn is_lone_number(line: &str) -> bool {
    integer(line).is_some() && !is_poles(line)
}

/// Whether `line` is a whole case that has lost its line breaks.
pub(super) fn is_run_together(line: &str) -> bool {
    let is_rows = |word| is_board(word) && !["...", "…"].contains(&word);
    let has_moves = words(line).nth(4).is_some() && words(line).rev().take(2).all(is_numbers)
        || words(line).next_back() == Some("0")
            && words(line).nth(2).is_some()
            && words(line).any(is_poles);
    words(line).next().is_some_and(is_numbers)
        && has_moves
        && words(line).all(is_data)
        && (words(line).any(is_rows) || has_spaced_wheels(line))
}

/// Whether `line` has wheels with a space after each tooth, as in problem 4013: four of them after
/// at most two counts, or just as many wheels and turns as its counts say.
fn has_spaced_wheels(line: &str) -> bool {
    let numbers: Vec<_> = words(line).map_while(integer).collect();
    let are_wheels = |first: usize, count: usize| {
        let teeth = numbers.get(first..first + count * Wheel::TEETH);
        teeth.is_some_and(|teeth| teeth.iter().all(|tooth| matches!(tooth, 0 | 1)))
    };
    let is_counted = |count: usize| {
        let rest = numbers.get(1 + count * Wheel::TEETH..).unwrap_or_default();
        numbers.first() == Some(&(count as i64))
            && are_wheels(1, count)
            && rest
                .first()
                .is_some_and(|&turns| turns.checked_mul(2) == Some(rest.len() as i64 - 1))
    };
    numbers.len() > 4 * Wheel::TEETH && (0..=2).any(|counts| are_wheels(counts, 4))
        || (1..4).any(is_counted)
}

fn is_board(line: &str) -> bool {
    is_picture(line) || is_poles(line)
}

/// Whether every symbol `fits`, but for a mistyped letter or digit in at most one of four.
fn is_mostly(line: &str, fits: impl Fn(char) -> bool) -> bool {
    let mut misfits = symbols(line).map(|(c, _)| c).filter(|&c| !fits(c));
    let slips = misfits.try_fold(0, |slips, c| c.is_ascii_alphanumeric().then_some(slips + 1));
    slips.is_some_and(|slips| 4 * slips <= symbols(line).count())
}

/// Whether some of `lines` are a board with moves after it, as every case has.
pub(super) fn hold_a_case<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let ends_a_board = |(line, next)| is_board(line) && is_data(next) && !is_board(next);
    lines.clone().zip(lines.skip(1)).any(ends_a_board)
}

/// Whether `text` has a board, and most of its lines could belong to a case.
pub(in crate::level) fn is_mostly_a_case(text: &str) -> bool {
    let lines = wrapping::lines(text);
    lines.clone().any(is_board)
        && 2 * lines.clone().filter(|line| is_data(line)).count() > lines.count()
}

impl<'a> Lines<'a> {
    /// The next of the lines that hold `stated` moves, of which `found` have been read. Past those,
    /// it is a line of numbers that `looks_like` more of them, and that starts nothing else.
    pub fn next_moves(
        &mut self,
        (found, stated): (usize, usize),
        looks_like: impl FnOnce(&str) -> bool,
    ) -> Option<&'a str> {
        let line = self.peek().filter(|line| looks_like(line))?;
        let is_more = match found < stated {
            true => !is_output_heading(line) && !is_input_heading(line),
            false => is_numbers(line) && !self.starts_a_case() && !self.is_at_a_label(),
        };
        self.next_if(|_| is_more)
    }

    /// Whether a case clearly starts here: a board comes after no more than its counts.
    pub fn starts_a_case(&self) -> bool {
        let mut ahead = self.clone();
        let counts = (0..2).filter_map(|_| ahead.next_if(is_lone_number)).count();
        ahead.peek().is_some_and(is_poles) || counts == 0 && self.starts_a_cave()
    }

    /// Whether the next line is no part of a case. Nor is a number above a cave or heading.
    pub fn is_at_a_label(&self) -> bool {
        let mut after = self.clone();
        let Some(line) = after.next() else { return false };
        let heads = || after.starts_a_cave() || after.peek().is_some_and(is_input_heading);
        !is_data(line) || is_lone_number(line) && heads()
    }

    fn starts_a_cave(&self) -> bool {
        self.peek().is_some_and(|line| words(line).take(3).count() == 2 && is_numbers(line))
            && self.peek_second().is_some_and(is_picture)
    }

    /// Whether a cave starts here that has its throws, but no size.
    pub fn starts_a_cave_with_no_size(&self) -> bool {
        let mut ahead = self.clone();
        let has_rows = ahead.skip_all(is_picture) > 0;
        let mut takes_numbers = || !ahead.starts_a_case() && ahead.next_if(is_numbers).is_some();
        has_rows && takes_numbers() && takes_numbers()
    }
}
