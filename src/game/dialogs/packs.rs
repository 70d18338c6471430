//! The way to the player's own packs.

use bevy_egui::egui::vec2;
use egui_phosphor::bold as icon;

use super::open::{openers_ui, path_ui};
use crate::{
    game::{navigation::ask_for_pack, prelude::*, profile::Records},
    level::PackFolder,
};

pub fn packs_ui(
    mut frame: DialogFrame,
    mut records: ResMut<Records>,
    mut picker: ResMut<FilePicker>,
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("my-packs", 480.0, |ui| {
        ui.label(kit.dim(say!(kit, "my-packs-text")));
        let mut forgotten = None;
        for path in records.packs.iter().filter(|path| !PackFolder::is_removed(path)) {
            ui.horizontal(|ui| {
                path_ui(ui, path, ui.available_width() - 42.0, &mut commands, &kit);
                if kit.icon_ui(ui, icon::X, &say!(kit, "forget-pack"), false).clicked() {
                    forgotten = Some(path.clone());
                }
            });
        }
        forgotten.into_iter().for_each(|path| records.forget_pack(&path));
        ui.horizontal_wrapped(|ui| {
            openers_ui(ui, &mut picker, &mut commands, &kit);
            if kit
                .labelled_ui(ui, icon::STACK_PLUS, say!(kit, "new-pack"), vec2(0.0, 36.0))
                .clicked()
            {
                ask_for_pack(&mut picker, &kit, &mut commands);
            }
        });
    });
}
