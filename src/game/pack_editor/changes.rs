//! Changes to the open pack, which are made in the background and in the order they were asked for.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Id;

use crate::{
    game::{
        editor::{LevelAdded, follow_in_drafts},
        input::Asked,
        navigation::{Go, open_shelf},
        prelude::*,
        profile::{Home, Library, Records, Shelf},
    },
    level::{Pack, PackFolder, Renames, ZipReport},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PackEditor>();
    let at_exit = finish_at_exit.run_if(on_message::<AppExit>);
    app.add_systems(Update, (adopt, work, report_zip, at_exit).chain().in_set(Phase::React));
    app.add_observer(answer.run_if(in_state(Screen::PackEditor)));
}

#[derive(Resource, Default)]
pub struct PackEditor {
    /// The pack that all this is about.
    root: PathBuf,
    /// A level, a chapter or the pack itself.
    pub selected: PathBuf,
    /// What the last zip took and left, until the pack is changed.
    pub zipped: Option<ZipReport>,
    /// The field that the last change was typed in.
    pub typing: Option<Id>,
    /// It remembers what can be undone. The job has it while there is one.
    folder: Option<PackFolder>,
    waiting: Vec<Change>,
    job: Option<Job<Done>>,
    zipping: Option<Job<(PathBuf, io::Result<ZipReport>)>>,
}

struct Change {
    /// The level or chapter that it was asked for. It follows the moves that are made before it.
    target: PathBuf,
    /// What was selected when it was asked for.
    selected: PathBuf,
    /// It is undone together with the change before it.
    continues: bool,
    make: Box<Make>,
}

/// It is given its target, and may name something new to select.
type Make = dyn FnOnce(&mut PackFolder, &Path) -> io::Result<Option<PathBuf>> + Send + Sync;

#[derive(Default)]
struct Done {
    folder: Option<PackFolder>,
    /// What was selected when the last change was asked for, and what that change wants selected.
    selection: Option<(PathBuf, PathBuf)>,
    failures: Vec<io::Error>,
    renames: Vec<Renames>,
    /// Where the files that the saves remember are now.
    moved: BTreeMap<PathBuf, PathBuf>,
    shelf: Option<Shelf>,
}

impl PackEditor {
    pub fn ask(
        &mut self,
        target: &Path,
        make: impl FnOnce(&mut PackFolder, &Path) -> io::Result<Option<PathBuf>> + Send + Sync + 'static,
    ) {
        let (target, selected) = (target.into(), self.selected.clone());
        self.waiting.push(Change { target, selected, continues: false, make: Box::new(make) });
        (self.zipped, self.typing) = (None, None);
    }

    /// All that is typed in one visit to a `field` is one step to undo.
    pub fn ask_typed(
        &mut self,
        field: Id,
        target: &Path,
        make: impl FnOnce(&mut PackFolder, &Path) -> io::Result<()> + Send + Sync + 'static,
    ) {
        let continues = self.typing == Some(field);
        self.ask(target, |folder, target| make(folder, target).map(|()| None));
        self.waiting.last_mut().into_iter().for_each(|change| change.continues = continues);
        self.typing = Some(field);
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || !self.waiting.is_empty()
    }

    /// Such as whether the folder [can undo](PackFolder::can_undo). It can do nothing while it is busy.
    pub fn can(&self, question: fn(&PackFolder) -> bool) -> bool {
        self.folder.as_ref().is_some_and(question)
    }

    /// Keeps the selection and the waiting changes on their own levels.
    fn follow(&mut self, renames: &Renames) {
        for change in &mut self.waiting {
            change.target = renames.follow(&change.target);
        }
        self.selected = renames.follow(&self.selected);
        // The pack itself cannot be removed, so a second click on Remove takes nothing more.
        if is_removed(&self.selected, &self.root) {
            self.selected.clone_from(&self.root);
        }
    }
}

fn is_removed(path: &Path, root: &Path) -> bool {
    path.strip_prefix(root).is_ok_and(PackFolder::is_removed)
}

fn answer(
    asked: On<Asked>,
    library: Res<Library>,
    mut editor: ResMut<PackEditor>,
    mut go: MessageWriter<Go>,
) {
    let root = editor.root.clone();
    match **asked {
        Action::Back => _ = go.write(Go::Shelf(library.shelves.len() - 1)),
        Action::Undo => editor.ask(&root, |folder, _| folder.undo()),
        Action::Redo => editor.ask(&root, |folder, _| folder.redo()),
        _ => {}
    }
}

fn adopt(mut added: MessageReader<LevelAdded>, mut editor: ResMut<PackEditor>) {
    for LevelAdded(level) in added.read() {
        editor.ask(level, |folder, level| folder.adopt_level(level).map(Some));
    }
}

#[derive(SystemParam)]
struct PackChanges<'w> {
    editor: ResMut<'w, PackEditor>,
    library: ResMut<'w, Library>,
    records: ResMut<'w, Records>,
    home: Res<'w, Home>,
    jobs: Res<'w, Jobs>,
    notify: Notify<'w>,
}

