//! Runs an export as a task, so that it can be cancelled whatever that task is doing.

use crate::game::base::task_pools;
use bevy::tasks::AsyncComputeTaskPool;
use std::{
    fs::File,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use super::{ExportError, Film, director};
use crate::disk::Replacement;

/// How often the cancel flag is looked at.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a cancelled export may take to stop by itself. One frame of a huge board takes longer.
const GRACE: Duration = Duration::from_millis(500);

enum News {
    /// So many parts are done, of so many.
    Progress(usize, usize),
    Done(Result<(), ExportError>),
}

/// Writes the film, telling `report` how many of how many parts are done. The output appears whole
/// or not at all.
pub fn render(
    film: &Film,
    report: &dyn Fn(usize, usize),
    cancel: &AtomicBool,
) -> Result<(), ExportError> {
    film.check()?;
    let (output, scratch) = (Replacement::open(&film.output)?, tempfile::tempdir()?);
    let (take, stop) = (scratch.path().join("take"), Arc::new(AtomicBool::new(false)));
    let (sender, news) = mpsc::channel();
    task_pools().task_pool_options.create_default_pools();
    let _shooting = AsyncComputeTaskPool::get().spawn({
        let (film, take, stop) = (film.clone(), take.clone(), stop.clone());
        async move {
            let report = |done, total| _ = sender.send(News::Progress(done, total));
            sender.send(News::Done(director::shoot(&film, &take, &report, &stop))).ok();
        }
    });
    while !cancel.load(Ordering::Relaxed) {
        match news.recv_timeout(GLANCE) {
            Ok(News::Progress(done, total)) => report(done, total),
            Ok(News::Done(result)) => {
                return result.and_then(|()| Ok(output.fill(File::open(take)?)?));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err(ExportError::NoPicture),
        }
    }
    stop.store(true, Ordering::Relaxed);
    await_the_end(&news);
    Err(ExportError::Cancelled)
}

fn await_the_end(news: &Receiver<News>) {
    let deadline = Instant::now() + GRACE;
    let left = || deadline.saturating_duration_since(Instant::now());
    while let Ok(News::Progress(..)) = news.recv_timeout(left()) {}
}
