//! What the `ron` crate refuses, put in an author's words.

use ron::Error;

use super::{Node, Tree, plain::Nested};
use crate::text::{Fault, Saying, Wording, quote, wording};

/// What faults say of one kind of file that its serde types cannot tell them.
pub trait Glossary {
    /// How the field, the variant or the file of this name might be written.
    fn example(&self, name: &str) -> Option<&'static str>;

    /// What to call a value of the enum of this name.
    fn noun(&self, name: &str) -> Saying;

    /// What to do with a field that `owner` cannot have, if it is known elsewhere.
    fn belongs(&self, field: &str, owner: Node) -> Option<Wording>;
}

pub(super) fn unknown_field(
    key: Node,
    known: &[&'static str],
    elsewhere: Option<Wording>,
) -> Fault {
    let suggestion = suggest(key, known);
    match (key.name(), elsewhere) {
        (Some(name), Some(help)) => {
            key.fault(wording!("misplaced-field", "`{name}` does not belong here", name), help)
        }
        (Some(name), None) => key.fault(
            wording!("unknown-field", "unknown field {found}", found = quote(name)),
            suggestion,
        ),
        (None, _) => key.fault(
            wording!("quoted-field", "a field's name is a bare word"),
            wording!("unquote", "write it without quotes; {suggestion}", suggestion),
        ),
    }
}

/// Of the first value in `trail`, or of its key.
pub(super) fn wrong_value(
    error: &Error,
    trail: &[Nested],
    is_key: bool,
    glossary: &dyn Glossary,
) -> Fault {
    let node = trail[0].key.filter(|_| is_key).unwrap_or(trail[0].value);
    let expected = |what| expected(node, what, &example(trail, is_key, glossary));
    match error {
        Error::NoSuchEnumVariant { expected: known, outer, .. } => {
            let what = glossary.noun(outer.as_deref().unwrap_or_default());
            let problem = match (node.name().map(quote), node.text()) {
                (Some(found), _) => wording!("unknown-name", "unknown {what} {found}", what, found),
                (_, Some(_)) => wording!("quoted-name", "a {what} is written without quotes", what),
                _ => wording!("expected-name", "expected a {what}", what),
            };
            Fault::unreadable(node.name_span(), problem, suggest(node, known))
        }
        Error::ExpectedString => expected(wording!("quoted-text", "text in double quotes")),
        Error::ExpectedArray => expected(wording!("a-list", "a list in square brackets")),
        Error::ExpectedMap => expected(wording!("a-map", "a map in braces")),
        Error::ExpectedComma if let Some(example) = node.name() => node.fault(
            wording!("expected-like", "expected something like `{example}`", example),
            wording!("no-arguments", "remove the round brackets"),
        ),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. }
        | Error::ExpectedDifferentLength { .. } => wrong_brackets(trail, glossary),
        Error::IntegerOutOfBounds if !node.written().starts_with('-') => node.fault(
            wording!("number-too-large", "this number is too large"),
            wording!("correct-it", "correct it"),
        ),
        // Numbers are the only other kind of value, and `ron` has many errors for them.
        _ => node.fault(
            wording!("expected-number", "expected a whole number"),
            wording!("write-digits", "write digits, with no sign or quotes"),
        ),
    }
}

/// Of the first value in `trail`, which lacks its round brackets or has the wrong things in them.
pub(super) fn wrong_brackets(trail: &[Nested], glossary: &dyn Glossary) -> Fault {
    let node = trail[0].value;
    let own = node.name().and_then(|name| glossary.example(name)).map(String::from);
    let example = own.unwrap_or_else(|| example(trail, false, glossary));
    let help = if example.contains(':') {
        return expected(node, wording!("named-fields", "named fields"), &example);
    } else if example.starts_with('(') {
        wording!("two-arguments", "put both values in round brackets, with a comma between")
    } else {
        wording!("one-argument", "put one value in round brackets after the name")
    };
    node.fault(wording!("expected-like", "expected something like `{example}`", example), help)
}

fn expected(node: Node, what: Saying, example: &str) -> Fault {
    node.fault(
        wording!("expected", "expected {what}", what),
        wording!("write-as-in", "write it as in `{example}`", example),
    )
}

/// The part of the nearest example that stands where the first value in `trail`, or its key, does.
fn example(trail: &[Nested], is_key: bool, glossary: &dyn Glossary) -> String {
    let nearest = trail.iter().enumerate().find_map(|(depth, member)| {
        let variant = member.value.name().filter(|_| depth > 0 && trail[depth - 1].key.is_none());
        let field = member.key.filter(|_| member.within == Some('(')).and_then(Node::meant_name);
        Some((depth, variant.into_iter().chain(field).find_map(|name| glossary.example(name))?))
    });
    let (depth, whole) = nearest.unwrap_or((0, "(name: …)"));
    let Ok(tree) = Tree::parse(whole, 0..whole.len()) else { return whole.into() };
    let mut part = (None, tree.root());
    for _ in 0..depth {
        part = part.1.children().next().unwrap_or(part);
    }
    part.0.filter(|_| is_key).unwrap_or(part.1).written().into()
}

/// The one of `known` that the name or text at `node` is most like, if it is like any.
pub(super) fn nearest(node: Node, known: &[&'static str]) -> Option<&'static str> {
    let found = node.name().or(node.text())?.chars().take(40).collect::<String>().to_lowercase();
    let likeness =
        |&name: &&'static str| (name, strsim::jaro_winkler(&found, &name.to_lowercase()));
    let best = known.iter().map(likeness).max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|&(_, likeness)| likeness > 0.8).map(|(name, _)| name)
}

/// What to write in place of the name or text at `node`, which is none of `known`.
pub fn suggest(node: Node, known: &[&'static str]) -> Wording {
    match nearest(node, known) {
        Some(name) => wording!("did-you-mean", "did you mean `{name}`?", name),
        None => wording!("use-one-of", "use one of `{names}`", names = known.join("`, `")),
    }
}
