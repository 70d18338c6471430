//! The campaign as one path, which weaves the puzzles a chapter at a time.

use std::{ops::Range, sync::Arc};

use super::{LevelKey, Origin, Records, Shelf};
use crate::{
    level::{Level, Pack},
    sim::Kind,
};

pub struct Journey {
    /// In the order that they are played.
    pub chapters: Vec<Chapter>,
    /// Every chapter's levels, in that order too.
    pub stops: Vec<Stop>,
}

pub struct Chapter {
    pub pack: Pack,
    pub kind: Kind,
    /// Which of the campaign's shelves it is on.
    pub lane: usize,
    /// How many chapters come before it there.
    pub rank: usize,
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

/// How far down the path a chapter comes. Each puzzle's chapters are spread evenly over the same
/// length, and each puzzle starts a tenth of that after the one before, so all are met early.
fn distance(lane: usize, rank: usize, chapters: usize) -> usize {
    100 * lane + 1000 * rank / (chapters - 1).max(1)
}

impl Journey {
    pub fn through(shelves: &[Arc<Shelf>]) -> Self {
        let lanes = shelves.iter().filter(|shelf| shelf.is_on_the_map()).enumerate();
        let mut woven: Vec<_> = lanes
            .flat_map(|(lane, shelf)| {
                (0..shelf.pack.chapters.len()).map(move |rank| (lane, rank, shelf))
            })
            .collect();
        woven.sort_by_key(|&(lane, rank, shelf)| distance(lane, rank, shelf.pack.chapters.len()));

        let (mut chapters, mut stops) = (Vec::new(), Vec::new());
        for (lane, rank, shelf) in woven {
            let (pack, first) = (&shelf.pack.chapters[rank], stops.len());

            stops.extend(pack.all_entries().zip(1..).filter_map(|(entry, number)| {
                let (key, level) = (shelf.key(entry)?.clone(), entry.reading.level()?.clone());
                Some(Stop {
                    origin: shelf.origin(entry),
                    key,
                    level,
                    chapter: chapters.len(),
                    number,
                })
            }));
            if let Some(kind) = stops.get(first).map(|stop| stop.level.board.kind()) {
                chapters.push(Chapter {
                    pack: pack.clone(),
                    kind,
                    lane,
                    rank,
                    stops: first..stops.len(),
                });
            }
        }
        Self { chapters, stops }
    }

    /// Which stop a level is.
    pub fn find(&self, origin: &Origin) -> Option<usize> {
        self.stops.iter().position(|stop| stop.origin == *origin)
    }

    pub fn ends_at(&self, origin: &Origin) -> bool {
        self.stops.last().is_some_and(|last| last.origin == *origin)
    }

    /// The first stop not yet won, looking from `start` on and then from the beginning.
    pub fn unwon_from(&self, start: usize, records: &Records) -> Option<usize> {
        (start..self.stops.len())
            .chain(0..start)
            .find(|&stop| !records.has_won(&self.stops[stop].key))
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

    /// Whether the last level has been won, which raises the lodestone.
    pub fn is_over(&self, records: &Records) -> bool {
        self.stops.last().is_some_and(|last| records.has_won(&last.key))
    }

    /// Stars earned, and stars to be had.
    pub fn stars(&self, records: &Records) -> (usize, usize) {
        (
            self.stops.iter().map(|stop| usize::from(records.stars(&stop.key))).sum(),
            self.stops.len() * 3,
        )
    }
}
