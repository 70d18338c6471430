//! Users' text and numbers, made fit for a message.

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
