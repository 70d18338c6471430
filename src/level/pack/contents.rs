//! A pack with its levels read.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    listing::Listing,
    zip::{self, ZipReport},
};
use crate::level::{Reading, Translation, model::translated};

/// A folder of levels. A broken level is kept with its faults, and does not stop the rest.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Pack {
    /// The folder, or the zip.
    pub path: PathBuf,
    /// Its name from `pack.ron`, or else the folder's.
    pub title: String,
    /// A line or two about it. May be empty.
    pub note: String,
    /// Who wrote it, or else the pack that it is in. May be empty.
    pub author: String,
    /// The name of its palette and backdrop, or else that of the pack that it is in. May be empty.
    pub look: String,
    /// CommonMark to show before its first level, with a line of `---` between slides. May be empty.
    pub intro: String,
    /// Its name, note and intro in other languages.
    pub translations: BTreeMap<String, Translation>,
    /// What was wrong with `pack.ron`, or with a subfolder that could not be listed.
    pub problems: Vec<Reading>,
    /// Its `.ron` and `.txt` files: those named in its `order`, and then the rest in natural order.
    pub entries: Vec<Entry>,
    /// Its files of several cases and its subfolders that hold any level, ordered in the same way.
    /// [`sections`](Self::sections) says where they stand among its levels.
    pub chapters: Vec<Pack>,
    /// Whether its look is that of the pack that it is in.
    pub(super) inherits_look: bool,
    /// Its `pack.ron`, if that is not among the problems.
    pub(super) sound_heading: Option<Reading>,
    /// What the folder held when it was read.
    pub(super) listing: Arc<Listing>,
    /// Whether a subfolder with only a `pack.ron` is among the chapters.
    pub(super) keeps_empty_chapters: bool,
}

/// Levels of one chapter that follow each other, with no other chapter between them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Section<'a> {
    /// The pack or the chapter that they are in.
    pub chapter: &'a Pack,
    /// Only a chapter's first section can be empty.
    pub entries: &'a [Entry],
    /// Whether the chapter begins here, rather than goes on after one within it.
    pub is_first: bool,
}

/// One file of a pack.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The file. A built-in level's path is relative to `levels/`.
    pub path: PathBuf,
    /// Its level or its faults. Of a text with no level in it, only the first 64 KiB are kept.
    pub reading: Reading,
    /// The [`look`](Pack::look) of its folder.
    pub look: String,
}

impl Entry {
    /// The name of the look that it is played in: its own, or else its folder's. May be empty.
    pub fn played_look(&self) -> &str {
        self.reading.draft().map_or(&self.look, |level| level.look_within(&self.look))
    }
}

impl Pack {
    /// Writes the levels and `pack.ron` files of a folder, byte for byte, as the zip `file`.
    /// It takes no other file, and follows no link out of the folder. If it fails, a file that was
    /// there is left as it was.
    pub fn write_zip(folder: &Path, file: &Path) -> io::Result<()> {
        zip::write(folder, file).map(drop)
    }

    /// Does what [`write_zip`](Self::write_zip) does, and says what it took and what it left.
    pub fn write_zip_with_report(folder: &Path, file: &Path) -> io::Result<ZipReport> {
        zip::write(folder, file)
    }

    /// The title in `language`.
    pub fn title_in(&self, language: &str) -> &str {
        translated(&self.translations, language, |words| &words.title).unwrap_or(&self.title)
    }

    /// The note in `language`.
    pub fn note_in(&self, language: &str) -> &str {
        translated(&self.translations, language, |words| &words.note).unwrap_or(&self.note)
    }

    /// The intro in `language`.
    pub fn intro_in(&self, language: &str) -> &str {
        translated(&self.translations, language, |words| &words.intro).unwrap_or(&self.intro)
    }

    /// The first of its files, and its chapters', that can be played.
    pub fn first_level(&self) -> Option<&Entry> {
        self.all_entries().find(|entry| entry.reading.level().is_some())
    }

    /// Those of this pack and its chapters that begin with `entry`, the outermost first.
    pub fn begun_by(&self, entry: &Entry) -> impl Iterator<Item = &Self> {
        let begins = |folder: &&Self| folder.first_level().is_some_and(|it| it.path == entry.path);
        self.folders()
            .into_iter()
            .filter(|folder| entry.path.starts_with(&folder.path))
            .filter(begins)
    }

    /// Its [`problems`](Self::problems), and its `pack.ron` if that has only [dead text](Reading::dead_text).
    pub fn problems_and_dead_text(&self) -> impl Iterator<Item = &Reading> {
        let heading = self.sound_heading.iter().filter(|heading| !heading.dead_text().is_empty());
        heading.chain(&self.problems)
    }

    /// This pack and all chapters within it, in playing order.
    pub fn folders(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.chapters.iter().flat_map(Self::folders)).collect()
    }

    /// Every file of this pack and its chapters, in playing order.
    pub fn all_entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections().into_iter().flat_map(|section| section.entries)
    }

    /// The same files in runs, which chapters begin and interrupt.
    pub fn sections(&self) -> Vec<Section<'_>> {
        let (mut sections, mut rest) = (Vec::new(), &self.entries[..]);
        for next in self.chapters.iter().map(Some).chain([None]) {
            let rank = next.map_or(usize::MAX, |chapter| self.rank(&chapter.path));
            let (entries, is_first);
            (entries, rest) = rest.split_at(rest.partition_point(|it| self.rank(&it.path) <= rank));
            is_first = sections.is_empty();
            if is_first || !entries.is_empty() {
                sections.push(Section { chapter: self, entries, is_first });
            }
            sections.extend(next.into_iter().flat_map(Self::sections));
        }
        sections
    }

    /// The [`look`](Self::look) that its own `pack.ron` names. May be empty.
    pub fn own_look(&self) -> &str {
        if self.inherits_look { "" } else { &self.look }
    }

    /// Whether its folder has a `pack.ron`, sound or not.
    pub fn has_heading(&self) -> bool {
        self.listing.heading.is_some()
    }

    /// Whether it is one file of [several cases](Self::of_cases), and no folder.
    pub fn is_of_cases(&self) -> bool {
        self.listing.levels.is_empty() && !self.entries.is_empty()
    }

    /// Whether it has a `pack.ron` or holds a level, and is not merely a folder with text files in it.
    pub fn is_chapter(&self) -> bool {
        self.has_heading()
            || self.entries.iter().any(|entry| entry.reading.is_meant_as_level())
            || self.chapters.iter().any(Self::is_chapter)
    }

    pub(super) fn rank(&self, item: &Path) -> usize {
        self.listing.rank(item)
    }
}
