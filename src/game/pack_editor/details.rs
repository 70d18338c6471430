//! The selected level, chapter or pack: its words, its faults, and what can be done with it.

use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::bold as icon;

use super::{
    changes::PackEditor,
    heading::{heading_ui, typed_ui},
};
use crate::{
    game::{
        attempt::Pars,
        editor::list_moves,
        navigation::{Go, Source, ToOpen},
        prelude::*,
        profile::{Library, Origin},
        view::{Marks, Pictured},
    },
    level::{Entry, Fault, Form, Pack, Reading},
    search::Findings,
    sim::Move,
};

#[derive(Component)]
pub struct DetailsPanel;

/// An author is also told of words that players will miss.
pub fn all_faults(reading: &Reading) -> impl Iterator<Item = &Fault> {
    reading.faults().iter().chain(reading.dead_text())
}

pub fn details_ui(
    mut pane: PaneOf<DetailsPanel>,
    (library, pars): (Res<Library>, Res<Pars>),
    mut language: Local<Option<String>>,
    mut editor: ResMut<PackEditor>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let Some(shelf) = library.own() else { return };
    let pack = &shelf.pack;
    let folders = pack.folders();
    let folder = folders.iter().copied().find(|folder| folder.path == editor.selected);
    let found = folders.iter().find_map(|&chapter| {
        Some((chapter.entries.iter().find(|entry| entry.path == editor.selected)?, chapter))
    });
    let entry = found.map(|(entry, _)| entry);
    // One case of a file is no file of its own.
    let is_level =
        found.is_some_and(|(it, chapter)| it.reading.is_meant_as_level() && !chapter.is_of_cases());
    let is_chapter = folder.is_some_and(|folder| folder.path != pack.path && folder.is_chapter());
    ui.label(kit.strong(file_name(&editor.selected), 15.0));
    ui.add_enabled_ui(pack.has_heading(), |ui| {
        if is_level || is_chapter {
            ui.horizontal(|ui| arranging_ui(ui, &mut editor, &kit));
        }
        if let Some(entry) = entry.filter(|_| is_level) {
            title_ui(ui, entry, &mut editor, &kit);
            if let Some(Findings::Solved(shortest)) =
                shelf.key(entry).and_then(|key| pars.known.get(key))
            {
                new_moves_ui(ui, entry, shortest, &mut editor, &kit);
            }
        }
        if let Some(folder) =
            folder.filter(|it| it.path == pack.path || is_chapter && !it.is_of_cases())
        {
            let around = folders.iter().find(|outer| Some(&*outer.path) == folder.path.parent());
            heading_ui(
                ui,
                folder,
                around.map_or("", |outer| &outer.look),
                &mut language,
                &mut editor,
                &kit,
            );
        }
    });
    if let Some((entry, chapter)) = found {
        level_ui(ui, entry, chapter, editor.is_busy(), &mut commands, &kit);
    }
    let readings = entry
        .map(|entry| &entry.reading)
        .into_iter()
        .chain(folder.into_iter().flat_map(Pack::problems_and_dead_text));
    let reports = readings.map(|reading| kit.language().report_of(reading, all_faults(reading)));
    for (index, report) in reports.filter(|report| !report.is_empty()).enumerate() {
        ui.push_id(index, |ui| kit.card_ui(ui, |ui| faults_ui(ui, &report, 220.0)));
    }
}

fn arranging_ui(ui: &mut Ui, editor: &mut PackEditor, kit: &UiKit) {
    let item = &editor.selected.clone();
    let mut button_ui = |glyph, name: String| kit.icon_ui(ui, glyph, &name, false).clicked();
    for (glyph, name, by) in [
        (icon::ARROW_UP, say!(kit, "move-earlier"), -1),
        (icon::ARROW_DOWN, say!(kit, "move-later"), 1),
    ] {
        if button_ui(glyph, name) {
            editor.ask(item, move |folder, item| folder.shift(item, by).map(|_| None));
        }
    }
    if button_ui(icon::COPY, say!(kit, "duplicate")) {
        editor.ask(item, |folder, item| folder.duplicate(item).map(Some));
    }
    if button_ui(icon::TRASH, say!(kit, "remove")) {
        editor.ask(item, |folder, item| folder.remove(item).map(|()| None));
    }
}

fn title_ui(ui: &mut Ui, entry: &Entry, editor: &mut PackEditor, kit: &UiKit) {
    if let Some(level) = entry.reading.draft().filter(|_| entry.reading.form() == Form::Ron)
        && let Some((field, title)) =
            typed_ui(ui, field_ui, say!(kit, "level-title"), &level.title, editor, kit)
    {
        editor.ask_typed(field, &entry.path, move |folder, level| folder.retitle(level, &title));
    }
}

/// One case of a file is edited as a copy.
pub fn edit(entry: &Entry, chapter: &Pack) -> Go {
    Go::Open(ToOpen::Edit(if chapter.is_of_cases() {
        Source::Copy(entry.reading.clone().into())
    } else {
        Source::File(entry.path.clone())
    }))
}

/// While the editor `is_busy` the level's file may be moving, so it cannot be opened.
fn level_ui(
    ui: &mut Ui,
    entry: &Entry,
    chapter: &Pack,
    is_busy: bool,
    commands: &mut Commands,
    kit: &UiKit,
) {
    if let Some(level) = entry.reading.draft() {
        let (_, picture) = ui.allocate_space(vec2(ui.available_width(), 170.0));
        let colours = &kit.theme().wearing(Look::named(entry.played_look())).colours;
        level.board.paint_thumbnail(ui.painter(), picture.shrink(10.0), &Marks::default(), colours);
    }
    ui.columns_const(|[left, right]| {
        if left
            .add_enabled(!is_busy, kit.primary(say!(kit, "edit")).min_size(vec2(0.0, 36.0)))
            .clicked()
        {
            commands.write_message(edit(entry, chapter));
        }
        let play = kit.choice(say!(kit, "play"), false).min_size(vec2(0.0, 36.0));
        if right.add_enabled(!is_busy && entry.reading.level().is_some(), play).clicked() {
            commands.write_message(Go::Open(ToOpen::Level(Origin::File(entry.path.clone()))));
        }
    });
}

/// Offers a shortest win in place of moves that have gone stale.
fn new_moves_ui(
    ui: &mut Ui,
    entry: &Entry,
    shortest: &[Move],
    editor: &mut PackEditor,
    kit: &UiKit,
) {
    let Some(level) = entry.reading.level().filter(|level| !level.moves.is_empty()) else { return };
    let moves = list_moves(shortest);
    let words = match level.solution() {
        Some(own) if own.len() <= shortest.len() => return,
        Some(own) => say!(kit, "status-shortcut", own = own.len(), moves = moves),
        None => say!(kit, "status-moves-lose", moves = moves),
    };
    kit.card_ui(ui, |ui| {
        ui.label(words);
        if ui.add(kit.primary(say!(kit, "take-shortcut"))).clicked() {
            let moves = shortest.to_vec();
            editor.ask(&entry.path, |folder, level| {
                folder.change_level(level, |it| it.with_moves(moves)).map(|()| None)
            });
        }
    });
}
