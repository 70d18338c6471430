//! The export dialog: the choices, and beside them a preview.

mod form;
mod material;
mod preview;
mod running;

use bevy_egui::egui::{Checkbox, DragValue, Ui};
pub use form::ExportForm;
use form::Medium;
use material::{Material, MovesOf, Scope};
use preview::{Previewing, preview_ui};
use running::Running;
pub use running::ask_to_export;

use super::settings::{language_choices, theme_choices};
use crate::game::{export::FilmStyle, prelude::*};

pub fn plugin(app: &mut App) {
    app.add_plugins((form::plugin, preview::plugin, running::plugin));
    app.add_panels(Draw::Dialogs, export_ui.run_if(in_state(Dialog::Export)));
}

const CHOICES_WIDTH: f32 = 550.0;
/// With less room than this beside the choices, the preview goes under them.
const LEAST_PREVIEW: f32 = 220.0;

fn export_ui(
    mut frame: DialogFrame,
    material: Material,
    (hangul, running): (Res<HangulFont>, Res<Running>),
    mut form: ResMut<ExportForm>,
    (mut previewing, mut picker): (ResMut<Previewing>, ResMut<FilePicker>),
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("export", 930.0, |ui| {
        let (is_wide, steps) =
            (ui.available_width() >= CHOICES_WIDTH + LEAST_PREVIEW, previewing.steps);
        if is_wide {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(CHOICES_WIDTH);
                    choices_ui(ui, &mut form, &material, steps, &hangul, &kit);
                });
                ui.vertical(|ui| preview_ui(ui, &mut previewing, &kit));
            });
        } else {
            choices_ui(ui, &mut form, &material, steps, &hangul, &kit);
        }
        let save = |ui: &mut Ui| {
            ui.add_sized([ui.available_width(), 40.0], kit.primary(say!(kit, "export-save")))
        };
        if ui.add_enabled_ui(!running.is_busy(), save).inner.clicked() {
            ask_to_export(form.file_name().into(), None, &mut picker, &kit, &mut commands);
        }
        if !is_wide {
            preview_ui(ui, &mut previewing, &kit);
        }
    });
}

/// The move of a picture has so many `steps`.
fn choices_ui(
    ui: &mut Ui,
    form: &mut ExportForm,
    material: &Material,
    steps: Option<usize>,
    hangul: &HangulFont,
    kit: &UiKit,
) {
    if material.has_level() {
        kind_ui(ui, form, material, kit);
    }
    let is_worksheet = form.kind == Medium::Worksheet;
    if form.is_of_one_level() && !is_worksheet {
        moves_ui(ui, form, material, steps, kit);
    }
    let moving = matches!(form.kind, Medium::Gif | Medium::Mp4 | Medium::WebM);
    style_ui(ui, &mut form.style, moving, hangul, kit);
    if is_worksheet {
        return;
    }
    row_ui(ui, String::new(), |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut form.explain, say!(kit, "export-explain"));
            ui.add_enabled(
                form.explain,
                Checkbox::new(&mut form.pseudocode, say!(kit, "pseudocode")),
            );
            if form.is_of_one_level() && material.playback.level().known_mistake().is_some() {
                ui.checkbox(&mut form.alone, say!(kit, "export-alone"));
            }
        })
    });
}

fn kind_ui(ui: &mut Ui, form: &mut ExportForm, material: &Material, kit: &UiKit) {
    let kinds = [
        (Medium::Gif, "GIF".into()),
        (Medium::Mp4, "MP4".into()),
        (Medium::WebM, "WebM".into()),
        (Medium::Picture, say!(kit, "export-picture")),
        (Medium::Strip, say!(kit, "export-strip")),
        (Medium::Worksheet, say!(kit, "export-worksheet")),
        (Medium::Page, say!(kit, "export-page")),
    ];
    row_ui(ui, say!(kit, "export-kind"), |ui| kit.choices_ui(ui, &mut form.kind, kinds));
    if form.kind == Medium::Page && material.folder(Scope::Pack).is_some() {
        let scopes = [
            (Scope::Level, say!(kit, "export-level")),
            (Scope::Chapter, say!(kit, "export-chapter")),
            (Scope::Pack, say!(kit, "export-pack")),
        ];
        let scopes = scopes
            .into_iter()
            .filter(|&(it, _)| it == Scope::Level || material.folder(it).is_some());
        row_ui(ui, say!(kit, "export-scope"), |ui| kit.choices_ui(ui, &mut form.scope, scopes));
    }
}

