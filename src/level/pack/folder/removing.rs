//! Taking a level or a chapter out of its pack, and bringing it back.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    PackFolder, Removal,
    files::{REMOVED, free_bin, rebased},
};
use crate::disk::free_name;

impl PackFolder {
    /// Takes a level or a chapter out of the pack. It is kept in the hidden folder `.removed`.
    /// Files in a chapter's folder that are not levels stay where they are.
    pub fn remove(&mut self, item: &Path) -> io::Result<()> {
        let (chapter, place) = self.survey.place_of(item)?;
        let (heading, kept_at) = (self.heading_file(chapter)?, free_bin(self.survey.root(), item)?);
        let files = self.survey.files_of(item);
        self.relocate(&files, item, &kept_at)?;
        let files = files.iter().map(|file| rebased(file, item, &kept_at)).collect();
        self.removals.retain(|earlier| earlier.kept_at != kept_at);
        self.removals.push(Removal { kept_at, files, chapter: chapter.into(), place });
        heading.forget(item, &mut self.journal)
    }

    /// Whether `path` is of something that was removed from a pack.
    pub fn is_removed(path: &Path) -> bool {
        path.iter().any(|part| part == REMOVED)
    }

    /// Whether anything has been removed that [`restore`](Self::restore) can bring back.
    pub fn can_restore(&self) -> bool {
        self.last_removal().is_some()
    }

    /// Brings back what was last removed, whatever has been changed since, and gives its path.
    pub fn restore(&mut self) -> io::Result<Option<PathBuf>> {
        let Some(removal) = self.last_removal().cloned() else { return Ok(None) };
        let path = self.bring_back(&removal)?;
        self.put(&path, removal.place).map(Some)
    }

    /// The last whose files are still where they were put.
    fn last_removal(&self) -> Option<&Removal> {
        self.removals.iter().rfind(|removal| removal.kept_at.symlink_metadata().is_ok())
    }

    /// A chapter goes back into its folder if that was left behind with other files in it.
    fn bring_back(&mut self, removal: &Removal) -> io::Result<PathBuf> {
        let Removal { kept_at, files, chapter, .. } = removal;
        fs::create_dir_all(chapter)?;
        let own = chapter.join(kept_at.file_name().unwrap_or_default());
        let is_free = |file: &PathBuf| rebased(file, kept_at, &own).symlink_metadata().is_err();
        let is_left_behind = own.symlink_metadata().is_ok_and(|about| about.is_dir())
            && files.iter().all(is_free)
            && self.survey.members(chapter)?.iter().all(|member| member.path != own);
        let path = if is_left_behind { own } else { free_name(&own) };
        self.relocate(files, kept_at, &path).map(|()| path)
    }
}
