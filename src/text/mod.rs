//! Faults with positions; RON as a tree, and patching it. Nothing here knows a puzzle.

mod fault;
pub mod nouns;
mod quoting;
pub mod ron;
mod words;

pub use fault::{Fault, Faults, MOST_FAULTS, Place, Severity};
pub use quoting::{clipped, counted, printable, printable_lines, quote};
pub(crate) use words::wording;
pub use words::{Argument, Saying, Translator, Wording};

/// White space, with the invisible characters that web pages leave in copied text.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}
