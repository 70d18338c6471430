//! The level picker: a tab for each pack that is not on the map, and a card for each level.

use bevy_egui::egui::{
    self, Align, Align2, CentralPanel, Frame, Layout, Panel, Rect, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        attempt::Pars,
        input::Asked,
        navigation::{Go, ToOpen},
        prelude::*,
        profile::{Library, Origin, Records, Shelf},
        view::{Marks, Pictured},
    },
    level::{Entry, Form, Pack},
    search::Findings,
    sim::Puzzle,
};

const LEAST_CARD_WIDTH: f32 = 170.0;
const GAP: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Panels, picker_ui.run_if(in_state(Screen::Levels)));
    app.add_observer(answer.run_if(in_state(Screen::Levels)));
}

/// From the first level of `chapter`.
fn present(shelf: &Shelf, chapter: &Pack) -> Option<Go> {
    Some(Go::Open(ToOpen::Presented(shelf.origin(chapter.first_level()?))))
}

fn answer(asked: On<Asked>, library: Res<Library>, mut go: MessageWriter<Go>) {
    let shelf = library.shelves.get(library.shown);
    match **asked {
        Action::Present => _ = go.write_batch(shelf.and_then(|shelf| present(shelf, &shelf.pack))),
        Action::Back => _ = go.write(Go::Map),
        Action::Confirm => _ = go.write(Go::Open(ToOpen::Continue)),
        _ => {}
    }
}

fn picker_ui(
    mut pane: PaneOf<WholeScreen>,
    library: Res<Library>,
    (records, pars): (Res<Records>, Res<Pars>),
    dialog: Res<State<Dialog>>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    // The first key puts the focus on the level to play next, and not on the bar.
    let first_key = ui.memory(|memory| memory.focused().is_none())
        && ui.input(|input| input.key_pressed(egui::Key::Tab));
    Panel::top("picker").frame(kit.panel_frame().inner_margin(vec2(20.0, 12.0))).show(ui, |ui| {
        ui.horizontal(|ui| bar_ui(ui, &library, &records, &mut commands, &kit));
    });
    let Some(shelf) = library.shelves.get(library.shown) else { return };
    let focus = shelf.first_unwon(&records).filter(|_| first_key && !dialog.is_open());
    CentralPanel::default().frame(Frame::new().fill(kit.colours().night.into())).show(ui, |ui| {
        scroll_ui(ui, ScrollArea::vertical().id_salt(library.shown).auto_shrink(false), |ui| {
            let side = ((ui.available_width() - 1040.0) / 2.0).clamp(20.0, 127.0);
            Frame::new()
                .inner_margin(vec2(side, 8.0))
                .show(ui, |ui| shelf_ui(ui, shelf, focus, &records, &pars, &mut commands, &kit));
        });
    });
}

fn bar_ui(ui: &mut Ui, library: &Library, records: &Records, commands: &mut Commands, kit: &UiKit) {
    if kit.icon_ui(ui, icon::CARET_LEFT, &say!(kit, "map"), false).clicked() {
        commands.write_message(Go::Map);
    }
    for (index, shelf) in library.in_the_picker() {
        let title: String = shelf.pack.title_in(kit.tag()).chars().take(16).collect();
        if ui.add(kit.choice(title, index == library.shown).min_size(vec2(0.0, 34.0))).clicked() {
            commands.write_message(Go::Shelf(index));
        }
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if kit.icon_ui(ui, icon::FOLDER_OPEN, &say!(kit, "open"), false).clicked() {
            commands.set_state(Dialog::Open);
        }
        if kit.icon_ui(ui, icon::INFINITY, &say!(kit, "endless"), false).clicked() {
            commands.set_state(Dialog::Endless);
        }
        if kit.icon_ui(ui, icon::EXPORT, &say!(kit, "export-as-page"), false).clicked() {
            commands.set_state(Dialog::Export);
        }
        if kit.icon_ui(ui, icon::PRESENTATION, &Action::Present.name(kit), false).clicked() {
            commands.write_message(Action::Present);
        }
        if let Some(own) = library.shelves.get(library.shown).filter(|shelf| shelf.is_folder)
            && kit.icon_ui(ui, icon::PENCIL_SIMPLE, &say!(kit, "edit-pack"), false).clicked()
        {
            commands.write_message(Go::Open(ToOpen::PackEditor(own.pack.path.clone())));
        }
        if let Some((earned, most @ 1..)) =
            library.shelves.get(library.shown).map(|shelf| shelf.stars(records))
        {
            ui.add(
                egui::Label::new(kit.dim(say!(kit, "stars-of", earned = earned, most = most)))
                    .truncate(),
            );
        }
    });
}

