//! The files of a pack in playing order, found without reading any.

use std::{
    borrow::Cow,
    cmp::Ordering,
    collections::{BTreeMap, HashSet},
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use include_dir::Dir;

use super::zip::{self, Archive, enclosing_zip};
use crate::{
    level::{limits, reading::file_bytes},
    text::{Wording, wording},
};

pub(super) const PACK_FILE: &str = "pack.ron";
/// How deep chapters may nest.
const DEEPEST: usize = 8;

/// A folder. Two listings of it are equal unless something changed that a pack would show.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Listing {
    pub(super) path: PathBuf,
    pub(super) name: String,
    /// Its `pack.ron`.
    pub(super) heading: Option<File>,
    pub(super) levels: Vec<File>,
    /// Its subfolders that hold anything.
    pub(super) chapters: Vec<Arc<Listing>>,
    /// Its subfolders that could not be listed, and why.
    pub(super) unlisted: Vec<(PathBuf, Wording)>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct File {
    pub path: PathBuf,
    pub source: Source,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Embedded(&'static [u8]),
    Zipped(Arc<[u8]>),
    /// With its size and when it was last changed, unless it is a link to nothing.
    Disk(Option<(u64, Option<SystemTime>)>),
}

impl File {
    /// Its bytes, which stop just past the limit on size.
    pub fn bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        match &self.source {
            Source::Embedded(bytes) => Ok(Cow::Borrowed(bytes)),
            Source::Zipped(bytes) => Ok(Cow::Borrowed(bytes)),
            Source::Disk(_) => file_bytes(&self.path).map(Cow::Owned),
        }
    }

    /// All of its bytes, or an error if they are past the limit.
    pub fn whole_bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        let bytes = Some(self.bytes()?).filter(|bytes| bytes.len() <= limits::FILE_BYTES);
        bytes.ok_or_else(|| io::Error::other(format!("it is too large; {}", limits::FILE_HELP)))
    }
}

impl Listing {
    /// Lists a folder, a zip, or a folder in a zip.
    pub fn of(folder: &Path) -> io::Result<Self> {
        let Some(archive) = enclosing_zip(folder) else {
            return Self::on_disk(folder, 0, &mut HashSet::new());
        };
        let files = Archive::open(archive)?.unpack(folder)?;
        if folder != archive {
            let is_there = !files.is_empty();
            return is_there.then(|| Self::zipped(folder, files, 0)).ok_or_else(zip::missing);
        }
        // A folder that holds all the rest is the pack itself, and no chapter.
        let top = files.first().and_then(|(path, _)| subfolder(folder, path));
        Ok(match top.filter(|top| files.iter().all(|(path, _)| path.starts_with(top))) {
            Some(top) => Self { path: folder.into(), ..Self::zipped(&top, files, 0) },
            None => {
                let name = folder.file_stem().unwrap_or_default().to_string_lossy().into();
                Self { name, ..Self::zipped(folder, files, 0) }
            }
        })
    }

    /// `files` are all that lie under `folder`, at any depth.
    fn zipped(folder: &Path, files: Vec<(PathBuf, Arc<[u8]>)>, depth: usize) -> Self {
        let (mut listing, mut subfolders) = (Self::empty(folder), BTreeMap::<_, Vec<_>>::new());
        for (path, bytes) in files {
            match subfolder(folder, &path) {
                Some(subfolder) => subfolders.entry(subfolder).or_default().push((path, bytes)),
                None => listing.add(File { path, source: Source::Zipped(bytes) }),
            }
        }
        for (path, files) in subfolders {
            match check_depth(depth + 1) {
                Ok(()) => listing.chapters.push(Self::zipped(&path, files, depth + 1).into()),
                Err(error) => listing.unlisted.push((path, Wording::from(&error))),
            }
        }
        listing.sorted()
    }

    pub(super) fn empty(folder: &Path) -> Self {
        let name = folder.file_name().unwrap_or(folder.as_os_str());
        Self { path: folder.into(), name: name.to_string_lossy().into(), ..Self::default() }
    }

