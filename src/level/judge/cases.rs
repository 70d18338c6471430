//! The cases of a text in turn, and what stands between them: labels, answers, prose and code.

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

/// The cases in `lines`, which are those of source code if it `is_source`.
pub(super) fn read(lines: Lines, is_source: bool, faults: &mut Faults) -> Result<Vec<Case>, Fault> {
    let mut reader = Reader { lines, faults, is_source, cases: Vec::new(), has_warned: false };
    reader.read()?;
    Ok(reader.cases)
}

struct Reader<'a, 'b> {
    lines: Lines<'a>,
    faults: &'b mut Faults,
    /// The cases are in comments or strings, so that other text is only to be expected.
    is_source: bool,
    cases: Vec<Case>,
    /// An answer has been passed over, with a warning that does for all of them.
    has_warned: bool,
}

impl<'a> Reader<'a, '_> {
    /// Reads to the end, or to a fault after which nothing can be made out.
    fn read(&mut self) -> Result<(), Fault> {
        while let Some(first) = self.find_case()? {
            let room = limits::CASES - self.cases.len();
            let (lines, faults) = (&mut self.lines, &mut *self.faults);
            if room == 0 {
                return Err(lines.fault(
                    first,
                    wording!("too-many-cases", "too many cases"),
                    limits::CASES_HELP,
                ));
            } else if cave::starts(first, lines.peek_second()) {
                self.cases.push(cave::read(lines, faults)?);
            } else if is_picture(first) {
                let help = wording!("put-size", "put a line `rows columns` before the rows");
                return Err(lines.fault(
                    first,
                    wording!("no-size", "the cave's size is missing"),
                    help,
                ));
            } else if numbered::starts(lines) {
                self.cases.extend(numbered::read(lines, room, faults)?);
            } else if gears::starts(first) {
                self.cases.push(gears::read(lines, faults)?);
            } else {
                return Err(self.not_a_start(first, START_HELP));
            }
        }
        Ok(())
    }

    /// Passes on to the first line of the next case, if there is one.
    fn find_case(&mut self) -> Result<Option<&'a str>, Fault> {
        let (mut unknown, mut is_under_output, mut is_answered) = (None, false, false);
        while let Some(line) = self.lines.peek() {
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
                return Err(self.lines.fault(
                    line,
                    wording!("colour-codes", "this holds a terminal's colour codes"),
                    help,
                ));
            }
            if is_run_together(line) {
                let help = wording!(
                    "break-lines",
                    "put each count, row, wheel and turn on a line of its own"
                );
                return Err(self.lines.fault(
                    line,
                    wording!("run-together", "this input has lost its line breaks"),
                    help,
                ));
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
                self.lines.next();
            } else if self.lines.starts_a_case() || self.lines.starts_a_cave_with_no_size() {
                return Ok(Some(self.arrive(line, unknown)));
            } else if self.is_source || is_under_output {
                if self.lines.skip_all(is_picture) == 0 {
                    self.lines.next();
                }
            } else if self.cases.is_empty() {
                return Ok(Some(self.arrive(line, unknown)));
            } else {
                return Err(self.left_over(line));
            }
        }
        match (self.cases.is_empty(), unknown) {
            (true, None) => Err(Fault::unreadable(
                0..0,
                wording!("nothing-to-read", "there is nothing to read"),
                START_HELP,
            )),
            (true, Some(line)) => Err(self.not_a_start(line, START_HELP)),
            (false, Some(line)) if !self.is_source => Err(self.left_over(line)),
            (false, _) => Ok(None),
        }
    }

    /// Gives `first` back, with a warning about any `unknown` line that came before it.
    fn arrive(&mut self, first: &'a str, unknown: Option<&str>) -> &'a str {
        if let Some(line) = unknown.filter(|_| !self.is_source) {
            let help = wording!(
                "correct-label",
                "if it belongs to the input, correct it; if not, remove it to quiet this"
            );
            self.warn(
                line,
                wording!("label-ignored", "this was taken for a label, and ignored"),
                help,
            );
        }
        first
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
