//! A pack as the game holds it, with the keys that its levels have in the saves.

use std::{path::PathBuf, sync::Arc};

use bevy::platform::collections::HashMap;

use super::{LevelKey, Origin, Records};
use crate::{
    level::{Entry, Pack},
    sim::Puzzle,
};

pub struct Shelf {
    pub pack: Arc<Pack>,
    pub built_in: bool,
    /// It is files of the player's own, which can be changed.
    pub is_folder: bool,
    /// The keys of the levels that have a goal.
    keys: HashMap<PathBuf, LevelKey>,
}

impl Shelf {
    pub fn new(pack: Arc<Pack>, built_in: bool) -> Self {
        let keyed = |entry: &Entry| {
            let level = entry.reading.level().filter(|level| !level.board.is_sandbox())?;
            Some((entry.path.clone(), LevelKey::of(&level.board)))
        };
        let is_folder = !built_in && pack.path.is_dir();
        if is_folder {
            // Its author is shown this, and a frame has no time to look for it.
            pack.all_entries().for_each(|entry| _ = entry.reading.dead_text());
        }
        Self { keys: pack.all_entries().filter_map(keyed).collect(), pack, built_in, is_folder }
    }

    /// The campaign is the built-in packs that have only chapters.
    pub fn is_on_the_map(&self) -> bool {
        self.built_in && self.pack.entries.is_empty()
    }

    pub fn key(&self, entry: &Entry) -> Option<&LevelKey> {
        self.keys.get(&entry.path)
    }

    pub fn origin(&self, entry: &Entry) -> Origin {
        if self.built_in {
            Origin::BuiltIn(entry.path.clone())
        } else {
            Origin::File(entry.path.clone())
        }
    }

    /// Stars earned, and stars to be had.
    pub fn stars(&self, records: &Records) -> (usize, usize) {
        (self.keys.values().map(|key| usize::from(records.stars(key))).sum(), self.keys.len() * 3)
    }

    /// The first level not yet won, or else the first.
    pub fn first_unwon(&self, records: &Records) -> Option<Origin> {
        let playable = || self.pack.all_entries().filter(|entry| entry.reading.level().is_some());
        let unwon =
            playable().find(|entry| self.key(entry).is_none_or(|key| !records.has_won(key)));
        unwon.or_else(|| playable().next()).map(|entry| self.origin(entry))
    }
}
