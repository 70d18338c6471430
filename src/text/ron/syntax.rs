//! Tokens to a tree. The `ron` crate reads each text and number, but keeps no positions, so the
//! brackets are matched here.

use std::{cell::Cell, iter::Peekable, ops::Range};

use super::{
    scan::{Token, closing, meaningful},
    slips,
};
use crate::text::Fault;

pub(super) struct Expr {
    pub span: Range<usize>,
    pub shape: Shape,
    pub repair: Cell<Repair>,
}

/// How reading gets past a value that has a fault.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Repair {
    #[default]
    None,
    LeftOut,
    Renamed(&'static str),
}

pub(super) enum Shape {
    /// With its escapes undone.
    Text(Box<str>),
    /// A number or a bare name.
    Word,
    /// Items after this opening bracket. A name of `named` bytes may stand before round ones.
    Group { named: usize, bracket: char, items: Box<[Item]> },
}

/// An item of a list or a tuple, a field, or a map's entry.
pub(super) struct Item {
    pub key: Option<Box<Expr>>,
    pub value: Expr,
    /// Where the comma after it ends.
    pub comma_end: Option<usize>,
}

/// Parses the `body` of `text`.
pub(super) fn parse(text: &str, body: Range<usize>) -> Result<Expr, Fault> {
    let mut parser = Parser { text, tokens: meaningful(text, body).peekable(), end: 0 };
    // One lost quotation mark turns the rest inside out, so it takes the blame for any slip.
    parser.file().map_err(|slip| slips::unclosed_text(text).unwrap_or(slip))
}

/// The digits after `field:` in the outermost brackets, found without parsing the rest.
pub fn stated_number(text: &str, body: Range<usize>, field: &str) -> Option<Range<usize>> {
    let (mut depth, mut before) = (0_isize, ["", ""]);
    meaningful(text, body).map(|(_, span)| span).find(|span| {
        let word = &text[span.clone()];
        let follows_the_name = depth == 1 && before == [field, ":"];
        depth += isize::from(matches!(word, "(" | "[" | "{"));
        depth -= isize::from(matches!(word, ")" | "]" | "}"));
        before = [before[1], word];
        follows_the_name && word.bytes().all(|byte| byte.is_ascii_digit())
    })
}

struct Parser<'a, I: Iterator> {
    text: &'a str,
    tokens: Peekable<I>,
    /// Where the last token that was taken ends.
    end: usize,
}

impl<I: Iterator<Item = (Token, Range<usize>)>> Parser<'_, I> {
    fn file(&mut self) -> Result<Expr, Fault> {
        // An attribute, such as `#![enable(implicit_some)]`, allows nothing that is not allowed anyway.
        while let Some(hash) = self.take(Token::Mark('#')) {
            self.take(Token::Mark('!')).ok_or_else(|| slips::stray(self.text, hash))?;
            while self.next()?.0 != Token::Mark(']') {}
        }
        self.tokens.peek().ok_or_else(slips::nothing)?;
        let root = self.value()?;
        self.tokens.next().map_or(Ok(root), |(_, span)| Err(slips::trailing(self.text, span)))
    }

    fn next(&mut self) -> Result<(Token, Range<usize>), Fault> {
        let next = self.tokens.next().ok_or_else(|| slips::cut_short(self.end))?;
        self.end = next.1.end;
        Ok(next)
    }

    fn take(&mut self, wanted: Token) -> Option<Range<usize>> {
        let (_, span) = self.tokens.next_if(|(token, _)| *token == wanted)?;
        self.end = span.end;
        Some(span)
    }

    fn value(&mut self) -> Result<Expr, Fault> {
        let (token, span) = self.next()?;
        let (start, piece) = (span.start, &self.text[span.clone()]);
        let shape = match token {
            Token::Text => Shape::Text(unescaped(piece).map_err(|why| slips::bad_text(span, why))?),
            Token::Mark(bracket @ ('(' | '[' | '{')) => self.group(0, bracket)?,
            Token::Word | Token::Mark('+' | '-') if !piece.starts_with(char::is_alphabetic) => {
                self.rest_of_number();
                Shape::Word
            }
            Token::Word if self.take(Token::Mark('(')).is_some() => self.group(span.len(), '(')?,
            Token::Word => Shape::Word,
            _ => return Err(slips::stray(self.text, span)),
        };
        Ok(Expr { span: start..self.end, shape, repair: Cell::default() })
    }

    /// Takes all that is joined on, so that `-1.5` is one value, to be refused as a whole.
    fn rest_of_number(&mut self) {
        while let Some((_, span)) = self.tokens.next_if(|(token, span)| {
            span.start == self.end && matches!(token, Token::Word | Token::Mark('.' | '+' | '-'))
        }) {
            self.end = span.end;
        }
    }

    fn group(&mut self, named: usize, bracket: char) -> Result<Shape, Fault> {
        let close = Token::Mark(closing(bracket));
        let mut items: Vec<Item> = Vec::new();
        while self.take(close).is_none() {
            let keyed = match bracket {
                '(' => items.first().map(|first| first.key.is_some()),
                _ => Some(bracket == '{'),
            };
            let mut item = self.item(keyed)?;
            item.comma_end = self.take(Token::Mark(',')).map(|comma| comma.end);
            if item.comma_end.is_none() && self.tokens.peek().is_none_or(|next| next.0 != close) {
                let next = self.next()?;
                let starts_a_field = self.take(Token::Mark(':')).is_some();
                let could_be_a_key = keyed.is_none() && item.key.is_none();
                let after = slips::After { value: item.value.span, could_be_a_key, starts_a_field };
                return Err(after.found(self.text, next));
            }
            items.push(item);
        }
        Ok(Shape::Group { named, bracket, items: items.into() })
    }

    /// `keyed` says whether it has a key and a colon. The first in round brackets may or may not.
    fn item(&mut self, keyed: Option<bool>) -> Result<Item, Fault> {
        let first = self.value()?;
        if keyed != Some(false) && self.take(Token::Mark(':')).is_some() {
            Ok(Item { key: Some(first.into()), value: self.value()?, comma_end: None })
        } else if keyed == Some(true) {
            self.tokens.peek().ok_or_else(|| slips::cut_short(self.end))?;
            Err(slips::no_colon(self.text, first.span))
        } else {
            Ok(Item { key: None, value: first, comma_end: None })
        }
    }
}

/// Line breaks inside text are the same whichever way the file was saved.
fn unescaped(quoted: &str) -> Result<Box<str>, ron::Error> {
    let read = |quoted: &str| ron::from_str(quoted).map_err(|error| error.code);
    if quoted.contains('\r') {
        read(&quoted.replace("\r\n", "\n").replace('\r', "\n"))
    } else {
        read(quoted)
    }
}
