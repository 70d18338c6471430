//! A cursor over judge text, and the parts that all its formats share.

use std::ops::Range;

use super::case::Case;
use crate::{
    level::{Level, limits, wrapping},
    text::{Argument, Fault, Saying, Wording, is_space, quote, wording},
};

const ONE_OR_MORE: Saying = wording!("write-one-or-more", "write 1 or more");
pub(super) const REMARK: Saying = wording!("remark", "this remark keeps a case from being read");
pub(super) const WRITE_PLAINLY: Saying = wording!(
    "write-case-plainly",
    "put each count, row, wheel and turn on a line of its own, with no quotes or words round it"
);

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

    /// The length of the whole text, in bytes.
    pub fn bytes(&self) -> usize {
        self.text.len()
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

    pub fn span(&self, part: &str) -> Range<usize> {
        wrapping::span_in(self.text, part)
    }

    pub fn fault(
        &self,
        part: &str,
        message: impl Into<Wording>,
        help: impl Into<Wording>,
    ) -> Fault {
        Fault::unreadable(self.span(part), message, help)
    }

    /// `word` as a whole number that is not negative.
    pub fn number(&self, word: &str, of: impl Argument) -> Result<usize, Fault> {
        integer(word).and_then(|n| usize::try_from(n).ok()).ok_or_else(|| {
            let message =
                wording!("expected-found", "expected {of}, found {found}", of, found = quote(word));
            self.fault(word, message, wording!("write-whole-number", "write a whole number here"))
        })
    }

    /// `word` as a count of `noun`s from 1 to `most`. `limit` is the help for a larger one.
    pub fn bounded_count(
        &self,
        word: &str,
        noun: Saying,
        most: usize,
        limit: Saying,
    ) -> Result<usize, Fault> {
        let count = self.number(word, wording!("count-of", "the number of {noun}s", noun))?;
        let (message, help) = match count {
            0 => (wording!("zero-count", "there cannot be 0 {noun}s", noun), ONE_OR_MORE),
            _ if count > most => (wording!("large-count", "too many {noun}s", noun), limit),
            _ => return Ok(count),
        };
        Err(self.fault(word, message, help))
    }

    /// The line that says how many moves follow, and that number.
    pub fn move_count(&mut self, noun: Saying) -> Result<(&'a str, usize), Fault> {
        let help = wording!(
            "count-then-moves",
            "put the number of {noun}s on a line of its own, then the {noun}s",
            noun
        );
        let Some(line) = self.next() else {
            let end = wrapping::unwrapped(self.text).end;
            return Err(Fault::unreadable(
                end..end,
                wording!("moves-missing", "the {noun}s are missing", noun),
                help,
            ));
        };
        if words(line).nth(1).is_some() {
            let message = wording!(
                "only-the-count",
                "expected only the number of {noun}s on this line",
                noun
            );
            return Err(self.fault(line, message, help));
        }
        match self.number(line, wording!("move-count", "the number of {noun}s", noun))? {
            count @ ..=limits::MOVES => Ok((line, count)),
            _ => Err(self.fault(
                line,
                wording!("too-many", "too many {noun}s", noun),
                limits::MOVES_HELP,
            )),
        }
    }

    /// The fault of a count, written at `part`, that is not how many there are.
    pub fn miscount(&self, part: &str, noun: Saying, stated: usize, found: usize) -> Fault {
        let message = wording!(
            "miscount",
            "this says {stated}, but the text has {found}",
            stated = noun.counted(stated),
            found
        );
        let mend = if found < stated {
            wording!("add-missing", "add the missing")
        } else {
            wording!("remove-extra", "remove the extra")
        };
        let help = wording!("mend-count", "correct the count, or {mend} {noun}s", mend, noun);
        self.fault(part, message, help)
    }

    /// The fault of `part`, which is one more than the count allows.
    pub fn surplus(&self, part: &str, noun: Saying, stated: usize) -> Fault {
        if part.contains(|c: char| c.is_alphabetic() && !"xX".contains(c)) {
            return self.fault(part, REMARK, WRITE_PLAINLY);
        }
        let message = wording!(
            "surplus",
            "the count says {stated}, but there are more",
            stated = noun.counted(stated)
        );
        let help =
            wording!("remove-surplus", "correct the count, or remove the extra {noun}s", noun);
        self.fault(part, message, help)
    }

    /// The case that runs from the line `first` to the last line that was taken.
    pub fn case(&self, level: Level, first: &str, move_count: &str) -> Case {
        let from = |line| self.span(line).start..self.taken;
        let (span, moves_span) = (from(first), from(move_count));
        Case { level, number: None, span, moves_span, known_end: None }
    }
}

pub(super) fn words(line: &str) -> impl DoubleEndedIterator<Item = &str> {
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
