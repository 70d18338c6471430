//! Turns the path to a field into its place in the text.

use std::ops::Range;

use super::Node;
use crate::text::{Fault, Severity, Wording};

/// Where a value is written, as in `at.field("rows").item(2)`. The default stands for no text, and
/// every path from it leads to `0..0`.
#[derive(Clone, Copy, Default)]
pub struct Locator<'a>(pub Option<Node<'a>>);

impl Locator<'_> {
    pub fn field(self, name: &str) -> Self {
        Self(self.0.and_then(|node| node.field(name)))
    }

    /// An item of a list, or a value in the brackets of a variant.
    pub fn item(self, index: usize) -> Self {
        Self(self.0.and_then(|node| Some(node.child(&node.items().get(index)?.value))))
    }

    /// Whether what is written there could not be read. That has its fault already.
    pub fn is_faulty(self) -> bool {
        self.0.is_some_and(Node::is_left_out)
    }

    pub fn span(self) -> Range<usize> {
        self.0.map_or(0..0, Node::span)
    }

    /// Where the `index`th character of a text is, or the whole text if escapes hide that.
    pub fn char_span(self, index: usize) -> Range<usize> {
        let exact = self.0.and_then(|node| {
            let (text, body) = (node.text()?, node.written().find('"')? + 1);
            let (at, c) = text.char_indices().nth(index)?;
            let start = node.span().start + body + at;
            node.written()[body..].starts_with(text).then_some(start..start + c.len_utf8())
        });
        exact.unwrap_or_else(|| self.span())
    }

    pub fn unreadable(self, message: impl Into<Wording>, help: impl Into<Wording>) -> Fault {
        Fault::unreadable(self.span(), message, help)
    }

    pub fn unplayable(self, message: impl Into<Wording>, help: impl Into<Wording>) -> Fault {
        Fault::worded(Severity::Unplayable, self.span(), message, help)
    }
}
