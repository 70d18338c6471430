//! The packs that the map and the picker show.

use std::sync::Arc;

use super::{Journey, Origin, Records, Shelf};
use crate::{
    game::prelude::*,
    level::{Entry, Pack},
};

pub fn plugin(app: &mut App) {
    let packs = Pack::built_in().chapters.into_iter();
    let shelves: Vec<_> = packs.map(|pack| Shelf::new(pack.into(), true).into()).collect();
    let shown =
        shelves.iter().position(|shelf: &Arc<Shelf>| !shelf.is_on_the_map()).unwrap_or_default();
    app.insert_resource(Library { journey: Journey::through(&shelves).into(), shelves, shown });
    app.add_systems(
        PreUpdate,
        follow_moved_level.run_if(resource_changed::<Records>).before(Phase::Guard),
    );
}

/// Keeps Continue on its level, if the save is from a release that had the file elsewhere.
fn follow_moved_level(library: Res<Library>, mut records: ResMut<Records>) {
    if let Some(now) = records.last.as_ref().and_then(|last| library.journey.moved(last)) {
        records.last = Some(now.clone());
    }
}

/// The built-in packs, then the player's own if one is open.
#[derive(Resource, Clone)]
pub struct Library {
    pub shelves: Vec<Arc<Shelf>>,
    /// The one that the picker shows.
    pub shown: usize,
    pub journey: Arc<Journey>,
}

impl Library {
    /// Puts the player's pack on the last shelf, in place of any that was there.
    pub fn shelve(&mut self, shelf: Arc<Shelf>) {
        self.shelves.retain(|shelf| shelf.built_in);
        self.shelves.push(shelf);
    }

    pub fn own(&self) -> Option<&Arc<Shelf>> {
        self.shelves.last().filter(|shelf| !shelf.built_in)
    }

    /// The shelf that a level is on, and its place there.
    pub fn locate(&self, origin: &Origin) -> Option<(usize, usize)> {
        self.shelves.iter().enumerate().find_map(|(index, shelf)| {
            Some((
                index,
                shelf.pack.all_entries().position(|entry| shelf.origin(entry) == *origin)?,
            ))
        })
    }

    /// The shelves that are not on the map, each with its index.
    pub fn in_the_picker(&self) -> impl Iterator<Item = (usize, &Shelf)> {
        self.shelves.iter().map(Arc::as_ref).enumerate().filter(|(_, shelf)| !shelf.is_on_the_map())
    }

    /// The one of those that a level is on.
    pub fn picked_from(&self, origin: &Origin) -> Option<usize> {
        self.locate(origin)
            .map(|(shelf, _)| shelf)
            .filter(|&shelf| !self.shelves[shelf].is_on_the_map())
    }

    pub fn entry(&self, origin: &Origin) -> Option<&Entry> {
        let (shelf, place) = self.locate(origin)?;
        self.shelves[shelf].pack.all_entries().nth(place)
    }

    /// The folder that a level is in, and the level's number on its shelf.
    pub fn chapter_of(&self, origin: &Origin) -> Option<(&Pack, usize)> {
        let ((shelf, _), entry) = (self.locate(origin)?, self.entry(origin)?);
        self.shelves[shelf].pack.folders().into_iter().find_map(|folder| {
            Some((folder, folder.entries.iter().position(|own| own.path == entry.path)? + 1))
        })
    }

    pub fn has_next(&self, origin: &Origin) -> bool {
        matches!(origin, Origin::Endless(..)) || self.after(origin).is_some()
    }

    /// The next level of the path or of a side chamber, or else the next of the same pack that can be played.
    pub fn after(&self, origin: &Origin) -> Option<Origin> {
        self.run_of(origin).skip_while(|other| other != origin).nth(1)
    }

    /// The levels that follow one another, if `origin` is one of them.
    pub fn run_of(&self, origin: &Origin) -> impl Iterator<Item = Origin> {
        let stops = self.journey.find(origin).map_or(&[][..], |stop| self.journey.run_of(stop));
        let shelf = stops
            .is_empty()
            .then(|| self.locate(origin))
            .flatten()
            .map(|(at, _)| &self.shelves[at]);
        let shelved = shelf.into_iter().flat_map(move |shelf| {
            let counts = move |entry: &&Entry| {
                entry.reading.level().is_some() || shelf.origin(entry) == *origin
            };
            shelf.pack.all_entries().filter(counts).map(|entry| shelf.origin(entry))
        });
        stops.iter().map(|stop| stop.origin.clone()).chain(shelved)
    }
}
