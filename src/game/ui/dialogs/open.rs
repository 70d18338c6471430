//! Opening a level: pasted, from a file or folder, or from the recent list.

use bevy::prelude::{Commands, InMut, Local, Res, ResMut};
use bevy_egui::egui::{Button, Ui, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        look::{Kit, say},
        save::Progress,
        session::Go,
        ui::{FilePicker, Purpose, faults_ui, file_name, text_box_ui},
    },
    level,
};

#[derive(Default)]
pub struct Pasted {
    text: String,
    faults: String,
}

pub fn open_ui(
    InMut(ui): InMut<Ui>,
    (progress, mut picker): (Res<Progress>, ResMut<FilePicker>),
    mut pasted: Local<Pasted>,
    mut commands: Commands,
    kit: Kit,
) {
    if text_box_ui(ui, &mut pasted.text, say!(kit, "paste-here"), &kit) {
        pasted.faults.clear();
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
            match level::read("<pasted>", &pasted.text) {
                reading if reading.level().is_none() => pasted.faults = reading.to_string(),
                _ => _ = commands.write_message(Go::Paste(pasted.text.clone())),
            }
        }
        for (glyph, name, purpose) in [
            (icon::FILE, say!(kit, "open-file"), Purpose::PlayFile),
            (icon::FOLDER_OPEN, say!(kit, "open-folder"), Purpose::PlayFolder),
        ] {
            if kit.labelled_ui(ui, glyph, name, size).clicked() {
                picker.ask(purpose, &kit, &mut commands);
            }
        }
    });
    ui.label(kit.dim(say!(kit, "open-tip")));
    if !progress.recent.is_empty() {
        ui.add_space(4.0);
        ui.label(kit.kicker(say!(kit, "recent")));
    }
    for path in &progress.recent {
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
