//! Cases that are written as a program's lists, such as `["x.", "xx"]` or `{{0, 1, …}, …}`.

use std::borrow::Cow;

use super::{
    embedded::QUOTES,
    kinds::{is_picture, is_poles, is_run_together},
    lines::{is_numbers, symbols},
};

/// A string or a number in a list, or a whole list of single teeth or tiles.
struct Item<'a> {
    /// Without its quotes. For a whole list, this is the first of it.
    written: &'a str,
    /// As judge text would have it.
    data: Cow<'a, str>,
    /// It is the first in its list.
    opens: bool,
}

/// Where each literal in `text` that looks like a case begins. Lists that have only brackets and
/// commas between them count as one literal.
pub(super) fn cases(text: &str) -> impl Iterator<Item = &str> {
    let mut lists = text.split(['[', ']', '{', '}', '(', ')']).map(items).peekable();
    let next = move || {
        lists.peek()?;
        Some(lists.by_ref().map_while(|list| list).flatten().collect::<Vec<_>>())
    };
    std::iter::from_fn(next).filter_map(|literal| start_of_case(&literal))
}

/// `None` unless `list` has only strings and numbers.
fn items(list: &str) -> Option<Vec<Item<'_>>> {
    let written = list.split(',').map(str::trim).filter(|item| !item.is_empty());
    let item = |(nth, written)| {
        data(written).map(|written| Item { written, data: written.into(), opens: nth == 0 })
    };
    let items: Vec<_> = written.enumerate().map(item).collect::<Option<_>>()?;
    let line: String = items.iter().map(|item| &*item.data).collect();
    let is_spelled =
        line.len() == items.len() && (is_picture(&line) || line.len() == 8 && is_poles(&line));
    match items.first() {
        Some(first) if is_spelled => Some(vec![Item { data: line.into(), ..*first }]),
        _ => Some(items),
    }
}

fn data(item: &str) -> Option<&str> {
    match item.strip_prefix(QUOTES) {
        Some(string) => Some(string.split_once(QUOTES)?.0),
        None => Some(item.trim_start_matches("0b"))
            .filter(|it| is_numbers(it) && !it.contains(char::is_whitespace)),
    }
}

fn start_of_case<'a>(items: &[Item<'a>]) -> Option<&'a str> {
    let cells = |item: &Item| symbols(&item.data).count();
    let is_wheel = |item: &Item| cells(item) == 8 && is_poles(&item.data);
    let is_row = |item: &Item| is_picture(&item.data);
    let has_mineral = |item: &Item| item.data.contains(['x', 'X']);
    // Two wheels or two rows are a board. One is, if a list of moves comes straight after it.
    let is_board = |pair: &&[Item]| {
        let (first, next) = (&pair[0], &pair[1]);
        let has_moves = first.opens && next.opens && is_numbers(&next.data) && cells(next) > 0;
        let is_next_row = is_row(next) && cells(next) == cells(first) && cells(first) > 1;
        is_wheel(first) && (is_wheel(next) || has_moves)
            || is_row(first) && (is_next_row || has_moves) && pair.iter().any(has_mineral)
    };
    let flattened = Vec::from_iter(items.iter().map(|item| &*item.data)).join(" ");
    let board = items.windows(2).find(is_board);
    Some(board.or(is_run_together(&flattened).then_some(items))?[0].written)
}
