//! The selected level, chapter or pack: its words, its faults, and what can be done with it.

use bevy::prelude::{Commands, InMut, Res, ResMut};
use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::bold as icon;

use super::{all_faults, desk::Desk};
use crate::{
    game::{
        base::{Look, say},
        profile::{Library, Origin},
        puzzles::VIEWS,
        screens::{Go, editor::Source},
        view::Marks,
        widgets::{Kit, faults_ui, field_ui, file_name, section_ui},
    },
    level::{Entry, Form, Heading, Pack},
};

pub fn details_ui(
    InMut(ui): InMut<Ui>,
    library: Res<Library>,
    mut desk: ResMut<Desk>,
    mut commands: Commands,
    kit: Kit,
) {
    let Some(pack) = library.own().map(|shelf| &shelf.pack) else { return };
    let entry = pack.all_entries().find(|entry| entry.path == desk.selected);
    let folder = pack.folders().into_iter().find(|folder| folder.path == desk.selected);
    ui.label(kit.strong(file_name(&desk.selected), 15.0));
    if entry.is_some() || folder.is_some_and(|folder| folder.path != pack.path) {
        ui.horizontal(|ui| arranging_ui(ui, &mut desk, &kit));
    }
    if let Some(entry) = entry {
        level_ui(ui, entry, &mut desk, &mut commands, &kit);
    }
    if let Some(folder) = folder {
        heading_ui(ui, folder, &mut desk, &kit);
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

fn arranging_ui(ui: &mut Ui, desk: &mut Desk, kit: &Kit) {
    let mut button_ui = |glyph, name: String| kit.icon_ui(ui, glyph, &name, false).clicked();
    for (glyph, name, by) in [
        (icon::ARROW_UP, say!(kit, "move-earlier"), -1),
        (icon::ARROW_DOWN, say!(kit, "move-later"), 1),
    ] {
        if button_ui(glyph, name) {
            desk.ask(move |folder, item| folder.shift(item, by).map(Some));
        }
    }
    if button_ui(icon::COPY, say!(kit, "duplicate")) {
        desk.ask(|folder, item| folder.duplicate(item).map(Some));
    }
    if button_ui(icon::TRASH, say!(kit, "remove")) {
        desk.ask(|folder, item| folder.remove(item).map(|()| item.parent().map(Into::into)));
    }
}

fn level_ui(ui: &mut Ui, entry: &Entry, desk: &mut Desk, commands: &mut Commands, kit: &Kit) {
    if let Some(level) = entry.reading.draft() {
        if entry.reading.form() == Form::Ron
            && let Some(title) = typed_ui(ui, say!(kit, "level-title"), &level.title, desk, kit)
        {
            let path = entry.path.clone();
            desk.ask(move |folder, _| folder.retitle(&path, &title).map(|()| None));
        }
        let (_, picture) = ui.allocate_space(vec2(ui.available_width(), 170.0));
        let colours = &kit.theme().wearing(Look::named(&entry.look)).colours;
        VIEWS.of(level.board.kind()).paint_thumbnail(
            ui.painter(),
            picture.shrink(10.0),
            &level.board,
            &Marks::default(),
            colours,
        );
    }
    ui.columns_const(|[left, right]| {
        if left.add(kit.primary(say!(kit, "edit")).min_size(vec2(0.0, 36.0))).clicked() {
            commands.write_message(Go::Edit(Source::File(entry.path.clone())));
        }
        let play = kit.choice(say!(kit, "play"), false).min_size(vec2(0.0, 36.0));
        if right.add_enabled(entry.reading.level().is_some(), play).clicked() {
            commands.write_message(Go::Level(Origin::File(entry.path.clone())));
        }
    });
}

/// Picks one of the things that a `pack.ron` says.
type Field = fn(&mut Heading) -> &mut String;

fn set_field(chapter: &Pack, field: Field, text: String, desk: &mut Desk) {
    let chapter = chapter.path.clone();
    desk.ask(move |folder, _| {
        let mut heading = folder.heading(&chapter)?;
        *field(&mut heading) = text;
        folder.set_heading(&chapter, &heading).map(|()| None)
    });
}

fn heading_ui(ui: &mut Ui, folder: &Pack, desk: &mut Desk, kit: &Kit) {
    let fields: [(_, _, Field); 3] = [
        (say!(kit, "level-title"), &folder.title, |heading| &mut heading.title),
        (say!(kit, "level-note"), &folder.note, |heading| &mut heading.note),
        (say!(kit, "level-author"), &folder.author, |heading| &mut heading.author),
    ];
    for (name, saved, field) in fields {
        if let Some(text) = typed_ui(ui, name, saved, desk, kit) {
            set_field(folder, field, text, desk);
        }
    }
    section_ui(ui, say!(kit, "pack-look"), kit);
    let looks = Look::all().iter().map(|look| (look.name.clone(), look.title(kit)));
    let looks = [(String::new(), say!(kit, "look-usual"))].into_iter().chain(looks);
    if let Some(look) = kit.choose_ui(ui, folder.look.clone(), looks) {
        set_field(folder, |heading| &mut heading.look, look, desk);
    }
}

/// Gives the text at each change, so that leaving the field or the game loses nothing.
fn typed_ui(ui: &mut Ui, name: String, saved: &str, desk: &Desk, kit: &Kit) -> Option<String> {
    // What is being typed runs ahead of what has been read back.
    let id = ui.id().with((&desk.selected, &name));
    let mut text = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| saved.to_owned());
    let field = field_ui(ui, name, &mut text, kit)?;
    if field.changed() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else if !field.has_focus() && !desk.is_busy() {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    field.changed().then_some(text)
}
