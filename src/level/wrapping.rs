//! What gets copied along with a level: odd spaces, a Markdown fence, a heading.

use std::ops::Range;

pub(super) use crate::text::is_space;

/// Where `part`, a slice of `whole`, lies in it.
pub(super) fn span_in(whole: &str, part: &(impl AsRef<[u8]> + ?Sized)) -> Range<usize> {
    let part = part.as_ref();
    let start = part.as_ptr() as usize - whole.as_ptr() as usize;
    start..start + part.len()
}

/// The lines that are neither blank nor a fence, trimmed.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    // Bytes split several times faster than characters do.
    let lines = text.as_bytes().split(|byte| matches!(byte, b'\n' | b'\r'));
    let trimmed = lines.map(|line| match (line, &text[span_in(text, line)]) {
        ([b'!'..=b'~', .., b'!'..=b'~'], tidy) => tidy,
        (_, untidy) => untidy.trim_matches(is_space),
    });
    trimmed.filter(|line| !line.is_empty() && !is_fence(line))
}

#[inline]
pub(super) fn is_fence(line: &str) -> bool {
    matches!(line.as_bytes(), [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..])
        && line.trim_start_matches(['`', '~', ' ']).chars().all(|c| c.is_alphanumeric() || c == '+')
}

/// The text without the blank lines and fences at either end.
pub(super) fn unwrapped(text: &str) -> Range<usize> {
    let mut spans = lines(text).map(|line| span_in(text, line));
    let first = spans.next().unwrap_or_default();
    first.start..spans.next_back().unwrap_or(first).end
}

/// Whether `line` is a heading such as `예제 입력 1`, `[Sample Input]` or `Case #2:`.
pub(super) fn is_input_heading(line: &str) -> bool {
    const NAMES: [&str; 13] = [
        "입력",
        "예제",
        "예시",
        "반례",
        "테스트",
        "테케",
        "케이스",
        "input",
        "case",
        "test",
        "sample",
        "example",
        "stdin",
    ];
    is_heading(line, &NAMES, &["in", "ex", "tc", "번"]) && !is_output_heading(line)
}

/// Whether `line` is a heading such as `예제 출력 1`, `Output:` or `ans = 3`.
pub(super) fn is_output_heading(line: &str) -> bool {
    const NAMES: [&str; 8] =
        ["출력", "답", "결과", "output", "answer", "expected", "result", "stdout"];
    is_heading(line, &NAMES, &["out", "ans"])
}

/// Whether `line` is short, and either has one of `names` in it or no letters but one of `short`.
fn is_heading(line: &str, names: &[&str], short: &[&str]) -> bool {
    if line.len() > 60 || !line.contains(|c: char| c.is_alphabetic() && c != 'x') {
        return false;
    }
    let letters = line.chars().filter(|c| c.is_alphabetic()).collect::<String>().to_lowercase();
    names.iter().any(|name| letters.contains(name)) || short.contains(&letters.as_str())
}

/// Whether `line` can only be a label: a heading, a comment, a rule, or a number such as `#2`.
pub(super) fn is_plain_label(line: &str) -> bool {
    let number =
        line.trim_matches(['#', '.', ':', '(', ')', '[', ']', '<', '>', '=', '-', '*', '/', ' ']);
    is_input_heading(line)
        || line.starts_with("//")
        || line.starts_with("# ")
        || !line.contains(char::is_alphanumeric)
        || number != line && number.bytes().all(|b| b.is_ascii_digit())
}
