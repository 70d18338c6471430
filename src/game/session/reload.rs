//! Hot reload of the open file and the open pack.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::{
    Library, Origin, Session,
    opening::{playable, read_file},
};
use crate::{
    game::{
        job::Waker,
        look::say,
        notices::Notify,
        playback::Command,
        save::LevelKey,
        schedule::{Phase, Stir},
    },
    level::Pack,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Watch>();
    app.add_systems(Update, (keep_watching, reload).chain().in_set(Phase::Input));
}

/// An editor's save is several events. They are gathered until this long a lull.
const LULL: Duration = Duration::from_millis(60);
/// A folder that is never quiet is read this often all the same.
const LONGEST_WAIT: Duration = Duration::from_millis(400);

#[derive(Resource, Default)]
struct Watch {
    file: Option<PathBuf>,
    pack: Option<PathBuf>,
    watcher: Option<RecommendedWatcher>,
    changed: Arc<AtomicBool>,
}

impl Watch {
    /// Watches the file's folder and not the file, which an editor may replace by renaming.
    fn start(&self, waker: Waker) -> notify::Result<RecommendedWatcher> {
        let (sender, events) = mpsc::channel();
        let names: Vec<_> = self
            .file
            .iter()
            .flat_map(|file| [Some(file.clone()), file.canonicalize().ok()])
            .flatten()
            .collect();
        let (wanted, any_name) = (names.clone(), self.pack.is_some());
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                let concerns_us = |path: &PathBuf| {
                    any_name || wanted.iter().any(|file| file.file_name() == path.file_name())
                };
                if event.is_ok_and(|event| {
                    !event.kind.is_access() && event.paths.iter().any(concerns_us)
                }) {
                    sender.send(()).ok();
                }
            })?;
        for folder in names.iter().filter_map(|file| file.parent()) {
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        if let Some(pack) = &self.pack {
            watcher.watch(pack, RecursiveMode::Recursive)?;
        }
        let changed = self.changed.clone();
        thread::spawn(move || {
            while events.recv().is_ok() {
                let first = Instant::now();
                while first.elapsed() < LONGEST_WAIT && events.recv_timeout(LULL).is_ok() {}
                changed.store(true, Ordering::Relaxed);
                waker.wake();
            }
        });
        Ok(watcher)
    }
}

fn open_file(session: Option<&Session>) -> Option<&Path> {
    match &session?.origin {
        Origin::File(path) => Some(path),
        _ => None,
    }
}

fn keep_watching(
    (session, library, waker): (Option<Res<Session>>, Res<Library>, Res<Waker>),
    mut watch: ResMut<Watch>,
    mut notify: Notify,
) {
    let (file, pack) = (open_file(session.as_deref()), library.own_folder());
    if (watch.file.as_deref(), watch.pack.as_deref()) == (file, pack) {
        return;
    }
    *watch = Watch { file: file.map(Into::into), pack: pack.map(Into::into), ..default() };
    if file.or(pack).is_some() {
        match watch.start(waker.clone()) {
            Ok(watcher) => watch.watcher = Some(watcher),
            Err(why) => notify.problem(say!(notify.words, "cannot-watch", why = why.to_string())),
        }
        // It may have changed between being read and being watched.
        watch.changed.store(true, Ordering::Relaxed);
    }
}

fn reload(
    watch: Res<Watch>,
    session: Option<ResMut<Session>>,
    mut library: ResMut<Library>,
    mut commands: MessageWriter<Command>,
    mut stir: MessageWriter<Stir>,
) {
    if !watch.changed.swap(false, Ordering::Relaxed) {
        return;
    }
    stir.write_default();
    if let Some(Ok(pack)) = watch.pack.as_deref().map(Pack::open) {
        library.shelve(pack);
    }
    let (Some(mut session), Some(reading)) = (session, watch.file.as_deref().map(read_file)) else {
        return;
    };
    if (reading.text(), reading.faults()) == (session.reading.text(), session.reading.faults()) {
        return;
    }
    session.report = match playable(&reading) {
        Ok(level) => {
            info!("reloaded {}", reading.name());
            session.key = LevelKey::of(&level.board);
            commands.write(Command::Reload(level.clone().into()));
            reading.to_string()
        }
        Err(faults) => faults,
    };
    session.reading = reading.into();
}
