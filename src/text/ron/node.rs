//! A parsed text, and the values in it.

use std::ops::Range;

use super::{
    bounds,
    scan::quoted,
    syntax::{self, Expr, Item, Repair, Shape},
};
use crate::text::{Fault, Wording};

pub struct Tree<'a> {
    text: &'a str,
    root: Expr,
}

impl<'a> Tree<'a> {
    /// Parses the `body` of `text`.
    pub fn parse(text: &'a str, body: Range<usize>) -> Result<Self, Fault> {
        bounds::check(text, body.clone())?;
        Ok(Self { text, root: syntax::parse(text, body)? })
    }

    /// Parses what this program wrote, at any size.
    pub(super) fn of_our_own(text: &'a str) -> Self {
        Self { text, root: syntax::parse(text, 0..text.len()).expect("our own RON is sound") }
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self.text, &self.root)
    }
}

/// A value, with any `Some(…)` round it taken off.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// The whole file.
    pub(super) source: &'a str,
    pub(super) expr: &'a Expr,
}

impl<'a> Node<'a> {
    fn new(source: &'a str, expr: &'a Expr) -> Self {
        let node = Self { source, expr };
        match node.items() {
            [Item { key: None, value, .. }] if node.name() == Some("Some") => node.child(value),
            _ => node,
        }
    }

    pub(super) fn child(self, expr: &'a Expr) -> Self {
        Self::new(self.source, expr)
    }

    /// The opening bracket of what it holds.
    pub fn bracket(self) -> Option<char> {
        if let Shape::Group { bracket, .. } = self.expr.shape { Some(bracket) } else { None }
    }

    pub(super) fn items(self) -> &'a [Item] {
        if let Shape::Group { items, .. } = &self.expr.shape { items } else { &[] }
    }

    /// Each value that it holds, after its key if it has one.
    pub fn children(self) -> impl Iterator<Item = (Option<Self>, Self)> {
        let child = move |expr| self.child(expr);
        self.items().iter().map(move |item| (item.key.as_deref().map(child), child(&item.value)))
    }

    /// The keys and values of a struct or a map.
    pub fn entries(self) -> impl Iterator<Item = (Self, Self)> {
        self.children().filter_map(|(key, value)| Some((key?, value)))
    }

    /// The field of this name, or one that was misspelt for it, unless it is absent or `None`.
    pub fn field(self, name: &str) -> Option<Self> {
        let (_, value) = self.entries().find(|(key, _)| key.meant_name() == Some(name))?;
        Some(value).filter(|value| !value.is_none())
    }

    pub fn span(self) -> Range<usize> {
        self.expr.span.clone()
    }

    pub(super) fn written(self) -> &'a str {
        &self.source[self.span()]
    }

    /// The name of a struct or variant, or else the whole value.
    pub fn name_span(self) -> Range<usize> {
        match self.expr.shape {
            Shape::Group { named: named @ 1.., .. } => self.span().start..self.span().start + named,
            _ => self.span(),
        }
    }

    /// The name of a struct, a variant or a field, without any `r#`.
    pub fn name(self) -> Option<&'a str> {
        let written = &self.source[self.name_span()];
        let is_name =
            self.text().is_none() && written.starts_with(|c: char| c.is_alphabetic() || c == '_');
        is_name.then(|| written.strip_prefix("r#").unwrap_or(written))
    }

    pub(super) fn meant_name(self) -> Option<&'a str> {
        if let Repair::Renamed(meant) = self.expr.repair.get() { Some(meant) } else { self.name() }
    }

    pub(super) fn is_none(self) -> bool {
        self.written() == "None"
    }

    pub fn text(self) -> Option<&'a str> {
        if let Shape::Text(text) = &self.expr.shape { Some(text) } else { None }
    }

    pub fn number(self) -> Option<usize> {
        ron::from_str(self.written()).ok().map(|number: u32| number as usize)
    }

    /// A key in the one spelling that this program writes.
    pub(super) fn spelling(self) -> String {
        let text = || self.text().map(quoted);
        let number = || self.number().map(|number| number.to_string());
        (self.name().map(String::from).or_else(text).or_else(number))
            .unwrap_or_else(|| self.written().into())
    }

    /// Reading goes on as if it were not there.
    pub fn leave_out(self) {
        self.expr.repair.set(Repair::LeftOut);
    }

    pub(super) fn is_left_out(self) -> bool {
        self.expr.repair.get() == Repair::LeftOut
    }

    pub fn fault(self, message: impl Into<Wording>, help: impl Into<Wording>) -> Fault {
        Fault::unreadable(self.span(), message, help)
    }
}
