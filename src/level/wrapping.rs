//! What gets copied along with a level: odd spaces, a Markdown fence, a heading.

use std::ops::Range;

pub(super) use crate::text::is_space;

/// Where `part`, a slice of `whole`, lies in it.
pub(super) fn span_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - whole.as_ptr() as usize;
    start..start + part.len()
}

/// The lines that are neither blank nor a fence, trimmed.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let trimmed = text.split(['\n', '\r']).map(|line| line.trim_matches(is_space));
    trimmed.filter(|line| !line.is_empty() && !is_fence(line))
}

fn is_fence(line: &str) -> bool {
    (line.starts_with("```") || line.starts_with("~~~"))
        && line.trim_start_matches(['`', '~', ' ']).chars().all(|c| c.is_alphanumeric() || c == '+')
}

/// The text without the blank lines and fences at either end.
pub(super) fn unwrapped(text: &str) -> Range<usize> {
    let mut spans = lines(text).map(|line| span_in(text, line));
    let first = spans.next().unwrap_or_default();
    first.start..spans.next_back().unwrap_or(first).end
}

/// Whether `line` is a heading such as `예제 입력 1` or `Sample Input:`.
pub(super) fn is_input_heading(line: &str) -> bool {
    is_heading(line, &["입력", "input"])
}

/// Whether `line` is a heading such as `예제 출력 1` or `Output:`.
pub(super) fn is_output_heading(line: &str) -> bool {
    is_heading(line, &["출력", "정답", "output", "answer"])
}

fn is_heading(line: &str, names: &[&str]) -> bool {
    const FILLERS: [&str; 6] = ["예제", "복사", "sample", "example", "expected", "copy"];
    if line.len() > 60 || !line.contains(char::is_alphabetic) {
        return false;
    }
    let letters = line.chars().filter(|c| c.is_alphabetic()).collect::<String>().to_lowercase();
    let rest = FILLERS.iter().fold(letters, |rest, filler| rest.replace(filler, ""));
    names.contains(&rest.as_str())
}
