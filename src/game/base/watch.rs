//! Follows a file or a folder from another thread: by the system's events where they come, and by
//! looking again now and then, since a network folder sends none and a deleted one ends them.
//! It has a thread of its own, since it would hold one of a task pool's for as long as it lasts.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::{Jobs, Mailbox};
use crate::level::{self, Reading};

/// An editor's save is several events. They are gathered until this long a lull.
const LULL: Duration = Duration::from_millis(60);
/// A folder that is never quiet is read this often all the same.
const LONGEST_WAIT: Duration = Duration::from_millis(400);
/// The least time between two looks that no event asked for.
const LEAST_REST: Duration = Duration::from_secs(1);
/// The rest is this many times as long as the look, so that a huge folder costs little of a core.
const REST_PER_LOOK: u32 = 250;

/// The watching stops when this is dropped.
pub struct Watch<T> {
    path: PathBuf,
    news: Mailbox<T>,
    signals: Sender<Signal>,
}

enum Signal {
    Changed,
    Stop,
}

impl Watch<Reading> {
    /// Gives a level file as it is now, and again each time that it is written.
    pub fn level(jobs: &Jobs, file: &Path) -> Self {
        let (path, mut seen) = (file.to_owned(), None);
        let look = move |told: bool| {
            let stamp = fs::metadata(&path).ok().map(|about| (about.len(), about.modified().ok()));
            let changed = seen.replace(stamp) != Some(stamp);
            (told || changed).then(|| read_level(&path))
        };
        let file = file.to_owned();
        Self::start(jobs, file.clone(), look, move |signals| {
            // The folder and not the file, which an editor may replace by renaming.
            let names = [file.clone(), file.canonicalize().unwrap_or_else(|_| file.clone())];
            let wanted = names.clone();
            let is_it =
                move |path: &Path| wanted.iter().any(|it| it.file_name() == path.file_name());
            let mut watcher = listen(signals, is_it)?;
            for folder in names.iter().filter_map(|name| name.parent()) {
                watcher.watch(folder, RecursiveMode::NonRecursive)?;
            }
            Ok(watcher)
        })
    }
}

impl<T: Send + 'static> Watch<T> {
    /// Gives what `look` finds, which is nothing unless something has changed. Only a write to a
    /// path that `matters` brings a look forward.
    pub fn folder(
        jobs: &Jobs,
        folder: &Path,
        matters: impl Fn(&Path) -> bool + Clone + Send + 'static,
        mut look: impl FnMut() -> Option<T> + Send + 'static,
    ) -> Self {
        let folder = folder.to_owned();
        let subscribe = {
            let folder = folder.clone();
            move |signals| {
                let mut watcher = listen(signals, matters.clone())?;
                watcher.watch(&folder, RecursiveMode::Recursive).map(|()| watcher)
            }
        };
        Self::start(jobs, folder, move |_| look(), subscribe)
    }

    /// `look` is told whether an event asked for it.
    fn start(
        jobs: &Jobs,
        path: PathBuf,
        mut look: impl FnMut(bool) -> Option<T> + Send + 'static,
        subscribe: impl Fn(Sender<Signal>) -> notify::Result<RecommendedWatcher> + Send + 'static,
    ) -> Self {
        let (signals, heard) = mpsc::channel();
        let watch = Self { path, news: Mailbox::default(), signals: signals.clone() };
        let (news, wake) = (watch.news.clone(), jobs.waker());
        thread::spawn(move || {
            let (mut _events, mut next) = (subscribe(signals.clone()), Some(true));
            while let Some(told) = next {
                let began = Instant::now();
                let found = look(told);
                let rest = LEAST_REST.max(began.elapsed() * REST_PER_LOOK);
                if let Some(found) = found {
                    news.put(found);
                    wake();
                    // The events missed this change, as they do once their folder has been replaced.
                    if !told {
                        _events = subscribe(signals.clone());
                    }
                }
                next = wait(&heard, rest);
            }
        });
        watch
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What was found since this was last called.
    pub fn take(&self) -> Option<T> {
        self.news.take()
    }
}

impl<T> Drop for Watch<T> {
    fn drop(&mut self) {
        self.signals.send(Signal::Stop).ok();
    }
}

/// A level file, or the reason that it cannot be read as its fault.
pub fn read_level(path: &Path) -> Reading {
    level::open(path).unwrap_or_else(|error| Reading::failed(&path.display().to_string(), &error))
}

fn listen(
    signals: Sender<Signal>,
    matters: impl Fn(&Path) -> bool + Send + 'static,
) -> notify::Result<RecommendedWatcher> {
    notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_news = |event: notify::Event| {
            !event.kind.is_access() && event.paths.iter().any(|path| matters(path))
        };
        if event.is_ok_and(is_news) {
            signals.send(Signal::Changed).ok();
        }
    })
}

/// Whether an event cut the rest short, or `None` if the watch has ended.
fn wait(signals: &Receiver<Signal>, rest: Duration) -> Option<bool> {
    let mut first: Option<Instant> = None;
    while first.is_none_or(|first| first.elapsed() < LONGEST_WAIT) {
        match signals.recv_timeout(first.map_or(rest, |_| LULL)) {
            Ok(Signal::Changed) => _ = first.get_or_insert_with(Instant::now),
            Err(RecvTimeoutError::Timeout) => break,
            Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
    Some(first.is_some())
}
