//! The file dialog, drawn in egui so that it needs no desktop portal.

use std::{
    path::{Path, PathBuf},
    sync::Mutex,
};

use bevy::prelude::{App, Commands, InMut, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Ui, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::dialogs::ExportRequest;
use crate::game::{
    editor::{Request, Source},
    look::{Words, say},
    session::{Dialog, Go},
};

/// It is cut down to fit a smaller screen.
const SIZE: Vec2 = vec2(760.0, 480.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<FilePicker>();
}

/// The last part of a path, for showing.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// What a path is wanted for.
#[derive(Clone, Debug)]
pub enum Purpose {
    PlayFile,
    PlayFolder,
    EditFile,
    /// With the path to suggest.
    SaveLevel(PathBuf),
    /// With the name to suggest.
    Export(PathBuf),
}

impl Purpose {
    fn suggestion(&self) -> Option<&Path> {
        if let Self::SaveLevel(path) | Self::Export(path) = self { Some(path) } else { None }
    }
}

/// The dialog selects only the stem of its suggestion, so a name typed over that may lack the
/// ending or have it twice. An existing file is never chosen this way, since nobody was asked about it.
fn with_one_ending(typed: PathBuf, suggested: &Path) -> PathBuf {
    let stem = typed.with_extension("");
    let tidied = match (typed.extension(), stem.extension()) {
        (None, _) => typed.with_extension(suggested.extension().unwrap_or_default()),
        (last, before) if last == before => stem,
        _ => return typed,
    };
    if typed.exists() || tidied.exists() { typed } else { tidied }
}

#[derive(Resource, Default)]
pub struct FilePicker {
    open: Option<(Purpose, Mutex<FileDialog>)>,
    last_folder: Option<PathBuf>,
}

impl FilePicker {
    pub fn ask(&mut self, purpose: Purpose, words: &Words, commands: &mut Commands) {
        let mut dialog =
            FileDialog::new().labels(labels(words)).anchor(Align2::CENTER_CENTER, Vec2::ZERO);
        dialog = dialog
            .default_size(SIZE)
            .show_devices(false)
            .show_menu_button(false)
            .show_search(false)
            .load_via_thread(false);
        let own_folder =
            purpose.suggestion().and_then(Path::parent).filter(|folder| folder.is_dir());
        if let Some(folder) = own_folder.or(self.last_folder.as_deref()) {
            dialog = dialog.initial_directory(folder.into());
        }
        match &purpose {
            Purpose::PlayFile | Purpose::EditFile => dialog.pick_file(),
            Purpose::PlayFolder => dialog.pick_directory(),
            Purpose::SaveLevel(path) | Purpose::Export(path) => {
                dialog = dialog.default_file_name(&file_name(path));
                dialog.save_file();
            }
        }
        self.open = Some((purpose, Mutex::new(dialog)));
        commands.insert_resource(Dialog::File);
    }
}

pub(super) fn file_ui(
    InMut(ui): InMut<Ui>,
    mut picker: ResMut<FilePicker>,
    dialog: Res<Dialog>,
    mut commands: Commands,
) {
    let Some((purpose, Ok(files))) =
        picker.open.as_mut().map(|(purpose, files)| (purpose.clone(), files.get_mut()))
    else {
        return;
    };
    files.update(ui.ctx());
    let picked = files.take_picked();
    if picked.is_none() && matches!((files.state(), &*dialog), (DialogState::Open, Dialog::File)) {
        return;
    }
    picker.open = None;
    commands.insert_resource(Dialog::None);
    let Some(mut path) = picked else { return };
    if let Some(suggested) = purpose.suggestion() {
        path = with_one_ending(path, suggested);
    }
    picker.last_folder = path.parent().map(Into::into);
    match purpose {
        Purpose::PlayFile | Purpose::PlayFolder => commands.write_message(Go::Path(path)),
        Purpose::EditFile => commands.write_message(Go::Edit(Source::File(path))),
        Purpose::SaveLevel(_) => commands.write_message(Request::SaveAs(path)),
        Purpose::Export(_) => commands.write_message(ExportRequest(path)),
    };
}

fn labels(words: &Words) -> FileDialogLabels {
    FileDialogLabels {
        title_select_directory: say!(words, "open-folder"),
        title_select_file: say!(words, "open-file"),
        title_save_file: say!(words, "save-as"),
        cancel: say!(words, "cancel"),
        cancel_button: say!(words, "cancel"),
        overwrite: say!(words, "overwrite"),
        open_button: say!(words, "open"),
        save_button: say!(words, "save"),
        heading_pinned: say!(words, "files-pinned"),
        heading_places: say!(words, "files-places"),
        heading_removable_devices: say!(words, "files-devices"),
        home_dir: say!(words, "files-home"),
        desktop_dir: say!(words, "files-desktop"),
        documents_dir: say!(words, "files-documents"),
        downloads_dir: say!(words, "files-downloads"),
        audio_dir: say!(words, "files-audio"),
        pictures_dir: say!(words, "files-pictures"),
        videos_dir: say!(words, "files-videos"),
        pin_folder: say!(words, "files-pin"),
        unpin_folder: say!(words, "files-unpin"),
        rename_pinned_folder: say!(words, "files-rename"),
        selected_directory: say!(words, "files-selected"),
        selected_file: say!(words, "files-selected"),
        file_name: say!(words, "files-name"),
        overwrite_file_modal_text: say!(words, "files-overwrite"),
        err_empty_folder_name: say!(words, "files-empty-name"),
        err_empty_file_name: say!(words, "files-empty-name"),
        err_directory_exists: say!(words, "files-name-taken"),
        err_file_exists: say!(words, "files-name-taken"),
        ..FileDialogLabels::default()
    }
}
