//! The top of the pack's view: adding to it, and handing it over.

use bevy_egui::egui::{Align, Key, Label, Layout, Popup, PopupCloseBehavior, Response, Ui, vec2};
use egui_phosphor::bold as icon;

use super::changes::{PackEditor, write_zip};
use crate::{
    game::{
        navigation::{Go, Source, ToOpen},
        prelude::*,
        profile::Library,
    },
    level::{Pack, PackFolder},
};

#[derive(Component)]
pub struct PackBar;

pub fn bar_ui(
    mut pane: PaneOf<PackBar>,
    library: Res<Library>,
    mut editor: ResMut<PackEditor>,
    mut picker: ResMut<FilePicker>,
    mut title: Local<String>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let Some(shelf) = library.own() else { return };
    ui.spacing_mut().item_spacing.x = 6.0;
    if kit.icon_ui(ui, icon::CARET_LEFT, &say!(kit, "back"), false).clicked() {
        commands.write_message(Action::Back);
    }
    for (glyph, action, enabled) in [
        (icon::ARROW_U_UP_LEFT, Action::Undo, editor.can(PackFolder::can_undo)),
        (icon::ARROW_U_UP_RIGHT, Action::Redo, editor.can(PackFolder::can_redo)),
    ] {
        if ui
            .add_enabled_ui(enabled, |ui| kit.icon_ui(ui, glyph, &action.name(&kit), false))
            .inner
            .clicked()
        {
            commands.write_message(action);
        }
    }
    let restore = |ui: &mut Ui| kit.icon_ui(ui, icon::RECYCLE, &say!(kit, "undo-removal"), false);
    if ui.add_enabled_ui(editor.can(PackFolder::can_restore), restore).inner.clicked() {
        editor.ask(&shelf.pack.path, |folder, _| folder.restore());
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let mut button_ui = |glyph, name, enabled| {
            let button = |ui: &mut Ui| kit.labelled_ui(ui, glyph, name, vec2(0.0, 34.0));
            ui.add_enabled_ui(enabled, button).inner
        };
        let is_pack = shelf.pack.has_heading();
        if button_ui(icon::FILE_ZIP, say!(kit, "save-zip"), !editor.is_busy()).clicked() {
            let mut zip = shelf.pack.path.clone().into_os_string();
            zip.push(".zip");
            picker.ask(Wanted::NewFile(zip.into()), &kit, &mut commands, |zip, commands| {
                commands.run_system_cached_with(write_zip, zip)
            });
        }
        let new_chapter = button_ui(icon::FOLDER_PLUS, say!(kit, "new-chapter"), is_pack);
        if let Some(title) = chapter_title_ui(&new_chapter, &mut title, &kit) {
            editor.ask(&shelf.pack.path, move |folder, root| {
                folder.add_chapter(root, &title).map(Some)
            });
        }
        if button_ui(icon::FILE_PLUS, say!(kit, "new-level"), is_pack && !editor.is_busy())
            .clicked()
        {
            // The innermost chapter round the selection. A file of cases has no room for a level.
            let holds = |it: &&Pack| {
                editor.selected.starts_with(&it.path) && it.is_chapter() && !it.is_of_cases()
            };
            let chapter = shelf.pack.folders().into_iter().rfind(holds).unwrap_or(&shelf.pack);
            commands.write_message(Go::Open(ToOpen::Edit(Source::NewIn(chapter.path.clone()))));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(kit.strong(file_name(&shelf.pack.path), 15.0)).truncate());
        });
    });
}

/// Asks under `button` for the title of a new chapter, which names its folder too.
fn chapter_title_ui(button: &Response, title: &mut String, kit: &UiKit) -> Option<String> {
    let menu =
        Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(260.0);
            let field = field_ui(ui, say!(kit, "level-title"), title, kit)?;
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if !entered && ui.memory(|memory| memory.focused().is_none_or(|id| id == button.id)) {
                field.request_focus();
            }
            let is_given = !title.trim().is_empty();
            let add = |ui: &mut Ui| {
                ui.add_sized([ui.available_width(), 32.0], kit.primary(say!(kit, "add-chapter")))
            };
            let add = ui.add_enabled_ui(is_given, add).inner;
            (add.clicked() || entered && is_given).then(|| {
                ui.close();
                std::mem::take(title).trim().into()
            })
        });
    menu?.inner
}
