//! Moving a level or a chapter to another place in its pack.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    PackFolder,
    bounds::{check_depth, check_movable},
    files::rebased,
    members::place_among_its_like,
};
use crate::{
    disk::free_name,
    text::{Wording, wording},
};

impl PackFolder {
    /// Moves a level or a chapter to `place` among its like in `chapter`, counted from 0, or to
    /// their end. Gives its path.
    pub fn move_to(&mut self, item: &Path, chapter: &Path, place: usize) -> io::Result<PathBuf> {
        self.survey.place_of(item)?;
        let is_level = self.survey.chapter(item).is_none();
        let mut others = self.survey.members(chapter)?;
        others.retain(|member| member.path != item);
        self.bring(item, chapter, place_among_its_like(&others, is_level, place))
    }

    /// Moves a level or a chapter to just before `neighbour`, or to just `after` it. Gives its path.
    pub fn move_beside(
        &mut self,
        item: &Path,
        neighbour: &Path,
        after: bool,
    ) -> io::Result<PathBuf> {
        let ((own, from), (chapter, to)) =
            (self.survey.place_of(item)?, self.survey.place_of(neighbour)?);
        let to = to + usize::from(after);
        self.bring(item, chapter, to - usize::from(own == chapter && from < to))
    }

    /// Moves a level or a chapter by so many places. From the end of a run of levels, a level goes
    /// to the near end of the next run, which may be in another chapter. Gives its path.
    pub fn shift(&mut self, item: &Path, by: isize) -> io::Result<PathBuf> {
        let (_, place) = self.survey.place_of(item)?;
        let runs = self.survey.runs();
        let found = runs.iter().enumerate().find_map(|(index, (_, levels))| {
            Some((index, levels.iter().position(|level| level == item)?))
        });
        let Some((run, at)) = found else { return self.put(item, place.saturating_add_signed(by)) };
        if at.checked_add_signed(by).is_some_and(|to| to < runs[run].1.len()) {
            return self.put(item, place.saturating_add_signed(by));
        }
        let Some((next, levels)) = run.checked_add_signed(by.signum()).and_then(|at| runs.get(at))
        else {
            return Ok(item.into());
        };
        let neighbour = if by > 0 { levels.first() } else { levels.last() };
        let mut others = self.survey.members(next)?;
        others.retain(|member| member.path != item);
        let beside = others.iter().position(|member| Some(&member.path) == neighbour);
        self.bring(item, next, beside.map_or(0, |at| at + usize::from(by < 0)))
    }

    /// Gives `item` this place among all the members of `chapter`, which may be another than its own.
    fn bring(&mut self, item: &Path, chapter: &Path, place: usize) -> io::Result<PathBuf> {
        let Some(from) = item.parent().filter(|&from| from != chapter) else {
            return self.put(item, place);
        };
        if chapter.starts_with(item) {
            let why = wording!("into-itself", "a chapter cannot go into itself");
            return Err(io::Error::other(Wording::from(why)));
        }
        let (left, _) = (self.heading_file(from)?, self.heading_file(chapter)?);
        let path = free_name(&chapter.join(item.file_name().unwrap_or_default()));
        let files = self.survey.files_of(item);
        for file in &files {
            check_movable(file)?;
            check_depth(
                self.survey.root(),
                rebased(file, item, &path).parent().unwrap_or(chapter),
            )?;
        }
        self.relocate(&files, item, &path)?;
        left.forget(item, &mut self.journal).and(self.put(&path, place))
    }
}
