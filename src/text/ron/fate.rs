//! What became of the things in a field, so that their comments can go with them.

use std::{collections::HashMap, ops::Range};

use super::{Value, items::ListItem};

/// For each item of a list, which it was before a change. One that is past the end is new too.
pub type Origins = Vec<Option<usize>>;

#[derive(Clone, Copy)]
pub enum Fate<'a> {
    /// The items of the list in it came, went or changed places.
    Rearranged(&'a Origins),
    /// It lists things by their numbers from 1, and those may have been rearranged.
    Numbers(Option<&'a Origins>),
    /// It is another thing altogether, which is written so, or else afresh.
    Swapped(Option<&'a str>),
}

/// An item of the new list: the old one that it is, and its value unless that is as written.
pub(super) type Heir<'i, 'a> = (Option<&'i ListItem<'a>>, Option<&'i Value>);

impl Fate<'_> {
    /// What each of `new` takes over of `items`, which were read as `old`.
    pub(super) fn heirs<'i, 'a>(
        self,
        items: &'i [ListItem<'a>],
        old: &[Value],
        new: &'i [Value],
    ) -> Option<Vec<Heir<'i, 'a>>> {
        let origin = |origins: &Origins, index: usize| *origins.get(index)?;
        match self {
            Self::Rearranged(origins) => {
                let heir = |(index, value)| {
                    let was = origin(origins, index);
                    let is_same = was.and_then(|was| old.get(was)) == Some(value);
                    (was.and_then(|was| items.get(was)), (!is_same).then_some(value))
                };
                Some(new.iter().enumerate().map(heir).collect())
            }
            Self::Numbers(origins) => {
                let numbered = |item: &'i ListItem<'a>| Some((item.value.number()?, item));
                let written: HashMap<_, _> = items.iter().rev().filter_map(numbered).collect();
                let heir = |value: &'i Value| {
                    let Value::Word(word) = value else { return None };
                    let number: usize = word.parse().ok()?;
                    let was = origins.map_or(Some(number), |o| Some(origin(o, number - 1)? + 1));
                    let item = was.and_then(|was| written.get(&was).copied());
                    Some((item, (item.is_none() || was != Some(number)).then_some(value)))
                };
                new.iter().map(heir).collect()
            }
            Self::Swapped(_) => None,
        }
    }
}

/// The part of `text` that `items` take up, and `heirs` written in their place, each with its
/// comments and the space before it. `line` starts a new line of the list.
pub(super) fn rearranged(
    text: &str,
    items: &[ListItem],
    heirs: &[Heir],
    usual_gap: &str,
    line: &str,
) -> (Range<usize>, String) {
    let breaks = |part: &str| part.contains(['\n', '\r']);
    let (first, last) = (&items[0], &items[items.len() - 1]);
    let (mut written, mut must_break) = (String::new(), false);
    for (index, &(item, value)) in heirs.iter().enumerate() {
        let lead = item.map_or("", |item| &text[item.whole.start..item.span.start]);
        let own_gap = item.filter(|item| item.span != first.span).map(|item| {
            let before = &text[..item.whole.start];
            &before[before.trim_end_matches(crate::text::is_space).len()..]
        });
        let (gap, has_its_line) = match index {
            0 => ("", breaks(usual_gap)),
            _ => own_gap.map_or((usual_gap, breaks(usual_gap)), |gap| (gap, breaks(gap))),
        };
        written += if !has_its_line && (must_break || breaks(lead)) { line } else { gap };
        let wants_comma = index + 1 < heirs.len() || last.comma_end.is_some();
        written += &entry(text, item, value, wants_comma);
        must_break = item.is_some_and(ListItem::ends_its_line);
    }
    let rest = text[last.whole.end..].trim_start_matches([' ', '\t']);
    if must_break && !rest.starts_with(['\n', '\r']) {
        written += line;
    }
    (first.whole.start..last.whole.end, written)
}

fn entry(text: &str, item: Option<&ListItem>, value: Option<&Value>, wants_comma: bool) -> String {
    let value = value.map(|value| value.pretty(""));
    let comma = if wants_comma { "," } else { "" };
    let Some(item) = item else { return value.unwrap_or_default() + comma };
    let (node, end) = (item.value.span(), item.end_with_comma());
    [
        &text[item.whole.start..node.start],
        value.as_deref().unwrap_or(&text[node.clone()]),
        &text[node.end..item.comma_end.map_or(end, |end| end - 1)],
        comma,
        &text[end..item.whole.end],
    ]
    .concat()
}
