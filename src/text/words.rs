//! A message in English, with the id and the arguments by which another language says it.

use std::{fmt, io};

use super::counted;

/// Gives the message with this id and these arguments in some language, if it has one.
pub type Translator<'a> = &'a dyn Fn(&str, &[(&str, String)]) -> Option<String>;

/// `wording!("id", "English {with} {names}", with, names = value)`, or with `like value` for the
/// English that a value displays as. With bare English it is a [`Saying`].
/// A test checks each use against `assets/locales/faults.ko.ftl`.
macro_rules! wording {
    ($id:literal, $english:literal $(,)?) => { $crate::text::Saying { id: $id, english: $english } };
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        $($(let $name = $value;)?)+
        $crate::text::wording!($id, like format!($english $(, $name = $name)+) $(, $name)+)
    }};
    ($id:literal, like $english:expr $(, $name:ident)* $(,)?) => {
        $crate::text::Wording {
            id: Some($id),
            english: $english.to_string(),
            arguments: vec![$((stringify!($name), $crate::text::Argument::wording(&$name))),*],
        }
    };
}
pub(crate) use wording;

/// A message with no arguments.
#[derive(Clone, Copy, Debug)]
pub struct Saying {
    pub id: &'static str,
    pub english: &'static str,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{english}")]
pub struct Wording {
    /// None for what is the same in every language, such as a number or a user's text.
    pub id: Option<&'static str>,
    pub english: String,
    pub arguments: Vec<(&'static str, Wording)>,
}

impl Saying {
    /// So many of the thing that this names.
    pub fn counted(self, count: usize) -> Wording {
        let noun = self;
        wording!("counted", like counted(count, self.english), noun, count)
    }
}

impl fmt::Display for Saying {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.english)
    }
}

impl Wording {
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self { id: None, english: text.into(), arguments: Vec::new() }
    }

    pub fn translated(&self, translator: Translator) -> String {
        let argument = |(name, value): &(&'static str, Self)| (*name, value.translated(translator));
        let arguments: Vec<_> = self.arguments.iter().map(argument).collect();
        self.id.and_then(|id| translator(id, &arguments)).unwrap_or_else(|| self.english.clone())
    }
}

impl From<Saying> for Wording {
    fn from(Saying { id, english }: Saying) -> Self {
        Self { id: Some(id), ..Self::verbatim(english) }
    }
}

/// A rare failure stays in the system's own words.
impl From<&io::Error> for Wording {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            _ if let Some(own) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) => {
                own.clone()
            }
            io::ErrorKind::NotFound => wording!("not-found", like error),
            io::ErrorKind::PermissionDenied => wording!("not-permitted", like error),
            io::ErrorKind::IsADirectory => wording!("is-a-folder", like error),
            io::ErrorKind::NotADirectory => wording!("not-a-folder", like error),
            _ => Self::verbatim(error.to_string()),
        }
    }
}

/// What can stand in a message: another message, or something that needs no translating.
pub trait Argument: fmt::Display {
    fn wording(&self) -> Wording {
        Wording::verbatim(self.to_string())
    }
}

impl Argument for &str {}
impl Argument for String {}
impl Argument for &String {}
impl Argument for char {}
impl Argument for usize {}

impl Argument for Saying {
    fn wording(&self) -> Wording {
        (*self).into()
    }
}

impl Argument for Wording {
    fn wording(&self) -> Wording {
        self.clone()
    }
}
