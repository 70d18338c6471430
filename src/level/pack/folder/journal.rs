//! What was done to a pack's files, kept so that it can be undone and done again.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::files::{Renames, free_bin, move_files, rebased, tidy_bin};
use crate::{disk, level::pack::listing::name_of, text::wording};

/// Makes the changes to files, and notes them.
#[derive(Debug, Default)]
pub(super) struct Journal {
    /// The step that is under way.
    open: Vec<Act>,
    done: Vec<Vec<Act>>,
    undone: Vec<Vec<Act>>,
    pub renames: Renames,
}

#[derive(Debug)]
enum Act {
    /// `files` are `item` itself, or lie under it.
    Added { item: PathBuf, files: Vec<PathBuf> },
    /// `files` are now `to` itself, or lie under it.
    Moved { from: PathBuf, to: PathBuf, files: Vec<PathBuf> },
    /// `None` stands for no file.
    Written { file: PathBuf, before: Option<Vec<u8>>, after: Option<Vec<u8>> },
}

/// Which way to go through the steps.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Undo,
    Redo,
}

impl Journal {
    pub fn note_added(&mut self, item: &Path, files: Vec<PathBuf>) {
        self.note(Act::Added { item: item.into(), files });
    }

    pub fn write(&mut self, file: &Path, bytes: Vec<u8>) -> io::Result<()> {
        let before = contents(file)?;
        disk::write(file, &bytes)?;
        match self.open.last_mut() {
            // A title is written at each key, and only the last of those needs keeping.
            Some(Act::Written { file: last, after, .. }) if last == file && *after == before => {
                *after = Some(bytes)
            }
            _ if before.as_ref() == Some(&bytes) => {}
            _ => self.note(Act::Written { file: file.into(), before, after: Some(bytes) }),
        }
        Ok(())
    }

    /// Moves `files`, which are `from` itself or lie under it, to the same places under `to`.
    pub fn relocate(&mut self, files: &[PathBuf], from: &Path, to: &Path) -> io::Result<()> {
        self.moved(files, from, to).map(|act| self.note(act))
    }

    pub fn end_step(&mut self) {
        if !self.open.is_empty() {
            self.done.push(std::mem::take(&mut self.open));
        }
    }

    pub fn can_go(&self, way: Way) -> bool {
        match way {
            Way::Undo => !self.open.is_empty() || !self.done.is_empty(),
            Way::Redo => !self.undone.is_empty(),
        }
    }

    /// Reverses one step in the pack at `root`, and gives where it last moved something to.
    /// A step that cannot be reversed whole changes nothing, and is forgotten.
    pub fn go(&mut self, way: Way, root: &Path) -> io::Result<Option<PathBuf>> {
        self.end_step();
        let Some(step) = self.stacks(way).0.pop() else { return Ok(None) };
        let mut reversed = Vec::new();
        for act in step.into_iter().rev() {
            match self.reverse(act, root) {
                Ok(act) => reversed.push(act),
                Err(error) => {
                    reversed.into_iter().rev().for_each(|act| _ = self.reverse(act, root));
                    return Err(error);
                }
            }
        }
        let moved = reversed.iter().rev().find_map(|act| match act {
            Act::Moved { to, .. } => Some(to.clone()),
            Act::Added { .. } | Act::Written { .. } => None,
        });
        self.stacks(way).1.push(reversed);
        Ok(moved)
    }

    /// The steps to take from, and those to add to.
    fn stacks(&mut self, way: Way) -> (&mut Vec<Vec<Act>>, &mut Vec<Vec<Act>>) {
        match way {
            Way::Undo => (&mut self.done, &mut self.undone),
            Way::Redo => (&mut self.undone, &mut self.done),
        }
    }

    fn note(&mut self, act: Act) {
        self.open.push(act);
        self.undone.clear();
    }

    /// Gives what it did, which can be reversed in turn. What has changed since is left alone.
    fn reverse(&mut self, act: Act, root: &Path) -> io::Result<Act> {
        match act {
            Act::Added { item, files } => self.move_back(&files, &item, &free_bin(root, &item)?),
            Act::Moved { from, to, files } => self.move_back(&files, &to, &from),
            Act::Written { file, before, after } => {
                if contents(&file)? != after {
                    return Err(changed_since(&file));
                }
                before
                    .as_ref()
                    .map_or_else(|| fs::remove_file(&file), |bytes| disk::write(&file, bytes))?;
                Ok(Act::Written { file, before: after, after: before })
            }
        }
    }

    fn move_back(&mut self, files: &[PathBuf], from: &Path, to: &Path) -> io::Result<Act> {
        let is_there = |path: &Path| path.symlink_metadata().is_ok();
        match files.iter().find(|file| !is_there(file) || is_there(&rebased(file, from, to))) {
            Some(file) => Err(changed_since(file)),
            None => self.moved(files, from, to),
        }
    }

    fn moved(&mut self, files: &[PathBuf], from: &Path, to: &Path) -> io::Result<Act> {
        move_files(files, from, to)?;
        tidy_bin(from);
        self.renames.0.push((from.into(), to.into()));
        let files = files.iter().map(|file| rebased(file, from, to)).collect();
        Ok(Act::Moved { from: from.into(), to: to.into(), files })
    }
}

fn contents(file: &Path) -> io::Result<Option<Vec<u8>>> {
    file.try_exists()?.then(|| fs::read(file)).transpose()
}

fn changed_since(file: &Path) -> io::Error {
    io::Error::other(wording!(
        "changed-since",
        "{name} has been changed since then, so that step was passed over",
        name = name_of(file)
    ))
}
