//! A copy of unsaved work that survives a kill. Each run holds a lock beside its own draft, so a
//! draft whose lock is free was left behind.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use serde::{Deserialize, Serialize};

use crate::{
    disk,
    game::{navigation::Source, prelude::*, profile::Home, view::Workbench},
    level::{Encoding, PackFolder, Renames},
};

pub fn plugin(app: &mut App) {
    let drafts = Drafts::open(app.world().resource());
    if drafts.left_behind.is_some() {
        app.insert_state(Dialog::Draft);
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
    /// The file's. A draft that does not say is of UTF-8.
    #[serde(default)]
    pub(super) encoding: Encoding,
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

/// The writing thread's side.
struct Keeper {
    folder: PathBuf,
    /// This run's own draft. A recovered one is handed over here.
    own: Arc<Mutex<Option<Held>>>,
    failing: bool,
}

impl Keeper {
    /// Makes `draft` the one on disk. Only the first failure of a run of them is returned.
    fn keep(&mut self, draft: Option<Draft>) -> Option<io::Error> {
        let mut own = self.own.lock().ok()?;
        let Some(draft) = draft else {
            own.take().into_iter().for_each(Held::delete);
            return None;
        };
        let failure = write(&self.folder, &mut own, &draft).err();
        let told = std::mem::replace(&mut self.failing, failure.is_some());
        failure.filter(|_| !told)
    }
}

fn write(folder: &Path, own: &mut Option<Held>, draft: &Draft) -> io::Result<()> {
    let held = match own.take() {
        Some(held) => held,
        None => {
            fs::create_dir_all(folder)?;
            Held::take(folder.join(format!("{:016x}.ron", fastrand::u64(..))))?
        }
    };
    store(&own.insert(held).path, draft)
}

/// The drafts in `folder`, each with its own file.
fn stored(folder: &Path) -> impl Iterator<Item = (PathBuf, Draft)> + use<> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    files.filter(|file| file.extension().is_some_and(|ending| ending == "ron")).filter_map(|file| {
        let draft: Draft = ron::from_str(&disk::text(&fs::read(&file).ok()?)?).ok()?;
        (draft.format == FORMAT).then_some((file, draft))
    })
}

/// Gives the drafts of levels that have moved their new paths.
pub fn follow_in_drafts(home: &Home, renames: &Renames) {
    for (file, draft) in stored(&home.drafts()) {
        let path = draft.path.as_deref().map(|path| renames.trace(path));
        let path = path.filter(|path| path.to_str().is_some());
        if path != draft.path
            && let Err(why) = store(&file, &Draft { path, ..draft })
        {
            warn!("cannot update {}: {why}", file.display());
        }
    }
}

fn store(file: &Path, draft: &Draft) -> io::Result<()> {
    disk::write(file, ron::to_string(draft).map_err(io::Error::other)?.as_bytes())
}

#[derive(Resource)]
pub struct Drafts {
    writer: Writer<Option<Draft>, io::Error>,
    own: Arc<Mutex<Option<Held>>>,
    /// The text that was last sent to be written, if there is a draft.
    sent: Option<String>,
    left_behind: Option<(Held, Draft)>,
}

impl Drafts {
    fn open(home: &Home) -> Self {
        let folder = home.drafts();
        let left_behind =
            stored(&folder).find_map(|(file, draft)| Some((Held::take(file).ok()?, draft)));
        let mut keeper = Keeper { folder, own: default(), failing: false };
        let own = keeper.own.clone();
        Self { writer: Writer::new(move |draft| keeper.keep(draft)), own, sent: None, left_behind }
    }

    pub fn offered(&self) -> Option<&Draft> {
        self.left_behind.as_ref().map(|(_, draft)| draft)
    }

    /// Makes the draft that was left behind this run's own. It stays on disk until it is saved or dropped.
    pub fn recover(&mut self) -> Option<Draft> {
        let (held, mut draft) = self.left_behind.take()?;
        // Work on a level that has been removed would be saved out of sight.
        draft.path.take_if(|path| PackFolder::is_removed(path));
        self.own.lock().ok()?.replace(held).into_iter().for_each(Held::delete);
        self.sent = None;
        Some(draft)
    }

    pub fn discard_offered(&mut self) {
        self.left_behind.take().into_iter().for_each(|(held, _)| held.delete());
    }
}

impl From<Draft> for Source {
    fn from(Draft { path, saved, text, encoding, .. }: Draft) -> Self {
        Self::Draft { path, saved: encoding.encode(&saved), text }
    }
}

impl Draft {
    fn of(bench: &Workbench) -> Self {
        let path = bench.path.as_deref().and_then(|path| std::path::absolute(path).ok());
        Self {
            format: FORMAT,
            path: path.filter(|path| path.to_str().is_some()),
            saved: bench.saved.text().into(),
            text: bench.document.text().into(),
            encoding: bench.saved.encoding(),
        }
    }
}

fn keep_draft(
    bench: Option<Res<Workbench>>,
    exits: MessageReader<AppExit>,
    jobs: Res<Jobs>,
    mut drafts: ResMut<Drafts>,
    mut notify: Notify,
) {
    let unsaved = bench.as_deref().filter(|bench| bench.is_dirty());
    let text = unsaved.map(|bench| bench.document.text());
    if text != drafts.sent.as_deref() {
        drafts.sent = text.map(Into::into);
        drafts.writer.send(&jobs, unsaved.map(Draft::of));
    }
    if !exits.is_empty() {
        drafts.writer.finish();
    }
    for why in drafts.writer.reports() {
        notify.problem(say!(
            notify.words,
            "draft-failed",
            why = notify.words.language().word(&why)
        ));
    }
}
