//! Rewrites only the values that changed, so that an author's comments and layout stay.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use super::{
    items::{Item, items},
    node::Node,
    scan::{Token, tokens},
    syntax,
    value::{INDENT, Value},
    write::level_value,
};
use crate::{
    level::{Level, wrapping::is_space},
    sim::Board,
};

/// `text`, which reads as `old`, changed to read as `new`.
pub(in crate::level) fn patch(text: &str, old: &Level, new: &Level) -> Option<String> {
    let plain = syntax::prepare(text).ok()?;
    let tree = syntax::parse(text, &plain).ok()?;
    let newline = ["\r\n", "\r"].into_iter().find(|&end| text.contains(end)).unwrap_or("\n");
    let breaks = text.match_indices(['\n', '\r']).map(|(at, _)| at).collect();
    let mut patch = Patch { text, breaks, edits: Vec::new(), commas_added: HashSet::new() };
    let root = Node::new(&tree);
    patch.value(root, Some(&level_value(old)), &level_value(new));
    if let Some(cranks) = outdated_cranks(root, old, new) {
        patch.remove(&cranks);
    }

    patch.edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut done) = (String::new(), 0);
    for (span, replacement) in patch.edits {
        result.push_str(&text[done..span.start.max(done)]);
        result.push_str(&replacement.replace("\r\n", "\n").replace('\n', newline));
        done = span.end.max(done);
    }
    Some(result + &text[done..])
}

/// A list of cranks that named every wheel of `old`, but is not a list of every wheel of `new`.
/// The writer leaves `cranks` out of both, so comparing the two does not find it.
fn outdated_cranks<'a>(root: Node<'a>, old: &Level, new: &Level) -> Option<Item<'a>> {
    let all_cranked = |level: &Level| match &level.board {
        Board::Gears(gears) => {
            Some(gears.wheel_count()).filter(|&all| gears.cranks().count() == all)
        }
        Board::Cave(_) => None,
    };
    let wheels = all_cranked(old).and(all_cranked(new))?;
    let field = items(root.field("puzzle")?)?.into_iter().find(|item| item.key == "cranks")?;
    let listed = field.value.list("").ok()?;
    let numbers: HashSet<_> = listed.iter().filter_map(|node| node.number().ok()).collect();
    (numbers != (1..=wheels).collect()).then_some(field)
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
        use Value::{Call, Column, Map, Row, Struct};
        let written = items(node).filter(|items| !items.is_empty());
        match (old, new, written) {
            (Some(old), ..) if old == new && !matches!(new, Struct(..) | Row(_)) => {}
            (Some(Struct(was, old)), Struct(is, new), Some(items)) if was == is => {
                self.keyed(&items, old, new)
            }
            (Some(Map(old)), Map(new), Some(items)) => self.keyed(&items, old, new),
            (Some(Column(old)), Column(new), Some(items)) => self.list(&items, old, new),
            // A list of another length than was read held entries that were out of range.
            (Some(Row(old)), Row(new), items)
                if old == new && items.as_ref().map_or(0, Vec::len) == new.len() => {}
            (Some(old @ Struct(..)), ..) if old == new => {}
            (Some(Call(was, old)), Call(is, new), _)
                if was == is
                    && let Ok([inner]) = node.arguments("") =>
            {
                self.value(inner, Some(old), new);
            }
            _ => self.replace(node.span(), new.pretty(self.indent_at(node.span().start))),
        }
    }

    fn keyed(&mut self, items: &[Item], old: &[(String, Value)], new: &[(String, Value)]) {
        let [was, is] = [old, new].map(|pairs| -> HashMap<_, _> {
            pairs.iter().map(|(key, value)| (key, value)).collect()
        });
        let written: HashMap<_, _> = items.iter().map(|item| (&item.key, item)).collect();
        let is_dropped = |item: &Item| was.contains_key(&item.key) && !is.contains_key(&item.key);
        items.iter().filter(|item| is_dropped(item)).for_each(|item| self.remove(item));
        let mut anchor = None;
        for (key, value) in new {
            if let Some(&item) = written.get(key) {
                self.value(item.value, was.get(key).copied(), value);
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
        let mut at = anchor.comma.as_ref().unwrap_or(&anchor.span).end;
        if anchor.comma.is_none() && self.commas_added.insert(at) {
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
        let span = item.span.start..item.comma.as_ref().unwrap_or(&item.span).end;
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
