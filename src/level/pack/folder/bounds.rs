//! The checks that keep a change inside its pack.

use std::{ffi::OsStr, io, path::Path};

use crate::{
    disk,
    level::pack::listing::{self, name_of},
    text::wording,
};

/// Holds that `chapter` is a folder that the pack at `root` would list.
pub(super) fn check_chapter(root: &Path, chapter: &Path) -> io::Result<()> {
    let is_shown = |part: &OsStr| !part.as_encoded_bytes().starts_with(b".");
    if !chapter.strip_prefix(root).is_ok_and(|rest| rest.iter().all(is_shown)) || !chapter.is_dir()
    {
        return Err(not_in_pack(chapter));
    }
    check_inside(root, chapter)
}

pub(super) fn check_inside(root: &Path, folder: &Path) -> io::Result<()> {
    if disk::leads_out_of(root, folder) {
        return Err(io::Error::other(wording!(
            "link-leads-out",
            "{name} is reached by a link out of this pack; open it as a pack of its own",
            name = name_of(folder)
        )));
    }
    Ok(())
}

pub(super) fn check_depth(root: &Path, chapter: &Path) -> io::Result<()> {
    listing::check_depth(chapter.iter().count() - root.iter().count())
}

/// Holds that `file` would still work in another folder.
pub(super) fn check_movable(file: &Path) -> io::Result<()> {
    if file.is_symlink() {
        return Err(io::Error::other(wording!(
            "link-would-break",
            "{name} is a link, and would break in another folder; duplicate it, and move the copy",
            name = name_of(file)
        )));
    }
    Ok(())
}

pub(super) fn not_in_pack(path: &Path) -> io::Error {
    let why = wording!(
        "not-in-pack",
        "{name} is not a level or a chapter of this pack",
        name = path.display().to_string()
    );
    io::Error::new(io::ErrorKind::NotFound, why)
}
