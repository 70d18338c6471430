//! The levels and chapters that a pack's folder holds now.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::bounds::{check_chapter, not_in_pack};
use crate::level::pack::{
    contents::{Entry, Pack, Section},
    listing::PACK_FILE,
};

/// The pack as it was last read, so that each change reads only the files that differ.
#[derive(Debug)]
pub(super) struct Survey {
    pack: Pack,
}

impl Survey {
    pub fn new(root: &Path) -> Self {
        Self { pack: Pack::unread(root) }
    }

    pub fn root(&self) -> &Path {
        &self.pack.path
    }

    /// The levels and `pack.ron` files of a member. A link counts as one file, whatever it leads to.
    pub fn files_of(&self, item: &Path) -> Vec<PathBuf> {
        let Some(chapter) = self.chapter(item).filter(|_| item.is_dir() && !item.is_symlink())
        else {
            return vec![item.into()];
        };
        let heading = chapter.has_heading().then(|| item.join(PACK_FILE));
        let members = members_of(chapter).into_iter();
        members.flat_map(|member| self.files_of(&member.path)).chain(heading).collect()
    }

    /// The runs of levels that a level can be moved through, each with its chapter.
    pub fn runs(&self) -> Vec<(PathBuf, Vec<PathBuf>)> {
        let mut sections = self.pack.sections();
        sections.retain(|section| section.chapter.is_chapter());
        let run = |sections: &[Section]| {
            let (first, entries) = (sections[0], sections.iter().flat_map(|it| it.entries));
            let levels = entries.filter(|entry| entry.reading.is_meant_as_level());
            let levels: Vec<_> = levels.map(|entry| entry.path.clone()).collect();
            check_chapter(self.root(), &first.chapter.path).ok()?;
            (first.is_first || !levels.is_empty()).then(|| (first.chapter.path.clone(), levels))
        };
        sections.chunk_by(|a, b| a.chapter.path == b.chapter.path).filter_map(run).collect()
    }

    /// The levels and chapters of `chapter` as they now are.
    pub fn members(&mut self, chapter: &Path) -> io::Result<Vec<Member>> {
        check_chapter(self.root(), chapter)?;
        if let Some(now) = self.pack.refreshed()? {
            self.pack = now;
        }
        Ok(self.chapter(chapter).map(members_of).unwrap_or_default())
    }

    pub fn chapter(&self, path: &Path) -> Option<&Pack> {
        self.pack.folders().into_iter().find(|chapter| chapter.path == path)
    }

    /// The chapter that `item` is a member of, and its place there.
    pub fn place_of<'a>(&mut self, item: &'a Path) -> io::Result<(&'a Path, usize)> {
        let chapter = item.parent().ok_or_else(|| not_in_pack(item))?;
        let place = self.members(chapter)?.iter().position(|member| member.path == item);
        place.map(|place| (chapter, place)).ok_or_else(|| not_in_pack(item))
    }
}

/// A level or a chapter. Other files and folders are no members, and are never named in an order.
pub(super) struct Member {
    pub path: PathBuf,
    pub is_level: bool,
}

/// In playing order.
fn members_of(chapter: &Pack) -> Vec<Member> {
    let level = |entry: &Entry| {
        let member = Member { path: entry.path.clone(), is_level: true };
        entry.reading.is_meant_as_level().then_some(member)
    };
    let inner = chapter.chapters.iter().filter(|inner| inner.is_chapter());
    let inner = inner.map(|inner| Member { path: inner.path.clone(), is_level: false });
    let mut members: Vec<_> = chapter.entries.iter().filter_map(level).chain(inner).collect();
    members.sort_by_cached_key(|member| chapter.rank(&member.path));
    members
}

/// The place among all `members` that is `place` among only the levels, or only the chapters.
pub(super) fn place_among_its_like(members: &[Member], is_level: bool, place: usize) -> usize {
    let mut like = (0..members.len()).filter(|&at| members[at].is_level == is_level);
    let end = like.clone().next_back().map(|last| last + 1);
    like.nth(place).or(end).unwrap_or(if is_level { 0 } else { members.len() })
}
