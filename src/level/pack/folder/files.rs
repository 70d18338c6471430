//! Moving and copying the files of a level or a chapter.

use std::{
    fs, io,
    path::{Component, Path, PathBuf},
};

use super::bounds::check_inside;
use crate::disk::{free_name, resolved};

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

    /// The same for a path that may be spelt otherwise than the pack's, through `..` or a link.
    /// This looks at the disk.
    pub fn trace(&self, path: &Path) -> PathBuf {
        let followed = self.follow(path);
        if followed != path && !path.components().any(|part| part == Component::ParentDir) {
            return followed;
        }
        // It may itself be a link that was moved, or lead to a file that was.
        let spellings = [with_folder_resolved(path), resolved(path)];
        let moved = self.0.iter().enumerate().find_map(|(index, (from, _))| {
            let real = with_folder_resolved(from);
            let spelling = spellings.iter().find(|spelling| spelling.starts_with(&real))?;
            Some(Self(self.0[index..].into()).follow(&rebased(spelling, &real, from)))
        });
        moved.unwrap_or_else(|| path.into())
    }
}

fn with_folder_resolved(path: &Path) -> PathBuf {
    let parts = path.parent().zip(path.file_name());
    parts.map_or_else(|| resolved(path), |(folder, name)| resolved(folder).join(name))
}

/// Where to keep `item` once it is removed from the pack at `root`. A folder of its own lets it
/// keep its name.
pub(super) fn free_bin(root: &Path, item: &Path) -> io::Result<PathBuf> {
    let bins = root.join(REMOVED);
    check_inside(root, &bins)?;
    Ok(free_name(&bins.join("removal")).join(item.file_name().unwrap_or_default()))
}

/// If `left` was in a bin, takes away the folders round it that are now empty.
pub(super) fn tidy_bin(left: &Path) {
    if left.ancestors().nth(2).is_some_and(|bins| bins.ends_with(REMOVED)) {
        left.ancestors().skip(1).take(2).for_each(|bin| _ = fs::remove_dir(bin));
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

/// Copies a folder with all that is in it, and gives the new files. The copy appears whole or not at all.
pub(super) fn copy_folder(from: &Path, to: &Path) -> io::Result<Vec<PathBuf>> {
    let hidden = tempfile::tempdir_in(to.parent().unwrap_or(to))?;
    let (copy, mut files) = (hidden.path().join("copy"), Vec::new());
    copy_tree(from, &copy, &mut files).and_then(|()| fs::rename(&copy, to))?;
    Ok(files.iter().map(|file| rebased(file, &copy, to)).collect())
}

fn copy_tree(from: &Path, to: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    fs::create_dir(to)?;
    for item in fs::read_dir(from)? {
        let item = item?;
        let (kind, copy) = (item.file_type()?, to.join(item.file_name()));
        if kind.is_symlink() {
            copy_link(&item.path(), &copy)?;
            files.push(copy);
        } else if kind.is_dir() {
            copy_tree(&item.path(), &copy, files)?;
        } else if kind.is_file() {
            fs::copy(item.path(), &copy)?;
            files.push(copy);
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
