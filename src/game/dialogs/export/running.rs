//! The export that is running behind the game.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use bevy_egui::egui::{Align2, ProgressBar, vec2};

use super::{form::ExportForm, material::Material};
use crate::{
    game::{
        export::{ExportError, render},
        prelude::*,
    },
    lab::Mistake,
};

pub fn plugin(app: &mut App) {
    app.add_message::<ExportRequest>().init_resource::<Running>();
    app.add_systems(Update, (start, finish).chain().in_set(Phase::React));
    app.add_panels(Draw::Front, progress_ui);
    app.add_systems(Last, stop_at_exit.run_if(on_message::<AppExit>));
}

/// Asks for a file, suggesting `name`. It gets a strip of `mistake` beside the right run, or with
/// none what the form says.
pub fn ask_to_export(
    name: String,
    mistake: Option<Mistake>,
    picker: &mut FilePicker,
    words: &Words,
    commands: &mut Commands,
) {
    commands.insert_resource(AskedFor(mistake));
    picker.ask(Wanted::NewFile(name.into()), words, commands, |path, commands| {
        _ = commands.write_message(ExportRequest(path))
    });
}

/// The file that was chosen.
#[derive(Message)]
struct ExportRequest(PathBuf);

/// What the file that is being asked for is to show, in place of what the form says.
#[derive(Resource)]
struct AskedFor(Option<Mistake>);

#[derive(Resource, Default)]
pub struct Running {
    export: Option<Export>,
}

impl Running {
    pub fn is_busy(&self) -> bool {
        self.export.is_some()
    }
}

struct Export {
    job: Job<Result<(), ExportError>>,
    path: PathBuf,
    share_done: Arc<Mutex<f32>>,
}

fn start(
    mut requests: MessageReader<ExportRequest>,
    material: Material,
    (form, asked): (Res<ExportForm>, If<Res<AskedFor>>),
    jobs: Res<Jobs>,
    mut running: ResMut<Running>,
) {
    let Some(ExportRequest(path)) = requests.read().last() else { return };
    let film = match asked.into_inner().0 {
        Some(mistake) => material.side_by_side(mistake, path.clone()),
        None => form.film(&material, path.clone()),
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
    running.export = Some(Export { job, path: path.clone(), share_done });
}

fn finish(mut running: ResMut<Running>, mut notify: Notify) {
    let ended = |export: &Export| Some((export.job.take()?, export.path.display().to_string()));
    let Some((result, path)) = running.export.as_ref().and_then(ended) else { return };
    running.export = None;
    match result {
        Ok(()) => notify.news(say!(notify.words, "export-done", path = path)),
        Err(why) => {
            let why = notify.words.language().word(why);
            notify.problem(say!(notify.words, "export-failed", why = why));
        }
    }
}

/// Gives the export time to remove its unfinished file.
fn stop_at_exit(mut running: ResMut<Running>) {
    if let Some(export) = running.export.take() {
        export.job.stop();
    }
}

fn progress_ui(ui: PaneOf<WholeScreen>, mut running: ResMut<Running>, kit: UiKit) {
    let Some(export) = &running.export else { return };
    let share = export.share_done.lock().map_or(0.0, |share| *share);
    let corner = ui.ctx().viewport_rect().left_top() + vec2(14.0, 58.0);
    floating("export", Align2::LEFT_TOP, corner).show(ui.ctx(), |ui| {
        kit.floating_frame().show(ui, |ui| {
            ui.label(say!(kit, "exporting"));
            let bar = ProgressBar::new(share).desired_width(160.0).desired_height(8.0);
            ui.add(bar.fill(kit.colours().accent.into()));
            if ui.button(say!(kit, "cancel")).clicked() {
                running.export = None;
            }
        });
    });
}
