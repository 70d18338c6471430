//! Saving the document, without ever losing its work or another program's.

use std::{
    collections::VecDeque,
    fs, io,
    path::{Path, PathBuf},
};

use bevy::ecs::system::SystemParam;

use super::{Analysis, solver};
use crate::{
    disk,
    game::{
        navigation::{Go, check_editable},
        prelude::*,
        view::Workbench,
    },
    level::{self, Pack, PackFolder, Reading, file_name_for},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<LevelAdded>().init_resource::<Pending>();
    app.add_systems(
        Update,
        (serve, follow)
            .chain()
            .run_if(in_state(Screen::Editor))
            .after(solver::analyse)
            .in_set(Phase::React),
    );
    app.add_systems(OnExit(Screen::Editor), reset::<Pending>);
    app.add_systems(Last, finish_at_exit.run_if(on_message::<AppExit>));
}

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Saves, and then goes somewhere if that worked.
    Save(Option<Go>),
    /// Asks where to save.
    Choose,
    SaveAs(PathBuf),
    /// Saves over another program's changes, and keeps those in a file beside it.
    Overwrite,
    /// Takes another program's changes, as a step that can be undone.
    TakeTheirs,
}

/// A new level has been saved in the chapter that it was begun for.
#[derive(Message)]
pub struct LevelAdded(pub PathBuf);

/// What is left to do of the last save.
#[derive(Resource, Default)]
pub struct Pending {
    /// Where to go once it is saved.
    pub then: Option<Go>,
    /// The text that was saved before the solver had its solution.
    unsolved: Option<String>,
    /// What the disk is busy with.
    job: Option<Job<Done>>,
    /// Requests wait their turn, so that writes keep their order.
    waiting: VecDeque<Request>,
    watch: Option<Watch<Reading>>,
}

impl Pending {
    pub fn is_saving(&self) -> bool {
        self.job.is_some()
    }
}

/// What came of going to the disk.
enum Done {
    Saved {
        path: PathBuf,
        written: Reading,
        /// The file that keeps another program's version, if that was overwritten.
        theirs: Option<PathBuf>,
        pack_look: String,
    },
    /// The file of a new level in a chapter is to have this path.
    Named(PathBuf),
    Failed(PathBuf, io::Error),
    /// Nothing was written, since another program has changed the file.
    Conflict,
    Read(Reading),
}

#[derive(SystemParam)]
struct Filing<'w, 's> {
    bench: ResMut<'w, Workbench>,
    analysis: Res<'w, Analysis>,
    pending: ResMut<'w, Pending>,
    picker: ResMut<'w, FilePicker>,
    jobs: Res<'w, Jobs>,
    notify: Notify<'w>,
    commands: Commands<'w, 's>,
}

fn serve(mut requests: MessageReader<Request>, mut filing: Filing) {
    filing.pending.waiting.extend(requests.read().cloned());
    if let Some(done) = finished(&mut filing.pending.job) {
        filing.conclude(done);
    }
    while filing.pending.job.is_none()
        && let Some(request) = filing.pending.waiting.pop_front()
    {
        filing.begin(request);
    }
    // The work was saved at once. Its solution follows when it is known, unless more has been drawn.
    if filing.pending.job.is_none()
        && !filing.analysis.is_pending()
        && let Some(text) = filing.pending.unsolved.take()
        && text == filing.bench.document.text()
    {
        filing.begin(Request::Save(None));
    }
}

/// Takes up another program's changes when there is nothing to lose by it.
fn follow(mut filing: Filing) {
    let Filing { bench, pending, jobs, .. } = &mut filing;
    if pending.watch.as_ref().map(Watch::path) != bench.path.as_deref() {
        pending.watch = bench.path.as_deref().map(|path| Watch::level(jobs, path));
    }
    if let Some(theirs) = pending.watch.as_ref().and_then(Watch::take)
        && !bench.is_dirty()
        && !pending.is_saving()
        && !["", bench.saved.text()].contains(&theirs.text())
        && check_editable(&theirs, default()).is_ok()
    {
        filing.conclude(Done::Read(theirs));
    }
}

fn finish_at_exit(mut pending: ResMut<Pending>) {
    pending.job.take().into_iter().for_each(Job::stop);
}

/// Copies a file to a name beside it that no pack lists.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let copy = disk::free_name(&path.with_added_extension("bak"));
    fs::copy(path, &copy).map(|_| copy)
}

