//! Text to a syntax tree, within the limits.

use std::ops::Range;

use ron2::ast;

use super::{
    scan::{Token, meaningful},
    slips,
};
use crate::level::{Fault, limits, wrapping};

/// Values in a file: room for every list at its limit at once.
const MOST_VALUES: usize = 5 * limits::MOVES + 3 * limits::WHEELS;

/// `text` with its fence, comments and odd spaces made plain spaces, byte for byte so that spans
/// hold. Refuses what is too deep or too long before any tree is built.
pub(super) fn prepare(text: &str) -> Result<String, Fault> {
    let body = wrapping::unwrapped(text);
    let mut plain = String::with_capacity(body.end);
    // Each open bracket, and how many items it holds so far.
    let mut open: Vec<(Range<usize>, usize)> = Vec::new();
    let (mut values, mut starts_item) = (0, false);
    for (token, span) in meaningful(text, body) {
        plain.extend(std::iter::repeat_n(' ', span.start - plain.len()));
        plain.push_str(&text[span.clone()]);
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
            Token::Mark(')' | ']' | '}') => {
                if let Some((bracket, _)) = open.pop()
                    && let Some(fault) = slips::wrong_bracket(text, bracket, span)
                {
                    return Err(slips::unclosed_text(text).unwrap_or(fault));
                }
            }
            Token::Mark('\'' | '‘' | '’' | '“' | '”') => {
                return Err(slips::wrong_quote(text, span));
            }
            _ => {}
        }
    }
    slips::unclosed_comment(text).map_or(Ok(plain), Err)
}

/// Parses what [`prepare`] made of `text`.
pub(super) fn parse<'a>(text: &str, plain: &'a str) -> Result<ast::Expr<'a>, Fault> {
    let document = ast::parse_document(plain).map_err(|error| slips::explain(text, &error))?;
    let help = "a level file holds `Level(format: 1, title: \"…\", puzzle: …)`";
    document.value.ok_or_else(|| Fault::unreadable(0..0, "there is no level here", help))
}

/// The digits after `format:` in the outermost brackets, found without parsing the rest.
pub(super) fn stated_format(text: &str) -> Option<Range<usize>> {
    let (mut depth, mut before) = (0_isize, ["", ""]);
    meaningful(text, wrapping::unwrapped(text)).map(|(_, span)| span).find(|span| {
        let word = &text[span.clone()];
        let follows_the_name = depth == 1 && before == ["format", ":"];
        depth += isize::from(matches!(word, "(" | "[" | "{"));
        depth -= isize::from(matches!(word, ")" | "]" | "}"));
        before = [before[1], word];
        follows_the_name && word.bytes().all(|byte| byte.is_ascii_digit())
    })
}
