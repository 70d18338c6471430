//! Text that is typed or pasted.

use std::collections::{BTreeMap, BTreeSet};

use bevy_egui::egui::{self, Event, Key, Modifiers, Response, TextEdit, Ui, vec2};

use super::{UiKit, clipped, section_ui};
use crate::{
    game::base::{say, unindented},
    level::{LANGUAGES, Translation},
};

/// In bytes. Longer words are edited as text.
const LONGEST_FIELD: usize = 16 << 10;

/// What Ctrl+V has just pasted, which bevy_egui delivers as typed text.
pub fn pasted_text(context: &egui::Context) -> Option<String> {
    context.input_mut(|input| {
        let pasted = input.consume_key(Modifiers::COMMAND, Key::V);
        input.events.iter().find_map(|event| match event {
            Event::Text(text) | Event::Paste(text) if pasted && text.len() > 1 => {
                Some(text.clone())
            }
            _ => None,
        })
    })
}

/// The choice of which words to edit: the original ones for `None`, or a language's by its tag.
pub fn language_ui(
    ui: &mut Ui,
    language: &mut Option<String>,
    translations: &BTreeMap<String, Translation>,
    kit: &UiKit,
) {
    let known = LANGUAGES.iter().map(|&tag| tag.to_owned());
    let tags: BTreeSet<_> = translations.keys().cloned().chain(known).collect();
    language.take_if(|tag| !tags.contains(tag));
    let named = |tag: String| (Some(tag.clone()), say!(kit, "words-in", tag = clipped(&tag, 20)));
    let original = (None, say!(kit, "words-original"));
    kit.choices_ui(ui, language, [original].into_iter().chain(tags.into_iter().map(named)));
}

/// [`field_ui`] or [`paragraphs_ui`].
pub type TextField = fn(&mut Ui, String, &mut String, &UiKit) -> Option<Response>;

/// A line of an author's words, under its name. There is no response for words that are too long to edit here.
pub fn field_ui(ui: &mut Ui, name: String, text: &mut String, kit: &UiKit) -> Option<Response> {
    named_field_ui(ui, name, text, kit, |text| TextEdit::singleline(text))
}

/// The same for an intro. It loses the indent of its file, which a new line would not have.
pub fn paragraphs_ui(
    ui: &mut Ui,
    name: String,
    text: &mut String,
    kit: &UiKit,
) -> Option<Response> {
    *text = unindented(text).into_owned();
    named_field_ui(ui, name, text, kit, |text| {
        let hint = say!(kit, "intro-hint");
        TextEdit::multiline(text).font(egui::TextStyle::Monospace).desired_rows(3).hint_text(hint)
    })
}

fn named_field_ui(
    ui: &mut Ui,
    name: String,
    text: &mut String,
    kit: &UiKit,
    field: impl FnOnce(&mut String) -> TextEdit<'_>,
) -> Option<Response> {
    let label = section_ui(ui, name, kit);
    if text.len() > LONGEST_FIELD {
        ui.label(kit.dim(say!(kit, "too-long-for-field", start = clipped(text, 60))));
        return None;
    }
    let field = field(text).char_limit(LONGEST_FIELD / 4).margin(vec2(8.0, 6.0));
    Some(ui.add(field.desired_width(f32::INFINITY)).labelled_by(label))
}
