//! Rewrites only the values that changed, so that an author's comments and layout stay.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use super::{
    Node, Tree,
    scan::{Token, tokens},
    syntax,
    value::{INDENT, Value, quoted},
};
use crate::text::is_space;

/// The text of `tree`, which reads as `old`, changed to read as `new`.
pub fn patch(tree: &Tree, old: &Value, new: &Value) -> String {
    let text = tree.root().source;
    let newline = ["\r\n", "\r"].into_iter().find(|&end| text.contains(end)).unwrap_or("\n");
    let breaks = text.match_indices(['\n', '\r']).map(|(at, _)| at).collect();
    let mut patch = Patch { text, breaks, edits: Vec::new(), commas_added: HashSet::new() };
    patch.value(tree.root(), Some(old), new);

    patch.edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut done) = (String::new(), 0);
    for (span, replacement) in patch.edits {
        result.push_str(&text[done..span.start.max(done)]);
        result.push_str(&replacement.replace("\r\n", "\n").replace('\n', newline));
        done = span.end.max(done);
    }
    result + &text[done..]
}

/// An item of a list, a field or a map's entry, as it stands in the text.
struct Item<'a> {
    /// The field's name or the entry's key, as the writer would give it.
    key: String,
    span: Range<usize>,
    value: Node<'a>,
    comma_end: Option<usize>,
}

impl Item<'_> {
    fn end_with_comma(&self) -> usize {
        self.comma_end.unwrap_or(self.span.end)
    }
}

fn items<'a>(node: Node<'a>) -> Vec<Item<'a>> {
    let spelt = |key: Node| match (key.own_name(), key.number()) {
        (Some(name), _) => name.to_owned(),
        (_, Ok(number)) => number.to_string(),
        _ => quoted(key.text().unwrap_or_default()),
    };
    let item = |item: &'a syntax::Item| Item {
        key: item.key.as_ref().map(|key| spelt(node.child(key))).unwrap_or_default(),
        span: item.key.as_deref().unwrap_or(&item.value).span.start..item.value.span.end,
        value: node.child(&item.value),
        comma_end: item.comma_end,
    };
    let written = ['(', '[', '{'].into_iter().find_map(|bracket| node.items(bracket));
    written.unwrap_or_default().iter().map(item).collect()
}

/// Whether `node`, which was read as `old`, says just what `new` does.
fn says(node: Node, old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Implied(old), Value::Implied(new)) => says(node, old, new) || node.is_none(),
        // A list of another length than was read held entries that were out of range.
        (_, Value::Row(row)) => old == new && node.items('[').is_some_and(|i| i.len() == row.len()),
        _ => old == new,
    }
}

struct Patch<'a> {
    text: &'a str,
    /// Where each line ends, so that a file on one long line is not searched for every item.
    breaks: Vec<usize>,
    edits: Vec<(Range<usize>, String)>,
    commas_added: HashSet<usize>,
}

impl<'a> Patch<'a> {
    fn value(&mut self, node: Node, old: Option<&Value>, new: &Value) {
        use Value::{Call, Column, Map, Record, Struct, Variant};
        let has_fields = matches!(new, Struct(..) | Record(..) | Variant(..));
        if !has_fields && old.is_some_and(|old| says(node, old, new)) {
            return;
        }
        match (old, new, &items(node)[..]) {
            (Some(old @ Variant(was, _)), Variant(is, _), items @ [_, ..]) => {
                if was != is {
                    self.edits.push((node.name_span(), (*is).to_owned()));
                }
                self.keyed(items, old, new);
            }
            (Some(old @ (Struct(..) | Record(..) | Map(_))), _, items @ [_, ..]) => {
                self.keyed(items, old, new)
            }
            (Some(old), ..) if has_fields && old == new => {}
            (Some(Column(old)), Column(new), items @ [_, ..]) => self.list(items, old, new),
            (Some(Call(was, old)), Call(is, new), [inner]) if was == is => {
                self.value(inner.value, Some(old), new);
            }
            _ => self.replace(node.span(), new.pretty(self.indent_at(node.span().start))),
        }
    }

