//! Where the parts of a list, a struct or a map stand in the text.

use std::ops::Range;

use ron2::ast::Expr;

use super::{
    node::{Node, range},
    value::quoted,
};

/// An item of a list, a field or a map's entry, as it stands in the text.
pub(super) struct Item<'a> {
    /// The field's name or the entry's key, as the writer would give it.
    pub key: String,
    pub span: Range<usize>,
    pub value: Node<'a>,
    pub comma: Option<Range<usize>>,
}

pub(super) fn items(node: Node<'_>) -> Option<Vec<Item<'_>>> {
    let item = |key, start: usize, value, comma: &Option<_>| Item {
        key,
        span: start..Node(value).span().end,
        value: Node::new(value),
        comma: comma.as_ref().map(range),
    };
    let key = |key: Node| {
        key.number().map_or_else(|_| quoted(&key.text().unwrap_or_default()), |n| n.to_string())
    };
    Some(match node.0 {
        Expr::Seq(list) => (list.items.iter())
            .map(|i| item(String::new(), i.expr.span().start_offset, &i.expr, &i.comma))
            .collect(),
        Expr::Map(map) => (map.entries.iter())
            .map(|e| item(key(Node::new(&e.key)), e.key.span().start_offset, &e.value, &e.comma))
            .collect(),
        _ => (node.raw_fields()?.iter())
            .map(|f| item(f.name.name.to_string(), f.name.span.start_offset, &f.value, &f.comma))
            .collect(),
    })
}
