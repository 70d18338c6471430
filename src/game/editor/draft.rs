//! A copy of unsaved work that survives a kill. Each run holds a lock beside its own draft, so a
//! draft whose lock is free was left behind.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Editor;
use crate::{
    disk,
    game::{look::say, notices::Notify, save::Home, session::Dialog},
};

pub fn plugin(app: &mut App) {
    let drafts = Drafts::open(app.world().resource::<Home>());
    if drafts.left_behind.is_some() {
        app.insert_resource(Dialog::Draft);
    }
    app.insert_resource(drafts).add_systems(Last, keep_draft);
}

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    format: u32,
    pub(super) path: Option<PathBuf>,
    /// The file's text when it was last read or written, to tell whether it has changed since.
    pub(super) saved: String,
    pub(super) text: String,
}

/// A draft's file, with its lock held.
struct Held {
    path: PathBuf,
    lock: File,
}

impl Held {
    fn take(path: PathBuf) -> io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, lock })
    }

    fn delete(self) {
        fs::remove_file(&self.path).ok();
        drop(self.lock);
        fs::remove_file(self.path.with_extension("lock")).ok();
    }
}

#[derive(Resource)]
pub struct Drafts {
    folder: PathBuf,
    own: Option<Held>,
    written: String,
    failing: bool,
    left_behind: Option<(Held, Draft)>,
}

impl Drafts {
    fn open(home: &Home) -> Self {
        let folder = home.data.join("drafts");
        let read = |path: &Path| {
            ron::from_str(&fs::read_to_string(path).ok()?)
                .ok()
                .filter(|draft: &Draft| draft.format == FORMAT)
        };
        let left_behind = fs::read_dir(&folder).into_iter().flatten().flatten().find_map(|file| {
            let draft = read(&file.path())
                .filter(|_| file.path().extension().is_some_and(|ending| ending == "ron"))?;
            Some((Held::take(file.path()).ok()?, draft))
        });
        Self { folder, own: None, written: String::new(), failing: false, left_behind }
    }

    pub fn offered(&self) -> Option<&Draft> {
        self.left_behind.as_ref().map(|(_, draft)| draft)
    }

    /// Makes the draft that was left behind this run's own. It stays on disk until it is saved or dropped.
    pub fn recover(&mut self) -> Option<Draft> {
        let (held, draft) = self.left_behind.take()?;
        self.own.replace(held).into_iter().for_each(Held::delete);
        self.written.clear();
        Some(draft)
    }

    pub fn discard_offered(&mut self) {
        self.left_behind.take().into_iter().for_each(|(held, _)| held.delete());
    }

    fn write(&mut self, editor: &Editor) -> io::Result<()> {
        self.written = editor.document.text().into();
        let own = match self.own.take() {
            Some(own) => own,
            None => {
                fs::create_dir_all(&self.folder)?;
                Held::take(self.folder.join(format!("{:016x}.ron", fastrand::u64(..))))?
            }
        };
        let path = editor
            .path
            .as_deref()
            .and_then(|path| std::path::absolute(path).ok())
            .filter(|path| path.to_str().is_some());
        let draft = Draft {
            format: FORMAT,
            path,
            saved: editor.saved.text().into(),
            text: self.written.clone(),
        };
        disk::write(
            &self.own.insert(own).path,
            ron::to_string(&draft).map_err(io::Error::other)?.as_bytes(),
        )
    }
}

fn keep_draft(
    editor: Option<Res<Editor>>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut drafts: ResMut<Drafts>,
    mut notify: Notify,
) {
    match editor.filter(|editor| editor.is_dirty()) {
        // A stroke is written when it ends.
        Some(editor)
            if editor.document.text() == drafts.written || mouse.pressed(MouseButton::Left) => {}
        Some(editor) => {
            let result = drafts.write(&editor);
            if let (false, Err(why)) =
                (std::mem::replace(&mut drafts.failing, result.is_err()), result)
            {
                notify.problem(say!(notify.words, "draft-failed", why = why.to_string()));
            }
        }
        None if drafts.written.is_empty() => {}
        None => {
            drafts.written.clear();
            drafts.own.take().into_iter().for_each(Held::delete);
        }
    }
}
