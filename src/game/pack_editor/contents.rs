//! The pack's chapters and levels, each with its par and faults.

use std::path::Path;

use bevy_egui::egui::{
    Align2, CollapsingHeader, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::{
    changes::PackEditor,
    details::{all_faults, edit},
    dragging::{Row, drag_ui},
};
use crate::{
    game::{
        attempt::Pars,
        prelude::*,
        profile::Library,
        view::{Marks, Pictured},
    },
    level::{Entry, Form, Level, Pack, Section, ZipReport},
    search::Findings,
    sim::Puzzle,
};

/// What a row says at its right, and whether that is bad news.
type Standing = (String, bool);

#[derive(Component)]
pub struct ContentsPanel;

pub fn contents_ui(
    mut pane: PaneOf<ContentsPanel>,
    library: Res<Library>,
    pars: Res<Pars>,
    mut editor: ResMut<PackEditor>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let Some(shelf) = library.own() else { return };
    ui.spacing_mut().item_spacing.y = 4.0;
    if !shelf.pack.has_heading() {
        kit.card_ui(ui, |ui| offer_ui(ui, &shelf.pack, &mut editor, &kit));
    }
    if let Some(report) = &editor.zipped {
        kit.card_ui(ui, |ui| zipped_ui(ui, report, &shelf.pack.path, &kit));
    }
    let mut numbers = 1..;
    for Section { chapter, entries, is_first, .. } in shelf.pack.sections() {
        let faults = chapter.problems_and_dead_text().flat_map(all_faults).count();
        let standing = if !is_first {
            (say!(kit, "chapter-continued"), false)
        } else if chapter.path != shelf.pack.path && !chapter.is_chapter() {
            (say!(kit, "not-a-chapter"), false)
        } else {
            let levels = chapter.all_entries().filter(|entry| entry.reading.is_meant_as_level());
            let count = say!(kit, "level-count", count = levels.count());
            with_faults((count, false), faults, &kit)
        };
        let row = row_ui(
            ui,
            &chapter.path,
            chapter.title_in(kit.tag()),
            None,
            standing,
            &mut editor,
            &kit,
        );
        let can_change = shelf.pack.has_heading();
        if can_change && is_first && chapter.is_chapter() {
            drag_ui(ui, &row, Row::of_chapter(chapter, &shelf.pack), &mut editor, &kit);
        }
        for (entry, number) in entries.iter().zip(&mut numbers) {
            let findings = shelf.key(entry).and_then(|key| pars.known.get(key));
            let standing = if entry.reading.is_meant_as_level() {
                let faults = all_faults(&entry.reading).count();
                with_faults(standing_of(entry, findings, &kit), faults, &kit)
            } else {
                (say!(kit, "not-a-level"), false)
            };
            let name = file_name(&entry.path);
            let titled = entry.reading.draft().filter(|_| entry.reading.form() != Form::Judge);
            let title = format!(
                "{number}  {}",
                clipped(titled.map_or(&*name, |level| level.title_in(kit.tag())), 120)
            );
            let row = row_ui(ui, &entry.path, &title, Some(entry), standing, &mut editor, &kit);
            if can_change && entry.reading.is_meant_as_level() && !chapter.is_of_cases() {
                drag_ui(ui, &row, Row::Level(entry.path.clone()), &mut editor, &kit);
            }
            if row.double_clicked() && !editor.is_busy() {
                commands.write_message(edit(entry, chapter));
            }
        }
    }
    if numbers.start == 1 {
        ui.add_space(8.0);
        ui.label(kit.dim(say!(kit, "workshop-empty")));
    }
}

/// Nothing in a folder is changed until its owner agrees here.
fn offer_ui(ui: &mut Ui, pack: &Pack, editor: &mut PackEditor, kit: &UiKit) {
    ui.label(say!(kit, "not-a-pack-yet"));
    if ui.add(kit.primary(say!(kit, "make-pack")).min_size(vec2(0.0, 36.0))).clicked() {
        editor.ask(&pack.path, |folder, root| {
            folder.set_heading(root, &folder.heading(root)?).map(|()| None)
        });
    }
}

fn zipped_ui(ui: &mut Ui, report: &ZipReport, root: &Path, kit: &UiKit) {
    for (heading, paths, is_open) in [
        (say!(kit, "zip-took", count = report.taken.len()), &report.taken, false),
        (say!(kit, "zip-left", count = report.left.len()), &report.left, report.left.len() <= 8),
    ] {
        let names =
            paths.iter().map(|path| path.strip_prefix(root).unwrap_or(path).to_string_lossy());
        CollapsingHeader::new(heading)
            .default_open(is_open)
            .show(ui, |ui| names.for_each(|name| _ = ui.label(kit.dim(name))));
    }
}

fn standing_of(entry: &Entry, findings: Option<&Findings>, words: &Words) -> Standing {
    let Some(level) = entry.reading.level() else {
        return (say!(words, "status-unplayable"), true);
    };
    match findings {
        _ if level.board.is_sandbox() => (say!(words, "sandbox"), false),
        None => (say!(words, "status-solving"), false),
        Some(Findings::Solved(shortest)) => (say!(words, "par", par = shortest.len()), false),
        Some(Findings::Unsolvable) => (say!(words, "status-unsolvable"), true),
        Some(Findings::GaveUp { best: Some(best), .. }) => {
            (say!(words, "best-known", count = best.len()), false)
        }
        Some(Findings::GaveUp { .. }) => (say!(words, "status-gave-up"), true),
    }
}

fn with_faults((text, bad): Standing, count: usize, words: &Words) -> Standing {
    if count == 0 {
        (text, bad)
    } else {
        (say!(words, "with-faults", standing = text, count = count), true)
    }
}

/// A chapter has no `entry`.
fn row_ui(
    ui: &mut Ui,
    path: &Path,
    title: &str,
    entry: Option<&Entry>,
    (standing, bad): Standing,
    editor: &mut PackEditor,
    kit: &UiKit,
) -> Response {
    let size = vec2(ui.available_width(), if entry.is_some() { 48.0 } else { 38.0 });
    let (mut rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("{title}: {standing}"))
    });
    if response.clicked() {
        editor.selected = path.into();
    }
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (painter, colours) = (ui.painter(), kit.colours());
    rect.min.x += if entry.is_some() { 18.0 } else { 0.0 };
    let fill = if response.hovered() || response.has_focus() {
        colours.button
    } else if entry.is_some() {
        colours.card
    } else {
        colours.night
    };
    let stroke =
        if editor.selected == path { Stroke::new(2.0, colours.accent) } else { Stroke::NONE };
    painter.rect(rect, 8.0, fill, stroke, StrokeKind::Inside);

    let mut inside = rect.shrink2(vec2(12.0, 6.0));
    if let Some(entry) = entry {
        let picture = Rect::from_min_size(inside.min, vec2(58.0, inside.height()));
        inside.min.x = picture.right() + 10.0;
        if let Some(Level { board, .. }) = entry.reading.draft() {
            let played = kit.theme().wearing(Look::named(entry.played_look()));
            board.paint_thumbnail(painter, picture, &Marks::default(), &played.colours);
        }
    }
    let ink = if bad { colours.danger } else { colours.dim };
    let said = painter.text(
        inside.right_center(),
        Align2::RIGHT_CENTER,
        standing,
        regular(13.0),
        ink.into(),
    );
    let name = plain_text(
        &clipped(title, 130),
        bold(if entry.is_some() { 14.0 } else { 17.0 }),
        colours.text,
    );
    let name = set_in_rows(ui, name, (said.left() - inside.left() - 10.0).max(20.0), 1);
    painter.galley(
        inside.left_center() - vec2(0.0, name.size().y / 2.0),
        name,
        colours.text.into(),
    );
    response
}
