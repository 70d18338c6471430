//! Changes to captions and translations, in which what is left empty is taken out.

use std::collections::BTreeMap;

use crate::level::{Level, Translation};

/// One of the things that a translation says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Title,
    Note,
    Hint,
    /// For when so many moves are made.
    Caption(usize),
}

impl Phrase {
    /// What `level` says in exactly this language, or with none in the original. It may be empty.
    pub fn of<'a>(self, level: &'a Level, language: Option<&str>) -> &'a str {
        let (title, note, hint, captions) = match language.map(|tag| level.translations.get(tag)) {
            None => (&level.title, &level.note, &level.hint, &level.captions),
            Some(Some(words)) => (&words.title, &words.note, &words.hint, &words.captions),
            Some(None) => return "",
        };
        match self {
            Self::Title => title,
            Self::Note => note,
            Self::Hint => hint,
            Self::Caption(made) => captions.get(&made).map_or("", String::as_str),
        }
    }
}

pub(super) fn set_caption(captions: &mut BTreeMap<usize, String>, made: usize, text: &str) {
    match text {
        "" => captions.remove(&made),
        _ => captions.insert(made, text.into()),
    };
}

pub(super) fn translate(
    translations: &mut BTreeMap<String, Translation>,
    language: &str,
    phrase: Phrase,
    text: &str,
) {
    let words = translations.entry(language.into()).or_default();
    match phrase {
        Phrase::Title => words.title = text.into(),
        Phrase::Note => words.note = text.into(),
        Phrase::Hint => words.hint = text.into(),
        Phrase::Caption(made) => set_caption(&mut words.captions, made, text),
    }
    if *words == Translation::default() {
        translations.remove(language);
    }
}
