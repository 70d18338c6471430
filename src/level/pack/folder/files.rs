//! Moving and copying the files of a level or a chapter.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// The hidden folder, in a pack's own, where what is removed is kept.
pub(super) const REMOVED: &str = ".removed";

/// Levels and chapters that were given new paths, in the order that it happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Renames(pub(super) Vec<(PathBuf, PathBuf)>);

impl Renames {
    /// Where that which was at `path` is now, even if it was a folder above it that moved.
    pub fn follow(&self, path: &Path) -> PathBuf {
        self.0.iter().fold(path.into(), |path, (from, to)| rebased(&path, from, to))
    }
}

/// `path` with `to` in place of `from`, if it starts with that.
pub(super) fn rebased(path: &Path, from: &Path, to: &Path) -> PathBuf {
    path.strip_prefix(from).map_or_else(|_| path.into(), |rest| to.iter().chain(rest).collect())
}

/// Moves `files`, which are `from` itself or lie under it, to the same places under `to`. Any other
/// file stays where it is, and a folder goes only if it is left empty. A failure is undone.
pub(super) fn move_files(files: &[PathBuf], from: &Path, to: &Path) -> io::Result<()> {
    for (count, file) in files.iter().enumerate() {
        let new = rebased(file, from, to);
        let made = new.parent().map_or(Ok(()), fs::create_dir_all);
        if let Err(error) = made.and_then(|()| fs::rename(file, &new)) {
            files[..count].iter().for_each(|file| _ = fs::rename(rebased(file, from, to), file));
            return Err(error);
        }
    }
    let folders = files.iter().flat_map(|file| file.ancestors().skip(1));
    folders.filter(|folder| folder.starts_with(from)).for_each(|folder| _ = fs::remove_dir(folder));
    Ok(())
}

/// Copies a folder with all that is in it. The copy appears whole or not at all.
pub(super) fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    let hidden = tempfile::tempdir_in(to.parent().unwrap_or(to))?;
    let copy = hidden.path().join("copy");
    copy_tree(from, &copy).and_then(|()| fs::rename(&copy, to))
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for item in fs::read_dir(from)? {
        let item = item?;
        let (kind, copy) = (item.file_type()?, to.join(item.file_name()));
        if kind.is_symlink() {
            copy_link(&item.path(), &copy)?;
        } else if kind.is_dir() {
            copy_tree(&item.path(), &copy)?;
        } else if kind.is_file() {
            fs::copy(item.path(), copy)?;
        }
    }
    fs::set_permissions(to, fs::metadata(from)?.permissions())
}

#[cfg(unix)]
fn copy_link(link: &Path, copy: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(fs::read_link(link)?, copy)
}

#[cfg(windows)]
fn copy_link(link: &Path, copy: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    let target = fs::read_link(link)?;
    if link.is_dir() { symlink_dir(target, copy) } else { symlink_file(target, copy) }
}
