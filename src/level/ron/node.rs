//! Typed views of the syntax tree. Each gives its value, or a fault at the right spot.

use std::{num::IntErrorKind, ops::Range};

use ron2::ast::{Expr, StructBody, StructField};

use crate::level::{
    Fault,
    fault::{Faults, quote},
};

pub(super) const LEVEL_FIELDS: [&str; 7] =
    ["format", "title", "note", "author", "puzzle", "captions", "translations"];
pub(super) const CAVE_FIELDS: [&str; 5] = ["rows", "first", "gravity", "goal", "moves"];
pub(super) const GEARS_FIELDS: [&str; 5] = ["wheels", "cranks", "answer", "goal", "moves"];

pub(super) fn is_field_name(word: &str) -> bool {
    LEVEL_FIELDS.iter().chain(&CAVE_FIELDS).chain(&GEARS_FIELDS).any(|&name| name == word)
}

pub(super) fn range(span: &ron2::error::Span) -> Range<usize> {
    span.start_offset..span.end_offset
}

/// A value, with any `Some(…)` round it taken off.
#[derive(Clone, Copy)]
pub(super) struct Node<'a>(pub &'a Expr<'a>);

impl<'a> Node<'a> {
    pub fn new(expr: &'a Expr<'a>) -> Self {
        match expr {
            Expr::Option(option) => {
                option.value.as_ref().map_or(Self(expr), |some| Self::new(&some.expr))
            }
            _ => Self(expr),
        }
    }

    pub fn span(self) -> Range<usize> {
        range(self.0.span())
    }

    /// The name of a struct or variant, or else the whole value.
    pub fn name_span(self) -> Range<usize> {
        match self.0 {
            Expr::Struct(named) => range(&named.name.span),
            _ => self.span(),
        }
    }

    pub fn fault(self, message: impl Into<String>, help: impl Into<String>) -> Fault {
        Fault::unreadable(self.span(), message, help)
    }

    fn expected(self, what: &str, example: &str) -> Fault {
        self.fault(format!("expected {what}"), format!("write it as in `{example}`"))
    }

    pub fn text(self) -> Result<String, Fault> {
        self.text_like("\"Some words\"")
    }

    /// Line breaks inside text are the same whichever way the file was saved.
    pub fn text_like(self, example: &str) -> Result<String, Fault> {
        match self.0 {
            Expr::String(text) if text.raw.contains('\r') => {
                Ok(text.value.replace("\r\n", "\n").replace('\r', "\n"))
            }
            Expr::String(text) => Ok(text.value.clone()),
            _ => Err(self.expected("text in double quotes", example)),
        }
    }

    /// Where the `index`th character of a text is, or the whole text if escapes hide that.
    pub fn char_span(self, index: usize) -> Range<usize> {
        let Expr::String(text) = self.0 else { return self.span() };
        let body = text.raw.find('"').map_or(0, |quote| quote + 1);
        match text.value.char_indices().nth(index) {
            Some((at, c)) if text.raw[body..].starts_with(&text.value) => {
                let start = self.span().start + body + at;
                start..start + c.len_utf8()
            }
            _ => self.span(),
        }
    }

