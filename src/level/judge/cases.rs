//! The cases of a text in turn, and what stands between them: labels, answers, prose and code.

use std::ops::Range;

use super::{
    case::Case,
    cave, gears,
    kinds::{is_picture, is_poles, is_run_together},
    lines::{Lines, integer, symbols, words},
    numbered,
};
use crate::{
    level::{limits, wrapping},
    sim::{Board, Puzzle, gears::Answer},
    text::{Fault, Faults, Saying, Severity, wording},
};

const START_HELP: Saying = wording!(
    "give-a-level",
    "give a RON level, a share code, or judge text: a cave starts with \
                          `rows columns`, and gears with a count or a wheel"
);

/// Reads case after case.
pub(super) struct Reader<'a> {
    pub cases: Vec<Case>,
    pub faults: Faults,
    /// The parts of the text that were not read as a case, in order.
    pub skipped: Vec<Range<usize>>,
    lines: Lines<'a>,
    /// The cases are in comments or strings, so that other text is only to be expected.
    is_source: bool,
    /// An answer has been passed over, with a warning that does for all of them.
    has_warned: bool,
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>, is_source: bool) -> Self {
        let (cases, faults, skipped) = Default::default();
        Self { cases, faults, skipped, lines, is_source, has_warned: false }
    }

    /// Reads to the end, or to a fault after which nothing can be made out.
    pub fn read(&mut self) -> Result<(), Fault> {
        loop {
            let first = self.find_case();
            let next = self.lines.peek().map(|line| self.lines.span(line));
            let is_read = matches!(first, Ok(Some(line)) if !is_run_together(line));
            let end = next.map_or(self.lines.bytes(), |at| if is_read { at.start } else { at.end });
            self.skipped.push(self.cases.last().map_or(0, |case| case.span.end)..end);
            let Some(first) = first? else { return Ok(()) };
            let room = limits::CASES - self.cases.len();
            let (lines, faults) = (&mut self.lines, &mut self.faults);
            if room == 0 {
                let message = wording!("too-many-cases", "too many cases");
                return Err(lines.fault(first, message, limits::CASES_HELP));
            } else if cave::starts(first, lines.peek_second()) {
                self.cases.push(cave::read(lines, faults)?);
            } else if is_picture(first) {
                let help = wording!("put-size", "put a line `rows columns` before the rows");
                let message = wording!("no-size", "the cave's size is missing");
                return Err(lines.fault(first, message, help));
            } else if numbered::starts(lines) {
                self.cases.extend(numbered::read(lines, room, faults)?);
            } else if gears::starts(first) {
                self.cases.push(gears::read(lines, faults)?);
            } else {
                return Err(self.not_a_start(first, START_HELP));
            }
        }
    }

    /// Passes on to the first line of the next case, if there is one.
    fn find_case(&mut self) -> Result<Option<&'a str>, Fault> {
        let (mut unknown, mut is_under_output, mut is_answered) = (None, false, false);
        let mut doubtful = None;
        while let Some(line) = self.lines.peek() {
            // In source code only a line that may count four wheels is worth a warning.
            let may_count = || line.ends_with('4') && self.lines.clone().take(3).any(is_poles);
            let doubt = Some(line)
                .filter(|_| (!self.is_source || may_count()) && !wrapping::is_plain_label(line));
            let is_far = self.lines.span(line).start > limits::PREAMBLE_BYTES;
            if let Some(first) = unknown
                && is_far
                && self.cases.is_empty()
                && !self.is_source
            {
                return Err(self.not_a_start(first, limits::PREAMBLE_HELP));
            }
            if line.contains('\x1b') && !self.is_source {
                let help = wording!("copy-plain", "copy the text again without them");
                let message = wording!("colour-codes", "this holds a terminal's colour codes");
                return Err(self.lines.fault(line, message, help));
            }
            if wrapping::is_output_heading(line) {
                (is_under_output, is_answered) = (true, false);
                self.warn_of_answer(line);
                self.lines.next();
            } else if !is_answered && let Some(after) = self.past_answer() {
                is_answered = true;
                self.warn_of_answer(line);
                self.lines = after;
            } else if self.lines.is_at_a_label() {
                is_under_output &= !wrapping::is_input_heading(line);
                unknown = unknown.or(Some(line).filter(|line| !wrapping::is_plain_label(line)));
                doubtful = doubtful.or(doubt);
                self.lines.next();
            } else if self.lines.starts_a_case() || self.lines.starts_a_cave_with_no_size() {
                break;
            } else if self.is_source || is_under_output {
                doubtful = doubtful.or(doubt.filter(|_| !is_under_output));
                if self.lines.skip_all(is_picture) == 0 {
                    self.lines.next();
                }
            } else if self.cases.is_empty() {
                break;
            } else {
                return Err(self.left_over(line));
            }
        }
        if self.cases.is_empty() && self.lines.peek().is_none() {
            let nothing = wording!("nothing-to-read", "there is nothing to read");
            let nothing = Fault::unreadable(0..0, nothing, START_HELP);
            return Err(unknown.map_or(nothing, |line| self.not_a_start(line, START_HELP)));
        }
        if let Some(line) = doubtful {
            let help = wording!(
                "correct-label",
                "if it belongs to the input, correct it; if not, remove it to quiet this"
            );
            let message =
                wording!("label-ignored", "this was taken for a label or a note, and ignored");
            self.warn(line, message, help);
        }
        Ok(self.lines.peek())
    }

    /// In text too long to be searched as source code, that limit may be the cause.
    fn not_a_start(&self, line: &str, help: Saying) -> Fault {
        let is_unsearched = self.cases.is_empty() && self.lines.bytes() > limits::SOURCE_BYTES;
        let message = wording!("not-a-start", "this is not the start of a level");
        self.lines.fault(line, message, if is_unsearched { limits::SOURCE_HELP } else { help })
    }

    fn left_over(&self, line: &str) -> Fault {
        let help = wording!(
            "remove-left-over",
            "remove it, or correct the count before it; only a complete answer or another \
                    case may follow"
        );
        self.lines.fault(
            line,
            wording!("left-over", "there is more text after the last move"),
            help,
        )
    }

    fn warn_of_answer(&mut self, line: &str) {
        if !self.cases.is_empty()
            && !self.is_source
            && !std::mem::replace(&mut self.has_warned, true)
        {
            let message = wording!(
                "answer-ignored",
                "this looks like the answer, pasted after the input, and was ignored"
            );
            self.warn(line, message, wording!("remove-answer", "remove it to quiet this warning"));
        }
    }

    fn warn(&mut self, line: &str, message: Saying, help: Saying) {
        self.faults.push(Fault::worded(Severity::Warning, self.lines.span(line), message, help));
    }

    /// The lines after a whole answer to the last case, if one is next.
    fn past_answer(&self) -> Option<Lines<'a>> {
        let (case, mut after) = (self.cases.last()?, self.lines.clone());
        let is_whole = match &case.level.board {
            _ if case.number.is_some() => {
                return (after.skip_all(numbered::is_answer) > 0).then_some(after);
            }
            Board::Cave(cave) => {
                let is_row = |line: &str| {
                    symbols(line).count() == cave.grid().width()
                        && symbols(line).all(|(c, _)| matches!(c, '.' | 'x' | 'X'))
                };
                !after.starts_a_cave_with_no_size()
                    && after.skip_all(is_row) == cave.grid().height()
            }
            Board::Gears(train) => {
                let line = after.next_if(|line| words(line).count() == 1 && !is_poles(line))?;
                let is_score = train.answer_kind() == Answer::Score;
                let most = if is_score { 15 } else { train.wheel_count() as i64 };
                // A number before wheels is their count, unless there are four, which need none.
                let wheels = after.clone().take_while(|line| is_poles(line)).take(5).count();
                let is_no_count = || match case.level.end().answer() == line {
                    true => is_score || line != "4",
                    false => is_score && line != "4",
                };
                (0..=most).contains(&integer(line)?)
                    && (wheels == 0 || wheels == 4 && is_no_count())
            }
            Board::Machine(_) => false,
        };
        let ends_there = after.peek().is_none() || after.is_at_a_label() || after.starts_a_case();
        (is_whole && ends_there).then_some(after)
    }
}
