//! The game's messages in English and Korean, from `assets/locales`.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    pub fn of_system() -> Self {
        let korean =
            sys_locale::get_locale().is_some_and(|tag| tag.split(['-', '_']).next() == Some("ko"));
        if korean { Self::Korean } else { Self::English }
    }

    /// The key of this language in a level's `translations`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../../assets/locales/en.ftl"),
            Self::Korean => include_str!("../../../assets/locales/ko.ftl"),
        }
    }
}

#[derive(Resource)]
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Default for Words {
    fn default() -> Self {
        Self::new(Language::default())
    }
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { language, bundle: bundle(language, language.source()) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn tag(&self) -> &'static str {
        self.language.tag()
    }

    /// A message by an id that is worked out at run time. For a fixed one use [`say!`].
    pub fn get(&self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    pub fn format(&self, id: &str, args: &FluentArgs) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            error!("the message `{id}` is missing");
            return id.into();
        };
        self.bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into()
    }
}

pub(super) fn bundle(language: Language, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Both languages run left to right, and the isolation marks would be drawn as boxes.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into());
    bundle.add_resource_overriding(resource.expect("the built-in messages are tested"));
    bundle
}

/// `say!(words, "id", name = value, …)`. A test checks each use against both languages.
macro_rules! say {
    ($words:expr, $id:literal $(,)?) => { $words.get($id) };
    ($words:expr, $id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $words.format($id, &args)
    }};
}
pub(crate) use say;
