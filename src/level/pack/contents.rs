//! A pack with its levels read.

use crate::disk;
use std::{
    collections::{BTreeMap, HashMap},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use include_dir::{Dir, include_dir};

use super::{
    listing::{DEEPEST, File, Listing, PACK_FILE, read_heading},
    zip::{self, ZipReport},
};
use crate::level::{
    Case, Level, Reading, Translation,
    archive::{enclosing_zip, is_level_file},
    model::translated,
    read, read_bytes,
    reading::file_bytes,
    ron::{self, Heading},
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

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
    inherits_look: bool,
    /// Its `pack.ron`, if that is not among the problems.
    sound_heading: Option<Reading>,
    /// What the folder held when it was read.
    listing: Arc<Listing>,
    /// Whether a subfolder with only a `pack.ron` is among the chapters.
    keeps_empty_chapters: bool,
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
    /// The levels that ship with Lodestone.
    pub fn built_in() -> Self {
        Self::read(&Listing::embedded(&BUILT_IN).into(), &Self::default(), &HashMap::new())
    }

    /// Whether `path` is a folder or a zip, for [`open`](Self::open), and not one level.
    pub fn is_at(path: &Path) -> bool {
        path.is_dir() || enclosing_zip(path).is_some() && !is_level_file(path)
    }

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

    /// Reads a folder and its subfolders, or a zip of them.
    pub fn open(folder: &Path) -> io::Result<Self> {
        Ok(Self::read(&Listing::of(folder)?.into(), &Self::default(), &HashMap::new()))
    }

    /// A pack from [`open`](Self::open) as its folder is now, or `None` if nothing in it has
    /// changed. Only the levels whose size or time of modification differs are read again.
    pub fn refreshed(&self) -> io::Result<Option<Self>> {
        let now = Arc::new(Listing::of(&self.path)?);
        if now == self.listing {
            return Ok(None);
        }
        let entries: HashMap<_, _> = self.all_entries().map(|entry| (&entry.path, entry)).collect();
        let files = self.listing.folders().into_iter().flat_map(|folder| &folder.levels);
        let known = files.filter_map(|file| Some((file, *entries.get(&file.path)?))).collect();
        let outside = Self { keeps_empty_chapters: self.keeps_empty_chapters, ..Self::default() };
        Ok(Some(Self::read(&now, &outside, &known)))
    }

    /// A pack for [`refreshed`](Self::refreshed) to read, which keeps chapters that have no level.
    pub(super) fn unread(folder: &Path) -> Self {
        Self { path: folder.into(), keeps_empty_chapters: true, ..Self::default() }
    }

    /// Reads only the `pack.ron` at `path`, or gives `None` if that is the name of another file.
    pub fn open_title(path: &Path) -> Option<Self> {
        Listing::of_heading(path).as_ref().map(Self::headed)
    }

    /// The [`look`](Self::look) that the nearest `pack.ron` with one gives to the level at `file`,
    /// which need not exist. Nothing else of the pack is read. May be empty.
    pub fn look_around(file: &Path) -> String {
        let look = |folder: &Path| {
            let heading = Some(folder.join(PACK_FILE))
                .filter(|it| it.is_file() || enclosing_zip(it).is_some())?;
            let heading = read_heading("", &file_bytes(&heading).ok()?).1?;
            Some(heading.look).filter(|look| !look.is_empty())
        };
        let folder = disk::resolved(file.parent().unwrap_or(file));
        folder.ancestors().take(DEEPEST + 1).find_map(look).unwrap_or_default()
    }

    /// The [cases](Reading::cases) of a judge text as a pack, if it has several. The pack's path is
    /// the text's name. Its entries are `Case 1` and so on, both in title and in their paths under
    /// that one, which are those of no file.
    pub fn of_cases(reading: &Reading) -> Option<Self> {
        Self::of_cases_in(reading, "")
    }

    fn of_cases_in(reading: &Reading, look: &str) -> Option<Self> {
        let path = PathBuf::from(reading.name());
        let entry = |(case, number): (&Case, usize)| {
            let korean =
                Translation { title: format!("케이스 {number}"), ..Translation::default() };
            let (title, translations) = (format!("Case {number}"), [("ko".into(), korean)].into());
            let level = Level { title, translations, ..case.level.clone() };
            let path = path.join(&level.title);
            let reading = read(&path.to_string_lossy(), &ron::to_ron(&level));
            Entry { path, reading, look: look.into() }
        };
        (reading.cases().len() > 1).then(|| Self {
            entries: reading.cases().iter().zip(1..).map(entry).collect(),
            look: look.into(),
            ..Self::headed(&Listing::empty(&path).into())
        })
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

    /// Reads the files that are listed, but for those that are `known`.
    fn read(listing: &Arc<Listing>, parent: &Self, known: &HashMap<&File, &Entry>) -> Self {
        let keeps_empty_chapters = parent.keeps_empty_chapters;
        let mut pack = Self { keeps_empty_chapters, ..Self::headed(listing) };
        pack.inherits_look = pack.look.is_empty();
        for (own, inherited) in [(&mut pack.author, &parent.author), (&mut pack.look, &parent.look)]
        {
            if own.is_empty() {
                own.clone_from(inherited);
            }
        }
        let entry = |file: &File| Entry {
            path: file.path.clone(),
            reading: known
                .get(file)
                .map_or_else(|| file.level().abridged(), |entry| entry.reading.clone()),
            look: pack.look.clone(),
        };
        for entry in listing.levels.iter().map(entry).collect::<Vec<_>>() {
            match Self::of_cases_in(&entry.reading, &entry.look) {
                Some(chapter) => pack.chapters.push(chapter),
                None => pack.entries.push(entry),
            }
        }
        let is_kept = |pack: &Self| {
            keeps_empty_chapters
                || pack.entries.len() + pack.chapters.len() + pack.problems.len() > 0
        };
        let chapters = listing.chapters.iter().map(|chapter| Self::read(chapter, &pack, known));
        let chapters: Vec<_> = chapters.filter(is_kept).collect();
        pack.chapters.extend(chapters);
        pack.chapters.sort_by_cached_key(|chapter| listing.rank(&chapter.path));
        pack
    }

    /// A folder's name and problems, without its levels.
    fn headed(listing: &Arc<Listing>) -> Self {
        let (path, title) = (listing.path.clone(), listing.name.clone());
        let mut pack = Self { path, title, listing: listing.clone(), ..Self::default() };
        let heading = listing.heading.as_ref().map(|file| {
            file.read_with(|name, bytes| {
                let (reading, heading) = read_heading(name, bytes);
                if let Some(Heading { title, note, author, look, intro, translations, .. }) =
                    heading
                {
                    (pack.title, pack.note, pack.translations) = (title, note, translations);
                    (pack.author, pack.look, pack.intro) = (author, look, intro);
                }
                reading
            })
        });
        let unlisted = listing.unlisted.iter().map(|(path, why)| {
            Reading::failed(&path.to_string_lossy(), &io::Error::other(why.clone()))
        });
        match heading.map(Reading::abridged) {
            Some(sound) if sound.faults().is_empty() => {
                pack.sound_heading = Some(sound.with_dead_names(|name| listing.lacks(name)))
            }
            faulty => pack.problems.extend(faulty),
        }
        pack.problems.extend(unlisted);
        pack
    }
}

impl Listing {
    /// The problems of every folder and then every level, each read only when it is reached.
    pub fn readings(self: &Arc<Self>) -> impl Iterator<Item = Reading> {
        self.problems().chain(self.levels().map(|(_, reading)| reading))
    }

    /// Here a `pack.ron` with dead text counts as one.
    pub fn problems(self: &Arc<Self>) -> impl Iterator<Item = Reading> {
        let of = |folder| Vec::from_iter(Pack::headed(folder).problems_and_dead_text().cloned());
        self.folders().into_iter().flat_map(of)
    }

    pub fn levels(self: &Arc<Self>) -> impl Iterator<Item = (&Path, Reading)> {
        self.all_levels().into_iter().map(|file| (&*file.path, file.level()))
    }
}

impl File {
    fn level(&self) -> Reading {
        self.read_with(read_bytes)
    }

    fn read_with(&self, read: impl FnOnce(&str, &[u8]) -> Reading) -> Reading {
        let (name, bytes) = (self.path.to_string_lossy(), self.bytes());
        bytes.map_or_else(|error| Reading::failed(&name, &error), |bytes| read(&name, &bytes))
    }
}
