//! An author's text in the plain RON that the `ron` crate takes: with no comments, odd spaces,
//! `Some(…)`, or fields that are `None`, and with the repairs that have been made to it.

use super::{
    Node,
    scan::{closing, quoted},
    syntax::Repair,
};

/// A value, and how it stands in the one that holds it.
#[derive(Clone, Copy)]
pub(super) struct Nested<'a> {
    pub value: Node<'a>,
    pub key: Option<Node<'a>>,
    /// The bracket that it is in. The whole file is in none.
    pub within: Option<char>,
}

#[derive(Default)]
pub(super) struct PlainText<'a> {
    pub text: String,
    /// A place in `text` to find in the tree.
    sought: Option<usize>,
    /// The values round that place, innermost first.
    pub trail: Vec<Nested<'a>>,
    /// The place is in the key of the first of those.
    pub is_on_key: bool,
}

impl<'a> PlainText<'a> {
    /// `more` is fields to put first in the outermost brackets.
    pub fn of(root: Node<'a>, more: &str, sought: Option<usize>) -> Self {
        let mut plain = Self { sought, ..Self::default() };
        plain.member(Nested { value: root, key: None, within: None }, more);
        plain
    }

    fn member(&mut self, member: Nested<'a>, more: &str) {
        let lies_ahead = self.sought >= Some(self.text.len());
        if let Some(key) = member.key {
            self.value(key, true, "");
            self.is_on_key |= lies_ahead && self.sought <= Some(self.text.len());
            self.text.push(':');
        }
        // The name of a translation or a turn means nothing, so it may be any.
        let is_tuple = member.within == Some('[') && member.value.items().len() > 1;
        self.value(member.value, member.within != Some('{') && !is_tuple, more);
        if lies_ahead && self.sought <= Some(self.text.len()) {
            self.trail.push(member);
        }
    }

    fn value(&mut self, node: Node<'a>, keeps_name: bool, more: &str) {
        let bracket = match (node.expr.repair.get(), node.text(), node.bracket()) {
            (Repair::Renamed(name), ..) => return self.text.push_str(name),
            (_, Some(text), _) => return self.text.push_str(&quoted(text)),
            (.., None) => return self.text.push_str(node.written()),
            (.., Some(bracket)) => bracket,
        };
        if let Some(name) = node.name().filter(|_| keeps_name) {
            self.text.push_str(name);
            if node.items().is_empty() {
                return;
            }
        }
        self.text.push(bracket);
        self.text.push_str(more);
        for (key, value) in node.children() {
            let is_absent = bracket == '(' && key.is_some() && value.is_none();
            if !is_absent && !value.is_left_out() {
                self.member(Nested { value, key, within: Some(bracket) }, "");
                self.text.push(',');
            }
        }
        self.text.push(closing(bracket));
    }
}
