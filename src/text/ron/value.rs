//! A RON value that knows how a person would lay it out.

use crate::text::Saying;

/// The longest that a packed list grows before it wraps, in characters.
const LINE: usize = 80;
pub(super) const INDENT: &str = "    ";

/// A type whose values are written as bare names.
pub trait Names: Copy + 'static {
    /// What a message calls it.
    const WHAT: Saying;
    const ALL: &[Self];

    fn name(self) -> &'static str;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(usize),
    Text(String),
    /// A variant with nothing in it.
    Name(&'static str),
    /// A variant with one value in it.
    Call(&'static str, Box<Value>),
    /// A variant with fields.
    Variant(&'static str, Vec<(&'static str, Value)>),
    /// A struct that is written with its name.
    Struct(&'static str, Vec<(&'static str, Value)>),
    /// A struct that is written without it.
    Record(&'static str, Vec<(&'static str, Value)>),
    Tuple(Vec<Value>),
    /// A list with an item to a line.
    Column(Vec<Value>),
    /// A list with as many items to a line as fit.
    Row(Vec<Value>),
    Map(Vec<(Value, Value)>),
    /// What a field holds when it is left out. It is not written, but an author may spell it out.
    Implied(Box<Value>),
}

impl Value {
    pub fn call(name: &'static str, argument: Self) -> Self {
        Self::Call(name, argument.into())
    }

    /// A bare name, which is implied if it is the default.
    pub fn choice<T: Names + Default + PartialEq>(choice: T) -> Self {
        Self::Name(choice.name()).implied_if(choice == T::default())
    }

    #[must_use]
    pub fn implied_if(self, implied: bool) -> Self {
        if implied { Self::Implied(self.into()) } else { self }
    }

    pub fn is_implied(&self) -> bool {
        matches!(self, Self::Implied(_))
    }

    /// As it is written where it is spelt out.
    pub(super) fn spelt_out(&self) -> &Self {
        if let Self::Implied(value) = self { value } else { self }
    }

    /// The fields or entries, each by its key as that is written.
    pub(super) fn pairs(&self) -> Vec<(String, &Self)> {
        match self {
            Self::Struct(_, fields) | Self::Record(_, fields) | Self::Variant(_, fields) => {
                fields.iter().map(|(name, value)| ((*name).to_owned(), value)).collect()
            }
            Self::Map(entries) => {
                entries.iter().map(|(key, value)| (key.compact(), value)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn written_pairs(&self) -> impl Iterator<Item = (String, &Self)> {
        self.pairs().into_iter().filter(|(_, value)| !value.is_implied())
    }

    /// The value with no white space.
    pub fn compact(&self) -> String {
        let list = |items: &[Self]| items.iter().map(Self::compact).collect::<Vec<_>>().join(",");
        let pairs = || {
            let pair = |(key, value): (_, &Self)| format!("{key}:{}", value.compact());
            self.written_pairs().map(pair).collect::<Vec<_>>().join(",")
        };
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => quoted(text),
            Self::Name(name) => (*name).to_owned(),
            Self::Call(name, argument) => format!("{name}({})", argument.compact()),
            Self::Struct(name, _) | Self::Variant(name, _) => format!("{name}({})", pairs()),
            Self::Record(..) => format!("({})", pairs()),
            Self::Tuple(items) => format!("({})", list(items)),
            Self::Column(items) | Self::Row(items) => format!("[{}]", list(items)),
            Self::Map(_) => format!("{{{}}}", pairs()),
            Self::Implied(value) => value.compact(),
        }
    }

    /// The value, to follow something on a line that starts with `indent`.
    pub fn pretty(&self, indent: &str) -> String {
        let inner = [indent, INDENT].concat();
        let block = |lines: Vec<String>| {
            let body: String = lines.iter().flat_map(|line| ["\n", &inner, line, ","]).collect();
            if lines.is_empty() { body } else { format!("{body}\n{indent}") }
        };
        let pairs = || {
            let pair = |(key, value): (_, &Self)| format!("{key}: {}", value.pretty(&inner));
            block(self.written_pairs().map(pair).collect())
        };
        match self {
            Self::Number(_) | Self::Text(_) | Self::Name(_) | Self::Implied(_) => self.compact(),
            Self::Tuple(items) => {
                format!("({})", items.iter().map(Self::compact).collect::<Vec<_>>().join(", "))
            }
            Self::Column(items) => {
                format!("[{}]", block(items.iter().map(|item| item.pretty(&inner)).collect()))
            }
            Self::Row(items) => match wrap(items.iter().map(|item| item.pretty(&inner))) {
                lines if lines.len() > 1 => format!("[{}]", block(lines)),
                line => format!("[{}]", line.concat()),
            },
            Self::Call(name, argument) => format!("{name}({})", argument.pretty(indent)),
            Self::Struct(name, _) | Self::Variant(name, _) => format!("{name}({})", pairs()),
            Self::Record(..) => format!("({})", pairs()),
            Self::Map(_) => format!("{{{}}}", pairs()),
        }
    }
}

pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if c.is_control() => quoted.extend(c.escape_default()),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

fn wrap(items: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < LINE => line.extend([", ", &item]),
            _ => lines.push(item),
        }
    }
    lines
}
