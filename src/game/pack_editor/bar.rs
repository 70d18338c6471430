//! The top of the pack's view: adding to it, and handing it over.

use bevy_egui::egui::{Align, Label, Layout, Ui, vec2};
use egui_phosphor::bold as icon;

use super::changes::{PackEditor, write_zip};
use crate::{
    game::{prelude::*, profile::Library},
    level::{Level, Pack},
    sim::Kind,
};

#[derive(Component)]
pub struct PackBar;

pub fn bar_ui(
    mut pane: PaneOf<PackBar>,
    library: Res<Library>,
    mut editor: ResMut<PackEditor>,
    mut picker: ResMut<FilePicker>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let Some(shelf) = library.own() else { return };
    ui.spacing_mut().item_spacing.x = 6.0;
    if kit.icon_ui(ui, icon::CARET_LEFT, &say!(kit, "back"), false).clicked() {
        commands.write_message(Action::Back);
    }
    let undo = ui.add_enabled_ui(editor.can_restore(), |ui| {
        kit.icon_ui(ui, icon::ARROW_U_UP_LEFT, &say!(kit, "undo-removal"), false)
    });
    if undo.inner.clicked() {
        commands.write_message(Action::Undo);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let mut button_ui = |glyph, name, enabled| {
            let button = |ui: &mut Ui| kit.labelled_ui(ui, glyph, name, vec2(0.0, 34.0));
            ui.add_enabled_ui(enabled, button).inner.clicked()
        };
        let is_pack = shelf.pack.has_heading();
        let blank = || Level::new(say!(kit, "untitled"), Kind::ALL[0].blank());
        if button_ui(icon::FILE_ZIP, say!(kit, "save-zip"), !editor.is_busy()) {
            let mut zip = shelf.pack.path.clone().into_os_string();
            zip.push(".zip");
            picker.ask(Wanted::NewFile(zip.into()), &kit, &mut commands, |zip, commands| {
                commands.run_system_cached_with(write_zip, zip)
            });
        }
        if button_ui(icon::FOLDER_PLUS, say!(kit, "new-chapter"), is_pack) {
            let (title, first) = (say!(kit, "new-chapter"), blank());
            editor.ask(&shelf.pack.path, move |folder, root| {
                let chapter = folder.add_chapter(root, &title)?;
                folder.add_level(&chapter, &first).map(|_| Some(chapter))
            });
        }
        if button_ui(icon::FILE_PLUS, say!(kit, "new-level"), is_pack) {
            let level = blank();
            // The innermost chapter round the selection. A file of cases has no room for a level.
            let holds = |it: &&Pack| {
                editor.selected.starts_with(&it.path) && it.is_chapter() && !it.is_of_cases()
            };
            let chapter = shelf.pack.folders().into_iter().rfind(holds).unwrap_or(&shelf.pack);
            editor.ask(&chapter.path, move |folder, chapter| {
                folder.add_level(chapter, &level).map(Some)
            });
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(kit.strong(file_name(&shelf.pack.path), 15.0)).truncate());
        });
    });
}
