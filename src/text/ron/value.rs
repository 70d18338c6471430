//! What the `ron` crate writes, as a value that can be compared and laid out as a person would.

use serde::Serialize;

use super::{Node, Tree, scan::quoted};

/// The longest that a packed list grows before it wraps, in characters.
const LINE: usize = 80;
pub(super) const INDENT: &str = "    ";

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A number or a bare name.
    Word(String),
    Text(String),
    /// A variant with one value in it.
    Call(String, Box<Value>),
    /// Fields, after a name that may be empty.
    Struct(String, Vec<(String, Value)>),
    Map(Vec<(String, Value)>),
    Tuple(Vec<Value>),
    /// A list of texts or of variants with values, which is written with one to a line.
    Column(Vec<Value>),
    /// Any other list, which is written with as many items to a line as fit.
    Row(Vec<Value>),
    /// What a field holds when it is left out. It is not written, but an author may spell it out.
    Implied(Box<Value>),
}

/// `value` with no white space, after `name`.
pub fn compact(name: &str, value: &impl Serialize) -> String {
    name.to_owned() + &ron::to_string(value).expect("RON holds every value of a file")
}

impl Value {
    /// `value`, after `name` if it is a struct.
    pub fn of(name: &str, value: &impl Serialize) -> Self {
        Self::at(Tree::of_our_own(&compact(name, value)).root())
    }

    fn at(node: Node) -> Self {
        let name = node.name().unwrap_or_default().to_owned();
        let items = || node.children().map(|(_, item)| Self::at(item)).collect();
        let pairs = || node.entries().map(|(key, it)| (key.spelling(), Self::at(it))).collect();
        let is_call = |(_, item): (_, Node)| item.name().is_some() && item.bracket().is_some();
        match (node.bracket(), node.children().next()) {
            (None, _) if let Some(text) = node.text() => Self::Text(text.into()),
            (None, _) => Self::Word(node.written().into()),
            (Some('{'), _) => Self::Map(pairs()),
            (Some('['), Some((_, first))) if first.text().is_some() => Self::Column(items()),
            (Some('['), _) if node.children().any(is_call) => Self::Column(items()),
            (Some('['), _) => Self::Row(items()),
            (_, None | Some((Some(_), _))) => Self::Struct(name, pairs()),
            _ if name.is_empty() => Self::Tuple(items()),
            (_, Some((_, only))) => Self::Call(name, Self::at(only).into()),
        }
    }

    /// Says what `defaults` stand for in the struct in the field `owner`, where it leaves them out.
    pub fn imply(&mut self, owner: &str, defaults: Vec<(&str, Self)>) {
        let Self::Struct(_, fields) = self else { return };
        if let Some((_, Self::Struct(_, fields))) = fields.iter_mut().find(|it| it.0 == owner) {
            for (name, value) in defaults {
                if fields.iter().all(|(written, _)| written != name) {
                    fields.push((name.into(), Self::Implied(value.into())));
                }
            }
        }
    }

    /// What a field that held this holds once it is left out, if that is plain.
    pub(super) fn emptied(&self) -> Option<Self> {
        match self {
            Self::Text(_) => Some(Self::Implied(Self::Text(String::new()).into())),
            Self::Map(_) => Some(Self::Implied(Self::Map(Vec::new()).into())),
            _ => None,
        }
    }

    pub(super) fn is_implied(&self) -> bool {
        matches!(self, Self::Implied(_))
    }

    /// As it is written where it is spelt out.
    pub(super) fn spelt_out(&self) -> &Self {
        if let Self::Implied(value) = self { value } else { self }
    }

    /// The fields or entries, each by its key as that is written.
    pub(super) fn pairs(&self) -> &[(String, Self)] {
        if let Self::Struct(_, pairs) | Self::Map(pairs) = self { pairs } else { &[] }
    }

    /// The value, to follow something on a line that starts with `indent`.
    pub fn pretty(&self, indent: &str) -> String {
        let inner = [indent, INDENT].concat();
        let block = |lines: Vec<String>| {
            let body: String = lines.iter().flat_map(|line| ["\n", &inner, line, ","]).collect();
            if lines.is_empty() { body } else { format!("{body}\n{indent}") }
        };
        let each = |items: &[Self]| items.iter().map(|it| it.pretty(&inner)).collect::<Vec<_>>();
        let pairs = || {
            let written = self.pairs().iter().filter(|(_, value)| !value.is_implied());
            block(written.map(|(key, value)| format!("{key}: {}", value.pretty(&inner))).collect())
        };
        match self {
            Self::Word(word) => word.clone(),
            Self::Text(text) => quoted(text),
            Self::Call(name, argument) => format!("{name}({})", argument.pretty(indent)),
            Self::Struct(name, _) => format!("{name}({})", pairs()),
            Self::Map(_) => format!("{{{}}}", pairs()),
            Self::Tuple(items) => format!("({})", each(items).join(", ")),
            Self::Column(items) => format!("[{}]", block(each(items))),
            Self::Row(items) => match wrap(each(items)) {
                lines if lines.len() > 1 => format!("[{}]", block(lines)),
                line => format!("[{}]", line.concat()),
            },
            Self::Implied(value) => value.pretty(indent),
        }
    }
}

fn wrap(items: Vec<String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < LINE => line.extend([", ", &item]),
            _ => lines.push(item),
        }
    }
    lines
}