fn shelf_ui(
    ui: &mut Ui,
    shelf: &Shelf,
    focus: Option<Origin>,
    records: &Records,
    pars: &Pars,
    commands: &mut Commands,
    kit: &UiKit,
) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let columns = ((ui.available_width() + GAP) / (LEAST_CARD_WIDTH + GAP)).floor().clamp(1.0, 5.0);
    let size = vec2(((ui.available_width() + GAP) / columns - GAP).floor(), 150.0);
    let mut numbers = 1..;
    for section in shelf.pack.sections() {
        let (chapter, entries) = (section.chapter, section.entries);
        let problems = if section.is_first { &chapter.problems[..] } else { &[] };
        // A pack whose levels are all in chapters still has its own words.
        let opens_levels = section.is_first && chapter.all_entries().next().is_some();
        if entries.is_empty() && problems.is_empty() && !opens_levels {
            continue;
        }
        ui.add_space(10.0);
        let is_over_chapters = chapter.path == shelf.pack.path && entries.is_empty();
        let size_of_title = if is_over_chapters { 24.0 } else { 17.0 };
        ui.horizontal_wrapped(|ui| {
            let is_lesson = section.is_first && !chapter.intro_in(kit.tag()).is_empty();
            if is_lesson {
                ui.set_row_height(32.0);
            }
            ui.label(kit.strong(clipped(chapter.title_in(kit.tag()), 120), size_of_title));
            if is_lesson
                && kit
                    .labelled_ui(ui, icon::PRESENTATION, say!(kit, "present"), Vec2::ZERO)
                    .clicked()
            {
                present(shelf, chapter).map(|go| commands.write_message(go));
            }
        });
        let author = Some(&chapter.author).filter(|author| {
            !author.is_empty() && (chapter.path == shelf.pack.path || **author != shelf.pack.author)
        });
        let author = author.map(|author| say!(kit, "by-author", author = clipped(author, 120)));
        for text in [chapter.note_in(kit.tag()), &author.unwrap_or_default()]
            .into_iter()
            .filter(|text| !text.is_empty())
        {
            ui.label(kit.dim(clipped(text, 1000)));
        }
        for (index, problem) in problems.iter().enumerate() {
            ui.push_id((&chapter.path, index), |ui| {
                kit.card_ui(ui, |ui| faults_ui(ui, &kit.language().report(problem), 140.0))
            });
        }
        for row in entries.chunks(columns as usize) {
            ui.horizontal(|ui| {
                for (entry, number) in row.iter().zip(&mut numbers) {
                    let key = shelf.key(entry);
                    let stars = key.map(|key| records.stars(key));
                    let card = card_ui(
                        ui,
                        size,
                        (entry, number),
                        stars,
                        key.and_then(|key| pars.known.get(key)),
                        kit,
                    );
                    if key.is_some_and(|key| records.moves_made(key).is_some()) {
                        kit.paint_begun(
                            ui.painter(),
                            card.rect.right_top() + vec2(-16.0, 16.0),
                            9.0,
                        );
                    }
                    if focus.as_ref().is_some_and(|focus| *focus == shelf.origin(entry)) {
                        card.request_focus();
                    }
                    if card.clicked() {
                        commands.write_message(Go::Open(ToOpen::Level(shelf.origin(entry))));
                    }
                }
            });
        }
    }
    if numbers.start == 1 {
        ui.label(kit.dim(say!(kit, "empty-pack")));
    }
    ui.add_space(GAP);
}

fn card_ui(
    ui: &mut Ui,
    size: Vec2,
    (entry, number): (&Entry, usize),
    stars: Option<u8>,
    findings: Option<&Findings>,
    kit: &UiKit,
) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (level, colours) = (entry.reading.level(), kit.colours());
    let file_name = file_name(&entry.path);
    let titled = level.filter(|_| entry.reading.form() != Form::Judge);
    let title = &*clipped(titled.map_or(&*file_name, |level| level.title_in(kit.tag())), 120);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, title));
    if !ui.is_rect_visible(rect) {
        return response;
    }

    let painter = ui.painter();
    let lit = response.hovered() || response.has_focus();
    let stroke =
        if lit { Stroke::new(2.0, colours.accent) } else { Stroke::new(1.0, colours.outline) };
    painter.rect(
        rect,
        10.0,
        if lit { colours.button } else { colours.card },
        stroke,
        StrokeKind::Inside,
    );
    let picture = Rect::from_min_max(rect.min + vec2(14.0, 14.0), rect.max - vec2(14.0, 54.0));
    let detail = match level {
        Some(level) => {
            level.board.paint_thumbnail(
                painter,
                picture,
                &Marks::default(),
                &kit.theme().wearing(Look::named(entry.played_look())).colours,
            );
            let own = Some(level.moves.len()).filter(|&count| count > 0);
            match findings {
                _ if level.board.is_sandbox() => say!(kit, "move-count", count = level.moves.len()),
                Some(Findings::Solved(shortest)) => say!(kit, "par", par = shortest.len()),
                Some(Findings::GaveUp { best, .. })
                    if let Some(count) =
                        own.into_iter().chain(best.as_ref().map(Vec::len)).min() =>
                {
                    say!(kit, "best-known", count = count)
                }
                _ => String::new(),
            }
        }
        None => {
            painter.text(
                picture.center(),
                Align2::CENTER_CENTER,
                icon::WARNING,
                icons(34.0),
                colours.danger.into(),
            );
            say!(kit, "broken-level")
        }
    };
    let mut name =
        LayoutJob::simple_singleline(format!("{number}  {title}"), bold(14.0), colours.text.into());
    name.wrap = egui::text::TextWrapping::truncate_at_width(picture.width());
    painter.galley(
        picture.left_bottom() + vec2(0.0, 9.0),
        painter.layout_job(name),
        colours.text.into(),
    );
    painter.text(
        rect.left_bottom() + vec2(14.0, -17.0),
        Align2::LEFT_CENTER,
        detail,
        regular(12.0),
        colours.dim.into(),
    );
    if let Some(stars) = stars {
        kit.paint_stars(
            painter,
            Rect::from_min_size(rect.max - vec2(62.0, 24.0), vec2(48.0, 14.0)),
            stars,
        );
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
