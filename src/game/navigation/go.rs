//! Requests to be somewhere else.

use jiff::civil::Date;
use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Source, opened::Ready};
use crate::{
    game::profile::{LevelKey, Origin},
    level::Reading,
    search::Difficulty,
    sim::{Kind, Move},
};

#[derive(Message, Clone, Debug)]
pub enum Go {
    Title,
    Map,
    /// The picker, at one of the library's shelves.
    Shelf(usize),
    /// Where the open level is chosen: the picker, the dialog of Endless, the calendar, or the map.
    Levels,
    Ending,
    /// Reads something in the background. [`Go::Ready`] follows, unless it is refused.
    Open(ToOpen),
    Ready(Ready),
    Quit,
}

/// What has to be found and read before it can be shown.
#[derive(Clone, Debug)]
pub enum ToOpen {
    /// Where the player last was, or the first level.
    Continue,
    /// The level after this one, by way of the map if a chapter has just been finished.
    Next,
    Level(Origin),
    /// The same, in the presentation view.
    Presented(Origin),
    /// A level file or a pack's folder.
    Path(PathBuf),
    /// A level that has been read already, with its file if it has one, and moves to load.
    Read(Arc<Reading>, Option<PathBuf>, Option<Vec<Move>>),
    /// Pasted text, whose script plays at once.
    Paste(String),
    Endless(Kind, Difficulty),
    Daily(Date),
    Edit(Source),
    /// Back to a level that may have been edited, with the attempt that was kept under this key.
    Return(Origin, LevelKey),
    /// The pack editor, on a folder or on the pack that a file is in.
    PackEditor(PathBuf),
}

/// Leads back to where the editor was opened from.
#[derive(Resource)]
pub struct WayOut(pub Go);