impl Filing<'_, '_> {
    fn begin(&mut self, request: Request) {
        match (request, self.bench.path.clone()) {
            (Request::Save(then), path) => {
                self.pending.then = then;
                match (path, self.bench.chapter.clone()) {
                    (Some(path), _) => self.write(path, false),
                    (None, Some(chapter)) => self.name_in(chapter),
                    (None, None) => self.choose(),
                }
            }
            (Request::Choose, _) => {
                self.pending.then = None;
                self.choose();
            }
            (Request::SaveAs(path), _) | (Request::Overwrite, Some(path)) => self.write(path, true),
            (Request::TakeTheirs, Some(path)) => {
                let read = move || {
                    level::open(&path).map_or_else(|why| Done::Failed(path, why), Done::Read)
                };
                self.pending.job = Some(self.jobs.errand(read));
            }
            (Request::Overwrite | Request::TakeTheirs, None) => {}
        }
    }

    fn title(&self) -> String {
        self.bench.document.level().map(|level| level.title.clone()).unwrap_or_default()
    }

    fn name_in(&mut self, chapter: PathBuf) {
        let title = self.title();
        self.pending.job = Some(self.jobs.errand(move || {
            let named =
                PackFolder::open(&chapter).and_then(|mut it| it.path_for_level(&chapter, &title));
            named.map_or_else(|why| Done::Failed(chapter, why), Done::Named)
        }));
    }

    fn choose(&mut self) {
        let folder = self.bench.chapter.clone().unwrap_or_default();
        let path =
            self.bench.path.clone().unwrap_or_else(|| folder.join(file_name_for(&self.title())));
        let save =
            |path, commands: &mut Commands| _ = commands.write_message(Request::SaveAs(path));
        self.picker.ask(Wanted::NewFile(path), &self.notify.words, &mut self.commands, save);
    }

    /// Another program's change to the open file stops it, unless it `may_overwrite` that.
    fn write(&mut self, path: PathBuf, may_overwrite: bool) {
        if let Some(level) = self.bench.document.level()
            && let Some(grade) = self.analysis.grade_of(&level.board)
        {
            self.bench.document.fill_in_solution(&grade.solution);
        }
        let text = self.bench.document.text();
        let bytes = self.bench.saved.encode(text);
        self.pending.unsolved = self.analysis.is_pending().then(|| text.into());
        let (own, expected) = (self.bench.path.clone(), self.bench.saved.text().to_owned());
        self.pending.job = Some(self.jobs.errand(move || {
            let is_changed = own.is_some_and(|own| disk::is_same_file(&own, &path))
                && level::open(&path).is_ok_and(|theirs| theirs.text() != expected);
            if is_changed && !may_overwrite {
                return Done::Conflict;
            }
            let written = level::read_bytes(&path.display().to_string(), &bytes);
            let theirs = is_changed.then(|| back_up(&path)).transpose();
            match theirs.and_then(|theirs| disk::write(&path, &bytes).map(|()| theirs)) {
                Ok(theirs) => {
                    Done::Saved { pack_look: Pack::look_around(&path), path, written, theirs }
                }
                Err(why) => Done::Failed(path, why),
            }
        }));
    }

    fn conclude(&mut self, done: Done) {
        match done {
            Done::Named(path) => self.write(path, false),
            Done::Saved { path, written, theirs, pack_look } => {
                if self.bench.chapter.take().is_some_and(|chapter| path.parent() == Some(&chapter))
                {
                    self.commands.write_message(LevelAdded(path.clone()));
                }
                if let Some(theirs) = theirs.map(|theirs| theirs.display().to_string()) {
                    self.notify.problem(say!(self.notify.words, "theirs-kept", path = theirs));
                }
                let name = path.display().to_string();
                (self.bench.saved, self.bench.pack_look) = (written, pack_look);
                // What it read before this write would pass for another program's change.
                self.pending.watch = None;
                self.bench.document.rename(&file_name(&path));
                self.bench.path = Some(path);
                info!("saved {}", name.escape_debug());
                self.notify.news(say!(self.notify.words, "level-saved", path = name));
                if let Some(go) = self.pending.then.take() {
                    self.commands.write_message(go);
                }
            }
            Done::Failed(path, why) => {
                (self.pending.then, self.pending.unsolved) = (None, None);
                let (path, why) =
                    (path.display().to_string(), self.notify.words.language().word(&why));
                self.notify.problem(say!(
                    self.notify.words,
                    "level-not-saved",
                    path = path,
                    why = why
                ));
            }
            Done::Conflict => {
                self.pending.unsolved = None;
                self.commands.set_state(Dialog::Conflict);
            }
            Done::Read(theirs) => {
                self.bench.document.end_stroke();
                self.bench.document.set_text(theirs.text());
                self.bench.saved = theirs;
            }
        }
    }
}