fn moves_ui(
    ui: &mut Ui,
    form: &mut ExportForm,
    material: &Material,
    steps: Option<usize>,
    kit: &UiKit,
) {
    let count = form.moves(material).len();
    let mut sources = vec![
        (MovesOf::Attempt, say!(kit, "export-attempt")),
        (MovesOf::BestWin, say!(kit, "export-best")),
        (MovesOf::Solution, say!(kit, "export-solution")),
    ];
    sources.retain(|&(source, _)| material.moves_of(source).is_some());
    if sources.len() > 1 {
        row_ui(ui, say!(kit, "moves"), |ui| kit.choices_ui(ui, &mut form.moves_of, sources));
    }
    if form.kind == Medium::Picture {
        row_ui(ui, say!(kit, "export-move"), |ui| {
            ui.horizontal(|ui| still_ui(ui, form, count, steps, kit))
        });
    } else {
        row_ui(ui, say!(kit, "export-range"), |ui| {
            ui.horizontal(|ui| range_ui(ui, &mut form.trim, count))
        });
    }
    if form.kind == Medium::Strip {
        let numbers = (1..=6).map(|columns| (Some(columns), columns.to_string()));
        let columns = [(None, say!(kit, "export-auto"))].into_iter().chain(numbers);
        row_ui(ui, say!(kit, "export-columns"), |ui| {
            kit.choices_ui(ui, &mut form.columns, columns)
        });
    }
}

fn still_ui(ui: &mut Ui, form: &mut ExportForm, moves: usize, steps: Option<usize>, kit: &UiKit) {
    ui.add(DragValue::new(&mut form.still.number).range(0..=moves).speed(0.1));
    if let Some(steps) = steps.filter(|_| form.explain) {
        ui.label(say!(kit, "export-step"));
        ui.add(DragValue::new(form.still.step.get_or_insert(steps)).range(1..=steps).speed(0.1));
        ui.label(kit.dim(format!("/ {steps}")));
    }
}

fn range_ui(ui: &mut Ui, trim: &mut (usize, usize), count: usize) {
    let mut last = count.saturating_sub(trim.1);
    let mut first = (trim.0 + 1).min(last);
    ui.add(DragValue::new(&mut first).range(last.min(1)..=last));
    ui.label("–");
    ui.add(DragValue::new(&mut last).range(first..=count));
    *trim = (first.saturating_sub(1), count - last);
}

fn style_ui(ui: &mut Ui, style: &mut FilmStyle, moving: bool, hangul: &HangulFont, kit: &UiKit) {
    let sizes = [[640, 360], [960, 540], [1280, 720], [1920, 1080]]
        .map(|size| (size, format!("{}×{}", size[0], size[1])));
    row_ui(ui, say!(kit, "export-size"), |ui| kit.choices_ui(ui, &mut style.size, sizes));
    if moving {
        row_ui(ui, say!(kit, "export-fps"), |ui| {
            kit.choices_ui(ui, &mut style.fps, [10, 25, 30, 50].map(|fps| (fps, fps.to_string())))
        });
        let speeds = [0.25, 0.5, 1.0, 2.0, 4.0].map(|times| (times, format!("{times}×")));
        row_ui(ui, say!(kit, "speed"), |ui| kit.choices_ui(ui, &mut style.speed, speeds));
    }
    let themes =
        theme_choices(kit).into_iter().chain([(ThemeName::Print, say!(kit, "theme-print"))]);
    row_ui(ui, say!(kit, "theme"), |ui| kit.choices_ui(ui, &mut style.theme, themes));
    row_ui(ui, say!(kit, "language"), |ui| {
        kit.choices_ui(ui, &mut style.language, language_choices(hangul))
    });
}
