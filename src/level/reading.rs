//! The one way in: recognises a text's form and reads it.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    ops::Range,
    path::Path,
    sync::OnceLock,
};

use super::{
    Case, Fault, Level, Severity,
    archive::read_zipped,
    code,
    encoding::{self, Encoding},
    judge, limits,
    model::Found,
    ron, wrapping,
};
use crate::{
    sim::Board,
    text::{Faults, Place, Wording, wording},
};

/// The forms that a level comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A level file.
    Ron,
    /// The input of a judge problem.
    Judge,
    /// A share code.
    Code,
}

/// A text, the level in it if there is one, and its faults. It displays as those faults.
#[derive(Clone, Debug)]
pub struct Reading {
    name: String,
    text: String,
    encoding: Encoding,
    whole: bool,
    form: Form,
    level: Option<Level>,
    /// The board after the level's moves, if they were played as it was read.
    pub(crate) known_end: Option<Board>,
    cases: Vec<Case>,
    faults: Vec<Fault>,
    /// Found when first asked for.
    pub(super) dead_text: OnceLock<Vec<Fault>>,
    moves_span: Range<usize>,
    goal_span: Range<usize>,
}

/// Reads a level in any form. `name` is what faults call the text.
pub fn read(name: &str, text: &str) -> Reading {
    read_bytes(name, text.as_bytes())
}

/// Reads a level from UTF-8, UTF-16 with a byte-order mark, or CP949.
pub fn read_bytes(name: &str, bytes: &[u8]) -> Reading {
    Reading::with(name, bytes, |reading, faults| {
        reading.form = recognise(&reading.text);
        match reading.form {
            Form::Ron => ron::read_level(&reading.text, faults),
            Form::Judge => reading.read_cases(faults),
            Form::Code => {
                reading.text = faults.keep(code::decode(&reading.text))?;
                ron::read_level(&reading.text, faults)
            }
        }
    })
}

/// Reads a level from a stream, stopping just past the limit on size.
pub fn read_from(name: &str, stream: impl Read) -> io::Result<Reading> {
    Ok(read_bytes(name, &limited(stream)?))
}

/// Reads a level from a file, which may lie in a zip, as `pack.zip/pack/1.ron` does.
pub fn open(path: &Path) -> io::Result<Reading> {
    Ok(read_bytes(&path.display().to_string(), &file_bytes(path)?))
}

pub(super) fn file_bytes(path: &Path) -> io::Result<Vec<u8>> {
    match File::open(path) {
        Ok(file) => limited(file),
        Err(error) => limited(&*read_zipped(path).unwrap_or(Err(error))?),
    }
}

fn limited(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(1 << 15);
    stream.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn recognise(text: &str) -> Form {
    let body = &text[wrapping::unwrapped(text)];
    let after_name =
        body.trim_start_matches(char::is_alphabetic).trim_start_matches(wrapping::is_space);
    if code::is_code(body) {
        Form::Code
    } else if body.strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with('!'))
        || body.starts_with("r#")
        || body.starts_with("Level")
        || after_name.starts_with(['(', '/', '{'])
    {
        // Source code starts much as RON does, and so may a heading. Neither has a level's puzzle.
        let is_field =
            |after: &str| after.trim_start_matches(wrapping::is_space).starts_with([':', '/']);
        let has_puzzle = body.split("puzzle").skip(1).any(is_field);
        let is_long_source = after_name.starts_with('/') && body.len() > limits::SOURCE_BYTES;
        let is_judge = !has_puzzle && (is_long_source || judge::holds_a_case(body));
        if is_judge { Form::Judge } else { Form::Ron }
    } else {
        Form::Judge
    }
}

impl Reading {
    /// Decodes `bytes` and, if they are text, hands them to `reader`.
    pub(super) fn with(
        name: &str,
        bytes: &[u8],
        reader: impl FnOnce(&mut Self, &mut Faults) -> Option<Found>,
    ) -> Self {
        let (text, encoding, fault) = if bytes.len() > limits::FILE_BYTES {
            let fault = Fault::unreadable(
                0..0,
                wording!("file-too-large", "this file is too large"),
                limits::FILE_HELP,
            );
            (String::from_utf8_lossy(&bytes[..80]).into_owned(), Encoding::Utf8, Some(fault))
        } else {
            encoding::decode(bytes)
        };
        let whole = fault.as_ref().is_none_or(|fault| !fault.severity.is_error());
        let mut faults = Faults(fault.into_iter().collect());
        let mut reading = Self {
            name: name.to_owned(),
            text,
            encoding,
            whole,
            form: Form::Ron,
            level: None,
            known_end: None,
            cases: Vec::new(),
            faults: Vec::new(),
            dead_text: OnceLock::new(),
            moves_span: 0..0,
            goal_span: 0..0,
        };
        let readable = |faults: &Faults| faults.worst() != Some(Severity::Unreadable);
        if readable(&faults)
            && let Some(found) = reader(&mut reading, &mut faults)
            && readable(&faults)
        {
            reading.level = Some(found.level);
            (reading.moves_span, reading.goal_span) = (found.moves_span, found.goal_span);
        }
        reading.faults = faults.0;
        reading.faults.sort_by_key(|fault| fault.span.start);
        reading
    }

