//! Text to a syntax tree, with faults of syntax put in an author's words.

use std::ops::Range;

use ron2::{ast, error::ErrorKind};

use super::scan::{Token, tokens};
use crate::level::{Fault, fault::quote, limits, wrapping};

/// Values in a file: room for every list at its limit at once.
const MOST_VALUES: usize = 4 * limits::MOVES + 3 * limits::WHEELS;

/// `text` with its fence and odd spaces made plain spaces, byte for byte so that spans hold.
/// Refuses what is too deep or too long before any tree is built.
pub(super) fn prepare(text: &str) -> Result<String, Fault> {
    let body = wrapping::unwrapped(text);
    let mut plain = " ".repeat(body.start);
    // Each open bracket, and how many items it holds so far.
    let mut open: Vec<(Range<usize>, usize)> = Vec::new();
    let (mut values, mut starts_item) = (0, false);
    for (token, span) in tokens(&text[body.clone()]) {
        let span = body.start + span.start..body.start + span.end;
        match token {
            Token::Space => {
                let blank = |byte| if matches!(byte, b'\n' | b'\r') { '\n' } else { ' ' };
                plain.extend(text[span].bytes().map(blank));
                continue;
            }
            Token::Comment => {
                plain.push_str(&text[span]);
                continue;
            }
            _ => plain.push_str(&text[span.clone()]),
        }
        let closes = matches!(token, Token::Mark(')' | ']' | '}'));
        if starts_item
            && !closes
            && let Some((bracket, items)) = open.last_mut()
        {
            *items += 1;
            if *items > limits::MOVES.max(limits::WHEELS) {
                let help = "the limit is 100,000 moves or wheels, and a cave of 1,000 × 1,000";
                return Err(Fault::unreadable(bracket.clone(), "this list is too long", help));
            }
        }
        starts_item = matches!(token, Token::Mark(',' | '(' | '[' | '{'));
        values += usize::from(!closes && !matches!(token, Token::Mark(',' | ':')));
        if values > MOST_VALUES {
            let help =
                format!("the limit is {MOST_VALUES} values; check that this is the right file");
            return Err(Fault::unreadable(span, "this file holds too much", help));
        }
        match token {
            Token::Mark('(' | '[' | '{') if open.len() == limits::NESTING => {
                let help =
                    format!("the limit is {} brackets deep; a level needs 5", limits::NESTING);
                return Err(Fault::unreadable(span, "this is nested too deeply", help));
            }
            Token::Mark('(' | '[' | '{') => open.push((span, 0)),
            Token::Mark(')' | ']' | '}') => drop(open.pop()),
            Token::Mark(mark @ ('\'' | '‘' | '’' | '“' | '”')) => {
                let message =
                    format!("{} is not the quotation mark that RON uses", quote(&mark.to_string()));
                return Err(unclosed_text(text).unwrap_or_else(|| {
                    Fault::unreadable(
                        span,
                        message,
                        "put text between plain double quotes: \"like this\"",
                    )
                }));
            }
            _ => {}
        }
    }
    Ok(plain)
}

/// Parses what [`prepare`] gave.
pub(super) fn parse(plain: &str) -> Result<ast::Expr<'_>, Fault> {
    let document = ast::parse_document(plain)
        .map_err(|error| unclosed_text(plain).unwrap_or_else(|| explain(plain, &error)))?;
    let help = "a level file holds `Level(format: 1, title: \"…\", puzzle: …)`";
    document.value.ok_or_else(|| Fault::unreadable(0..0, "there is no level here", help))
}

/// One lost quotation mark turns the rest of a file inside out, so look for it first.
fn unclosed_text(text: &str) -> Option<Fault> {
    let texts = || tokens(text).filter(|(token, _)| *token == Token::Text).map(|(_, span)| span);
    let last = texts().last()?;
    let runs_to_the_end =
        last.end == text.len() && (last.len() == 1 || !text.ends_with(['"', '#']));
    let culprit = texts().find(|span| text[span.clone()].contains(['\n', '\r'])).unwrap_or(last);
    let help = "end the text with `\"`; write a quotation mark inside text as `\\\"`";
    runs_to_the_end
        .then(|| Fault::unreadable(culprit, "this text has no closing quotation mark", help))
}

fn explain(plain: &str, error: &ron2::Error) -> Fault {
    let at = error.span().start_offset.min(plain.len());
    let meaningful =
        || tokens(plain).filter(|(token, _)| !matches!(token, Token::Space | Token::Comment));
    let previous = meaningful().take_while(|(_, span)| span.end <= at).last();
    let Some((token, span)) = meaningful().find(|(_, span)| span.end > at) else {
        let end = previous.map_or(0, |(_, span)| span.end);
        return match error.kind() {
            ErrorKind::UnclosedBlockComment => {
                Fault::unreadable(at..at + 2, "this comment never ends", "close it with `*/`")
            }
            _ => Fault::unreadable(
                end..end,
                "the file ends too soon",
                "close each `(`, `[` and `{` that is open",
            ),
        };
    };
    let found = quote(&plain[span.clone()]);
    let starts_a_value = matches!(token, Token::Text | Token::Word | Token::Mark('('));
    match (error.kind(), previous) {
        (ErrorKind::TrailingCharacters, _) => {
            let help = "remove it, or look for a `)` too many before it";
            Fault::unreadable(span, format!("{found} comes after the end of the level"), help)
        }
        (ErrorKind::Expected { expected, .. }, Some((before, gap)))
            if starts_a_value
                && !expected.contains(':')
                && matches!(before, Token::Text | Token::Word | Token::Mark(')' | ']' | '}')) =>
        {
            let help = "put `,` between items and after each field, and `:` after a field's name";
            Fault::unreadable(gap.end..gap.end, format!("a comma is missing before {found}"), help)
        }
        (kind, _) if token == Token::Text && !matches!(kind, ErrorKind::Expected { .. }) => {
            let help = "write a backslash as `\\\\`, and a quotation mark as `\\\"`";
            Fault::unreadable(span, format!("this text cannot be read: {kind}"), help)
        }
        (kind, _) => {
            let reason = match kind {
                ErrorKind::Expected { expected, .. } => {
                    format!("expected {expected}, found {found}")
                }
                _ => format!("{found} does not belong here"),
            };
            let help =
                "fields are `name: value,`, text goes in double quotes, and brackets must pair up";
            Fault::unreadable(span, reason, help)
        }
    }
}
