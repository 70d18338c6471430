//! Writes that leave either the old file or the new one, never half of either, and the checks that
//! keep a write off the wrong file.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{self, Component, Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// Links followed before a chain of them counts as a loop.
const MOST_LINKS: usize = 40;

/// Replaces the file at `path`, or the one that it links to, and keeps its permissions.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Replacement::open(path)?.fill(bytes)
}

/// The text of a save, which an editor may have given a byte-order mark, unless it is damaged.
#[cfg(feature = "game")]
pub fn text(bytes: &[u8]) -> Option<std::borrow::Cow<'_, str>> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    (!damaged).then_some(text)
}

/// A file that is ready to be replaced. Dropping this leaves it as it was.
pub enum Replacement {
    Whole(AtomicWriteFile),
    /// A device or a pipe is to be written to, and must not be replaced.
    InPlace(File),
}

impl Replacement {
    /// Fails if the file could not be written.
    pub fn open(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            // Renaming over a file would succeed whatever its own permissions say.
            Ok(about) if about.permissions().readonly() => {
                Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
            }
            Ok(about) if !about.is_file() => File::create(path).map(Self::InPlace),
            _ => AtomicWriteFile::open(link_target(path)).map(Self::Whole),
        }
    }

    pub fn fill(self, mut contents: impl Read) -> io::Result<()> {
        match self {
            Self::Whole(mut file) => io::copy(&mut contents, &mut file).and_then(|_| file.commit()),
            Self::InPlace(mut file) => io::copy(&mut contents, &mut file).map(drop),
        }
    }
}

/// Whether two paths lead to one ordinary file, by any kind of link.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // Opening a pipe to compare it would wait for a writer.
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// Whether a link takes `path`, which is written as if it were in `folder`, somewhere else.
pub fn leads_out_of(folder: &Path, path: &Path) -> bool {
    let real = |path| fs::canonicalize(path).ok();
    real(path).zip(real(folder)).is_some_and(|(path, folder)| !path.starts_with(folder))
}

/// `path` from the root, with no link and no `..` in it. Unlike [`fs::canonicalize`], this takes a
/// path that leads to nothing any more.
pub fn resolved(path: &Path) -> PathBuf {
    fn walk(mut here: PathBuf, path: &Path, links_left: &mut usize) -> PathBuf {
        for part in path.components() {
            let next = here.join(part);
            match (part, fs::read_link(&next)) {
                (Component::CurDir, _) => {}
                (Component::ParentDir, _) => _ = here.pop(),
                (_, Ok(target)) if *links_left > 0 => {
                    *links_left -= 1;
                    here = walk(here, &target, links_left);
                }
                _ => here = next,
            }
        }
        here
    }
    walk(path::absolute(".").unwrap_or_default(), path, &mut { MOST_LINKS })
}

/// `wanted` if nothing has that name, and otherwise the first that is free of `wanted-2` and so on.
/// A file keeps its ending.
pub fn free_name(wanted: &Path) -> PathBuf {
    let ending = wanted.extension().filter(|_| !wanted.is_dir());
    let stem = if ending.is_some() { wanted.file_stem() } else { wanted.file_name() };
    let numbered = (2_usize..).map(|number| {
        let name =
            wanted.with_file_name(format!("{}-{number}", stem.unwrap_or_default().display()));
        name.with_added_extension(ending.unwrap_or_default())
    });
    let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// Where a link leads, even if nothing is there yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_else(|| path.to_owned())
}
