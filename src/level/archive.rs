//! Reads the levels in a `.zip`. They are read in memory, and nothing is ever extracted.

use std::{
    collections::BTreeMap,
    fmt::Display,
    fs,
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::{
    encoding,
    limits::{ZIP_BYTES, ZIP_BYTES_HELP, ZIP_ENTRIES, ZIP_ENTRIES_HELP},
};
use crate::text::{Argument, Wording, wording};

/// The bit of an entry's flags which says that its name is UTF-8.
const UTF8_FLAG: u16 = 1 << 11;
/// Where macOS keeps the resource forks of the files that it zips.
const FORKS: &str = "__MACOSX";

/// The `.zip` file that `path` is, or that it leads into as if that were a folder.
pub fn enclosing_zip(path: &Path) -> Option<&Path> {
    let is_named = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    path.ancestors().find(|path| is_named(path) && path.is_file())
}

/// The levels and `pack.ron` files of a zip, not yet unpacked.
pub(super) struct Archive {
    zip: ZipArchive<BufReader<fs::File>>,
    /// The place of each in the zip, by its path under the zip's own.
    members: BTreeMap<PathBuf, usize>,
}

impl Archive {
    /// Reads only the table of contents, which is enough to refuse a zip that is past the limits.
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = fs::File::open(path)?;
        check_size(file.metadata()?.len())?;
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        check_count(zip.len())?;
        let (mut members, mut unpacked) = (BTreeMap::new(), 0_u64);
        for (index, name) in names(&zip)?.iter().enumerate() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            let Some(name) = member_path(name).filter(|_| entry.is_file()) else { continue };
            if entry.encrypted() {
                return Err(io::Error::other(Wording::from(wording!(
                    "zip-password",
                    "it has a password; zip the folder without one"
                ))));
            }
            unpacked = unpacked.saturating_add(entry.size());
            check_size(unpacked)?;
            if members.insert(path.join(&name), index).is_some() {
                let name = name.display().to_string();
                return Err(io::Error::other(wording!(
                    "zip-twice",
                    "it holds {name} twice; rename one",
                    name
                )));
            }
        }
        Ok(Self { zip, members })
    }

    /// The files at `path` or under it.
    pub fn unpack(&mut self, path: &Path) -> io::Result<Vec<(PathBuf, Arc<[u8]>)>> {
        let wanted = self.members.iter().filter(|(member, _)| member.starts_with(path));
        let unpack = |(member, &index): (&PathBuf, _)| {
            let entry = self.zip.by_index(index).map_err(damaged)?;
            let (stated, mut bytes) = (entry.size(), Vec::new());
            entry.take(stated + 1).read_to_end(&mut bytes).map_err(damaged)?;
            if bytes.len() as u64 != stated {
                return Err(damaged_by(wording!(
                    "zip-size-differs",
                    "a file is not of the size stated"
                )));
            }
            Ok((member.clone(), bytes.into()))
        };
        wanted.map(unpack).collect()
    }
}

/// The bytes of the file at `path`, if that leads into a zip.
pub(super) fn read_zipped(path: &Path) -> Option<io::Result<Arc<[u8]>>> {
    let read = |zip| {
        let files = Archive::open(zip)?.unpack(path)?;
        let file = files.into_iter().find(|(member, _)| member == path);
        file.map(|(_, bytes)| bytes).ok_or_else(missing)
    };
    enclosing_zip(path.parent()?).map(read)
}

/// The names of all entries. Those that do not say that they are UTF-8 are decoded as one text,
/// since a short name can be valid in two encodings.
fn names(zip: &ZipArchive<BufReader<fs::File>>) -> io::Result<Vec<String>> {
    let entries = (0..zip.len()).map(|index| zip.by_index_data(index).map_err(damaged));
    let entries = entries.collect::<io::Result<Vec<_>>>()?;
    let (mut names, mut unmarked, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        names.push(entry.name().map_err(damaged)?.into_owned());
        if entry.flags().as_u16() & UTF8_FLAG == 0 && !entry.name_raw().contains(&b'\n') {
            unmarked.push(index);
            lines.extend([b"\n", entry.name_raw()].concat());
        }
    }
    let (text, _, fault) = encoding::decode(&lines);
    if fault.is_none_or(|fault| !fault.severity.is_error()) {
        let decoded = unmarked.into_iter().zip(text.split('\n').skip(1));
        decoded.for_each(|(index, name)| names[index] = name.into());
    }
    Ok(names)
}

/// The path of a file within its zip, if it is one that a pack lists.
fn member_path(name: &str) -> Option<PathBuf> {
    let name = comparable(name);
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let is_hidden = parts.clone().any(|part| part.starts_with('.') || part == FORKS);
    let path: PathBuf = parts.collect();
    (!is_hidden && is_level_file(&path)).then_some(path)
}

/// A name as it is read from a zip. macOS takes syllables apart, and a colon could pass for a drive.
pub(super) fn comparable(name: &str) -> String {
    name.nfc().map(|c| if c == ':' { '_' } else { c }).collect()
}

pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether a pack lists a file of this name.
pub(super) fn is_level_file(path: &Path) -> bool {
    let is = |wanted| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted));
    (is("ron") || is("txt")) && !is_hidden(path)
}

pub(super) fn check_count(entries: usize) -> io::Result<()> {
    if entries > ZIP_ENTRIES {
        return Err(io::Error::other(wording!(
            "zip-entries",
            "it has too many entries; {limit}",
            limit = ZIP_ENTRIES_HELP
        )));
    }
    Ok(())
}

pub(super) fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > ZIP_BYTES as u64 {
        return Err(io::Error::other(wording!(
            "zip-too-large",
            "it is too large; {limit}",
            limit = ZIP_BYTES_HELP
        )));
    }
    Ok(())
}

pub(super) fn missing() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "the zip holds no such level")
}

fn damaged(why: impl Display) -> io::Error {
    damaged_by(why.to_string())
}

fn damaged_by(why: impl Argument) -> io::Error {
    io::Error::other(wording!(
        "zip-damaged",
        "it is damaged, or no ordinary zip ({why}); zip the folder again",
        why
    ))
}
