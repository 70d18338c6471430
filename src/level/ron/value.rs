//! A RON value that knows how a person would lay it out.

/// The longest that a packed list grows before it wraps, in characters.
const LINE: usize = 80;
pub(super) const INDENT: &str = "    ";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    /// Text that is written as it is.
    Atom(String),
    /// A list with an item to a line.
    Column(Vec<Value>),
    /// A list with as many items to a line as fit.
    Row(Vec<Value>),
    /// A variant with one argument.
    Call(&'static str, Box<Value>),
    /// A struct, by its name, which may be empty.
    Struct(&'static str, Vec<(String, Value)>),
    Map(Vec<(String, Value)>),
}

impl Value {
    pub fn atom(value: impl ToString) -> Self {
        Self::Atom(value.to_string())
    }

    pub fn text(text: &str) -> Self {
        Self::Atom(quoted(text))
    }

    /// The value with no white space.
    pub fn compact(&self) -> String {
        let pairs = |pairs: &[(String, Self)]| {
            pairs
                .iter()
                .map(|(key, value)| format!("{key}:{}", value.compact()))
                .collect::<Vec<_>>()
                .join(",")
        };
        match self {
            Self::Atom(text) if text.starts_with('"') => text.clone(),
            Self::Atom(text) => text.replace(' ', ""),
            Self::Column(items) | Self::Row(items) => {
                format!("[{}]", items.iter().map(Self::compact).collect::<Vec<_>>().join(","))
            }
            Self::Call(name, argument) => format!("{name}({})", argument.compact()),
            Self::Struct(name, fields) => format!("{name}({})", pairs(fields)),
            Self::Map(entries) => format!("{{{}}}", pairs(entries)),
        }
    }

    /// The value, to follow something on a line that starts with `indent`.
    pub fn pretty(&self, indent: &str) -> String {
        let inner = [indent, INDENT].concat();
        let block = |lines: Vec<String>| {
            let body: String = lines.iter().flat_map(|line| ["\n", &inner, line, ","]).collect();
            if lines.is_empty() { body } else { format!("{body}\n{indent}") }
        };
        let pairs = |pairs: &[(String, Self)]| {
            block(
                pairs
                    .iter()
                    .map(|(key, value)| format!("{key}: {}", value.pretty(&inner)))
                    .collect(),
            )
        };
        match self {
            Self::Atom(text) => text.clone(),
            Self::Column(items) => {
                format!("[{}]", block(items.iter().map(|item| item.pretty(&inner)).collect()))
            }
            Self::Row(items) => match wrap(items.iter().map(|item| item.pretty(&inner))) {
                lines if lines.len() > 1 => format!("[{}]", block(lines)),
                line => format!("[{}]", line.concat()),
            },
            Self::Call(name, argument) => format!("{name}({})", argument.pretty(indent)),
            Self::Struct(name, fields) => format!("{name}({})", pairs(fields)),
            Self::Map(entries) => format!("{{{}}}", pairs(entries)),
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
