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

/// All that differs between languages.
struct Locale {
    /// The key in a level's `translations`.
    tag: &'static str,
    own_name: &'static str,
    messages: &'static str,
    /// The core's faults are in English already.
    faults: &'static str,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    fn locale(self) -> Locale {
        match self {
            Self::English => Locale {
                tag: "en",
                own_name: "English",
                messages: include_str!("../../../assets/locales/en.ftl"),
                faults: "",
            },
            Self::Korean => Locale {
                tag: "ko",
                own_name: "한국어",
                messages: include_str!("../../../assets/locales/ko.ftl"),
                faults: include_str!("../../../assets/locales/faults.ko.ftl"),
            },
        }
    }

    /// The language of a tag such as `ko` or `ko-KR`.
    pub fn tagged(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| tag.split(['-', '_']).next() == Some(language.tag()))
    }

    pub fn of_system() -> Self {
        sys_locale::get_locale().and_then(|tag| Self::tagged(&tag)).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        self.locale().tag
    }

    pub fn own_name(self) -> &'static str {
        self.locale().own_name
    }

    pub(super) fn faults(self) -> FluentBundle<FluentResource> {
        bundle(self, self.locale().faults)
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
        Self { language, bundle: bundle(language, language.locale().messages) }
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

fn bundle(language: Language, source: &str) -> FluentBundle<FluentResource> {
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
