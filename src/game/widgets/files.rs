//! The file dialog, drawn in egui so that it needs no desktop portal.

use std::{
    path::{Path, PathBuf},
    sync::Mutex,
};

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::{PaneOf, WholeScreen};
use crate::game::base::{Dialog, Words, say};

/// It is cut down to fit a smaller screen.
const SIZE: Vec2 = vec2(760.0, 480.0);

/// The last part of a path, for showing.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// What to pick.
#[derive(Clone, Debug)]
pub enum Wanted {
    File,
    Folder,
    /// A file to write, with the path or name to suggest.
    NewFile(PathBuf),
}

/// What to do with the path that is picked.
type Then = fn(PathBuf, &mut Commands);

impl Wanted {
    fn suggestion(&self) -> Option<&Path> {
        if let Self::NewFile(path) = self { Some(path) } else { None }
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

/// Where the dialog first opens if not in the `current` folder: macOS starts an app in `/`.
fn usual_folder(current: &Path) -> Option<PathBuf> {
    let user = directories::UserDirs::new().filter(|_| current.parent().is_none())?;
    Some(user.document_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir()).into())
}

#[derive(Resource, Default)]
pub struct FilePicker {
    open: Option<(Wanted, Then, Mutex<FileDialog>)>,
    last_folder: Option<PathBuf>,
}

impl FilePicker {
    pub fn ask(&mut self, wanted: Wanted, words: &Words, commands: &mut Commands, then: Then) {
        let mut dialog =
            FileDialog::new().labels(labels(words)).anchor(Align2::CENTER_CENTER, Vec2::ZERO);
        dialog = dialog
            .default_size(SIZE)
            // Elsewhere every disk is somewhere under `/`.
            .show_devices(cfg!(any(windows, target_os = "macos")))
            .show_menu_button(false)
            .show_search(false)
            .load_via_thread(false);
        let own_folder =
            wanted.suggestion().and_then(Path::parent).filter(|folder| folder.is_dir());
        let usual = std::env::current_dir().ok().and_then(|current| usual_folder(&current));
        if let Some(folder) = own_folder.or(self.last_folder.as_deref()).or(usual.as_deref()) {
            dialog = dialog.initial_directory(folder.into());
        }
        match &wanted {
            Wanted::File => dialog.pick_file(),
            Wanted::Folder => dialog.pick_directory(),
            Wanted::NewFile(path) => {
                dialog = dialog.default_file_name(&file_name(path));
                dialog.save_file();
            }
        }
        self.open = Some((wanted, then, Mutex::new(dialog)));
        commands.set_state(Dialog::Files);
    }
}

pub(super) fn file_ui(
    screen: PaneOf<WholeScreen>,
    mut picker: ResMut<FilePicker>,
    mut commands: Commands,
) {
    let Some((wanted, then, Ok(files))) =
        picker.open.as_mut().map(|(wanted, then, files)| (wanted.clone(), *then, files.get_mut()))
    else {
        return;
    };
    files.update(screen.ctx());
    let picked = files.take_picked();
    if picked.is_none() && matches!(files.state(), DialogState::Open) {
        return;
    }
    picker.open = None;
    commands.set_state(Dialog::None);
    let Some(mut path) = picked else { return };
    if let Some(suggested) = wanted.suggestion() {
        path = with_one_ending(path, suggested);
    }
    picker.last_folder = path.parent().map(Into::into);
    then(path, &mut commands);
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
        heading_devices: say!(words, "files-drives"),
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
