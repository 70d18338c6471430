//! What is wrong with a text, where, and what to do about it.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Renderer, Snippet};

use super::{Saying, Translator, Wording, printable, printable_lines, wording};

/// Faults kept from one text. Past this many, more would only bury the first.
pub const MOST_FAULTS: usize = 50;
/// Characters of a line shown on either side of the start of a fault.
const CONTEXT: usize = 44;

/// How much a fault matters, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// Worth knowing. The level plays.
    Warning,
    /// The solution no longer holds. The level plays, but fails a check.
    Stale,
    /// The level can be edited but not played.
    Unplayable,
    /// There is no level.
    Unreadable,
}

impl Severity {
    /// Whether the level cannot be played.
    pub fn is_error(self) -> bool {
        self >= Self::Unplayable
    }

    /// What a fault's first line calls it.
    pub(crate) fn tag(self) -> Saying {
        if self.is_error() {
            wording!("tag-error", "error")
        } else {
            wording!("tag-warning", "warning")
        }
    }
}

/// One thing wrong with a text. It displays as its message and help; [`render`](Self::render)
/// adds the place.
#[derive(Clone, thiserror::Error)]
#[error("{message}; {help}")]
#[non_exhaustive]
pub struct Fault {
    /// How much it matters.
    pub severity: Severity,
    /// Where it is, in bytes of the text.
    pub span: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// What to do.
    pub help: String,
    /// How to say those two in another language. It neither shows nor counts in a comparison.
    wordings: Box<[Wording; 2]>,
}

impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        (self.severity, &self.span, &self.message, &self.help)
            == (other.severity, &other.span, &other.message, &other.help)
    }
}

impl Eq for Fault {}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Fault").field("severity", &self.severity).field("span", &self.span))
            .field("message", &self.message)
            .field("help", &self.help)
            .finish()
    }
}

/// A spot in a text, counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Fault {
    /// A fault at `span`.
    pub fn new(
        severity: Severity,
        span: Range<usize>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self::worded(severity, span, Wording::verbatim(message), Wording::verbatim(help))
    }

    pub(crate) fn worded(
        severity: Severity,
        span: Range<usize>,
        message: impl Into<Wording>,
        help: impl Into<Wording>,
    ) -> Self {
        let wordings = Box::new([message.into(), help.into()]);
        let [message, help] = wordings.each_ref().map(|wording| wording.english.clone());
        Self { severity, span, message, help, wordings }
    }

    pub(crate) fn unreadable(
        span: Range<usize>,
        message: impl Into<Wording>,
        help: impl Into<Wording>,
    ) -> Self {
        Self::worded(Severity::Unreadable, span, message, help)
    }

    /// Puts the message inside another.
    pub(crate) fn reword(&mut self, outer: impl FnOnce(Wording) -> Wording) {
        self.wordings[0] = outer(self.wordings[0].clone());
        self.message.clone_from(&self.wordings[0].english);
    }

    /// With its message and help in the language of `translator`, as far as that has them.
    #[doc(hidden)]
    #[must_use]
    pub fn translated(&self, translator: Translator) -> Self {
        let [message, help] =
            self.wordings.each_ref().map(|wording| wording.translated(translator));
        Self { message, help, ..self.clone() }
    }

    /// Where the fault starts in `text`.
    pub fn place(&self, text: &str) -> Place {
        let before = &text[..text.floor_char_boundary(self.span.start)];
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        Place { line: breaks + 1, column: line.chars().count() + 1 }
    }

    /// The fault as a compiler would print it, for a `text` called `name`.
    pub fn render(&self, name: &str, text: &str) -> String {
        self.render_tagged(name, text, &|_, _| None)
    }

    /// The same, with the tags `error`, `warning` and `help` in the language of `translator`.
    pub(crate) fn render_tagged(&self, name: &str, text: &str, translator: Translator) -> String {
        let [kind, help] = [self.severity.tag(), wording!("tag-help", "help")]
            .map(|tag| Wording::from(tag).translated(translator));
        let Place { line, column } = self.place(text);
        let (excerpt, span) = self.excerpt(text);
        let snippet = Snippet::source(excerpt.as_str())
            .line_start(line)
            .annotation(AnnotationKind::Primary.span(span));
        let help =
            annotate_snippets::Level::HELP.with_name(help.as_str()).message(self.help.as_str());
        let group =
            Group::with_level(annotate_snippets::Level::ERROR).element(snippet).element(help);
        let body = Renderer::plain().term_width(8 * CONTEXT).render(&[group]);
        let (name, message) = (printable(name), printable(&self.message));
        format!("{name}:{line}:{column}: {kind}: {message}\n{}", printable_lines(&body))
    }

    /// The fault's line, clipped round it, and its span in that.
    fn excerpt(&self, text: &str) -> (String, Range<usize>) {
        let (before, after) = text.split_at(text.floor_char_boundary(self.span.start));
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let after = after.split(['\n', '\r']).next().unwrap_or_default();
        let from = before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at);
        let to = after.char_indices().nth(CONTEXT).map_or(after.len(), |(at, _)| at);
        let ellipsis = |clipped| if clipped { "..." } else { "" };
        let head = [ellipsis(from > 0), &before[from..]].concat();
        let span = head.len()..head.len() + after.floor_char_boundary(self.span.len().min(to));
        // The space gives a fault at the end of a line, or on an empty one, something to stand under.
        ([&head, &after[..to], ellipsis(to < after.len()), " "].concat(), span)
    }
}

/// The faults that a reader has found so far.
#[derive(Debug, Default)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        if self.0.len() < MOST_FAULTS || Some(fault.severity) > self.worst() {
            self.0.push(fault);
        }
    }

    /// The value, or `None` with its fault noted.
    pub fn keep<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.push(fault)).ok()
    }

    pub fn worst(&self) -> Option<Severity> {
        self.0.iter().map(|fault| fault.severity).max()
    }
}
