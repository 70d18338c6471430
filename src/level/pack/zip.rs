//! Writes a pack as one `.zip`, which holds its levels and nothing else of the folder.

use std::{
    collections::{BTreeSet, HashSet},
    fmt::Display,
    fs,
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use unicode_normalization::UnicodeNormalization;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::listing::{File, Listing, PACK_FILE, Source};
use crate::{
    disk,
    level::{
        archive::{check_count, check_size, enclosing_zip, is_hidden},
        reading::read_bytes,
    },
    text::{Wording, wording},
};

/// What went into a zip, and what did not.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ZipReport {
    /// The levels and `pack.ron` files.
    pub taken: Vec<PathBuf>,
    /// Other files and folders, and links that lead out of the pack. Hidden ones are not listed.
    pub left: Vec<PathBuf>,
}

/// The pack goes in a top folder. The same files always give the same bytes.
pub(super) fn write(folder: &Path, output: &Path) -> io::Result<ZipReport> {
    let pack = Arc::new(Listing::of(folder)?);
    let files = || pack.folders().into_iter().flat_map(|it| it.heading.iter().chain(&it.levels));
    let mut inputs = files().map(|file| &*file.path).chain(enclosing_zip(folder));
    if inputs.any(|input| disk::is_same_file(input, output)) {
        let why = wording!("zip-over-input", "that would overwrite the input; choose another name");
        return Err(io::Error::other(Wording::from(why)));
    }
    let mut unlisted = pack.folders().into_iter().flat_map(|chapter| &chapter.unlisted);
    if let Some((path, why)) = unlisted.find(|(path, _)| !disk::leads_out_of(folder, path)) {
        return Err(unreadable(path, why));
    }

    let top = Some(pack.name.trim_start_matches('.')).filter(|name| !name.is_empty());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let (mut taken, mut size) = (Vec::new(), 0);
    let mut chapters = vec![(top.unwrap_or("pack").to_owned(), &pack)];
    while let Some((name, chapter)) = chapters.pop() {
        for file in chapter.heading.iter().chain(&chapter.levels) {
            let failed = |why| unreadable(&file.path, why);
            if !belongs(file, folder).map_err(failed)? {
                continue;
            }
            let bytes = file.whole_bytes().map_err(failed)?;
            taken.push(file.path.clone());
            size += bytes.len() as u64;
            check_count(taken.len()).and(check_size(size))?;
            let own = file.path.file_name().unwrap_or_default().to_string_lossy();
            let path: String = format!("{name}/{own}").nfc().collect();
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
        let inner = chapter.chapters.iter().rev();
        chapters.extend(inner.map(|inner| (format!("{name}/{}", inner.name), inner)));
    }
    if taken.iter().all(|path| path.ends_with(PACK_FILE)) {
        let why = wording!("zip-no-levels", "it holds no levels in .ron or .txt files");
        return Err(io::Error::other(Wording::from(why)));
    }
    let left = left_out(&pack, &taken, output);
    disk::write(output, &zip.finish()?.into_inner())?;
    Ok(ZipReport { taken, left })
}

fn belongs(file: &File, folder: &Path) -> io::Result<bool> {
    let is_broken_link = file.source == Source::Disk(None);
    if is_broken_link || disk::leads_out_of(folder, &file.path) {
        return Ok(false);
    }
    Ok(file.path.ends_with(PACK_FILE) || read_bytes("", &file.bytes()?).is_meant_as_level())
}

/// A folder from which nothing was taken is named once, for all that is in it.
fn left_out(pack: &Arc<Listing>, taken: &[PathBuf], output: &Path) -> Vec<PathBuf> {
    let used: HashSet<_> = taken.iter().flat_map(|path| path.ancestors()).collect();
    let mut left = BTreeSet::new();
    for chapter in pack.folders().into_iter().filter(|chapter| used.contains(&*chapter.path)) {
        let on_disk = fs::read_dir(&chapter.path).into_iter().flatten().flatten();
        left.extend(on_disk.map(|item| item.path()));
        left.extend(chapter.levels.iter().map(|file| file.path.clone()));
    }
    let is_left = |path: &PathBuf| !used.contains(&**path) && !is_hidden(path);
    left.into_iter().filter(is_left).filter(|path| !disk::is_same_file(path, output)).collect()
}

fn unreadable(path: &Path, why: impl Display) -> io::Error {
    io::Error::other(format!("cannot read {}: {why}", path.display()))
}
