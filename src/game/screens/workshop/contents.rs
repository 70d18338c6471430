//! The pack's chapters and levels, each with its par and faults.

use std::path::Path;

use bevy::prelude::{Commands, InMut, Res, ResMut};
use bevy_egui::egui::{
    Align2, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use super::{Pars, all_faults, desk::Desk};
use crate::{
    game::{
        base::{Words, say},
        profile::Library,
        puzzles::VIEWS,
        screens::{Go, editor::Source},
        view::Marks,
        widgets::{Kit, bold, clipped, file_name, plain_text, regular, set_in_rows},
    },
    level::{Entry, Form, Level},
    search::Findings,
    sim::Puzzle,
};

/// What a row says at its right, and whether that is bad news.
type Standing = (String, bool);

pub fn contents_ui(
    InMut(ui): InMut<Ui>,
    library: Res<Library>,
    pars: Res<Pars>,
    mut desk: ResMut<Desk>,
    mut commands: Commands,
    kit: Kit,
) {
    let Some(shelf) = library.own() else { return };
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut numbers = 1..;
    for folder in shelf.pack.folders() {
        let faults = folder.problems_and_dead_text().flat_map(all_faults).count();
        let standing = with_faults(
            (say!(kit, "level-count", count = folder.all_entries().count()), false),
            faults,
            &kit,
        );
        row_ui(ui, &folder.path, folder.title_in(kit.tag()), None, standing, &mut desk, &kit);
        for (entry, number) in folder.entries.iter().zip(&mut numbers) {
            let findings = shelf.key(entry).and_then(|key| pars.known.get(key));
            let standing = with_faults(
                standing_of(entry, findings, &kit),
                all_faults(&entry.reading).count(),
                &kit,
            );
            let name = file_name(&entry.path);
            let titled = entry.reading.draft().filter(|_| entry.reading.form() != Form::Judge);
            let title = format!(
                "{number}  {}",
                clipped(titled.map_or(&*name, |level| level.title_in(kit.tag())), 120)
            );
            if row_ui(ui, &entry.path, &title, Some(entry), standing, &mut desk, &kit)
                .double_clicked()
            {
                commands.write_message(Go::Edit(Source::File(entry.path.clone())));
            }
        }
    }
    if numbers.start == 1 {
        ui.add_space(8.0);
        ui.label(kit.dim(say!(kit, "workshop-empty")));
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
    desk: &mut Desk,
    kit: &Kit,
) -> Response {
    let size = vec2(ui.available_width(), if entry.is_some() { 48.0 } else { 38.0 });
    let (mut rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("{title}: {standing}"))
    });
    if response.clicked() {
        desk.selected = path.into();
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
        if desk.selected == path { Stroke::new(2.0, colours.accent) } else { Stroke::NONE };
    painter.rect(rect, 8.0, fill, stroke, StrokeKind::Inside);

    let mut inside = rect.shrink2(vec2(12.0, 6.0));
    if let Some(entry) = entry {
        let picture = Rect::from_min_size(inside.min, vec2(58.0, inside.height()));
        inside.min.x = picture.right() + 10.0;
        if let Some(Level { board, .. }) = entry.reading.draft() {
            VIEWS.of(board.kind()).paint_thumbnail(
                painter,
                picture,
                board,
                &Marks::default(),
                colours,
            );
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
