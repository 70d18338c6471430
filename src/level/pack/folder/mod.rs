//! Changes to a pack's folder. Nothing here deletes a file, or renames one over another.

mod order;
mod words;

use std::{
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

pub use order::Renames;
use order::{Sort, free_name};

use super::{
    Pack,
    listing::{Listing, check_depth},
};
use crate::{
    disk,
    level::{Level, to_ron},
};

/// The hidden folder, in a pack's own, where what is removed is kept.
const REMOVED: &str = ".removed";

/// A pack on disk, to be changed. Levels and chapters are named by the paths that a [`Pack`] gives,
/// and the pack's own path stands for its top chapter.
///
/// Order is kept in names, so a change may number files and folders again. Each step is one rename
/// to a free name that the pack lists: a change that is cut short may leave the order mixed, but
/// leaves every level in the pack.
#[derive(Debug)]
pub struct PackFolder {
    path: PathBuf,
    removals: Vec<Removal>,
    renames: Renames,
}

#[derive(Debug)]
struct Removal {
    kept_at: PathBuf,
    chapter: PathBuf,
    place: usize,
}

impl PackFolder {
    /// Takes a folder. A zip cannot be changed.
    pub fn open(folder: &Path) -> io::Result<Self> {
        if !folder.is_dir() {
            return Err(io::Error::other("only a folder can be changed; unpack a zip first"));
        }
        Ok(Self { path: folder.into(), removals: Vec::new(), renames: Renames::default() })
    }

    /// Makes a pack with no levels, in a folder that is not there yet.
    pub fn create(folder: &Path, title: &str) -> io::Result<Self> {
        fs::create_dir(folder)?;
        let mut pack = Self::open(folder)?;
        pack.retitle(folder, title).map(|()| pack)
    }

    /// The pack as it is now. Unlike [`Pack::open`], this keeps chapters that have no level yet.
    pub fn read(&self) -> io::Result<Pack> {
        Pack::open(&self.path).map(Pack::with_empty_chapters)
    }

    /// The renames since this was last called, whether or not the changes were finished.
    pub fn take_renames(&mut self) -> Renames {
        std::mem::take(&mut self.renames)
    }

    /// Adds a level at the end of a chapter, and gives its path.
    pub fn add_level(&mut self, chapter: &Path, level: &Level) -> io::Result<PathBuf> {
        let (path, place) = self.next_name(chapter, Sort::Level, "level.ron")?;
        disk::write(&path, to_ron(level).as_bytes())?;
        self.put(&path, place)
    }

    /// Adds a chapter with no levels at the end of another, and gives its path.
    pub fn add_chapter(&mut self, chapter: &Path, title: &str) -> io::Result<PathBuf> {
        let (path, place) = self.next_name(chapter, Sort::Chapter, "chapter")?;
        self.check_depth(&path)?;
        Self::create(&path, title)?;
        self.put(&path, place)
    }

    /// Puts a copy of a level, or of all that a chapter lists, right after it. Gives its path.
    pub fn duplicate(&mut self, item: &Path) -> io::Result<PathBuf> {
        let (_, place) = self.place_of(item)?;
        let copy = free_name(item, Sort::of(item));
        match Sort::of(item) {
            Sort::Level => disk::write(&copy, &fs::read(item)?)?,
            Sort::Chapter => copy_chapter(&Listing::of(item)?, &copy)?,
        }
        self.put(&copy, place + 1)
    }

    /// Moves a level or a chapter to `place` among its like in `chapter`, counted from 0, or to
    /// their end. Gives its new path.
    pub fn move_to(&mut self, item: &Path, chapter: &Path, place: usize) -> io::Result<PathBuf> {
        let (from, _) = self.place_of(item)?;
        self.check_chapter(chapter)?;
        if chapter.starts_with(item) {
            return Err(io::Error::other("a chapter cannot go into itself"));
        }
        if from == chapter { self.put(item, place) } else { self.bring(item, chapter, place) }
    }

    /// Moves a level or a chapter by so many places. Past the end of its chapter, a level goes to
    /// the near end of the next. Gives its new path.
    pub fn shift(&mut self, item: &Path, by: isize) -> io::Result<PathBuf> {
        let ((chapter, place), sort) = (self.place_of(item)?, Sort::of(item));
        let count = sort.listed_in(chapter)?.len();
        if let Some(place) = place.checked_add_signed(by).filter(|&place| place < count) {
            return self.put(item, place);
        }
        let listing = Arc::new(Listing::of(&self.path)?);
        let folders = listing.folders();
        let own = folders
            .iter()
            .position(|folder| folder.path == chapter)
            .filter(|_| sort == Sort::Level);
        match own.and_then(|own| folders.get(own.checked_add_signed(by.signum())?)) {
            Some(next) => self.bring(item, &next.path, if by > 0 { 0 } else { next.levels.len() }),
            None => Ok(item.into()),
        }
    }

    /// Takes a level or a chapter out of the pack. It is kept in the hidden folder `.removed`.
    pub fn remove(&mut self, item: &Path) -> io::Result<()> {
        let (chapter, place) = self.place_of(item)?;
        // A folder of its own lets it keep its name.
        let bin = free_name(&self.path.join(REMOVED).join("removal"), Sort::Chapter);
        fs::create_dir_all(&bin)?;
        let kept_at = bin.join(item.file_name().unwrap_or_default());
        self.rename(item, &kept_at)?;
        self.removals.push(Removal { kept_at, chapter: chapter.into(), place });
        Ok(())
    }

    /// Whether anything has been removed that [`restore`](Self::restore) can bring back.
    pub fn can_restore(&self) -> bool {
        !self.removals.is_empty()
    }

    /// Undoes the last removal, and gives the path of what came back.
    pub fn restore(&mut self) -> io::Result<Option<PathBuf>> {
        let Some(Removal { kept_at, chapter, place }) = self.removals.pop() else {
            return Ok(None);
        };
        let brought =
            fs::create_dir_all(&chapter).and_then(|()| self.bring(&kept_at, &chapter, place));
        if kept_at.symlink_metadata().is_ok() {
            self.removals.push(Removal { kept_at, chapter, place });
        } else {
            // Only a folder that is empty can go.
            kept_at.ancestors().skip(1).take(2).for_each(|bin| _ = fs::remove_dir(bin));
        }
        brought.map(Some)
    }

    /// Brings something from elsewhere into `chapter`.
    fn bring(&mut self, item: &Path, chapter: &Path, place: usize) -> io::Result<PathBuf> {
        let path = free_name(&chapter.join(item.file_name().unwrap_or_default()), Sort::of(item));
        if Sort::of(item) == Sort::Chapter {
            for folder in Arc::new(Listing::of(item)?).folders() {
                self.check_depth(&path.join(folder.path.strip_prefix(item).unwrap_or(item)))?;
            }
        }
        self.rename(item, &path)?;
        self.put(&path, place)
    }

    /// A free name, and the place, for something new at the end of a chapter.
    fn next_name(&self, chapter: &Path, sort: Sort, name: &str) -> io::Result<(PathBuf, usize)> {
        self.check_chapter(chapter)?;
        let place = sort.listed_in(chapter)?.len();
        Ok((free_name(&chapter.join(format!("{:02}-{name}", place + 1)), sort), place))
    }

    /// The chapter that lists `item`, and its place there.
    fn place_of<'a>(&self, item: &'a Path) -> io::Result<(&'a Path, usize)> {
        let chapter = item.parent().ok_or_else(|| not_in_pack(item))?;
        self.check_chapter(chapter)?;
        let place = Sort::of(item).listed_in(chapter)?.iter().position(|other| other == item);
        place.map(|place| (chapter, place)).ok_or_else(|| not_in_pack(item))
    }

    fn check_chapter(&self, chapter: &Path) -> io::Result<()> {
        let is_shown = |part: &OsStr| !part.as_encoded_bytes().starts_with(b".");
        let is_own = chapter.strip_prefix(&self.path).is_ok_and(|rest| rest.iter().all(is_shown));
        if is_own && chapter.is_dir() { Ok(()) } else { Err(not_in_pack(chapter)) }
    }

    fn check_depth(&self, chapter: &Path) -> io::Result<()> {
        check_depth(chapter.iter().count() - self.path.iter().count())
    }
}

impl Pack {
    fn with_empty_chapters(mut self) -> Self {
        let mut rest = std::mem::take(&mut self.chapters);
        let folders: Vec<_> = (self.listing.chapters.iter())
            .map(|listing| match rest.iter().position(|chapter| chapter.path == listing.path) {
                Some(at) => rest.remove(at),
                None => Self::headed(listing),
            })
            .collect();
        rest.extend(folders.into_iter().map(Self::with_empty_chapters));
        Self { chapters: rest, ..self }
    }
}

fn copy_chapter(chapter: &Listing, copy: &Path) -> io::Result<()> {
    let within = |path: &Path| copy.join(path.file_name().unwrap_or_default());
    fs::create_dir(copy)?;
    for file in chapter.heading.iter().chain(&chapter.levels) {
        disk::write(&within(&file.path), &file.whole_bytes()?)?;
    }
    chapter.chapters.iter().try_for_each(|inner| copy_chapter(inner, &within(&inner.path)))
}

fn not_in_pack(path: &Path) -> io::Error {
    let message = format!("{} is not in this pack, or no longer", path.display());
    io::Error::new(io::ErrorKind::NotFound, message)
}
