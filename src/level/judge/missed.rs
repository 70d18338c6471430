//! A last look at the text outside the cases that were read, so that no case is passed over
//! without a word. It knows no programming language, only what a case's data looks like.

use std::ops::Range;

use super::{
    kinds::{is_data, is_lone_number, is_picture, is_poles, is_run_together},
    lines::{REMARK, WRITE_PLAINLY, integer, is_numbers, symbols, words},
    literal,
};
use crate::{
    level::{
        limits,
        wrapping::{is_input_heading, span_in},
    },
    text::{Fault, Saying, wording},
};

const TANGLED: Saying =
    wording!("tangled", "this case is tangled in code; take it out of its strings or comments");

/// The data that a line or a string starts with, and the remark after it, which may be empty.
struct Fragment<'a> {
    data: &'a str,
    remark: &'a str,
}

/// The fault of the first thing that looks like a case, and starts in a `skipped` part of `text`.
pub(super) fn find(text: &str, skipped: &[Range<usize>]) -> Option<Fault> {
    let last = skipped.iter().rfind(|&part| !text[part.clone()].trim().is_empty())?;
    let searched = &text[..text.floor_char_boundary(last.end + limits::PREAMBLE_BYTES)];
    let pieces = searched.split(['\n', '\r', ':', '"', '\'', '`']).flat_map(|p| p.split("\\n"));
    let all: Vec<_> = pieces.filter_map(fragment).collect();
    let is_skipped = |piece: &str| {
        let byte = span_in(text, piece).start;
        let part = skipped.get(skipped.partition_point(|part| part.end <= byte));
        part.is_some_and(|part| part.start <= byte)
    };
    let was_skipped = |at: usize| is_skipped(all[at].data);
    let is_wheel = |at: usize| was_skipped(at) && is_poles(all[at].data);
    let case = (0..all.len())
        .filter(|&at| was_skipped(at) && !(at > 0 && is_wheel(at) && is_wheel(at - 1)))
        .find_map(|at| Some(&all[at..at + case_length(&all[at..])?]));
    let Some(case) = case else {
        let start = literal::cases(searched).find(|start| is_skipped(start))?;
        return Some(Fault::unreadable(span_in(text, start), TANGLED, WRITE_PLAINLY));
    };

    let (part, message) = match case.iter().find(|fragment| !fragment.remark.is_empty()) {
        _ if case.len() == 1 => {
            (case[0].data, wording!("run-together", "this input has lost its line breaks"))
        }
        Some(Fragment { remark, .. }) => (*remark, REMARK),
        None => (case[0].data, TANGLED),
    };
    Some(Fault::unreadable(span_in(text, part), message, WRITE_PLAINLY))
}

fn fragment(piece: &str) -> Option<Fragment<'_>> {
    let piece = piece.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '.');
    let plain = piece.split(|c: char| c.is_ascii_punctuation() && !".+-".contains(c)).next()?;
    let last = words(plain).take_while(|word| is_data(word)).last()?;
    let (data, rest) = piece.split_at(span_in(piece, last).end);
    let is_remark = |rest: &&str| rest.contains(char::is_alphabetic) && !is_input_heading(rest);
    Some(Fragment { data, remark: Some(rest.trim()).filter(is_remark).unwrap_or_default() })
}

/// If `fragments` start as a case does, how many there are up to its first line of moves.
fn case_length(fragments: &[Fragment]) -> Option<usize> {
    let data = |at: usize| fragments.get(at).map_or("", |fragment| fragment.data);
    let numbers = |at| words(data(at)).map(integer).collect::<Option<Vec<_>>>();
    if is_run_together(data(0)) {
        return Some(1);
    }
    if let Some(&[height, width]) = numbers(0).as_deref().filter(|_| !is_poles(data(0))) {
        let rows = (1..).take_while(|&at| is_picture(data(at))).count();
        let cells = symbols(data(1)).count() as i64;
        let moves = (rows + 1..fragments.len()).take(2).take_while(|&at| is_numbers(data(at)));
        // One sign may be missing, but no more: code is full of numbers, `x` and `.`.
        let signs =
            [rows as i64 == height, cells == width, cells > 1, is_lone_number(data(rows + 1))];
        let is_cave = rows > 0 && signs.into_iter().filter(|&sign| sign).count() >= 3;
        return is_cave.then(|| 1 + rows + moves.count());
    }
    let counts = usize::from(is_lone_number(data(0)));
    let wheels = (counts..).take_while(|&at| is_poles(data(at))).count();
    let counts_turns = is_lone_number(data(counts + wheels));
    let turn = counts + wheels + usize::from(counts_turns);
    let is_turn =
        matches!(numbers(turn).as_deref(), Some([(1..), 1 | -1, ..])) && !is_poles(data(turn));
    // A number before the wheels may be an answer or a label, but one with a remark is their count.
    let is_count = || {
        !fragments[0].remark.is_empty()
            && (!counts_turns || integer(data(0)) == Some(wheels as i64))
    };
    // With no turn to go by, the wheels must be as many as they should.
    let is_count_of = |at: usize, count: usize| {
        is_lone_number(data(at)) && integer(data(at)) == Some(count as i64)
    };
    let ends_at_zero = is_count_of(counts + wheels, 0) && (wheels == 4 || is_count_of(0, wheels));
    if wheels > 0 && ends_at_zero || wheels == 4 && is_count_of(0, 0) && !is_turn {
        return Some(turn);
    }
    let is_train = wheels > 0 && is_turn && (counts_turns || wheels == 4);
    (is_train && (counts == 0 || is_count())).then_some(turn + 1)
}
