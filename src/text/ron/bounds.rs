//! What is refused before any tree is built: too much, too deep, or brackets that do not pair.

use std::ops::Range;

use super::{
    scan::{Token, meaningful},
    slips,
};
use crate::text::{Fault, wording};

/// Brackets within brackets.
pub const NESTING: usize = 16;
/// Items between one pair of brackets.
pub const LONGEST_LIST: usize = 100_000;
/// Values in a file: room for every list of a level at its limit at once.
const MOST_VALUES: usize = 8 * LONGEST_LIST;

pub(super) fn check(text: &str, body: Range<usize>) -> Result<(), Fault> {
    // Each open bracket, and how many items it holds so far.
    let mut open: Vec<(Range<usize>, usize)> = Vec::new();
    let (mut values, mut starts_item) = (0, false);
    for (token, span) in meaningful(text, body) {
        let closes = matches!(token, Token::Mark(')' | ']' | '}'));
        if starts_item
            && !closes
            && let Some((bracket, items)) = open.last_mut()
        {
            *items += 1;
            if *items > LONGEST_LIST {
                let help = wording!("list-limit", "the limit is 100,000 items; use fewer");
                return Err(Fault::unreadable(
                    bracket.clone(),
                    wording!("list-too-long", "this list is too long"),
                    help,
                ));
            }
        }
        starts_item = matches!(token, Token::Mark(',' | '(' | '[' | '{'));
        values += usize::from(!closes && !matches!(token, Token::Mark(',' | ':')));
        if values > MOST_VALUES {
            let help = wording!(
                "values-limit",
                "the limit is {most_values} values; check that this is the right file",
                most_values = MOST_VALUES
            );
            return Err(Fault::unreadable(
                span,
                wording!("holds-too-much", "this file holds too much"),
                help,
            ));
        }
        match token {
            Token::Mark('(' | '[' | '{') if open.len() == NESTING => {
                let help = wording!(
                    "nesting-limit",
                    "the limit is {nesting} brackets deep; a level needs 5",
                    nesting = NESTING
                );
                return Err(Fault::unreadable(
                    span,
                    wording!("too-deep", "this is nested too deeply"),
                    help,
                ));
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
            Token::Mark('\x1b') => {
                let help = wording!("copy-plain", "copy the text again without them");
                return Err(Fault::unreadable(
                    span,
                    wording!("colour-codes", "this holds a terminal's colour codes"),
                    help,
                ));
            }
            _ => {}
        }
    }
    slips::unclosed_comment(text).map_or(Ok(()), Err)
}
