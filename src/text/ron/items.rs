//! The items between a pair of brackets as they stand in the text, and whose each comment is.
//!
//! A comment belongs to the item that ends its line, or else to the next one. One that follows the
//! opening bracket on a line with no item, or has a line to itself after the last, is the list's.

use std::ops::Range;

use super::{
    Node,
    scan::{Token, meaningful, tokens},
};

/// An item of a list, a field or a map's entry.
pub(super) struct ListItem<'a> {
    /// The field's name or the entry's key, as the writer would give it.
    pub key: String,
    pub span: Range<usize>,
    /// With its comma and its comments.
    pub whole: Range<usize>,
    pub value: Node<'a>,
    pub comma_end: Option<usize>,
}

impl ListItem<'_> {
    pub fn end_with_comma(&self) -> usize {
        self.comma_end.unwrap_or(self.span.end)
    }

    /// Whether a comment follows it, so that another item cannot on the same line.
    pub fn ends_its_line(&self) -> bool {
        self.whole.end > self.end_with_comma()
    }

    pub fn has_comments(&self) -> bool {
        comments(&self.value.source[self.whole.clone()]).next().is_some()
    }
}

pub(super) fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|(token, _)| *token == Token::Comment).map(|(_, span)| &text[span])
}

pub(super) fn items<'a>(node: Node<'a>) -> Vec<ListItem<'a>> {
    let text = node.source;
    let opening = meaningful(text, node.span()).find(|(token, _)| matches!(token, Token::Mark(_)));
    let (mut items, mut done) = (Vec::<ListItem>::new(), opening.map_or(0, |(_, span)| span.end));
    for item in node.items() {
        let span = item.key.as_deref().unwrap_or(&item.value).span.start..item.value.span.end;
        let line_end = line_end(text, done..span.start).unwrap_or(done);
        if let Some(last) = items.last_mut() {
            last.whole.end = line_end;
        }
        done = item.comma_end.unwrap_or(span.end);
        items.push(ListItem {
            key: item.key.as_ref().map(|key| node.child(key).spelling()).unwrap_or_default(),
            whole: commented(text, line_end..span.start).map_or(span.start, |run| run.start)..done,
            span,
            value: node.child(&item.value),
            comma_end: item.comma_end,
        });
    }
    if let Some(last) = items.last_mut() {
        let rest = done..node.span().end - 1;
        let end = line_end(text, rest.clone()).or_else(|| Some(commented(text, rest)?.end));
        last.whole.end = end.unwrap_or(done);
    }
    items
}

/// Where the first run of space with a line break starts in `gap`.
fn line_end(text: &str, gap: Range<usize>) -> Option<usize> {
    let part = &text[gap.clone()];
    tokens(part)
        .find(|(token, span)| *token == Token::Space && part[span.clone()].contains(['\n', '\r']))
        .map(|(_, span)| gap.start + span.start)
}

/// From the first comment in `gap` to the last.
fn commented(text: &str, gap: Range<usize>) -> Option<Range<usize>> {
    tokens(&text[gap.clone()])
        .filter(|(token, _)| *token == Token::Comment)
        .map(|(_, span)| gap.start + span.start..gap.start + span.end)
        .reduce(|first, last| first.start..last.end)
}
