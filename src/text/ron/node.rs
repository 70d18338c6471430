//! Typed views of the tree. Each gives its value, or a fault at the right spot.

use std::ops::Range;

use super::{
    Names,
    syntax::{Expr, Item, Shape},
};
use crate::text::{Fault, Saying, Wording, quote, wording};

/// A value, with any `Some(…)` round it taken off.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// The whole file.
    pub(super) source: &'a str,
    expr: &'a Expr,
}

impl<'a> Node<'a> {
    pub(super) fn new(source: &'a str, expr: &'a Expr) -> Self {
        let node = Self { source, expr };
        match node.items('(') {
            Some([Item { key: None, value, .. }]) if node.own_name() == Some("Some") => {
                Self::new(source, value)
            }
            _ => node,
        }
    }

    pub(super) fn child(self, expr: &'a Expr) -> Self {
        Self::new(self.source, expr)
    }

    /// What it holds, if that is in brackets of this kind.
    pub(super) fn items(self, opening: char) -> Option<&'a [Item]> {
        match &self.expr.shape {
            Shape::Group { bracket, items, .. } if *bracket == opening => Some(items),
            _ => None,
        }
    }

    pub fn span(self) -> Range<usize> {
        self.expr.span.clone()
    }

    /// The name of a struct or variant, or else the whole value.
    pub fn name_span(self) -> Range<usize> {
        match self.expr.shape {
            Shape::Group { named: named @ 1.., .. } => self.span().start..self.span().start + named,
            _ => self.span(),
        }
    }

    /// The name of a struct, a variant or a field, without any `r#`.
    pub fn own_name(self) -> Option<&'a str> {
        let written = &self.source[self.name_span()];
        let is_name = !matches!(self.expr.shape, Shape::Text(_))
            && written.starts_with(|c: char| c.is_alphabetic() || c == '_');
        is_name.then(|| written.strip_prefix("r#").unwrap_or(written))
    }

    pub(super) fn is_none(self) -> bool {
        &self.source[self.span()] == "None"
    }

    pub fn fault(self, message: impl Into<Wording>, help: impl Into<Wording>) -> Fault {
        Fault::unreadable(self.span(), message, help)
    }

    pub(super) fn expected(self, what: Saying, example: &str) -> Fault {
        self.fault(
            wording!("expected", "expected {what}", what),
            wording!("write-as-in", "write it as in `{example}`", example),
        )
    }

    pub fn text(self) -> Result<&'a str, Fault> {
        self.text_like("\"Some words\"")
    }

    pub fn text_like(self, example: &str) -> Result<&'a str, Fault> {
        match &self.expr.shape {
            Shape::Text(text) => Ok(text),
            _ => Err(self.expected(wording!("quoted-text", "text in double quotes"), example)),
        }
    }

    /// Where the `index`th character of a text is, or the whole text if escapes hide that.
    pub fn char_span(self, index: usize) -> Range<usize> {
        let Shape::Text(text) = &self.expr.shape else { return self.span() };
        let written = &self.source[self.span()];
        let body = written.find('"').map_or(0, |quote| quote + 1);
        match text.char_indices().nth(index) {
            Some((at, c)) if written[body..].starts_with(&**text) => {
                let start = self.span().start + body + at;
                start..start + c.len_utf8()
            }
            _ => self.span(),
        }
    }

    pub fn number(self) -> Result<usize, Fault> {
        let written = &self.source[self.span()];
        ron::from_str(written).map(|number: u32| number as usize).map_err(|error| {
            if error.code == ron::Error::IntegerOutOfBounds && !written.starts_with('-') {
                self.fault(
                    wording!("number-too-large", "this number is too large"),
                    wording!("correct-it", "correct it"),
                )
            } else {
                self.fault(
                    wording!("expected-number", "expected a whole number"),
                    wording!("write-digits", "write digits, with no sign or quotes"),
                )
            }
        })
    }

    pub fn list(self, example: &str) -> Result<Vec<Self>, Fault> {
        let items = self.items('[').ok_or_else(|| {
            self.expected(wording!("a-list", "a list in square brackets"), example)
        })?;
        Ok(items.iter().map(|item| self.child(&item.value)).collect())
    }

    pub fn map(self, example: &str) -> Result<Vec<(Self, Self)>, Fault> {
        let items = self
            .items('{')
            .ok_or_else(|| self.expected(wording!("a-map", "a map in braces"), example))?;
        Ok(self.pairs(items).collect())
    }

    /// The keys and values of those `items` that have a key.
    pub(super) fn pairs(self, items: &'a [Item]) -> impl Iterator<Item = (Self, Self)> {
        let pair =
            move |item: &'a Item| Some((self.child(item.key.as_ref()?), self.child(&item.value)));
        items.iter().filter_map(pair)
    }

    /// The `N` values in the round brackets of a tuple or a variant.
    pub fn arguments<const N: usize>(self, example: &str) -> Result<[Self; N], Fault> {
        let items = self.items('(').or(self.own_name().map(|_| &[][..]));
        let unnamed = |items: &&[Item]| items.len() == N && items.iter().all(|i| i.key.is_none());
        let items = items.filter(unnamed).ok_or_else(|| {
            let help = match N {
                0 => wording!("no-arguments", "remove the round brackets"),
                1 => wording!("one-argument", "put one value in round brackets after the name"),
                _ => wording!(
                    "two-arguments",
                    "put both values in round brackets, with a comma between"
                ),
            };
            self.fault(
                wording!("expected-like", "expected something like `{example}`", example),
                help,
            )
        })?;
        Ok(std::array::from_fn(|index| self.child(&items[index].value)))
    }

    /// The place in `names` of this struct's or variant's name. `what` is the kind of thing named.
    pub fn name_among(self, what: Saying, names: &[&str]) -> Result<usize, Fault> {
        let (found, problem) = match (self.own_name(), &self.expr.shape) {
            (Some(found), _) => match names.iter().position(|&name| name == found) {
                Some(index) => return Ok(index),
                None => (
                    found,
                    wording!("unknown-name", "unknown {what} {found}", what, found = quote(found)),
                ),
            },
            (_, Shape::Text(text)) => {
                (&**text, wording!("quoted-name", "a {what} is written without quotes", what))
            }
            _ => ("", wording!("expected-name", "expected a {what}", what)),
        };
        Err(Fault::unreadable(self.name_span(), problem, suggest(found, names)))
    }

    /// Which of `names` this struct or variant has.
    pub fn name<'n>(self, what: Saying, names: &[&'n str]) -> Result<&'n str, Fault> {
        self.name_among(what, names).map(|index| names[index])
    }

    /// A value that is written as a bare name.
    pub fn choice<T: Names>(self) -> Result<T, Fault> {
        let names: Vec<_> = T::ALL.iter().map(|option| option.name()).collect();
        let index = self.name_among(T::WHAT, &names)?;
        self.arguments(names[index]).map(|[]| T::ALL[index])
    }
}

pub(super) fn nearest(found: &str, names: &[&str]) -> Option<usize> {
    let found: String = found.chars().take(40).collect::<String>().to_lowercase();
    let likeness = names.iter().map(|name| strsim::jaro_winkler(&found, &name.to_lowercase()));
    let best = likeness.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|&(_, likeness)| likeness > 0.8).map(|(index, _)| index)
}

pub(super) fn suggest(found: &str, names: &[&str]) -> Wording {
    match nearest(found, names) {
        Some(index) => wording!("did-you-mean", "did you mean `{name}`?", name = names[index]),
        None => wording!("use-one-of", "use one of `{names}`", names = names.join("`, `")),
    }
}