    fn keyed(&mut self, items: &[Item], old: &Value, new: &Value) {
        let [was, is] =
            [old, new].map(|value| value.pairs().into_iter().collect::<HashMap<_, _>>());
        let is_dropped = |item: &&Item| match (was.get(&item.key), is.get(&item.key)) {
            (Some(old), Some(new)) => new.is_implied() && !says(item.value, old, new),
            (old, _) => old.is_some(),
        };
        items.iter().filter(is_dropped).for_each(|item| self.remove(item));
        let written: HashMap<_, _> = items.iter().map(|item| (&item.key, item)).collect();
        let mut anchor = None;
        for (key, value) in new.pairs().into_iter().filter(|(_, value)| !value.is_implied()) {
            if let Some(&item) = written.get(&key) {
                self.value(item.value, was.get(&key).copied(), value);
                anchor = Some(item);
            } else {
                let indent = self.indent_at(anchor.unwrap_or(&items[0]).span.start);
                self.insert(items, anchor, &format!("{key}: {}", value.pretty(indent)));
            }
        }
    }

    /// Leaves the items that are the same at either end, and changes those between in place.
    fn list(&mut self, items: &[Item], old: &[Value], new: &[Value]) {
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let tail = old[head..]
            .iter()
            .rev()
            .zip(new[head..].iter().rev())
            .take_while(|(a, b)| a == b)
            .count();
        let (old_end, new_end) = (old.len() - tail, new.len() - tail);
        let paired = old_end.min(new_end);
        for index in head..paired {
            self.value(items[index].value, Some(&old[index]), &new[index]);
        }
        items[paired..old_end].iter().for_each(|item| self.remove(item));
        for value in &new[paired..new_end] {
            self.insert(items, paired.checked_sub(1).map(|last| &items[last]), &value.pretty(""));
        }
    }

    /// Adds an item after `anchor`, or first of all, on a line of its own if that is the custom.
    fn insert(&mut self, items: &[Item], anchor: Option<&Item>, addition: &str) {
        let start = anchor.unwrap_or(&items[0]).span.start;
        let indent = self.indent_at(start);
        let own_line = self.line_before(start) == indent;
        let gap = if own_line { format!("\n{indent}") } else { " ".to_owned() };
        let Some(anchor) = anchor else {
            return self.edits.push((start..start, format!("{addition},{gap}")));
        };
        let mut at = anchor.end_with_comma();
        if anchor.comma_end.is_none() && self.commas_added.insert(at) {
            self.edits.push((at..at, ",".to_owned()));
        }
        let rest = self.line_after(at);
        if own_line
            && (rest.trim_matches(is_space).is_empty()
                || rest.trim_start_matches(is_space).starts_with("//"))
        {
            at += rest.len();
        }
        self.edits.push((at..at, format!("{gap}{addition},")));
    }

    /// Takes out an item and its comma, and its line if nothing else is on it.
    fn remove(&mut self, item: &Item) {
        let span = item.span.start..item.end_with_comma();
        let (before, after) = (self.line_before(span.start), self.line_after(span.end));
        if [before, after].iter().all(|side| side.chars().all(is_space))
            && self.comments(&span).is_empty()
        {
            let end = span.end + after.len();
            let newline = if self.text[end..].starts_with("\r\n") { 2 } else { 1 };
            self.edits.push((span.start - before.len()..end + newline, String::new()));
        } else {
            self.replace(span, String::new());
        }
    }

    /// Comments inside what is replaced move to just before what replaces it.
    fn replace(&mut self, span: Range<usize>, replacement: String) {
        let indent = [self.indent_at(span.start), INDENT].concat();
        let kept: String =
            self.comments(&span).iter().flat_map(|comment| [comment, "\n", &indent]).collect();
        self.edits.push((span, kept + &replacement));
    }

    fn comments(&self, span: &Range<usize>) -> Vec<&str> {
        let text = &self.text[span.clone()];
        tokens(text)
            .filter(|(token, _)| *token == Token::Comment)
            .map(|(_, span)| &text[span])
            .collect()
    }

    fn line_before(&self, at: usize) -> &'a str {
        let earlier = &self.breaks[..self.breaks.partition_point(|&end| end < at)];
        &self.text[earlier.last().map_or(0, |end| end + 1)..at]
    }

    fn line_after(&self, at: usize) -> &'a str {
        let later = &self.breaks[self.breaks.partition_point(|&end| end < at)..];
        &self.text[at..later.first().copied().unwrap_or(self.text.len())]
    }

    fn indent_at(&self, at: usize) -> &'a str {
        let line = self.line_before(at);
        &line[..line.len() - line.trim_start_matches(is_space).len()]
    }
}
