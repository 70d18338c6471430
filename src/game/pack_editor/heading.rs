//! What the `pack.ron` of the selected chapter says: its words in each language, and its look.

use bevy_egui::egui::{Id, Ui};

use super::changes::PackEditor;
use crate::{
    game::prelude::*,
    level::{Heading, Pack, Translation},
};

/// One of the things that a `pack.ron` says: where it is in the original, and in a translation.
type Field = (fn(&mut Heading) -> &mut String, Option<fn(&mut Translation) -> &mut String>);

/// With no `language`, the original words. The pack round `chapter` has the look `inherited`.
pub fn heading_ui(
    ui: &mut Ui,
    chapter: &Pack,
    inherited: &str,
    language: &mut Option<String>,
    editor: &mut PackEditor,
    kit: &UiKit,
) {
    language_ui(ui, language, &chapter.translations, kit);
    let fields: [(_, _, Field); 3] = [
        (say!(kit, "level-title"), &chapter.title, (|it| &mut it.title, Some(|it| &mut it.title))),
        (say!(kit, "level-note"), &chapter.note, (|it| &mut it.note, Some(|it| &mut it.note))),
        (say!(kit, "level-author"), &chapter.author, (|it| &mut it.author, None)),
    ];
    ui.push_id(&*language, |ui| {
        for (name, original, field) in fields {
            words_ui(
                ui,
                field_ui,
                chapter,
                (name, original, field),
                language.as_deref(),
                editor,
                kit,
            );
        }
        let field: Field = (|it| &mut it.intro, Some(|it| &mut it.intro));
        let intro = (say!(kit, "level-intro"), &*chapter.intro, field);
        words_ui(ui, paragraphs_ui, chapter, intro, language.as_deref(), editor, kit);
    });
    section_ui(ui, say!(kit, "pack-look"), kit);
    if let Some(look) = swatches_ui(ui, chapter.own_look(), inherited, kit) {
        editor.ask(&chapter.path, move |folder, chapter| {
            let mut heading = folder.heading(chapter)?;
            heading.look = look;
            folder.set_heading(chapter, &heading).map(|()| None)
        });
    }
}

/// A translation stands over what it translates. A language that is left empty is taken out.
fn words_ui(
    ui: &mut Ui,
    field_ui: TextField,
    chapter: &Pack,
    (name, original, (in_heading, in_translation)): (String, &str, Field),
    language: Option<&str>,
    editor: &mut PackEditor,
    kit: &UiKit,
) {
    let translated = language.map(String::from).zip(in_translation);
    let saved = match &translated {
        Some((tag, field)) => {
            field(&mut chapter.translations.get(tag).cloned().unwrap_or_default()).clone()
        }
        None if language.is_some() => return,
        None => original.into(),
    };
    let typed = typed_ui(ui, field_ui, name, &saved, editor, kit);
    if translated.is_some() && !original.is_empty() {
        ui.label(kit.dim(clipped(original, 200)));
    }
    let Some((id, text)) = typed else { return };
    editor.ask_typed(id, &chapter.path, move |folder, chapter| {
        let mut heading = folder.heading(chapter)?;
        match translated {
            Some((tag, field)) => {
                *field(heading.translations.entry(tag.clone()).or_default()) = text;
                heading.translations.retain(|other, words| *other != tag || *words != default());
            }
            None => *in_heading(&mut heading) = text,
        }
        folder.set_heading(chapter, &heading)
    });
}

/// Gives the field and its text at each change, so that leaving it or the game loses nothing.
pub fn typed_ui(
    ui: &mut Ui,
    field_ui: TextField,
    name: String,
    saved: &str,
    editor: &mut PackEditor,
    kit: &UiKit,
) -> Option<(Id, String)> {
    // What is being typed runs ahead of what has been read back.
    let id = ui.id().with((&editor.selected, &name));
    let mut text = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| saved.to_owned());
    let field = field_ui(ui, name, &mut text, kit)?;
    if field.changed() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else if !field.has_focus() && !editor.is_busy() {
        ui.data_mut(|data| data.remove::<String>(id));
        editor.typing.take_if(|typing| *typing == id);
    }
    field.changed().then_some((id, text))
}
