//! A struct's fields, checked against the names that it may have.

use super::{
    Names, Node,
    node::{nearest, suggest},
};
use crate::text::{Fault, Faults, Wording, quote, wording};

/// The fields that a struct gives.
pub struct Fields<'a> {
    owner: Node<'a>,
    found: Vec<(&'static str, Node<'a>)>,
}

impl<'a> Node<'a> {
    /// Each field's name and value as written, if this is a struct.
    fn written_fields(self) -> Option<impl Iterator<Item = (Self, Self)>> {
        let items = self.items('(').filter(|items| items.iter().all(|item| item.key.is_some()))?;
        Some(self.pairs(items))
    }

    pub fn is_nameless_struct(self) -> bool {
        self.own_name().is_none() && self.written_fields().is_some()
    }

    /// The field of this name, unless it is absent or `None`.
    pub fn field(self, name: &str) -> Option<Self> {
        let (_, value) = self.written_fields()?.find(|(key, _)| key.own_name() == Some(name))?;
        Some(value).filter(|value| !value.is_none())
    }

    /// The fields called `names`. Any other, or one given twice, is a fault; `belongs` says where
    /// one goes that is known elsewhere. A misspelt field stands in for the one suggested, so that
    /// one slip makes one fault.
    pub fn fields(
        self,
        names: &[&'static str],
        belongs: impl Fn(&str) -> Option<Wording>,
        faults: &mut Faults,
    ) -> Option<Fields<'a>> {
        let no_struct = || {
            self.expected(wording!("named-fields", "named fields"), &format!("({}: …)", names[0]))
        };
        let written = faults.keep(self.written_fields().ok_or_else(no_struct))?;
        let mut found: Vec<_> =
            names.iter().filter_map(|&name| Some((name, self.field(name)?))).collect();
        let mut seen = vec![false; names.len()];
        for (key, value) in written {
            let Some(name) = key.own_name() else {
                faults.push(key.fault(
                    wording!("quoted-field", "a field's name is a bare word"),
                    suggest_bare(key, names),
                ));
                continue;
            };
            if let Some(index) = names.iter().position(|&known| known == name) {
                if std::mem::replace(&mut seen[index], true) {
                    faults.push(key.fault(
                        wording!("field-twice", "`{name}` is given twice", name),
                        wording!("remove-one", "remove one of them"),
                    ));
                }
            } else if let Some(help) = belongs(name) {
                faults.push(key.fault(
                    wording!("misplaced-field", "`{name}` does not belong here", name),
                    help,
                ));
            } else {
                faults.push(key.fault(
                    wording!("unknown-field", "unknown field {found}", found = quote(name)),
                    suggest(name, names),
                ));
                found.extend(nearest(name, names).map(|index| (names[index], value)));
            }
        }
        Some(Fields { owner: self, found })
    }
}

fn suggest_bare(key: Node, names: &[&str]) -> Wording {
    wording!(
        "unquote",
        "write it without quotes; {suggestion}",
        suggestion = suggest(key.text().unwrap_or_default(), names)
    )
}

impl<'a> Fields<'a> {
    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        self.found.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }

    /// A field that must be there. `example` is a value that it might have.
    pub fn require(&self, name: &str, example: &str) -> Result<Node<'a>, Fault> {
        self.get(name).ok_or_else(|| {
            let message = wording!("missing-field", "the field `{name}` is missing", name);
            Fault::unreadable(
                self.owner.name_span(),
                message,
                wording!("add-field", "add `{name}: {example},`", name, example),
            )
        })
    }

    /// A bare name that is the default if it is left out, or `None` if it is faulty.
    pub fn choice<T: Names + Default>(&self, name: &str, faults: &mut Faults) -> Option<T> {
        self.get(name).map_or(Some(T::default()), |node| faults.keep(node.choice()))
    }

    /// A text that is empty if it is left out.
    pub fn text(&self, name: &str, faults: &mut Faults) -> String {
        self.get(name).and_then(|node| faults.keep(node.text())).unwrap_or_default().into()
    }
}
