//! Requests to be somewhere else.

use std::{path::PathBuf, sync::Arc};

use bevy::{
    prelude::*,
    window::{FileDragAndDrop, WindowCloseRequested},
};

use super::opening::{Opener, Ready};
use crate::{
    game::{
        base::{Action, Phase, Screen},
        playback::Command,
        profile::{LevelKey, Origin},
        screens::editor::Source,
        widgets::{Dialog, OpenDialog},
    },
    level::Reading,
    search::Difficulty,
    sim::{Kind, Move},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Go>();
    app.add_systems(PreUpdate, (read_window.before(Phase::Guard), travel.in_set(Phase::Navigate)));
}

#[derive(Message, Clone, Debug)]
pub enum Go {
    Title,
    Map,
    /// The picker, at one of the library's shelves.
    Shelf(usize),
    /// The picker if the open level is in it, and otherwise the map.
    Levels,
    Ending,
    /// Where the player last was, or the first level.
    Continue,
    /// The level after this one, by way of the map if a chapter has just been finished.
    Next,
    Level(Origin),
    /// A level file or a pack's folder.
    Path(PathBuf),
    /// A level that has been read already, with its file if it has one, and moves to load.
    Read(Arc<Reading>, Option<PathBuf>, Option<Vec<Move>>),
    /// Pasted text, whose script plays at once.
    Paste(String),
    Endless(Kind, Difficulty),
    Edit(Source),
    /// Back to a level that may have been edited, with the attempt that was kept under this key.
    Return(Origin, LevelKey),
    /// The editor's view of a folder, or of the pack that a file is in.
    Workshop(PathBuf),
    /// What one of the others asked for, now that it is ready.
    Ready(Ready),
    Quit,
}

/// What a menu's button leads to.
#[derive(Clone)]
pub enum Link {
    Go(Go),
    Dialog(Dialog),
    /// Closes any dialog, and does this.
    Action(Action),
    Command(Command),
    Run(fn(&mut World)),
    Close,
}

impl Link {
    pub fn follow(self, commands: &mut Commands) {
        match self {
            Self::Go(place) => _ = commands.write_message(place),
            Self::Dialog(dialog) => commands.insert_resource(OpenDialog::Framed(dialog)),
            Self::Action(action) => {
                commands.write_message(action).insert_resource(OpenDialog::None)
            }
            Self::Command(command) => _ = commands.write_message(command),
            Self::Run(change) => commands.queue(change),
            Self::Close => commands.insert_resource(OpenDialog::None),
        }
    }
}

fn read_window(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut go: MessageWriter<Go>,
) {
    go.write_batch(closes.read().map(|_| Go::Quit));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            go.write(Go::Path(path_buf.clone()));
        }
    }
}

/// Takes the last request of the frame, since each would undo the one before.
fn travel(
    mut requests: ResMut<Messages<Go>>,
    mut next: ResMut<NextState<Screen>>,
    mut dialog: ResMut<OpenDialog>,
    mut opener: Opener,
    mut exits: MessageWriter<AppExit>,
) {
    let Some(go) = requests.drain().last() else { return };
    opener.cancel();
    // The offer of a draft waits out the first request, which is the command line's.
    if opener.has_started() {
        *dialog = OpenDialog::None;
    }
    let screen = match go {
        Go::Quit => {
            exits.write(AppExit::Success);
            return;
        }
        Go::Title => Screen::Title,
        Go::Map => Screen::Map,
        Go::Shelf(shelf) => opener.browse(shelf),
        Go::Levels => opener.way_back(),
        Go::Ending => Screen::Ending,
        Go::Ready(ready) => opener.enter(ready),
        other => return opener.prepare(other),
    };
    NextState::set_if_neq(&mut next, screen);
}
