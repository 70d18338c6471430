//! The way to the player's own packs.

use bevy::prelude::{Commands, InMut, Res, ResMut};
use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::bold as icon;

use super::open::recent_ui;
use crate::game::{
    base::say,
    profile::Records,
    screens::{Go, editor::Source},
    widgets::{Dialog, FilePicker, Kit, Panels, Wanted},
};

pub const PACKS: Dialog = Dialog::new("my-packs", 480.0, |ui, world| world.show(ui, packs_ui));

fn packs_ui(
    InMut(ui): InMut<Ui>,
    records: Res<Records>,
    mut picker: ResMut<FilePicker>,
    mut commands: Commands,
    kit: Kit,
) {
    ui.label(kit.dim(say!(kit, "my-packs-text")));
    ui.horizontal(|ui| {
        if kit
            .labelled_ui(ui, icon::FOLDER_OPEN, say!(kit, "open-folder"), vec2(0.0, 36.0))
            .clicked()
        {
            picker.ask(Wanted::Folder, &kit, &mut commands, |path, commands| {
                _ = commands.write_message(Go::Path(path))
            });
        }
        if kit.labelled_ui(ui, icon::PENCIL_SIMPLE, say!(kit, "editor"), vec2(0.0, 36.0)).clicked()
        {
            commands.write_message(Go::Edit(Source::Blank));
        }
    });
    recent_ui(ui, &records, &mut commands, &kit);
}
