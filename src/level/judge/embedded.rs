//! Judge text as it is kept in source code and notes: in a comment, in a string, or after a label.
//!
//! What surrounds it is overwritten with as many bytes of white space, so that a fault in what is
//! left has the same place in the original.

use std::{iter, ops::Range};

use super::kinds::{hold_a_case, is_data};
use crate::{
    level::{
        limits,
        wrapping::{self, span_in},
    },
    text::is_space,
};

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
/// What opens a string or a comment that may go on for several lines, and what closes it.
const BRACKETS: [(&str, &str); 7] = [
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("R\"(", ")\""),
    ("/*", "*/"),
    ("<!--", "-->"),
    ("=begin", "=end"),
    ("`", "`"),
];
/// What each line of a comment or a quotation may start with.
const MARGIN: [char; 8] = ['/', '*', '#', '>', '-', ';', '%', '!'];

/// `text` with only white space round its cases' lines, or `None` if they have nothing round them.
pub(super) fn bare(text: &str) -> Option<String> {
    let is_bare = |line: &str| is_data(line) && !line.starts_with(MARGIN);
    if text.len() > limits::SOURCE_BYTES || wrapping::lines(text).next().is_none_or(is_bare) {
        return None;
    }
    let mut bare = text.to_owned();
    for line in wrapping::lines(text) {
        let kept = match quoted_data(line) {
            Some(data) => vec![data],
            None if line.contains("\\n") => escaped_lines(line),
            None => vec![without_brackets(line)],
        };
        keep_only(&mut bare, span_in(text, line), kept.iter().map(|part| span_in(text, part)));
    }
    let text_so_far = bare.clone();
    let lines: Vec<_> = wrapping::lines(&text_so_far).collect();
    let has_margin = |line: &&str| line.starts_with(MARGIN);
    for run in lines.chunk_by(|a, b| has_margin(a) == has_margin(b)) {
        // Only a comment with a case in it loses its margin, since `#` and `*` also start rows of
        // iron and gems, labels and answers.
        let inner = run.iter().map(|line| content(line.trim_start_matches(MARGIN)));
        let is_comment = hold_a_case(inner.filter(|line| !line.is_empty()));
        for line in run {
            let kept = content(if is_comment { line.trim_start_matches(MARGIN) } else { line });
            let span = |part: &str| span_in(&text_so_far, part);
            keep_only(&mut bare, span(line), iter::once(span(kept)));
        }
    }
    let is_markdown = text.lines().any(|line| wrapping::is_fence(line.trim()));
    (is_markdown || bare != text).then_some(bare)
}

/// Blanks all of `line` but the parts that are `kept`, each of which becomes a line.
fn keep_only(text: &mut String, line: Range<usize>, kept: impl Iterator<Item = Range<usize>>) {
    let mut from = line.start;
    for part in kept.chain(iter::once(line.end..line.end)) {
        text.replace_range(from..part.start, &"\n".repeat(part.start - from));
        from = part.end;
    }
}

/// The data in `line`, if it is a whole string, or an end of a long string or comment.
fn quoted_data(line: &str) -> Option<&str> {
    let item = line.trim_matches(['+', ',', ';', ')', ']', ' ']);
    let whole = item.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    let ends = BRACKETS.iter().flat_map(|(open, close)| {
        [
            line.split_once(close).map(|(before, _)| before),
            line.split_once(open).map(|(_, after)| after),
        ]
    });
    let holds_data = |part: &&str| is_data(content(part.trim_start_matches(MARGIN)));
    whole.into_iter().chain(ends.flatten()).find(holds_data)
}

/// The lines of each string that has `\n` in it, and any other string that is data.
fn escaped_lines(line: &str) -> Vec<&str> {
    let strings = line.split(QUOTES).filter(|string| string.contains("\\n") || is_data(string));
    let lines = strings.flat_map(|string| string.split("\\n"));
    lines.map(|line| line.trim_end_matches("\\r").trim_end_matches('\\')).collect()
}

/// What follows a bracket that opens in `line`, which may be a heading, or nothing if one closes.
fn without_brackets(line: &str) -> &str {
    let rest = BRACKETS.iter().find_map(|(open, close)| match line.split_once(open) {
        Some((_, after)) => Some(after),
        None => line.contains(close).then_some(&line[..0]),
    });
    rest.unwrap_or(line)
}

/// `line` without a label before its data, or a remark after it.
fn content(line: &str) -> &str {
    let labelled = line.split_once(':').filter(|(label, _)| wrapping::is_input_heading(label));
    let remarked =
        ["//", " #", "\t#", "<-", "←"].into_iter().filter_map(|mark| line.split_once(mark));
    let parts =
        labelled.map(|(_, after)| after).into_iter().chain(remarked.map(|(before, _)| before));
    let mut parts = iter::once(line).chain(parts).map(|part| part.trim_matches(is_space));
    parts.find(|part| is_data(part)).unwrap_or(line.trim_matches(is_space))
}