fn work(mut changes: PackChanges) {
    if let Some(done) = finished(&mut changes.editor.job) {
        changes.conclude(done);
    }
    changes.begin();
    let PackChanges { editor, library, .. } = &mut changes;
    if let Some(root) = library.own().map(|own| &own.pack.path)
        && *root != editor.root
        && !editor.is_busy()
    {
        let zipping = editor.zipping.take();
        **editor = PackEditor { root: root.clone(), selected: root.clone(), zipping, ..default() };
    }
}

fn finish_at_exit(mut changes: PackChanges) {
    while let Some(done) = changes.editor.job.take().and_then(Job::wait) {
        changes.conclude(done);
        changes.begin();
    }
    changes.editor.zipping.take().and_then(Job::wait);
}

impl PackChanges<'_> {
    /// Starts all the changes that are waiting, unless others are still being made.
    fn begin(&mut self) {
        if self.editor.job.is_some() || self.editor.waiting.is_empty() {
            return;
        }
        let (root, home) = (self.editor.root.clone(), self.home.clone());
        let (folder, changes) =
            (self.editor.folder.take(), std::mem::take(&mut self.editor.waiting));
        let (before, remembered) = (self.own_pack(), self.records.paths());
        self.editor.job = Some(self.jobs.errand(move || {
            let done = match folder.map_or_else(|| PackFolder::open(&root), Ok) {
                Ok(folder) => make(changes, folder, &root),
                Err(why) => Done { failures: vec![why], ..default() },
            };
            done.renames.iter().for_each(|renames| follow_in_drafts(&home, renames));
            let trace = |path: PathBuf| {
                (path.clone(), done.renames.iter().fold(path, |path, it| it.trace(&path)))
            };
            let moved = remembered.into_iter().map(trace).filter(|(old, new)| old != new).collect();
            Done { shelf: reread(&root, before), moved, ..done }
        }));
    }

    fn conclude(&mut self, done: Done) {
        let editor = &mut *self.editor;
        // An author who has gone on to something else keeps that selected.
        let chosen = done.selection.filter(|(was, _)| *was == editor.selected && !editor.is_busy());
        done.renames.iter().for_each(|renames| editor.follow(renames));
        if !done.moved.is_empty() {
            self.records.follow(&done.moved);
        }
        if let Some((_, chosen)) = chosen {
            editor.selected = chosen;
        }
        editor.folder = done.folder;
        if let Some(shelf) = done.shelf.filter(|_| self.own_pack().is_some()) {
            self.library.shelve(shelf.into());
        }
        for why in done.failures {
            let why = self.notify.words.language().word(&why);
            self.notify.problem(say!(self.notify.words, "pack-not-changed", why = why));
        }
    }

    /// The pack that is being changed, unless another has been opened since.
    fn own_pack(&self) -> Option<Arc<Pack>> {
        self.library.own().map(|own| own.pack.clone()).filter(|pack| pack.path == self.editor.root)
    }
}

/// A change to something that has been removed meanwhile is passed over.
fn make(changes: Vec<Change>, mut folder: PackFolder, root: &Path) -> Done {
    let mut done = Done::default();
    for Change { target, selected, continues, make } in changes {
        if !continues {
            folder.end_step();
        }
        let target = done.renames.iter().fold(target, |path, renames| renames.follow(&path));
        let made = if is_removed(&target, root) { Ok(None) } else { make(&mut folder, &target) };
        let chosen = made.map_err(|why| done.failures.push(why)).ok().flatten();
        done.selection =
            chosen.filter(|chosen| !is_removed(chosen, root)).map(|chosen| (selected, chosen));
        done.renames.extend(Some(folder.take_renames()).filter(|renames| *renames != default()));
    }
    Done { folder: Some(folder), ..done }
}

/// Reads only what has changed since `before`. If nothing seems to have, the disk's clock is too coarse to tell.
fn reread(root: &Path, before: Option<Arc<Pack>>) -> Option<Shelf> {
    let refreshed = before.and_then(|pack| pack.refreshed().ok()?);
    refreshed.map(|pack| Shelf::new(pack.into(), false)).or_else(|| open_shelf(root).ok())
}

pub fn write_zip(In(zip): In<PathBuf>, mut editor: ResMut<PackEditor>, jobs: Res<Jobs>) {
    let root = editor.root.clone();
    let write = move || (zip.clone(), Pack::write_zip_with_report(&root, &zip));
    editor.zipping = Some(jobs.errand(write));
}

fn report_zip(mut editor: ResMut<PackEditor>, mut notify: Notify) {
    let Some((zip, written)) = finished(&mut editor.zipping) else { return };
    let path = zip.display().to_string();
    match &written {
        Ok(_) => notify.news(say!(notify.words, "level-saved", path = path)),
        Err(why) => notify.problem(say!(
            notify.words,
            "level-not-saved",
            path = path,
            why = notify.words.language().word(why)
        )),
    }
    editor.zipped = written.ok();
}