    /// The one case of judge text. If there are several, that is a fault, and they are kept aside.
    fn read_cases(&mut self, faults: &mut Faults) -> Option<Found> {
        let mut cases = judge::read(&self.text, faults)?;
        if faults.worst().is_some_and(Severity::is_error) {
            return None;
        }
        if cases.len() > 1 || cases[0].number.is_some() {
            self.cases = cases.clone();
        }
        if let Some(second) = cases.get(1) {
            let message = wording!(
                "several-cases",
                "there are {count} cases here, and this needs one level",
                count = cases.len()
            );
            let help = wording!(
                "keep-one-case",
                "keep one case in the file; `lodestone run` and `play` take them all"
            );
            return faults.keep(Err(Fault::unreadable(second.span.clone(), message, help)));
        }
        let Case { level, moves_span, known_end, .. } = cases.pop()?;
        self.known_end = known_end;
        Some(Found { level, moves_span, goal_span: 0..0 })
    }

    /// A text that could not be had at all.
    pub fn failed(name: &str, error: &io::Error) -> Self {
        let help =
            wording!("check-the-file", "check that the file exists and that you may read it");
        Self::with(name, &[], |_, faults| {
            faults.keep(Err(Fault::unreadable(
                0..0,
                wording!("cannot-read", "cannot read this: {error}", error = Wording::from(error)),
                help,
            )))
        })
    }

    /// Without the bulk of a long text that holds no level, such as a log that lies in a pack.
    pub(super) fn abridged(mut self) -> Self {
        const KEPT_BYTES: usize = 64 << 10;
        if self.level.is_some() || self.text.len() <= KEPT_BYTES {
            return self;
        }
        let end = self.text.floor_char_boundary(KEPT_BYTES);
        for fault in &mut self.faults {
            if fault.span.start >= end {
                let Place { line, column } = fault.place(&self.text);
                fault.reword(|message| {
                    wording!(
                        "at-place",
                        "at line {line}, column {column}: {message}",
                        line,
                        column,
                        message
                    )
                });
                fault.span = 0..0;
            }
            fault.span.end = fault.span.end.min(end);
        }
        Self { text: self.text[..end].into(), whole: false, ..self }
    }

    /// The level, if it can be played.
    pub fn level(&self) -> Option<&Level> {
        self.draft().filter(|_| !self.worst().is_some_and(Severity::is_error))
    }

    /// The [`end`](Level::end) of its [`level`](Self::level). The throws of judge text are played as it
    /// is read, to check the judge's promise, and this does not play them again.
    pub fn end(&self) -> Option<Board> {
        self.level().map(|level| self.known_end.clone().unwrap_or_else(|| level.end()))
    }

    /// The level, even if it cannot be played yet.
    pub fn draft(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    /// Whether the text is a level, perhaps a faulty one, and not some other document.
    pub fn is_meant_as_level(&self) -> bool {
        let follows = |rest: &str, mark| rest.trim_start().starts_with(mark);
        let has_field = |name| self.text.split(name).skip(1).any(|rest| follows(rest, ':'));
        let is_ron = || {
            let first = wrapping::lines(&self.text).find(|line| !line.starts_with(['/', '#']));
            first.and_then(|line| line.strip_prefix("Level")).is_some_and(|it| follows(it, '('))
                || has_field("puzzle") && (has_field("format") || has_field("title"))
        };
        self.level.is_some()
            || !self.cases.is_empty()
            || self.form == Form::Code
            || self.form == Form::Ron && is_ron()
            || judge::is_mostly_a_case(&self.text)
    }

    /// The cases of judge text that has several, or that numbers its answers as problem 4013 does.
    /// Several cases are not one [`level`](Self::level), and one of the faults says so; the rest
    /// are then only warnings. For any other text, or one with an error, there are none.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The faults, less the one that having several [`cases`](Self::cases) is.
    pub fn faults_of_cases(&self) -> impl Iterator<Item = &Fault> {
        self.faults.iter().filter(|fault| self.cases.is_empty() || !fault.severity.is_error())
    }

    /// What is wrong, in the order of the text.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The severity of the worst fault.
    pub fn worst(&self) -> Option<Severity> {
        self.faults.iter().map(|fault| fault.severity).max()
    }

    /// What faults call the text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text that faults point into. For a share code, that is the RON inside it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the text holds all of the bytes, so that saving it would lose nothing.
    pub fn is_whole(&self) -> bool {
        self.whole
    }

    /// The form that the text was taken to be.
    pub fn form(&self) -> Form {
        self.form
    }

    /// Where the moves are in the text or, if there are none, the goal.
    pub fn moves_span(&self) -> Range<usize> {
        self.moves_span.clone()
    }

    /// Where the goal is in the text.
    pub fn goal_span(&self) -> Range<usize> {
        self.goal_span.clone()
    }

    /// RON for `changed`. If this text is RON with a level in it, only the values that differ are
    /// rewritten, so comments and layout stay.
    pub fn rewrite(&self, changed: &Level) -> String {
        self.patched(changed, None)
    }

    #[cfg(feature = "game")]
    pub(crate) fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// `text` in the encoding that this text came in.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        self.encoding.encode(text)
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rendered = self.faults.iter().map(|fault| fault.render(&self.name, &self.text));
        f.write_str(&rendered.collect::<Vec<_>>().join("\n\n"))
    }
}
