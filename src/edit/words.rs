//! Changes to captions and translations, in which what is left empty is taken out.

use std::collections::BTreeMap;

use crate::level::Translation;

/// One of the things that a translation says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Title,
    Note,
    Hint,
    /// For when so many moves are made.
    Caption(usize),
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
