//! The files of a pack in playing order, found without reading any but `pack.ron`.

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashMap, HashSet},
    ffi::OsStr,
    fs, io,
    mem::take,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use include_dir::Dir;

use crate::{
    level::{
        archive::{self, Archive, comparable, enclosing_zip, is_hidden, is_level_file},
        limits,
        reading::{Reading, file_bytes},
        ron::{self, Heading},
    },
    text::{Wording, wording},
};

pub(super) const PACK_FILE: &str = "pack.ron";
/// How deep chapters may nest.
pub(super) const DEEPEST: usize = 8;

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
    /// The place of each name in the `order` of its `pack.ron`, by the name's comparable form.
    ranks: HashMap<String, usize>,
    /// Those of the names that nothing in the folder has.
    absent: HashSet<String>,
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
            return is_there.then(|| Self::zipped(folder, files, 0)).ok_or_else(archive::missing);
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
        let folder = path.parent().filter(|_| path.ends_with(PACK_FILE))?;
        let heading = Some(File { path: path.into(), source: Source::Disk(None) });
        let mut listing = Self { heading, ..Self::empty(folder) }.sorted();
        if !listing.absent.is_empty() {
            let whole = Self::of(&Path::new(".").join(folder));
            listing.absent = whole.map(|whole| whole.absent).unwrap_or_default();
        }
        Some(listing.into())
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

    /// Where a level or a chapter stands in the `order`. All that are not named come last.
    pub(super) fn rank(&self, item: &Path) -> usize {
        self.ranks.get(&comparable(&name_of(item))).copied().unwrap_or(usize::MAX)
    }

    /// Whether the `order` has this name, and the folder has not.
    pub(super) fn lacks(&self, name: &str) -> bool {
        self.absent.contains(&comparable(name))
    }

    /// Every level of this folder and its chapters, in playing order.
    pub(super) fn all_levels(&self) -> Vec<&File> {
        let (mut all, mut rest) = (Vec::new(), &self.levels[..]);
        for chapter in &self.chapters {
            let rank = self.rank(&chapter.path);
            let before;
            (before, rest) = rest.split_at(rest.partition_point(|it| self.rank(&it.path) <= rank));
            all.extend(before.iter().chain(chapter.all_levels()));
        }
        all.extend(rest);
        all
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
        let heading =
            self.heading.as_ref().and_then(|file| read_heading("", &file.bytes().ok()?).1);
        for (rank, name) in heading.iter().flat_map(|heading| &heading.order).enumerate() {
            self.ranks.entry(comparable(name)).or_insert(rank);
        }
        self.absent = self.ranks.keys().cloned().collect();
        let chapters = self.chapters.iter().map(|chapter| &chapter.path);
        for path in self.levels.iter().map(|file| &file.path).chain(chapters) {
            self.absent.remove(&comparable(&name_of(path)));
        }
        self.chapters.retain(|chapter| {
            let parts = chapter.levels.len() + chapter.chapters.len() + chapter.unlisted.len();
            parts > 0 || chapter.heading.is_some()
        });
        let (levels, chapters) = (take(&mut self.levels), take(&mut self.chapters));
        // Without its ending, `arch.ron` comes before `arch-2.ron`.
        self.levels = self.in_order(levels, |file| (&file.path, file.path.file_stem()));
        self.chapters = self.in_order(chapters, |it| (&it.path, it.path.file_name()));
        self
    }

    /// By rank, and then in natural order. `names` gives an item's path and the name to sort it by.
    fn in_order<T>(&self, items: Vec<T>, names: fn(&T) -> (&Path, Option<&OsStr>)) -> Vec<T> {
        let keyed = |item: T| {
            let (path, name) = names(&item);
            (self.rank(path), unpadded(&name.unwrap_or_default().to_string_lossy()), item)
        };
        let mut keyed: Vec<_> = items.into_iter().map(keyed).collect();
        keyed.sort_by(|a, b| {
            let natural = || natord::compare_ignore_case(&a.1, &b.1);
            a.0.cmp(&b.0).then_with(natural).then_with(|| names(&a.2).0.cmp(names(&b.2).0))
        });
        keyed.into_iter().map(|(.., item)| item).collect()
    }
}

/// A `pack.ron` with its faults, and what it says if that can be made out.
pub(super) fn read_heading(name: &str, bytes: &[u8]) -> (Reading, Option<Heading>) {
    let mut heading = None;
    let reading = Reading::with(name, bytes, |reading, faults| {
        heading = ron::read_pack(reading.text(), faults);
        None
    });
    (reading, heading)
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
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

/// A name without the zeros that pad its numbers, which `natord` would take for fractions.
fn unpadded(name: &str) -> String {
    let (mut kept, mut rest) = (String::new(), name.chars().peekable());
    while let Some(c) = rest.next() {
        let starts_a_number = c == '0' && !kept.ends_with(|last: char| last.is_ascii_digit());
        if !(starts_a_number && rest.peek().is_some_and(char::is_ascii_digit)) {
            kept.push(c);
        }
    }
    kept
}
