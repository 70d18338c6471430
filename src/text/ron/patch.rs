//! Rewrites only the values that changed, so that an author's comments and layout stay.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use super::{
    Fate, Node, Tree, fate,
    items::{ListItem, comments, items},
    value::{INDENT, Value},
};
use crate::text::is_space;

/// The text of `tree`, which reads as `old`, changed to read as `new`.
///
/// Given the `fates` of fields, a comment goes where its thing goes, or is gone with it. Without
/// them, which item of a list went is only a guess, so every comment is kept.
pub fn patch(tree: &Tree, old: &Value, new: &Value, fates: Option<&[(&str, Fate)]>) -> String {
    let text = tree.root().source;
    let newline = ["\r\n", "\r"].into_iter().find(|&end| text.contains(end)).unwrap_or("\n");
    let breaks = text.match_indices(['\n', '\r']).map(|(at, _)| at).collect();
    let mut patch =
        Rewrite { text, fates, breaks, edits: Vec::new(), commas_added: HashSet::new() };
    patch.value(tree.root(), Some(old), new, None);

    patch.edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut done) = (String::new(), 0);
    for (span, replacement) in patch.edits {
        result.push_str(&text[done..span.start.max(done)]);
        let replacement = replacement.replace("\r\n", "\n").replace('\r', "\n");
        result.push_str(&replacement.replace('\n', newline));
        done = span.end.max(done);
    }
    result + &text[done..]
}

/// Whether `node`, which was read as `old`, says just what `new` does.
fn says(node: Node, old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Implied(old), Value::Implied(new)) => says(node, old, new) || node.is_none(),
        // A list of another length than was read held entries that were out of range.
        (_, Value::Row(row)) => old == new && node.items().len() == row.len(),
        _ => old == new,
    }
}

struct Rewrite<'a> {
    text: &'a str,
    fates: Option<&'a [(&'a str, Fate<'a>)]>,
    /// Where each line ends, so that a file on one long line is not searched for every item.
    breaks: Vec<usize>,
    edits: Vec<(Range<usize>, String)>,
    commas_added: HashSet<usize>,
}

impl<'a> Rewrite<'a> {
    fn value(&mut self, node: Node, old: Option<&Value>, new: &Value, fate: Option<Fate>) {
        use Value::{Call, Column, Map, Struct};
        if let Some(edit) = fate.zip(old).and_then(|(fate, old)| self.fated(node, old, new, fate)) {
            return self.edits.push(edit);
        }
        let has_fields = matches!(new, Struct(..));
        if !has_fields && old.is_some_and(|old| says(node, old, new)) {
            return;
        }
        let new = new.spelt_out();
        match (old, new, &items(node)[..]) {
            (Some(old @ Struct(was, _)), Struct(is, _), items @ [_, ..]) => {
                if was != is {
                    self.edits.push((node.name_span(), is.clone()));
                }
                self.keyed(items, old, new);
            }
            (Some(old @ Map(_)), _, items @ [_, ..]) => self.keyed(items, old, new),
            (Some(old), ..) if has_fields && old == new => {}
            (Some(Column(old)), Column(new), items @ [_, ..]) => self.list(items, old, new),
            (Some(Call(was, old)), Call(is, new), [inner]) if was == is => {
                self.value(inner.value, Some(old), new, fate);
            }
            _ => self.replace(node.span(), new.pretty(self.indent_at(node.span().start))),
        }
    }

    /// The edit that carries out `fate`, where a plain patch would not.
    fn fated(
        &self,
        node: Node,
        old: &Value,
        new: &Value,
        fate: Fate,
    ) -> Option<(Range<usize>, String)> {
        use Value::{Column, Row};
        let indent = self.indent_at(node.span().start);
        let (was, is) = match (fate, old.spelt_out(), new.spelt_out()) {
            (Fate::Swapped(text), ..) => {
                return Some((node.span(), text.map_or_else(|| new.pretty(indent), Into::into)));
            }
            (Fate::Numbers(None), was, is) if was == is && says(node, old, old) => return None,
            (_, Column(was) | Row(was), Column(is) | Row(is)) => (was, is),
            _ => return None,
        };
        comments(&self.text[node.span()]).next()?;
        let items = items(node);
        let start = items.first()?.whole.start;
        let own_line = self.starts_its_line(start);
        let line = if own_line {
            format!("\n{}", self.indent_at(start))
        } else {
            format!("\n{indent}{INDENT}")
        };
        let gap = if own_line { &line } else { " " };
        Some(fate::rearranged(self.text, &items, &fate.heirs(&items, was, is)?, gap, &line))
    }

