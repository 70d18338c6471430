//! Ctrl+C, SIGTERM and SIGHUP save and end the game, even while it sleeps.

use std::{
    process,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    let wake = app.world().resource::<Jobs>().waker();
    let handler = move || {
        SIGNALLED.store(true, Ordering::Relaxed);
        wake();
        // A desktop may give a hidden window no frames. Every change is on disk by now.
        thread::sleep(PATIENCE);
        process::exit(0);
    };
    if let Err(why) = ctrlc::set_handler(handler) {
        warn!("signals will end the game abruptly: {why}");
    }
    app.add_systems(First, exit.run_if(|| SIGNALLED.load(Ordering::Relaxed)));
}

static SIGNALLED: AtomicBool = AtomicBool::new(false);

const PATIENCE: Duration = Duration::from_secs(5);

/// Nobody is there to be asked about unsaved work, so the editor's draft keeps it.
fn exit(mut exits: MessageWriter<AppExit>) {
    info!("signalled, so saving and ending");
    exits.write(AppExit::Success);
}
