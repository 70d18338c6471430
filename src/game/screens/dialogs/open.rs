//! Opening a level: pasted, from a file or folder, or from the recent list.

use bevy::prelude::{Commands, InMut, Local, Res, ResMut};
use bevy_egui::egui::{Button, Ui, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        base::{Job, Jobs, finished, say},
        profile::Records,
        screens::{Go, playable},
        widgets::{Dialog, FilePicker, Kit, Panels, Wanted, faults_ui, file_name, text_box_ui},
    },
    level,
};

pub const OPEN: Dialog = Dialog::new("open", 560.0, |ui, world| world.show(ui, open_ui));

#[derive(Default)]
struct Pasted {
    /// Reads the text for its faults.
    job: Option<Job<Option<String>>>,
    text: String,
    faults: String,
}

fn open_ui(
    InMut(ui): InMut<Ui>,
    records: Res<Records>,
    mut picker: ResMut<FilePicker>,
    jobs: Res<Jobs>,
    mut pasted: Local<Pasted>,
    mut commands: Commands,
    kit: Kit,
) {
    if text_box_ui(ui, &mut pasted.text, say!(kit, "paste-here"), &kit) {
        (pasted.job, pasted.faults) = (None, String::new());
    }
    match finished(&mut pasted.job) {
        Some(Some(faults)) => pasted.faults = faults,
        Some(None) => _ = commands.write_message(Go::Paste(pasted.text.clone())),
        None => {}
    }
    if !pasted.faults.is_empty() {
        faults_ui(ui, &pasted.faults, 120.0);
    }
    ui.horizontal(|ui| {
        let size = vec2(0.0, 36.0);
        let ready = !pasted.text.trim().is_empty();
        if ui
            .add_enabled(ready, kit.choice(say!(kit, "play-pasted"), ready).min_size(size))
            .clicked()
        {
            let text = pasted.text.clone();
            pasted.job = Some(jobs.errand(move || playable(&level::read("<pasted>", &text)).err()));
        }
        for (glyph, name, wanted) in [
            (icon::FILE, say!(kit, "open-file"), Wanted::File),
            (icon::FOLDER_OPEN, say!(kit, "open-folder"), Wanted::Folder),
        ] {
            if kit.labelled_ui(ui, glyph, name, size).clicked() {
                picker.ask(wanted, &kit, &mut commands, |path, commands| {
                    _ = commands.write_message(Go::Path(path))
                });
            }
        }
    });
    ui.label(kit.dim(say!(kit, "open-tip")));
    recent_ui(ui, &records, &mut commands, &kit);
}

pub fn recent_ui(ui: &mut Ui, records: &Records, commands: &mut Commands, kit: &Kit) {
    if !records.recent.is_empty() {
        ui.add_space(4.0);
        ui.label(kit.kicker(say!(kit, "recent")));
    }
    for path in &records.recent {
        let folder = kit.dim(path.parent().unwrap_or(path).display().to_string());
        if ui
            .add(
                Button::new(file_name(path))
                    .right_text(folder)
                    .truncate()
                    .min_size(vec2(ui.available_width(), 0.0)),
            )
            .clicked()
        {
            commands.write_message(Go::Path(path.clone()));
        }
    }
}
