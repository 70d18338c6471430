//! How a pack is read: from a folder, a zip, the program itself, or a judge text of several cases.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use include_dir::{Dir, include_dir};

use super::{
    contents::{Entry, Pack},
    listing::{DEEPEST, File, Listing, PACK_FILE, read_heading},
};
use crate::{
    disk,
    level::{
        Case, Level, Reading, Translation,
        archive::{enclosing_zip, is_level_file},
        read, read_bytes,
        reading::file_bytes,
        ron::{self, Heading},
    },
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

impl Pack {
    /// The levels that ship with Lodestone.
    pub fn built_in() -> Self {
        Self::read(&Listing::embedded(&BUILT_IN).into(), &Self::default(), &HashMap::new())
    }

    /// Whether `path` is a folder or a zip, for [`open`](Self::open), and not one level.
    pub fn is_at(path: &Path) -> bool {
        path.is_dir() || enclosing_zip(path).is_some() && !is_level_file(path)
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
