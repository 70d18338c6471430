//! The way to the player's own packs.

use bevy::prelude::{Commands, InMut, ResMut};
use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::bold as icon;

use super::open::{openers_ui, path_ui};
use crate::game::{
    base::say,
    profile::Records,
    screens::workshop::ask_for_pack,
    widgets::{Dialog, FilePicker, Kit, Panels},
};
use crate::level::PackFolder;

pub const PACKS: Dialog = Dialog::new("my-packs", 480.0, |ui, world| world.show(ui, packs_ui));

fn packs_ui(
    InMut(ui): InMut<Ui>,
    mut records: ResMut<Records>,
    mut picker: ResMut<FilePicker>,
    mut commands: Commands,
    kit: Kit,
) {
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
        if kit.labelled_ui(ui, icon::STACK_PLUS, say!(kit, "new-pack"), vec2(0.0, 36.0)).clicked() {
            ask_for_pack(&mut picker, &kit, &mut commands);
        }
    });
}