    pub fn number(self) -> Result<usize, Fault> {
        let digits = match self.0 {
            Expr::Number(number) => number.raw.replace('_', ""),
            _ => String::new(),
        };
        digits.parse().map(|number: u32| number as usize).map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow => self.fault("this number is too large", "correct it"),
            _ => self.fault("expected a whole number", "write digits, with no sign or quotes"),
        })
    }

    pub fn list(self, example: &str) -> Result<Vec<Self>, Fault> {
        match self.0 {
            Expr::Seq(list) => Ok(list.items.iter().map(|item| Self::new(&item.expr)).collect()),
            _ => Err(self.expected("a list in square brackets", example)),
        }
    }

    pub fn map(self, example: &str) -> Result<Vec<(Self, Self)>, Fault> {
        match self.0 {
            Expr::Map(map) => {
                Ok(map.entries.iter().map(|e| (Self::new(&e.key), Self::new(&e.value))).collect())
            }
            _ => Err(self.expected("a map in braces", example)),
        }
    }

    /// The `N` values in the round brackets of a tuple or a variant.
    pub fn arguments<const N: usize>(self, example: &str) -> Result<[Self; N], Fault> {
        let elements = match self.0 {
            Expr::Tuple(tuple) => Some(&tuple.elements[..]),
            Expr::Struct(named) => match &named.body {
                Some(StructBody::Tuple(body)) => Some(&body.elements[..]),
                Some(StructBody::Fields(_)) => None,
                None => Some(&[][..]),
            },
            _ => None,
        };
        let nodes =
            elements.map(|all| all.iter().map(|item| Self::new(&item.expr)).collect::<Vec<_>>());
        nodes.and_then(|nodes| nodes.try_into().ok()).ok_or_else(|| {
            self.fault(
                format!("expected something like `{example}`"),
                match N {
                    0 => "remove the round brackets",
                    1 => "put one value in round brackets after the name",
                    _ => "put both values in round brackets, with a comma between",
                },
            )
        })
    }

    /// Which of `names` this struct or variant has. `what` is the kind of thing that it names.
    pub fn name(self, what: &str, names: &[&'static str]) -> Result<&'static str, Fault> {
        let (found, problem) = match self.0 {
            Expr::Struct(named) => {
                (&*named.name.name, format!("unknown {what} {}", quote(&named.name.name)))
            }
            Expr::String(text) => (&*text.value, format!("a {what} is written without quotes")),
            _ => ("", format!("expected a {what}")),
        };
        let known = names.iter().find(|&&name| name == found && matches!(self.0, Expr::Struct(_)));
        known
            .copied()
            .ok_or_else(|| Fault::unreadable(self.name_span(), problem, suggest(found, names)))
    }

    /// One of `options`, by a bare name.
    pub fn choice<T: Copy>(self, what: &str, options: &[(&'static str, T)]) -> Result<T, Fault> {
        let names: Vec<_> = options.iter().map(|&(name, _)| name).collect();
        let name = self.name(what, &names)?;
        self.arguments::<0>(name)?;
        Ok(options[names.iter().position(|&known| known == name).unwrap_or_default()].1)
    }

    /// The fields of a struct, as written.
    pub fn raw_fields(self) -> Option<&'a [StructField<'a>]> {
        match self.0 {
            Expr::AnonStruct(anonymous) => Some(&anonymous.fields),
            Expr::Unit(_) => Some(&[]),
            Expr::Struct(named) => match &named.body {
                Some(StructBody::Fields(body)) => Some(&body.fields),
                Some(StructBody::Tuple(body)) if body.elements.is_empty() => Some(&[]),
                _ => None,
            },
            _ => None,
        }
    }

    /// The field of this name, unless it is absent or `None`.
    pub fn field(self, name: &str) -> Option<Self> {
        let field = self.raw_fields()?.iter().find(|field| field.name.name == name)?;
        Some(Self::new(&field.value)).filter(|node| !matches!(node.0, Expr::Option(_)))
    }

    /// The fields called `names`, in that order. Any other field, or one given twice, is a fault.
    /// A misspelt field stands in for the one suggested, so that one slip makes one fault.
    pub fn fields<const N: usize>(
        self,
        names: [&'static str; N],
        faults: &mut Faults,
    ) -> Option<[Option<Self>; N]> {
        let example = format!("({}: …)", names[0]);
        let fields = faults
            .keep(self.raw_fields().ok_or_else(|| self.expected("named fields", &example)))?;
        let mut found = names.map(|name| self.field(name));
        let mut seen = [false; N];
        for field in fields {
            let (name, span) = (&*field.name.name, range(&field.name.span));
            if let Some(index) = names.iter().position(|&known| known == name) {
                if std::mem::replace(&mut seen[index], true) {
                    faults.push(Fault::unreadable(
                        span,
                        format!("`{name}` is given twice"),
                        "remove one of them",
                    ));
                }
                continue;
            }
            if let Some(help) = misplaced(name, &names) {
                faults.push(Fault::unreadable(
                    span,
                    format!("`{name}` does not belong here"),
                    help,
                ));
                continue;
            }
            let message = format!("unknown field {}", quote(name));
            faults.push(Fault::unreadable(span, message, suggest(name, &names)));
            if let Some(index) = nearest(name, &names) {
                found[index].get_or_insert(Self::new(&field.value));
            }
        }
        Some(found)
    }

    /// `field` of this struct, which must be there.
    pub fn require(self, field: Option<Self>, example: &str) -> Result<Self, Fault> {
        let name = example.split(':').next().unwrap_or(example);
        let missing = || format!("the field `{name}` is missing");
        field.ok_or_else(|| {
            Fault::unreadable(self.name_span(), missing(), format!("add `{example},`"))
        })
    }
}

/// Where a field belongs that is known, but is not one of `names`.
fn misplaced(field: &str, names: &[&str]) -> Option<&'static str> {
    if !is_field_name(field) {
        None
    } else if names == LEVEL_FIELDS {
        Some("move it inside the brackets of `Cave(…)` or `Gears(…)`")
    } else if names != CAVE_FIELDS && names != GEARS_FIELDS {
        None
    } else if LEVEL_FIELDS.contains(&field) {
        Some("move it out of the puzzle's brackets, or look for a missing `)` before it")
    } else {
        Some("only the other puzzle has it; remove it")
    }
}

fn nearest(found: &str, names: &[&str]) -> Option<usize> {
    let found: String = found.chars().take(40).collect::<String>().to_lowercase();
    let likeness = names.iter().map(|name| strsim::jaro_winkler(&found, &name.to_lowercase()));
    let best = likeness.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|&(_, likeness)| likeness > 0.8).map(|(index, _)| index)
}

fn suggest(found: &str, names: &[&str]) -> String {
    match nearest(found, names) {
        Some(index) => format!("did you mean `{}`?", names[index]),
        None => format!("use one of `{}`", names.join("`, `")),
    }
}
