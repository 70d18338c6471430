//! Changes to the open pack, which are made on another thread, one at a time and in order.

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use crate::{
    game::{
        base::{Action, Job, Jobs, Notify, Phase, Screen, finished, say},
        input::Asked,
        profile::{Library, Origin, Records, Shelf},
        screens::{Go, open_shelf},
    },
    level::{Pack, PackFolder, Renames},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Desk>();
    app.add_systems(Update, (work, report_zip).in_set(Phase::React));
    app.add_systems(Last, finish_at_exit.run_if(on_message::<AppExit>));
    app.add_observer(answer.run_if(in_state(Screen::Workshop)));
}

#[derive(Resource, Default)]
pub struct Desk {
    /// The pack that all this is about.
    root: PathBuf,
    /// A level, a chapter or the pack itself.
    pub selected: PathBuf,
    /// It remembers what was removed. The job has it while there is one.
    folder: Option<PackFolder>,
    waiting: VecDeque<Task>,
    job: Option<Job<Done>>,
    zipping: Option<Job<(PathBuf, io::Result<()>)>>,
}

/// It is given what is selected when its turn comes, since those before it rename things, and may
/// name something else to select.
type Task = Box<dyn FnOnce(&mut PackFolder, &Path) -> io::Result<Option<PathBuf>> + Send + Sync>;

struct Done {
    folder: PackFolder,
    result: io::Result<Option<PathBuf>>,
    renames: Renames,
    shelf: Option<Shelf>,
}

impl Desk {
    pub fn ask(
        &mut self,
        task: impl FnOnce(&mut PackFolder, &Path) -> io::Result<Option<PathBuf>> + Send + Sync + 'static,
    ) {
        self.waiting.push_back(Box::new(task));
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || !self.waiting.is_empty()
    }

    pub fn can_restore(&self) -> bool {
        self.folder.as_ref().is_some_and(PackFolder::can_restore)
    }
}

fn answer(
    asked: On<Asked>,
    library: Res<Library>,
    mut desk: ResMut<Desk>,
    mut go: MessageWriter<Go>,
) {
    match **asked {
        Action::Back => _ = go.write(Go::Shelf(library.shelves.len() - 1)),
        Action::Undo => desk.ask(|folder, _| folder.restore()),
        _ => {}
    }
}

fn work(
    mut desk: ResMut<Desk>,
    mut library: ResMut<Library>,
    mut records: ResMut<Records>,
    jobs: Res<Jobs>,
    mut notify: Notify,
) {
    if let Some(own) = library.own().filter(|own| own.pack.path != desk.root) {
        *desk = Desk { root: own.pack.path.clone(), selected: own.pack.path.clone(), ..default() };
    }
    let mut failure = None;
    if let Some(Done { folder, result, renames, shelf }) = finished(&mut desk.job) {
        if let Some(Origin::File(last)) = &records.last {
            records.last = Some(Origin::File(renames.follow(last)));
        }
        let chosen = result.map_err(|why| failure = Some(why)).ok().flatten();
        desk.selected = chosen.unwrap_or_else(|| renames.follow(&desk.selected));
        desk.folder = Some(folder);
        shelf.into_iter().for_each(|shelf| library.shelve(shelf.into()));
    }
    if failure.is_none()
        && desk.job.is_none()
        && let Some(task) = desk.waiting.pop_front()
    {
        let (root, selected) = (desk.root.clone(), desk.selected.clone());
        match desk.folder.take().map_or_else(|| PackFolder::open(&root), Ok) {
            Ok(mut folder) => {
                let before = library.own().map(|shelf| shelf.pack.clone());
                desk.job = Some(jobs.errand(move || {
                    let result = task(&mut folder, &selected);
                    let renames = folder.take_renames();
                    // Files that have changed places may be alike in size and time.
                    let shelf = reread(&root, before.filter(|_| renames == default()));
                    Done { folder, result, renames, shelf }
                }));
            }
            Err(why) => failure = Some(why),
        }
    }
    if let Some(why) = failure {
        desk.waiting.clear();
        notify.problem(say!(
            notify.words,
            "pack-not-changed",
            why = notify.words.language().word(&why)
        ));
    }
}

/// Reads only what has changed since `before`. If nothing seems to have, the disk's clock is too coarse to tell.
fn reread(root: &Path, before: Option<Arc<Pack>>) -> Option<Shelf> {
    let refreshed = before.and_then(|pack| pack.refreshed().ok()?);
    refreshed.map(|pack| Shelf::new(pack.into(), false)).or_else(|| open_shelf(root).ok())
}

pub fn write_zip(In(zip): In<PathBuf>, mut desk: ResMut<Desk>, jobs: Res<Jobs>) {
    let root = desk.root.clone();
    desk.zipping = Some(jobs.errand(move || (zip.clone(), Pack::write_zip(&root, &zip))));
}

fn report_zip(mut desk: ResMut<Desk>, mut notify: Notify) {
    let Some((zip, written)) = finished(&mut desk.zipping) else { return };
    let path = zip.display().to_string();
    match written {
        Ok(()) => notify.news(say!(notify.words, "level-saved", path = path)),
        Err(why) => notify.problem(say!(
            notify.words,
            "level-not-saved",
            path = path,
            why = notify.words.language().word(&why)
        )),
    }
}

fn finish_at_exit(mut desk: ResMut<Desk>) {
    desk.zipping.take().into_iter().for_each(Job::stop);
    desk.job.take().into_iter().for_each(Job::stop);
}
