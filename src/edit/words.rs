//! Changes to captions and translations, in which what is left empty is taken out.

use std::collections::BTreeMap;

use crate::level::{Level, Translation, step_key};

/// One of the things that a translation says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Title,
    Note,
    Hint,
    Intro,
    /// For when so many moves are made.
    Caption(usize),
    /// The caption of a move's step. Both count from 1.
    Step(usize, usize),
}

impl Phrase {
    /// What `level` says in exactly this language, or with none in the original. It may be empty.
    pub fn of<'a>(self, level: &'a Level, language: Option<&str>) -> &'a str {
        macro_rules! said_by {
            ($words:expr) => {
                match self {
                    Self::Title => Some(&$words.title),
                    Self::Note => Some(&$words.note),
                    Self::Hint => Some(&$words.hint),
                    Self::Intro => Some(&$words.intro),
                    Self::Caption(made) => $words.captions.get(&made),
                    Self::Step(number, step) => $words.steps.get(&step_key(number, step)),
                }
            };
        }
        let said = match language {
            None => said_by!(level),
            Some(tag) => level.translations.get(tag).and_then(|words| said_by!(words)),
        };
        said.map_or("", String::as_str)
    }
}

pub(super) fn set_caption<K: Ord>(captions: &mut BTreeMap<K, String>, key: K, text: &str) {
    match text {
        "" => captions.remove(&key),
        _ => captions.insert(key, text.into()),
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
        Phrase::Intro => words.intro = text.into(),
        Phrase::Caption(made) => set_caption(&mut words.captions, made, text),
        Phrase::Step(number, step) => set_caption(&mut words.steps, step_key(number, step), text),
    }
    if *words == Translation::default() {
        translations.remove(language);
    }
}
