//! Users' text and numbers, made fit for a message.

use std::borrow::Cow;

/// A user's text fit to quote in a message: short, and with invisible characters spelt out.
pub fn quote(text: &str) -> String {
    let spell = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    format!("`{}`", clipped(text).chars().map(spell).collect::<String>())
}

/// No more of a user's text than a message has room for.
pub fn clipped(text: &str) -> String {
    text.char_indices()
        .nth(24)
        .map_or_else(|| text.into(), |(end, _)| [&text[..end], "..."].concat())
}

/// "1 row", "2 rows".
pub fn counted(count: usize, noun: &str) -> String {
    match (count, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "tooth") => format!("{count} teeth"),
        _ => format!("{count} {noun}s"),
    }
}

/// Whether a terminal would act on `c`, or reorder what is round it, and not show it.
fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A name, or anything else of one line, with such characters spelt out as JSON spells them.
pub fn printable(text: &str) -> Cow<'_, str> {
    spelt_out(text, is_unprintable)
}

/// The same for a text that may have line breaks and tabs.
pub fn printable_lines(text: &str) -> Cow<'_, str> {
    spelt_out(text, |c| is_unprintable(c) && c != '\n' && c != '\t')
}

fn spelt_out(text: &str, spells: impl Fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(&spells) {
        return text.into();
    }
    let spell = |c| if spells(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    text.chars().map(spell).collect()
}
