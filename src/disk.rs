//! Writes that leave either the old file or the new one, and never half of either.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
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

/// Where a link leads, even if nothing is there yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_else(|| path.to_owned())
}
