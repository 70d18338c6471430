//! Opening a level: pasted, from a file or folder, or from the recent list.

use std::path::Path;

use bevy_egui::egui::{Button, Ui, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        navigation::{Go, ToOpen, playable},
        prelude::*,
        profile::Records,
    },
    level::{self, Pack},
};

#[derive(Default)]
pub struct Pasted {
    /// Reads the text for its faults.
    job: Option<Job<Option<FaultReport>>>,
    text: String,
    faults: FaultReport,
}

pub fn open_ui(
    mut frame: DialogFrame,
    records: Res<Records>,
    mut picker: ResMut<FilePicker>,
    jobs: Res<Jobs>,
    mut pasted: Local<Pasted>,
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("open", 560.0, |ui| {
        if text_box_ui(ui, &mut pasted.text, say!(kit, "paste-here"), &kit) {
            (pasted.job, pasted.faults) = (None, default());
        }
        match finished(&mut pasted.job) {
            Some(Some(faults)) => pasted.faults = faults,
            Some(None) => _ = commands.write_message(Go::Open(ToOpen::Paste(pasted.text.clone()))),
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
                let (text, language) = (pasted.text.clone(), kit.language());
                pasted.job = Some(jobs.errand(move || {
                    let reading = level::read("<pasted>", &text);
                    playable(&reading, language)
                        .err()
                        .filter(|_| Pack::of_cases(&reading).is_none())
                }));
            }
            openers_ui(ui, &mut picker, &mut commands, &kit);
        });
        ui.label(kit.dim(say!(kit, "open-tip")));
        recent_ui(ui, &records, &mut commands, &kit);
    });
}

pub(super) fn openers_ui(
    ui: &mut Ui,
    picker: &mut FilePicker,
    commands: &mut Commands,
    kit: &UiKit,
) {
    for (glyph, name, wanted) in [
        (icon::FILE, say!(kit, "open-file"), Wanted::File),
        (icon::FOLDER_OPEN, say!(kit, "open-folder"), Wanted::Folder),
    ] {
        if kit.labelled_ui(ui, glyph, name, vec2(0.0, 36.0)).clicked() {
            picker.ask(wanted, kit, commands, |path, commands| {
                _ = commands.write_message(Go::Open(ToOpen::Path(path)))
            });
        }
    }
}

fn recent_ui(ui: &mut Ui, records: &Records, commands: &mut Commands, kit: &UiKit) {
    if records.recent_files().next().is_some() {
        ui.add_space(4.0);
        ui.label(kit.kicker(say!(kit, "recent")));
    }
    for path in records.recent_files() {
        path_ui(ui, path, ui.available_width(), commands, kit);
    }
}

/// A button that opens a file or a pack.
pub(super) fn path_ui(ui: &mut Ui, path: &Path, width: f32, commands: &mut Commands, kit: &UiKit) {
    let folder = kit.dim(path.parent().unwrap_or(path).display().to_string());
    let button =
        ui.add_sized([width, 34.0], Button::new(file_name(path)).right_text(folder).truncate());
    if named(button, &file_name(path)).clicked() {
        commands.write_message(Go::Open(ToOpen::Path(path.into())));
    }
}