    fn keyed(&mut self, items: &[ListItem], old: &Value, new: &Value) {
        let [was, mut is] = [old, new]
            .map(|all| all.pairs().iter().map(|(key, it)| (key, it)).collect::<HashMap<_, _>>());
        let is_struct = matches!(new, Value::Struct(..));
        let gone = old.pairs().iter().filter(|(key, _)| is_struct && !is.contains_key(key));
        let emptied: Vec<_> = gone.filter_map(|(key, it)| Some((key, it.emptied()?))).collect();
        is.extend(emptied.iter().map(|(key, value)| (*key, value)));
        let fates = self.fates;
        // A field that need not be written stays, to hold its comments.
        let stays = |item: &ListItem| fates.is_some() && item.has_comments();
        let is_dropped = |item: &&ListItem| match (was.get(&item.key), is.get(&item.key)) {
            (Some(old), Some(new)) => {
                new.is_implied() && !says(item.value, old, new) && !stays(item)
            }
            (old, _) => old.is_some(),
        };
        items.iter().filter(is_dropped).for_each(|item| self.remove(item));
        let written: HashMap<_, _> = items.iter().map(|item| (&item.key, item)).collect();
        let mut anchor = None;
        for key in new.pairs().iter().map(|it| &it.0).chain(emptied.iter().map(|it| it.0)) {
            let (item, value) = (written.get(key).copied(), is[key]);
            if value.is_implied() && !item.is_some_and(stays) {
                continue;
            }
            if let Some(item) = item {
                let fate = fates.unwrap_or_default().iter().find(|(field, _)| *field == key);
                self.value(item.value, was.get(key).copied(), value, fate.map(|&(_, fate)| fate));
                anchor = Some(item);
            } else {
                let indent = self.indent_at(anchor.unwrap_or(&items[0]).span.start);
                self.insert(items, anchor, &format!("{key}: {}", value.pretty(indent)));
            }
        }
    }

    /// Leaves the items that are the same at either end, and changes those between in place.
    fn list(&mut self, items: &[ListItem], old: &[Value], new: &[Value]) {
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
            self.value(items[index].value, Some(&old[index]), &new[index], None);
        }
        items[paired..old_end].iter().for_each(|item| self.remove(item));
        for value in &new[paired..new_end] {
            let addition = value.pretty(self.indent_at(items[0].span.start));
            self.insert(items, paired.checked_sub(1).map(|last| &items[last]), &addition);
        }
    }

    /// Adds an item after `anchor`, or first of all, on a line of its own if that is the custom.
    fn insert(&mut self, items: &[ListItem], anchor: Option<&ListItem>, addition: &str) {
        let start = anchor.unwrap_or(&items[0]).whole.start;
        let own_line = self.starts_its_line(start) || anchor.is_some_and(ListItem::ends_its_line);
        let gap = if own_line { format!("\n{}", self.indent_at(start)) } else { " ".to_owned() };
        let Some(anchor) = anchor else {
            return self.edits.push((start..start, format!("{addition},{gap}")));
        };
        let end = anchor.span.end;
        if anchor.comma_end.is_none() && self.commas_added.insert(end) {
            self.edits.push((end..end, ",".to_owned()));
        }
        self.edits.push((anchor.whole.end..anchor.whole.end, format!("{gap}{addition},")));
    }

    /// Takes out an item and its comma, and its line if nothing else is on it.
    fn remove(&mut self, item: &ListItem) {
        let with_comments = self.fates.is_some();
        let span =
            if with_comments { item.whole.clone() } else { item.span.start..item.end_with_comma() };
        let (before, after) = (self.line_before(span.start), self.line_after(span.end));
        if !with_comments && comments(&self.text[span.clone()]).next().is_some() {
            self.replace(span, String::new());
        } else if [before, after].iter().all(|side| side.chars().all(is_space)) {
            let end = span.end + after.len();
            let newline = if self.text[end..].starts_with("\r\n") { 2 } else { 1 };
            self.edits.push((span.start - before.len()..end + newline, String::new()));
        } else {
            self.edits.push((span, String::new()));
        }
    }

    /// Comments inside what is replaced move to just before what replaces it.
    fn replace(&mut self, span: Range<usize>, replacement: String) {
        let indent = [self.indent_at(span.start), INDENT].concat();
        let kept: String = comments(&self.text[span.clone()])
            .flat_map(|comment| [comment, "\n", &indent])
            .collect();
        self.edits.push((span, kept + &replacement));
    }

    fn starts_its_line(&self, at: usize) -> bool {
        self.line_before(at) == self.indent_at(at)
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
