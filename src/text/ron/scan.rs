//! A forgiving split of RON into tokens. It works on text that does not parse, so it also serves
//! to enforce limits before a tree is built, to find comments, and to highlight.

use std::ops::Range;

use crate::text::is_space;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Space,
    Comment,
    Text,
    /// A name or a number.
    Word,
    Mark(char),
}

/// Tokens that cover all of `text`.
pub fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (token, length) = first_token(&text[at..])?;
        at += length;
        Some((token, at - length..at))
    })
}

/// The tokens of a part of `text`, without spaces and comments.
pub(super) fn meaningful(
    text: &str,
    part: Range<usize>,
) -> impl Iterator<Item = (Token, Range<usize>)> {
    tokens(&text[part.clone()])
        .filter(|(token, _)| !matches!(token, Token::Space | Token::Comment))
        .map(move |(token, span)| (token, part.start + span.start..part.start + span.end))
}

pub(super) fn is_closed_comment(comment: &str) -> bool {
    comment.starts_with("//") || block_comment(comment).is_some()
}

pub(super) fn closing(bracket: char) -> char {
    match bracket {
        '(' => ')',
        '[' => ']',
        _ => '}',
    }
}

/// `text` as one token, with no more escapes than it needs.
pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if c.is_control() => quoted.extend(c.escape_default()),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

fn first_token(text: &str) -> Option<(Token, usize)> {
    let run_from = |start: usize, within: fn(char) -> bool| {
        text[start..].find(|c| !within(c)).unwrap_or(text.len() - start)
    };
    let run = |within| run_from(0, within);
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    Some(match text.chars().next()? {
        c if is_space(c) => (Token::Space, run(is_space)),
        '/' if text.starts_with("//") => (Token::Comment, run(|c| c != '\n' && c != '\r')),
        '/' if text.starts_with("/*") => {
            (Token::Comment, block_comment(text).unwrap_or(text.len()))
        }
        '"' => (Token::Text, string(text)),
        'r' if text[1..].trim_start_matches('#').starts_with('"') => {
            (Token::Text, raw_string(text))
        }
        'r' if text[1..].strip_prefix('#').is_some_and(|name| name.starts_with(is_word)) => {
            (Token::Word, 2 + run_from(2, is_word))
        }
        c if is_word(c) => (Token::Word, run(is_word)),
        c => (Token::Mark(c), c.len_utf8()),
    })
}

fn block_comment(text: &str) -> Option<usize> {
    let (bytes, mut depth, mut at) = (text.as_bytes(), 0, 0);
    while at < bytes.len() {
        match &bytes[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] if depth == 1 => return Some(at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    None
}

fn string(text: &str) -> usize {
    let mut escaped = false;
    let closes = |byte| {
        let closing = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closing
    };
    text.bytes().skip(1).position(closes).map_or(text.len(), |at| at + 2)
}

fn raw_string(text: &str) -> usize {
    let body = text.find('"').map_or(text.len(), |quote| quote + 1);
    let closing = format!("\"{}", &text[1..body - 1]);
    text[body..].find(&closing).map_or(text.len(), |at| body + at + closing.len())
}
