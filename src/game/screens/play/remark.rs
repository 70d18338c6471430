//! Something to say under the board.

use crate::game::{navigation::Link, prelude::*, profile::Settings};

#[derive(Default)]
pub struct Remark {
    pub stars: Option<u8>,
    /// In bold, before the text.
    pub headline: String,
    pub text: String,
    /// With none, the usual ones stand there.
    pub pills: Vec<(Pill, Link)>,
}

impl Remark {
    pub fn saying(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

/// A pill that does what its key does.
pub fn action_pill(action: Action, settings: &Settings, words: &Words) -> (Pill, Link) {
    (Pill::new(action.name(words)).aside(settings.key_label(action)), Link::Action(action))
}
