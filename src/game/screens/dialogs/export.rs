//! The export dialog, and the export running behind the game.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, DragValue, ProgressBar, Ui, vec2};

use super::settings::{language_choices, theme_choices};
use crate::{
    game::{
        base::{Job, Jobs, Notify, Phase, Words, say},
        export::{ExportError, Film, FilmStyle, render},
        playback::Playback,
        screens::play::Par,
        widgets::{Dialog, FilePicker, HangulFont, Kit, Panels, Wanted, floating, row_ui},
    },
    lab::Mistake,
    sim::Move,
};

pub fn plugin(app: &mut App) {
    app.add_message::<ExportRequest>().init_resource::<ExportForm>();
    app.add_systems(
        Update,
        (follow_language.run_if(resource_changed::<Words>), start, finish)
            .chain()
            .in_set(Phase::React),
    );
    app.add_systems(Last, stop_at_exit.run_if(on_message::<AppExit>));
}

pub const EXPORT: Dialog = Dialog::new("export", 560.0, |ui, world| world.show(ui, export_ui));

/// Asks for a file, suggesting `name`, and exports what the form says to it.
pub fn ask_to_export(
    name: String,
    picker: &mut FilePicker,
    words: &Words,
    commands: &mut Commands,
) {
    picker.ask(Wanted::NewFile(name.into()), words, commands, |path, commands| {
        _ = commands.write_message(ExportRequest(path))
    });
}

/// Export what the form says to this file.
#[derive(Message)]
pub struct ExportRequest(pub PathBuf);

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Gif,
    Picture,
    Strip,
    Mp4,
    WebM,
}

#[derive(Resource, Default)]
pub struct ExportForm {
    /// Set to export a strip of this mistake beside the right run.
    pub mistake: Option<Mistake>,
    kind: Kind,
    solution: bool,
    explain: bool,
    style: FilmStyle,
    /// Moves left out at the start and at the end.
    trim: (usize, usize),
    running: Option<Export>,
}

impl ExportForm {
    fn moves<'a>(&self, playback: &'a Playback, par: &'a Par) -> &'a [Move] {
        par.solution().filter(|_| self.solution).unwrap_or(&playback.history().line().moves)
    }
}

struct Export {
    job: Job<Result<(), ExportError>>,
    path: PathBuf,
    share_done: Arc<Mutex<f32>>,
}

/// The moves that there are to export.
#[derive(SystemParam)]
struct Material<'w> {
    playback: Res<'w, Playback>,
    par: Res<'w, Par>,
}

