//! The order of a chapter, which is kept in the numbers that begin its names.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

use super::PackFolder;
use crate::level::pack::Listing;

/// Files and folders that were given new paths, in the order that it happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Renames(Vec<(PathBuf, PathBuf)>);

impl Renames {
    /// Where that which was at `path` is now, even if it was a folder above it that moved.
    pub fn follow(&self, path: &Path) -> PathBuf {
        self.0.iter().fold(path.into(), |path, (from, to)| followed(path, from, to))
    }
}

fn followed(path: PathBuf, from: &Path, to: &Path) -> PathBuf {
    let moved = path.strip_prefix(from).ok().map(|rest| to.iter().chain(rest).collect());
    moved.unwrap_or(path)
}

/// Levels come before chapters, so each sort has an order of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Level,
    Chapter,
}

impl Sort {
    pub fn of(item: &Path) -> Self {
        if item.is_dir() { Self::Chapter } else { Self::Level }
    }

    pub fn listed_in(self, chapter: &Path) -> io::Result<Vec<PathBuf>> {
        let listing = Listing::of(chapter)?;
        Ok(match self {
            Self::Level => listing.levels.into_iter().map(|file| file.path).collect(),
            Self::Chapter => listing.chapters.iter().map(|inner| inner.path.clone()).collect(),
        })
    }

    /// A name without the ending of a level's file, and that ending.
    fn split(self, item: &Path) -> (OsString, OsString) {
        let mut ending = OsString::new();
        let stem = match item.extension().filter(|_| self == Self::Level) {
            Some(extension) => {
                ending.extend([".".as_ref(), extension]);
                item.file_stem()
            }
            None => item.file_name(),
        };
        (stem.unwrap_or_default().into(), ending)
    }

    /// `item` with `number` in place of any that its name begins with.
    fn numbered(self, item: &Path, number: usize) -> PathBuf {
        let (stem, ending) = self.split(item);
        let stem = stem.to_string_lossy();
        let rest = stem.trim_start_matches(|c: char| c.is_ascii_digit());
        // The digits of `3d-arch` are part of a word.
        let words = rest.strip_prefix(['-', '_', ' ']).unwrap_or(if rest.is_empty() {
            rest
        } else {
            &stem
        });
        let dash = if words.is_empty() { "" } else { "-" };
        item.with_file_name(format!("{number:02}{dash}{words}{}", ending.display()))
    }
}

/// `wanted` if nothing has that name, and otherwise the first that is free of `wanted-2` and so on.
pub(super) fn free_name(wanted: &Path, sort: Sort) -> PathBuf {
    let (stem, ending) = sort.split(wanted);
    let mut name = wanted.to_owned();
    for number in 2_usize.. {
        if name.symlink_metadata().is_err() {
            break;
        }
        name.set_file_name(format!("{}-{number}{}", stem.display(), ending.display()));
    }
    name
}

impl PackFolder {
    /// Gives `item` this place in its own chapter, and says where it then is. Names are left alone
    /// if it has that place already.
    pub(super) fn put(&mut self, item: &Path, place: usize) -> io::Result<PathBuf> {
        let sort = Sort::of(item);
        let listed = sort.listed_in(item.parent().unwrap_or(item))?;
        let mut order: Vec<_> = listed.iter().filter(|&other| other != item).cloned().collect();
        let place = place.min(order.len());
        order.insert(place, item.into());
        if order == listed {
            return Ok(item.into());
        }
        let wanted: Vec<_> = (order.iter().zip(1..)).map(|(it, n)| sort.numbered(it, n)).collect();
        // A name may still be another's. The first pass gives all their numbers, and frees it.
        for is_first in [true, false] {
            for (path, wanted) in order.iter_mut().zip(&wanted) {
                let free = free_name(wanted, sort);
                if path != wanted && (is_first || free == *wanted) {
                    self.rename(path, &free)?;
                    *path = free;
                }
            }
        }
        Ok(order.swap_remove(place))
    }

    pub(super) fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        for removal in &mut self.removals {
            removal.chapter = followed(std::mem::take(&mut removal.chapter), from, to);
        }
        self.renames.0.push((from.into(), to.into()));
        Ok(())
    }
}
