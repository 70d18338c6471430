//! What a request comes to, once it has been read.

use std::{fmt, path::PathBuf, sync::Arc};

use crate::{
    game::{
        playback::Command,
        prelude::*,
        profile::{LevelKey, Origin, Shelf},
        view::Workbench,
    },
    level::Reading,
    sim::{Difficulty, Kind},
};

/// The level on the play screen.
#[derive(Resource, Clone)]
pub struct OpenLevel {
    pub origin: Origin,
    /// None for a level that is only part of a file, as in a zip.
    pub file: Option<PathBuf>,
    /// The latest text, which may be faulty while an older one is still on the board.
    pub reading: Arc<Reading>,
    /// Its faults, as `lodestone check` words them.
    pub report: FaultReport,
    pub key: LevelKey,
    /// The look that the pack round its file gives, for when that pack is not open.
    pub pack_look: String,
    /// It opened with the player's unfinished attempt.
    pub is_resumed: bool,
}

impl OpenLevel {
    /// What it was made from, if it is a level of Endless.
    pub fn endless_choice(&self) -> Option<(Kind, Difficulty)> {
        let Origin::Endless(number, _) = self.origin else { return None };
        Some((self.reading.level()?.board.kind(), Difficulty::new(number)?))
    }
}

pub struct LoadedLevel {
    pub open: OpenLevel,
    /// The pack that it is in, if that had to be opened too.
    pub shelf: Option<Shelf>,
    /// These start it in playback.
    pub commands: Vec<Command>,
    /// It came with a replay, which the player is to be asked about.
    pub offers_replay: bool,
}

pub enum Opened {
    Level(Box<LoadedLevel>),
    /// A level to show in the presentation view.
    Presented(Box<LoadedLevel>),
    Pack(Shelf),
    PackEditor(Shelf),
    Document(Box<Workbench>),
    /// A screen that needs nothing read.
    Screen(Screen),
    /// There is no level left to go on to.
    Nothing,
}

/// What was opened, on its way through the guard of whichever screen is up.
#[derive(Clone)]
pub struct Ready(pub(super) Mailbox<Opened>);

impl fmt::Debug for Ready {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Ready")
    }
}
