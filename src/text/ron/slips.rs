//! Faults of syntax, put in an author's words.

use std::ops::Range;

use super::scan::{Token, closing, is_closed_comment, tokens};
use crate::text::{Fault, Saying, Severity, quote, wording};

const QUOTES: Saying =
    wording!("use-double-quotes", "put text between plain double quotes: \"like this\"");

pub(super) fn unclosed_text(text: &str) -> Option<Fault> {
    let texts = || tokens(text).filter(|(token, _)| *token == Token::Text).map(|(_, span)| span);
    let last = texts().last()?;
    let runs_to_the_end =
        last.end == text.len() && (last.len() == 1 || !text.ends_with(['"', '#']));
    let culprit = texts().find(|span| text[span.clone()].contains(['\n', '\r'])).unwrap_or(last);
    let help = wording!(
        "close-text",
        "end the text with `\"`; write a quotation mark inside text as `\\\"`"
    );
    runs_to_the_end.then(|| {
        Fault::unreadable(
            culprit,
            wording!("unclosed-text", "this text has no closing quotation mark"),
            help,
        )
    })
}

pub(super) fn unclosed_comment(text: &str) -> Option<Fault> {
    let (token, span) = tokens(text).last()?;
    (token == Token::Comment && !is_closed_comment(&text[span.clone()])).then(|| {
        Fault::unreadable(
            span.start..span.start + 2,
            wording!("unclosed-comment", "this comment never ends"),
            wording!("close-comment", "close it with `*/`"),
        )
    })
}

pub(super) fn wrong_quote(text: &str, span: Range<usize>) -> Fault {
    let message = wording!(
        "wrong-quote",
        "{found} is not the quotation mark that RON uses",
        found = quote(&text[span.clone()])
    );
    unclosed_text(text).unwrap_or_else(|| Fault::unreadable(span, message, QUOTES))
}

/// A fault if the bracket at `close` is not the kind that closes the one at `open`.
pub(super) fn wrong_bracket(text: &str, open: Range<usize>, close: Range<usize>) -> Option<Fault> {
    let (opening, found) = (&text[open.clone()], &text[close.clone()]);
    let wanted = closing(opening.chars().next()?);
    (!found.starts_with(wanted)).then(|| {
        let line = Fault::new(Severity::Unreadable, open, "", "").place(text).line;
        let message = wording!(
            "wrong-bracket",
            "this `{found}` does not close the `{opening}` on line {line}",
            found,
            opening,
            line
        );
        Fault::unreadable(
            close,
            message,
            wording!("add-bracket", "add the missing `{wanted}`, or remove this", wanted),
        )
    })
}

pub(super) fn nothing() -> Fault {
    let help = wording!(
        "level-file-holds",
        "a level file holds `Level(format: 3, title: \"…\", puzzle: …)`"
    );
    Fault::unreadable(0..0, wording!("no-level", "there is no level here"), help)
}

pub(super) fn cut_short(end: usize) -> Fault {
    Fault::unreadable(
        end..end,
        wording!("cut-short", "the file ends too soon"),
        wording!("close-brackets", "close each `(`, `[` and `{` that is open"),
    )
}

pub(super) fn trailing(text: &str, span: Range<usize>) -> Fault {
    let message = wording!(
        "trailing",
        "{found} comes after the end of the level",
        found = quote(&text[span.clone()])
    );
    Fault::unreadable(
        span,
        message,
        wording!("remove-trailing", "remove it, or look for a `)` too many before it"),
    )
}

pub(super) fn bad_text(span: Range<usize>, why: ron::Error) -> Fault {
    let help =
        wording!("write-escapes", "write a backslash as `\\\\`, and a quotation mark as `\\\"`");
    Fault::unreadable(
        span,
        wording!("bad-text", "this text cannot be read: {why}", why = why.to_string()),
        help,
    )
}

pub(super) fn no_colon(text: &str, key: Range<usize>) -> Fault {
    let message =
        wording!("no-colon", "a colon is missing after {found}", found = quote(&text[key.clone()]));
    Fault::unreadable(
        key.end..key.end,
        message,
        wording!("write-field", "write a field as `name: value,`"),
    )
}

pub(super) fn stray(text: &str, span: Range<usize>) -> Fault {
    let found = &text[span.clone()];
    let help = match found {
        "," => wording!("remove-comma", "remove this comma, or put the missing value before it"),
        "#" => wording!(
            "start-comment",
            "start a comment with `//`, and put a row between double quotes"
        ),
        "." | "*" | "?" => QUOTES,
        _ => wording!(
            "syntax-rules",
            "fields are `name: value,`, text goes in double quotes, and brackets must pair up"
        ),
    };
    Fault::unreadable(
        span,
        wording!("stray", "{found} does not belong here", found = quote(found)),
        help,
    )
}

/// A value that neither a comma nor its closing bracket follows.
pub(super) struct After {
    pub value: Range<usize>,
    /// It comes first in round brackets, where a field's name may stand.
    pub could_be_a_key: bool,
    /// What follows it has a colon after it.
    pub starts_a_field: bool,
}

impl After {
    pub fn found(self, text: &str, (token, span): (Token, Range<usize>)) -> Fault {
        let value = &text[self.value.clone()];
        let is_name = value.starts_with(char::is_alphabetic) && !value.ends_with([')', '"', '#']);
        let runs_on = is_name
            && !self.starts_a_field
            && !text[self.value.end..span.start].contains(['\n', '\r']);
        let is_key = is_name && self.could_be_a_key && value.starts_with(char::is_lowercase);
        match token {
            Token::Mark('.' | '*' | '#' | '?') if runs_on => unquoted(self.value.start..span.end),
            _ if is_key => no_colon(text, self.value),
            Token::Word if runs_on => unquoted(self.value.start..span.end),
            Token::Text | Token::Word | Token::Mark('(') => Fault::unreadable(
                self.value.end..self.value.end,
                wording!(
                    "no-comma",
                    "a comma is missing before {found}",
                    found = quote(&text[span])
                ),
                wording!("put-commas", "put `,` between items and after each field"),
            ),
            _ => stray(text, span),
        }
    }
}

fn unquoted(span: Range<usize>) -> Fault {
    Fault::unreadable(span, wording!("unquoted", "this text is not in quotes"), QUOTES)
}
