//! The campaign: one path down the mine, and a side chamber across from each chapter of it.

use std::{ops::Range, path::Path, sync::Arc};

use super::{LevelKey, Origin, Records, Shelf};
use crate::{
    level::{Level, Pack},
    sim::Kind,
};

pub struct Journey {
    /// Those of the path in the order that they are played, and then the side chambers.
    pub chapters: Vec<Chapter>,
    /// Every chapter's levels, in that order too.
    pub stops: Vec<Stop>,
}

pub struct Chapter {
    pub pack: Pack,
    pub kind: Kind,
    /// How many chapters of the path lie above it.
    pub depth: usize,
    /// It is a side chamber, which the path passes by.
    pub is_side: bool,
    pub stops: Range<usize>,
}

pub struct Stop {
    pub origin: Origin,
    pub key: LevelKey,
    pub level: Level,
    pub chapter: usize,
    /// In its chapter, from 1.
    pub number: usize,
}

impl Journey {
    pub fn through(shelves: &[Arc<Shelf>]) -> Self {
        let mut journey = Self { chapters: Vec::new(), stops: Vec::new() };
        let depths: Vec<[String; 2]> = ron::from_str(include_str!("../../../assets/mine.ron"))
            .expect("the plan of the mine is tested");
        for is_side in [false, true] {
            for (depth, folders) in depths.iter().enumerate() {
                let folder = Path::new(&folders[usize::from(is_side)]);
                for shelf in shelves {
                    if let Some(pack) = shelf.pack.chapters.iter().find(|it| it.path == folder) {
                        journey.add_chapter(shelf, pack, depth, is_side);
                    }
                }
            }
        }
        journey
    }

    fn add_chapter(&mut self, shelf: &Shelf, pack: &Pack, depth: usize, is_side: bool) {
        let (chapter, first) = (self.chapters.len(), self.stops.len());
        self.stops.extend(pack.all_entries().zip(1..).filter_map(|(entry, number)| {
            let (key, level) = (shelf.key(entry)?.clone(), entry.reading.level()?.clone());
            Some(Stop { origin: shelf.origin(entry), key, level, chapter, number })
        }));
        if let Some(kind) = self.stops.get(first).map(|stop| stop.level.board.kind()) {
            let stops = first..self.stops.len();
            self.chapters.push(Chapter { pack: pack.clone(), kind, depth, is_side, stops });
        }
    }

    /// The levels that lead from the first to the lodestone. They are the first of the stops.
    pub fn path(&self) -> &[Stop] {
        &self.stops[..self.stops.partition_point(|stop| !self.chapters[stop.chapter].is_side)]
    }

    /// The levels that follow one another round `stop`: the path, or its own side chamber.
    pub fn run_of(&self, stop: usize) -> &[Stop] {
        let chapter = &self.chapters[self.stops[stop].chapter];
        if chapter.is_side { &self.stops[chapter.stops.clone()] } else { self.path() }
    }

    /// Which stop a level is.
    pub fn find(&self, origin: &Origin) -> Option<usize> {
        self.stops.iter().position(|stop| stop.origin == *origin)
    }

    /// Where a level is now, whose file an earlier release had in another chapter. A level keeps
    /// its top folder, and the number that its file's name starts with.
    pub fn moved(&self, origin: &Origin) -> Option<&Origin> {
        fn identity(origin: &Origin) -> Option<(&std::ffi::OsStr, &str)> {
            let Origin::BuiltIn(path) = origin else { return None };
            Some((path.iter().next()?, path.file_name()?.to_str()?.split_once('-')?.0))
        }
        let wanted = identity(origin).filter(|_| self.find(origin).is_none())?;
        self.stops.iter().map(|stop| &stop.origin).find(|now| identity(now) == Some(wanted))
    }

    pub fn ends_at(&self, origin: &Origin) -> bool {
        self.path().last().is_some_and(|last| last.origin == *origin)
    }

    /// The first stop of the path not yet won, looking from `start` on and then from the beginning.
    pub fn unwon_from(&self, start: usize, records: &Records) -> Option<usize> {
        let end = self.path().len();
        (start..end).chain(0..end).find(|&stop| !records.has_won(&self.stops[stop].key))
    }

    fn keys(&self, chapter: usize) -> impl Iterator<Item = &LevelKey> {
        self.stops[self.chapters[chapter].stops.clone()].iter().map(|stop| &stop.key)
    }

    pub fn is_entered(&self, chapter: usize, records: &Records) -> bool {
        self.keys(chapter).any(|key| records.has_won(key) || records.moves_made(key).is_some())
    }

    pub fn is_done(&self, chapter: usize, records: &Records) -> bool {
        self.keys(chapter).all(|key| records.has_won(key))
    }

    /// Whether the path's last level has been won, which raises the lodestone.
    pub fn is_over(&self, records: &Records) -> bool {
        self.path().last().is_some_and(|last| records.has_won(&last.key))
    }

    /// Stars earned, and stars to be had.
    pub fn stars(&self, records: &Records) -> (usize, usize) {
        (
            self.stops.iter().map(|stop| usize::from(records.stars(&stop.key))).sum(),
            self.stops.len() * 3,
        )
    }
}