    /// Only the `pack.ron` at `path`, or `None` if that is the name of another file.
    pub fn of_heading(path: &Path) -> Option<Arc<Self>> {
        let heading = Some(File { path: path.into(), source: Source::Disk(None) });
        let listing = Self { heading, ..Self::empty(path.parent().unwrap_or(path)) };
        path.ends_with(PACK_FILE).then(|| listing.into())
    }

    pub(super) fn embedded(dir: &Dir<'static>) -> Self {
        let mut listing = Self::empty(dir.path());
        for file in dir.files().filter(|file| is_level_file(file.path())) {
            listing
                .add(File { path: file.path().into(), source: Source::Embedded(file.contents()) });
        }
        listing.chapters = dir.dirs().map(Self::embedded).map(Arc::new).collect();
        listing.sorted()
    }

    /// This folder and all chapters within it, in playing order.
    pub(super) fn folders(self: &Arc<Self>) -> Vec<&Arc<Self>> {
        std::iter::once(self).chain(self.chapters.iter().flat_map(Self::folders)).collect()
    }

    /// `seen` holds the folders listed so far, so that links bring in none twice and cannot loop.
    fn on_disk(folder: &Path, depth: usize, seen: &mut HashSet<PathBuf>) -> io::Result<Self> {
        let real = fs::canonicalize(folder)?;
        // `.` and `..` have no name of their own.
        let named = if folder.file_name().is_some() { folder } else { &real };
        let mut listing = Self { path: folder.into(), ..Self::empty(named) };
        if !seen.insert(real) {
            return Ok(listing);
        }
        check_depth(depth)?;
        let mut paths =
            fs::read_dir(folder)?.map(|item| Ok(item?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| !is_hidden(path));
        paths.sort_by_cached_key(|path| (path.is_symlink(), path.clone()));
        for path in paths {
            let about = fs::metadata(&path).ok();
            if about.as_ref().is_some_and(fs::Metadata::is_dir) {
                match Self::on_disk(&path, depth + 1, seen) {
                    Ok(chapter) => listing.chapters.push(chapter.into()),
                    Err(error) => listing.unlisted.push((path, Wording::from(&error))),
                }
            } else if is_level_file(&path) && about.as_ref().is_none_or(fs::Metadata::is_file) {
                let stamp = about.map(|about| (about.len(), about.modified().ok()));
                listing.add(File { path, source: Source::Disk(stamp) });
            }
        }
        Ok(listing.sorted())
    }

    fn add(&mut self, file: File) {
        if file.path.ends_with(PACK_FILE) {
            self.heading = Some(file);
        } else {
            self.levels.push(file);
        }
    }

    fn sorted(mut self) -> Self {
        self.chapters.retain(|chapter| {
            let parts = chapter.levels.len() + chapter.chapters.len() + chapter.unlisted.len();
            parts > 0 || chapter.heading.is_some()
        });
        // Without its ending, `arch.ron` comes before `arch-2.ron`.
        let stem = |file: &File| file.path.with_extension("");
        self.levels.sort_by(|a, b| natural(&stem(a), &stem(b)).then(a.path.cmp(&b.path)));
        self.chapters.sort_by(|a, b| natural(&a.path, &b.path));
        self
    }
}

pub(super) fn check_depth(depth: usize) -> io::Result<()> {
    if depth > DEEPEST {
        return Err(io::Error::other(wording!(
            "chapters-too-deep",
            "chapters may nest only {deepest} deep",
            deepest = DEEPEST
        )));
    }
    Ok(())
}

/// The subfolder of `folder` that `file` lies under, unless it lies in `folder` itself.
fn subfolder(folder: &Path, file: &Path) -> Option<PathBuf> {
    Some(folder.join(file.parent()?.strip_prefix(folder).ok()?.iter().next()?))
}

fn natural(a: &Path, b: &Path) -> Ordering {
    let (a, b) = (a.to_string_lossy(), b.to_string_lossy());
    natord::compare_ignore_case(&a, &b).then(a.cmp(&b))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub(super) fn is_level_file(path: &Path) -> bool {
    let is = |wanted| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted));
    (is("ron") || is("txt")) && !is_hidden(path)
}
