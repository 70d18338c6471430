//! A level's words: the first few beside the tools, and all of them, in any language, in a dialog.

use std::collections::BTreeSet;

use bevy_egui::egui::{
    Id, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::{
    lesson::{ChosenStep, mistake_ui},
    panes::SidePanel,
};
use crate::{
    edit::{Edit, Phrase},
    game::{prelude::*, view::Workbench},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ChosenStep>().add_systems(OnExit(Dialog::LevelWords), reset::<ChosenStep>);
    app.add_panels(Draw::Dialogs, all_words_ui.run_if(in_state(Dialog::LevelWords)));
}

/// Further captions are edited in the text.
const MOST_CAPTIONS: usize = 40;

pub fn title_ui(mut pane: PaneOf<SidePanel>, mut bench: ResMut<Workbench>, kit: UiKit) {
    phrases_ui(&mut pane, [Phrase::Title], None, &mut bench, &kit);
}

pub fn more_words_ui(
    mut pane: PaneOf<SidePanel>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    phrases_ui(ui, [Phrase::Note, Phrase::Hint], None, &mut bench, &kit);
    if bench.level().is_some() && ui.button(say!(kit, "level-words")).clicked() {
        commands.set_state(Dialog::LevelWords);
    }
}

fn all_words_ui(
    mut frame: DialogFrame,
    mut language: Local<Option<String>>,
    mut step: ResMut<ChosenStep>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    frame.show("level-words", 560.0, |ui| {
        let Some(level) = bench.level() else { return };
        language_ui(ui, &mut language, &level.translations, &kit);

        let places: BTreeSet<_> = (0..=level.moves.len())
            .take(MOST_CAPTIONS)
            .chain(level.captions.keys().copied())
            .collect();
        let captions = places.into_iter().take(MOST_CAPTIONS).map(Phrase::Caption);
        if language.is_none() {
            line_ui(
                ui,
                field_ui,
                say!(kit, "level-author"),
                level.author.clone(),
                Edit::Author,
                &mut bench,
                &kit,
            );
        }
        phrases_ui(
            ui,
            [Phrase::Title, Phrase::Note, Phrase::Hint]
                .into_iter()
                .chain(captions)
                .chain([Phrase::Intro]),
            language.as_deref(),
            &mut bench,
            &kit,
        );
        if language.is_none() {
            mistake_ui(ui, &mut bench, &kit);
        }
        if let Some(level) = bench.level().filter(|level| step.choose_ui(ui, level, &kit)) {
            let steps = [step.phrase()].into_iter().chain(step.others(level));
            phrases_ui(ui, steps, language.as_deref(), &mut bench, &kit);
        }
    });
}

/// With no `language`, the original words. A translation stands over what it translates.
fn phrases_ui(
    ui: &mut Ui,
    phrases: impl IntoIterator<Item = Phrase>,
    language: Option<&str>,
    bench: &mut Workbench,
    kit: &UiKit,
) {
    for phrase in phrases {
        let Some(level) = bench.level() else { return };
        let (text, original) = (
            phrase.of(level, language).to_owned(),
            clipped(phrase.of(level, None), 200).into_owned(),
        );
        let name = match phrase {
            Phrase::Title => say!(kit, "level-title"),
            Phrase::Note => say!(kit, "level-note"),
            Phrase::Hint => say!(kit, "level-hint"),
            Phrase::Intro => say!(kit, "level-intro"),
            Phrase::Caption(made) => say!(kit, "level-caption", made = made),
            Phrase::Step(number, step) => say!(kit, "level-step", number = number, step = step),
        };
        let field = if phrase == Phrase::Intro { paragraphs_ui } else { field_ui };
        line_ui(ui, field, name, text, |text| phrase.set(language, text), bench, kit);
        if language.is_some() && !original.is_empty() {
            ui.label(kit.dim(original));
        }
    }
}

/// All that is typed in one visit to a field is one step to undo.
fn line_ui(
    ui: &mut Ui,
    field_ui: TextField,
    name: String,
    mut text: String,
    edit: impl FnOnce(String) -> Edit,
    bench: &mut Workbench,
    kit: &UiKit,
) {
    let Some(field) = field_ui(ui, name, &mut text, kit) else { return };
    if field.gained_focus() || field.lost_focus() {
        bench.document.end_stroke();
    }
    if field.clicked() && text == say!(kit, "untitled") {
        select_all(ui, field.id, &text);
    }
    if field.changed() {
        bench.document.apply(&edit(text));
    }
}

/// So that the first key replaces the words that a new level came with.
fn select_all(ui: &Ui, field: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(text.chars().count()),
    )));
    state.store(ui.ctx(), field);
}
