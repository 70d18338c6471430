//! A cursor over judge text, and the parts that all its formats share.

use std::ops::Range;

use crate::{
    level::{limits, wrapping},
    text::{Fault, counted, is_space, quote},
};

/// The lines that hold something. Every slice handed out lies in the text, and so knows its span.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    text: &'a str,
    rest: &'a str,
    current: Option<&'a str>,
    /// Where the last line that was taken ends.
    taken: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.taken = self.current.map_or(self.taken, |line| self.span(line).end);
        let following = self.peek_second();
        if let Some(line) = following {
            self.rest = &self.text[self.span(line).end..];
        }
        std::mem::replace(&mut self.current, following)
    }
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lines = Self { text, rest: text, current: None, taken: 0 };
        lines.next();
        lines
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.current
    }

    pub fn peek_second(&self) -> Option<&'a str> {
        wrapping::lines(self.rest).next()
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        self.peek().filter(|line| wanted(line)).and_then(|_| self.next())
    }

    /// Passes over lines for as long as they are `wanted`, and counts them.
    pub fn skip_all(&mut self, wanted: impl Fn(&str) -> bool) -> usize {
        std::iter::from_fn(|| self.next_if(&wanted)).count()
    }

    /// The next of the lines that hold `stated` moves, of which `found` have been read. Past those,
    /// it is a line of numbers that `looks_like` more of them, and that starts nothing else.
    pub fn next_moves(
        &mut self,
        (found, stated): (usize, usize),
        looks_like: impl FnOnce(&str) -> bool,
    ) -> Option<&'a str> {
        let line = self.peek().filter(|line| looks_like(line))?;
        let is_more = match found < stated {
            true => !wrapping::is_output_heading(line) && !wrapping::is_input_heading(line),
            false => is_numbers(line) && !self.starts_a_case() && !self.is_at_a_label(),
        };
        self.next_if(|_| is_more)
    }

    pub fn span(&self, part: &str) -> Range<usize> {
        wrapping::span_in(self.text, part)
    }

    pub fn fault(&self, part: &str, message: impl Into<String>, help: impl Into<String>) -> Fault {
        Fault::unreadable(self.span(part), message, help)
    }

    /// `word` as a whole number that is not negative.
    pub fn number(&self, word: &str, of: &str) -> Result<usize, Fault> {
        integer(word).and_then(|n| usize::try_from(n).ok()).ok_or_else(|| {
            let message = format!("expected {of}, found {}", quote(word));
            self.fault(word, message, "write a whole number here")
        })
    }

    /// The line that says how many moves follow, and that number.
    pub fn move_count(&mut self, noun: &str) -> Result<(&'a str, usize), Fault> {
        let help = format!("put the number of {noun}s on a line of its own, then the {noun}s");
        let Some(line) = self.next() else {
            let end = wrapping::unwrapped(self.text).end;
            return Err(Fault::unreadable(end..end, format!("the {noun}s are missing"), help));
        };
        if words(line).nth(1).is_some() {
            let message = format!("expected only the number of {noun}s on this line");
            return Err(self.fault(line, message, help));
        }
        match self.number(line, &format!("the number of {noun}s"))? {
            count @ ..=limits::MOVES => Ok((line, count)),
            _ => Err(self.fault(line, format!("too many {noun}s"), limits::MOVES_HELP)),
        }
    }

    /// The fault of a count, written at `part`, that is not how many there are.
    pub fn miscount(&self, part: &str, noun: &str, stated: usize, found: usize) -> Fault {
        let message = format!("this says {}, but the text has {found}", counted(stated, noun));
        let mend = if found < stated { "add the missing" } else { "remove the extra" };
        self.fault(part, message, format!("correct the count, or {mend} {noun}s"))
    }

    /// The fault of `part`, which is one more than the count allows.
    pub fn surplus(&self, part: &str, noun: &str, stated: usize) -> Fault {
        let message = format!("the count says {}, but there are more", counted(stated, noun));
        self.fault(part, message, format!("correct the count, or remove the extra {noun}s"))
    }

    /// From the start of `part` to the end of the last line that was taken.
    pub fn span_from(&self, part: &str) -> Range<usize> {
        self.span(part).start..self.taken
    }
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_space).filter(|word| !word.is_empty())
}

/// The characters of a line that are not spaces, each with its slice.
pub(super) fn symbols(line: &str) -> impl Iterator<Item = (char, &str)> {
    let visible = line.char_indices().filter(|&(_, c)| !is_space(c));
    visible.map(|(at, c)| (c, &line[at..at + c.len_utf8()]))
}

/// Digits after any sign that people type. A number too large to hold becomes the largest that is.
pub(super) fn integer(word: &str) -> Option<i64> {
    let (sign, digits) = match word.strip_prefix(['-', '−', '–']) {
        Some(digits) => (-1, digits),
        None => (1, word.strip_prefix('+').unwrap_or(word)),
    };
    let all_digits = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    all_digits.then(|| sign * digits.parse().unwrap_or(i64::from(i32::MAX)))
}

pub(super) fn is_numbers(line: &str) -> bool {
    words(line).all(|word| integer(word).is_some())
}
