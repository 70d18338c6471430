//! Faults of syntax, put in an author's words.

use std::ops::Range;

use ron2::error::ErrorKind;

use super::{
    node::is_field_name,
    scan::{Token, is_closed_comment, meaningful, tokens},
};
use crate::level::{Fault, fault::quote, wrapping};

const QUOTES: &str = "put text between plain double quotes: \"like this\"";

/// One lost quotation mark turns the rest of a file inside out, so it is looked for first.
pub(super) fn unclosed_text(text: &str) -> Option<Fault> {
    let texts = || tokens(text).filter(|(token, _)| *token == Token::Text).map(|(_, span)| span);
    let last = texts().last()?;
    let runs_to_the_end =
        last.end == text.len() && (last.len() == 1 || !text.ends_with(['"', '#']));
    let culprit = texts().find(|span| text[span.clone()].contains(['\n', '\r'])).unwrap_or(last);
    let help = "end the text with `\"`; write a quotation mark inside text as `\\\"`";
    runs_to_the_end
        .then(|| Fault::unreadable(culprit, "this text has no closing quotation mark", help))
}

pub(super) fn unclosed_comment(text: &str) -> Option<Fault> {
    let (token, span) = tokens(text).last()?;
    (token == Token::Comment && !is_closed_comment(&text[span.clone()])).then(|| {
        Fault::unreadable(
            span.start..span.start + 2,
            "this comment never ends",
            "close it with `*/`",
        )
    })
}

pub(super) fn wrong_quote(text: &str, span: Range<usize>) -> Fault {
    let message = format!("{} is not the quotation mark that RON uses", quote(&text[span.clone()]));
    unclosed_text(text).unwrap_or_else(|| Fault::unreadable(span, message, QUOTES))
}

/// A fault if the bracket at `close` is not the kind that closes the one at `open`.
pub(super) fn wrong_bracket(text: &str, open: Range<usize>, close: Range<usize>) -> Option<Fault> {
    let (opening, found) = (&text[open.clone()], &text[close.clone()]);
    let wanted = match opening {
        "(" => ")",
        "[" => "]",
        _ => "}",
    };
    (found != wanted).then(|| {
        let line = Fault::unreadable(open, "", "").place(text).line;
        let message = format!("this `{found}` does not close the `{opening}` on line {line}");
        Fault::unreadable(close, message, format!("add the missing `{wanted}`, or remove this"))
    })
}

pub(super) fn explain(text: &str, error: &ron2::Error) -> Fault {
    if let Some(fault) = unclosed_text(text) {
        return fault;
    }
    let at = error.span().start_offset;
    let all = || meaningful(text, wrapping::unwrapped(text));
    let (before, previous) =
        all().take_while(|(_, span)| span.end <= at).last().unwrap_or((Token::Space, 0..0));
    let mut rest = all().skip_while(|(_, span)| span.end <= at);
    let Some((token, span)) = rest.next() else {
        let help = "close each `(`, `[` and `{` that is open";
        return Fault::unreadable(previous.end..previous.end, "the file ends too soon", help);
    };
    let found = quote(&text[span.clone()]);
    let colon_follows = rest.next().is_some_and(|(next, _)| next == Token::Mark(':'));
    let unexpected = matches!(error.kind(), ErrorKind::Expected { .. });

    // The parser stops after a struct's first name that has no colon, but at any later one.
    let nameless = [(&previous, token == Token::Mark(':')), (&span, colon_follows)];
    let nameless =
        nameless.iter().find(|(name, colon)| !colon && is_field_name(&text[(*name).clone()]));
    let after_a_value = matches!(before, Token::Text | Token::Word | Token::Mark(')' | ']' | '}'));
    let is_bare_word = before == Token::Word
        && text[previous.clone()].starts_with(char::is_alphabetic)
        && !colon_follows
        && !text[previous.end..span.start].contains(['\n', '\r']);

    let (span, message, help) = match (token, nameless) {
        _ if matches!(error.kind(), ErrorKind::TrailingCharacters) => (
            span,
            format!("{found} comes after the end of the level"),
            "remove it, or look for a `)` too many before it",
        ),
        (_, Some((name, _))) => (
            name.end..name.end,
            format!("a colon is missing after `{}`", &text[(*name).clone()]),
            "write a field as `name: value,`",
        ),
        (Token::Text, _) if !unexpected => (
            span,
            format!("this text cannot be read: {}", error.kind()),
            "write a backslash as `\\\\`, and a quotation mark as `\\\"`",
        ),
        (Token::Word | Token::Mark('.' | '*' | '#' | '?'), _) if is_bare_word => {
            (previous.start..span.end, "this text is not in quotes".into(), QUOTES)
        }
        (Token::Word, _) if span.start < at => {
            (span, format!("{found} is not a value"), "write a height as `3`, a turn as `(2, Cw)`")
        }
        (Token::Text | Token::Word | Token::Mark('('), _) if after_a_value => (
            previous.end..previous.end,
            format!("a comma is missing before {found}"),
            "put `,` between items and after each field",
        ),
        _ => (span, format!("{found} does not belong here"), advice(token)),
    };
    Fault::unreadable(span, message, help)
}

fn advice(stray: Token) -> &'static str {
    match stray {
        Token::Mark(',') => "remove this comma, or put the missing value before it",
        Token::Mark('#') => "start a comment with `//`, and put a row between double quotes",
        Token::Mark('.' | '*' | '?') => QUOTES,
        _ => "fields are `name: value,`, text goes in double quotes, and brackets must pair up",
    }
}