fn export_ui(
    InMut(ui): InMut<Ui>,
    Material { playback, par }: Material,
    hangul: Res<HangulFont>,
    mut form: ResMut<ExportForm>,
    mut picker: ResMut<FilePicker>,
    mut commands: Commands,
    kit: Kit,
) {
    let count = form.moves(&playback, &par).len();
    let form = &mut *form;
    ui.vertical(|ui| {
        let (picture, strip) = (say!(kit, "export-picture"), say!(kit, "export-strip"));
        let kinds = [
            (Kind::Gif, "GIF".into()),
            (Kind::Mp4, "MP4".into()),
            (Kind::WebM, "WebM".into()),
            (Kind::Picture, picture),
            (Kind::Strip, strip),
        ];
        row_ui(ui, say!(kit, "export-kind"), |ui| kit.choices_ui(ui, &mut form.kind, kinds));
        let sources = [(false, say!(kit, "export-attempt")), (true, say!(kit, "export-solution"))];
        let offered = sources.into_iter().take(1 + usize::from(par.solution().is_some()));
        row_ui(ui, say!(kit, "moves"), |ui| kit.choices_ui(ui, &mut form.solution, offered));
        row_ui(ui, say!(kit, "export-range"), |ui| {
            ui.horizontal(|ui| range_ui(ui, &mut form.trim, count))
        });
        style_ui(
            ui,
            &mut form.style,
            !matches!(form.kind, Kind::Picture | Kind::Strip),
            &hangul,
            &kit,
        );
        row_ui(ui, String::new(), |ui| ui.checkbox(&mut form.explain, say!(kit, "export-explain")));
    });
    let save = ui.add_enabled_ui(form.running.is_none(), |ui| {
        ui.add_sized([ui.available_width(), 40.0], kit.primary(say!(kit, "export-save")))
    });
    if save.inner.clicked() {
        form.mistake = None;
        let ending = match form.kind {
            Kind::Gif => "gif",
            Kind::Picture | Kind::Strip => "png",
            Kind::Mp4 => "mp4",
            Kind::WebM => "webm",
        };
        ask_to_export(format!("lodestone.{ending}"), &mut picker, &kit, &mut commands);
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

fn style_ui(ui: &mut Ui, style: &mut FilmStyle, moving: bool, hangul: &HangulFont, kit: &Kit) {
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
    row_ui(ui, say!(kit, "theme"), |ui| kit.choices_ui(ui, &mut style.theme, theme_choices(kit)));
    row_ui(ui, say!(kit, "language"), |ui| {
        kit.choices_ui(ui, &mut style.language, language_choices(hangul))
    });
}

fn follow_language(words: Res<Words>, mut form: ResMut<ExportForm>) {
    form.style.language = words.language();
}

fn start(
    mut requests: MessageReader<ExportRequest>,
    Material { playback, par }: Material,
    jobs: Res<Jobs>,
    mut chosen: ResMut<ExportForm>,
) {
    let form = &*chosen;
    let Some(ExportRequest(path)) = requests.read().last() else { return };
    let whole =
        ExportForm { mistake: form.mistake, kind: Kind::Strip, style: form.style, ..default() };
    let form = if form.mistake.is_some() { &whole } else { form };
    let moves = form.moves(&playback, &par);
    let last = moves.len().saturating_sub(form.trim.1);
    let film = Film {
        level: (**playback.level()).clone(),
        moves: moves.to_vec(),
        range: form.trim.0.min(last)..last,
        output: path.clone(),
        style: form.style,
        explain: form.explain,
        strip: form.kind == Kind::Strip,
        mistake: form.mistake,
    };
    let share_done = Arc::new(Mutex::new(0.0));
    let (shared, wake) = (share_done.clone(), jobs.waker());
    let report = move |done: usize, total: usize| {
        if let Ok(mut share) = shared.lock() {
            *share = done as f32 / total.max(1) as f32;
        }
        wake();
    };
    let job = jobs.spawn(move |cancel| render(&film, &report, &cancel));
    chosen.running = Some(Export { job, path: path.clone(), share_done });
}

fn finish(mut form: ResMut<ExportForm>, mut notify: Notify) {
    let Some((result, path)) = form
        .running
        .as_ref()
        .and_then(|export| Some((export.job.take()?, export.path.display().to_string())))
    else {
        return;
    };
    form.running = None;
    match result {
        Ok(()) => notify.news(say!(notify.words, "export-done", path = path)),
        Err(why) => notify.problem(say!(notify.words, "export-failed", why = why.to_string())),
    }
}

/// Gives the export time to remove its unfinished file.
fn stop_at_exit(mut form: ResMut<ExportForm>) {
    if let Some(export) = form.running.take() {
        export.job.stop();
    }
}

pub fn export_progress_ui(InMut(ui): InMut<Ui>, mut form: ResMut<ExportForm>, kit: Kit) {
    let Some(share) =
        form.running.as_ref().map(|export| export.share_done.lock().map_or(0.0, |share| *share))
    else {
        return;
    };
    floating("export", Align2::LEFT_TOP, ui.ctx().viewport_rect().left_top() + vec2(14.0, 58.0))
        .show(ui.ctx(), |ui| {
            kit.floating_frame().show(ui, |ui| {
                ui.label(say!(kit, "exporting"));
                ui.add(
                    ProgressBar::new(share)
                        .desired_width(160.0)
                        .desired_height(8.0)
                        .fill(kit.colours().accent.into()),
                );
                if ui.button(say!(kit, "cancel")).clicked() {
                    form.running = None;
                }
            });
        });
}
