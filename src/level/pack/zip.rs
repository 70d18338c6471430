//! A pack as one `.zip`. It is read in memory, and nothing is ever extracted.

use std::{
    collections::BTreeMap,
    fmt::Display,
    fs,
    io::{self, BufReader, Cursor, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use unicode_normalization::UnicodeNormalization;
use zip::{ZipArchive, ZipWriter, read::ZipFile, write::SimpleFileOptions};

use super::listing::{Listing, is_level_file};
use crate::{
    level::{
        encoding,
        limits::{ZIP_BYTES, ZIP_BYTES_HELP, ZIP_ENTRIES, ZIP_ENTRIES_HELP},
    },
    text::{Argument, Wording, wording},
};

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
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            let Some(name) = member_name(&entry) else { continue };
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
pub(in crate::level) fn read_zipped(path: &Path) -> Option<io::Result<Arc<[u8]>>> {
    let read = |zip| {
        let files = Archive::open(zip)?.unpack(path)?;
        let file = files.into_iter().find(|(member, _)| member == path);
        file.map(|(_, bytes)| bytes).ok_or_else(missing)
    };
    enclosing_zip(path.parent()?).map(read)
}

/// The path of an entry within its zip, if it is one that a pack lists.
fn member_name(entry: &ZipFile<impl Read>) -> Option<PathBuf> {
    // Windows writes names in its own code page, and macOS in UTF-8 with syllables taken apart.
    let name = match encoding::decode(entry.name_raw()) {
        (_, _, Some(fault)) if fault.severity.is_error() => entry.name().into(),
        (name, ..) => name,
    };
    // With a colon, a name could pass for a drive.
    let name = composed(&name).replace(':', "_");
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let is_hidden = parts.clone().any(|part| part.starts_with('.') || part == FORKS);
    let path: PathBuf = parts.collect();
    (entry.is_file() && !is_hidden && is_level_file(&path)).then_some(path)
}

/// A zip of all that is listed, in a top folder. The same files always give the same bytes.
pub(super) fn zipped(pack: &Arc<Listing>) -> io::Result<Vec<u8>> {
    let top = Some(pack.name.trim_start_matches('.')).filter(|name| !name.is_empty());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let (mut count, mut size) = (0, 0);
    let mut folders = vec![(top.unwrap_or("pack").to_owned(), pack)];
    while let Some((name, folder)) = folders.pop() {
        if let Some((path, why)) = folder.unlisted.first() {
            return Err(unreadable(path, why));
        }
        for file in folder.heading.iter().chain(&folder.levels) {
            let bytes = file.whole_bytes().map_err(|why| unreadable(&file.path, why))?;
            (count, size) = (count + 1, size + bytes.len() as u64);
            check_count(count).and(check_size(size))?;
            let own = file.path.file_name().unwrap_or_default().to_string_lossy();
            zip.start_file(composed(&format!("{name}/{own}")), SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
        let chapters = folder.chapters.iter().rev();
        folders.extend(chapters.map(|chapter| (format!("{name}/{}", chapter.name), chapter)));
    }
    if pack.folders().iter().all(|folder| folder.levels.is_empty()) {
        return Err(io::Error::other("it holds no levels in .ron or .txt files"));
    }
    Ok(zip.finish()?.into_inner())
}

fn composed(name: &str) -> String {
    name.nfc().collect()
}

fn check_count(entries: usize) -> io::Result<()> {
    if entries > ZIP_ENTRIES {
        return Err(io::Error::other(wording!(
            "zip-entries",
            "it has too many entries; {limit}",
            limit = ZIP_ENTRIES_HELP
        )));
    }
    Ok(())
}

fn check_size(bytes: u64) -> io::Result<()> {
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

fn unreadable(path: &Path, why: impl Display) -> io::Error {
    io::Error::other(format!("cannot read {}: {why}", path.display()))
}
