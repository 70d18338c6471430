//! Changes to a pack's folder. Nothing here deletes a file, renames one over another, or changes
//! one that is neither a level nor a `pack.ron`.

mod files;
mod heading;

use std::{
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
};

pub use files::Renames;
use files::{REMOVED, copy_folder, move_files, rebased};
use heading::HeadingFile;

use super::{
    contents::{Entry, Pack, Section},
    listing::{PACK_FILE, check_depth, name_of},
};
use crate::{
    disk::{self, free_name},
    level::{self, Form, Heading, Level, to_ron},
    text::{Wording, wording},
};

/// A pack on disk, to be changed. Levels and chapters are named by the paths that a [`Pack`] gives,
/// and the pack's own path stands for its top chapter.
///
/// Order is kept in each chapter's `pack.ron`, which is written when it is first needed. A path
/// changes only when its level or chapter goes to another chapter, or is removed.
#[derive(Debug)]
pub struct PackFolder {
    /// As it was last read, so that each change reads only the files that differ.
    pack: Pack,
    removals: Vec<Removal>,
    renames: Renames,
}

#[derive(Debug)]
struct Removal {
    kept_at: PathBuf,
    files: Vec<PathBuf>,
    chapter: PathBuf,
    /// Among the levels and chapters together.
    place: usize,
}

impl PackFolder {
    /// Takes a folder. A zip cannot be changed.
    pub fn open(folder: &Path) -> io::Result<Self> {
        if !folder.is_dir() {
            let why =
                wording!("not-changeable", "only a folder can be changed; unpack a zip first");
            return Err(io::Error::other(Wording::from(why)));
        }
        Ok(Self { pack: Pack::unread(folder), removals: Vec::new(), renames: Renames::default() })
    }

    /// Makes a pack with no levels, in a folder that is not there yet.
    pub fn create(folder: &Path, title: &str) -> io::Result<Self> {
        fs::create_dir(folder)?;
        let mut pack = Self::open(folder)?;
        pack.retitle(folder, title).map(|()| pack)
    }

    /// The pack as it is now. Unlike [`Pack::open`], this keeps chapters that have no level yet.
    pub fn read(&self) -> io::Result<Pack> {
        let unread = Pack::unread(&self.pack.path);
        Ok(unread.refreshed()?.unwrap_or(unread))
    }

    /// The renames since this was last called, whether or not the changes were finished.
    pub fn take_renames(&mut self) -> Renames {
        std::mem::take(&mut self.renames)
    }

    /// What the `pack.ron` of a chapter says itself, with nothing inherited. With no such file, the
    /// title is the folder's name.
    pub fn heading(&self, chapter: &Path) -> io::Result<Heading> {
        Ok(self.heading_file(chapter)?.heading)
    }

    /// Writes the `pack.ron` of a chapter. One that has errors is refused, and left as it is.
    pub fn set_heading(&mut self, chapter: &Path, heading: &Heading) -> io::Result<()> {
        let mut heading = heading.clone();
        // A pack has no hint to translate.
        heading.translations.values_mut().for_each(|words| words.hint.clear());
        self.heading_file(chapter)?.write(&heading)
    }

    /// Gives a level, a chapter or the pack another title. Its path stays.
    pub fn retitle(&mut self, item: &Path, title: &str) -> io::Result<()> {
        if item.is_dir() {
            return self.set_heading(item, &Heading { title: title.into(), ..self.heading(item)? });
        }
        self.place_of(item)?;
        let reading = level::open(item)?;
        let level = reading.draft().ok_or_else(|| io::Error::other(reading.to_string()))?;
        if reading.form() != Form::Ron {
            return Err(io::Error::other("only a level in RON has a title to change"));
        }
        let text = reading.rewrite(&Level { title: title.into(), ..level.clone() });
        disk::write(item, &reading.encode(&text))
    }

    /// Adds a level after the last level of a chapter, and gives its path.
    pub fn add_level(&mut self, chapter: &Path, level: &Level) -> io::Result<PathBuf> {
        self.heading_file(chapter)?;
        let members = self.members(chapter)?;
        let number = members.iter().filter(|member| member.is_level).count() + 1;
        let path = free_name(&chapter.join(format!("{number:02}-level.ron")));
        disk::write(&path, to_ron(level).as_bytes())?;
        self.put(&path, place_among_its_like(&members, true, usize::MAX))
    }

    /// Adds a chapter with no levels at the end of another, and gives its path.
    pub fn add_chapter(&mut self, chapter: &Path, title: &str) -> io::Result<PathBuf> {
        self.heading_file(chapter)?;
        let number = self.members(chapter)?.iter().filter(|member| !member.is_level).count() + 1;
        let path = free_name(&chapter.join(format!("{number:02}-chapter")));
        self.check_depth(&path)?;
        Self::create(&path, title)?;
        self.put(&path, usize::MAX)
    }

    /// Puts a copy of a level, or of a chapter's whole folder, right after it. Gives its path.
    pub fn duplicate(&mut self, item: &Path) -> io::Result<PathBuf> {
        let (chapter, place) = self.place_of(item)?;
        self.heading_file(chapter)?;
        let copy = free_name(item);
        if item.is_dir() {
            self.check_chapter(item)?;
            copy_folder(item, &copy)?;
        } else {
            disk::write(&copy, &fs::read(item)?)?;
        }
        self.put(&copy, place + 1)
    }

    /// Moves a level or a chapter to `place` among its like in `chapter`, counted from 0, or to
    /// their end. Gives its path.
    pub fn move_to(&mut self, item: &Path, chapter: &Path, place: usize) -> io::Result<PathBuf> {
        self.place_of(item)?;
        let is_level = self.chapter(item).is_none();
        let mut others = self.members(chapter)?;
        others.retain(|member| member.path != item);
        self.bring(item, chapter, place_among_its_like(&others, is_level, place))
    }

    /// Moves a level or a chapter by so many places. From the end of a run of levels, a level goes
    /// to the near end of the next run, which may be in another chapter. Gives its path.
    pub fn shift(&mut self, item: &Path, by: isize) -> io::Result<PathBuf> {
        let (_, place) = self.place_of(item)?;
        let runs = self.runs();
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
        let mut others = self.members(next)?;
        others.retain(|member| member.path != item);
        let beside = others.iter().position(|member| Some(&member.path) == neighbour);
        self.bring(item, next, beside.map_or(0, |at| at + usize::from(by < 0)))
    }

    /// Takes a level or a chapter out of the pack. It is kept in the hidden folder `.removed`.
    /// Files in a chapter's folder that are not levels stay where they are.
    pub fn remove(&mut self, item: &Path) -> io::Result<()> {
        let (chapter, place) = self.place_of(item)?;
        let (heading, bins) = (self.heading_file(chapter)?, self.pack.path.join(REMOVED));
        self.check_inside(&bins)?;
        // A folder of its own lets it keep its name.
        let kept_at = free_name(&bins.join("removal")).join(item.file_name().unwrap_or_default());
        let files = self.files_of(item);
        self.relocate(&files, item, &kept_at)?;
        let files = files.iter().map(|file| rebased(file, item, &kept_at)).collect();
        self.removals.push(Removal { kept_at, files, chapter: chapter.into(), place });
        heading.forget(item)
    }

    /// Whether `path` is of something that was removed from a pack.
    pub fn is_removed(path: &Path) -> bool {
        path.iter().any(|part| part == REMOVED)
    }

    /// Whether anything has been removed that [`restore`](Self::restore) can bring back.
    pub fn can_restore(&self) -> bool {
        !self.removals.is_empty()
    }

    /// Undoes the last removal, and gives the path of what came back.
    pub fn restore(&mut self) -> io::Result<Option<PathBuf>> {
        let Some(removal) = self.removals.pop() else { return Ok(None) };
        let Removal { kept_at, place, .. } = &removal;
        match self.bring_back(&removal) {
            Ok(path) => {
                // Only a folder that is empty can go.
                kept_at.ancestors().skip(1).take(2).for_each(|bin| _ = fs::remove_dir(bin));
                self.put(&path, *place).map(Some)
            }
            Err(error) => {
                self.removals.extend(kept_at.symlink_metadata().is_ok().then_some(removal));
                Err(error)
            }
        }
    }

    /// A chapter goes back into its folder if that was left behind with other files in it.
    fn bring_back(&mut self, removal: &Removal) -> io::Result<PathBuf> {
        let Removal { kept_at, files, chapter, .. } = removal;
        fs::create_dir_all(chapter)?;
        let own = chapter.join(kept_at.file_name().unwrap_or_default());
        let is_free = |file: &PathBuf| rebased(file, kept_at, &own).symlink_metadata().is_err();
        let is_left_behind = own.symlink_metadata().is_ok_and(|about| about.is_dir())
            && files.iter().all(is_free)
            && self.members(chapter)?.iter().all(|member| member.path != own);
        let path = if is_left_behind { own } else { free_name(&own) };
        self.relocate(files, kept_at, &path).map(|()| path)
    }

    /// Gives `item` this place among all the members of `chapter`, which may be another than its own.
    fn bring(&mut self, item: &Path, chapter: &Path, place: usize) -> io::Result<PathBuf> {
        let Some(from) = item.parent().filter(|&from| from != chapter) else {
            return self.put(item, place);
        };
        if chapter.starts_with(item) {
            return Err(io::Error::other("a chapter cannot go into itself"));
        }
        let (left, _) = (self.heading_file(from)?, self.heading_file(chapter)?);
        let path = free_name(&chapter.join(item.file_name().unwrap_or_default()));
        let files = self.files_of(item);
        for file in &files {
            if file.is_symlink() {
                return Err(io::Error::other(wording!(
                    "link-would-break",
                    "{name} is a link, and would break in another folder; duplicate it, and move the copy",
                    name = name_of(file)
                )));
            }
            self.check_depth(rebased(file, item, &path).parent().unwrap_or(chapter))?;
        }
        self.relocate(&files, item, &path)?;
        left.forget(item).and(self.put(&path, place))
    }

    /// Gives `item` this place among all the members of its own chapter.
    fn put(&mut self, item: &Path, place: usize) -> io::Result<PathBuf> {
        let chapter = item.parent().unwrap_or(item);
        let listed: Vec<_> = self.members(chapter)?.into_iter().map(|member| member.path).collect();
        let mut order: Vec<_> = listed.iter().filter(|&other| other != item).cloned().collect();
        order.insert(place.min(order.len()), item.into());
        if order != listed {
            self.heading_file(chapter)?.write_order(&order)?;
        }
        Ok(item.into())
    }

    fn relocate(&mut self, files: &[PathBuf], from: &Path, to: &Path) -> io::Result<()> {
        move_files(files, from, to)?;
        for removal in &mut self.removals {
            removal.chapter = rebased(&removal.chapter, from, to);
        }
        self.renames.0.push((from.into(), to.into()));
        Ok(())
    }

    /// The levels and `pack.ron` files of a member. A link counts as one file, whatever it leads to.
    fn files_of(&self, item: &Path) -> Vec<PathBuf> {
        let Some(chapter) = self.chapter(item).filter(|_| item.is_dir() && !item.is_symlink())
        else {
            return vec![item.into()];
        };
        let heading = chapter.has_heading().then(|| item.join(PACK_FILE));
        let members = members_of(chapter).into_iter();
        members.flat_map(|member| self.files_of(&member.path)).chain(heading).collect()
    }

    /// The runs of levels that a level can be moved through, each with its chapter.
    fn runs(&self) -> Vec<(PathBuf, Vec<PathBuf>)> {
        let mut sections = self.pack.sections();
        sections.retain(|section| section.chapter.is_chapter());
        let run = |sections: &[Section]| {
            let (first, entries) = (sections[0], sections.iter().flat_map(|it| it.entries));
            let levels = entries.filter(|entry| entry.reading.is_meant_as_level());
            let levels: Vec<_> = levels.map(|entry| entry.path.clone()).collect();
            self.check_chapter(&first.chapter.path).ok()?;
            (first.is_first || !levels.is_empty()).then(|| (first.chapter.path.clone(), levels))
        };
        sections.chunk_by(|a, b| a.chapter.path == b.chapter.path).filter_map(run).collect()
    }

    /// The levels and chapters of `chapter` as they now are.
    fn members(&mut self, chapter: &Path) -> io::Result<Vec<Member>> {
        self.check_chapter(chapter)?;
        if let Some(now) = self.pack.refreshed()? {
            self.pack = now;
        }
        Ok(self.chapter(chapter).map(members_of).unwrap_or_default())
    }

    fn chapter(&self, path: &Path) -> Option<&Pack> {
        self.pack.folders().into_iter().find(|chapter| chapter.path == path)
    }

    /// The chapter that `item` is a member of, and its place there.
    fn place_of<'a>(&mut self, item: &'a Path) -> io::Result<(&'a Path, usize)> {
        let chapter = item.parent().ok_or_else(|| not_in_pack(item))?;
        let place = self.members(chapter)?.iter().position(|member| member.path == item);
        place.map(|place| (chapter, place)).ok_or_else(|| not_in_pack(item))
    }

    /// Opening it before any file is touched stops a change whose order could not be written.
    fn heading_file(&self, chapter: &Path) -> io::Result<HeadingFile> {
        self.check_chapter(chapter).and_then(|()| HeadingFile::open(chapter))
    }

    fn check_chapter(&self, chapter: &Path) -> io::Result<()> {
        let is_shown = |part: &OsStr| !part.as_encoded_bytes().starts_with(b".");
        let within = chapter.strip_prefix(&self.pack.path);
        if !within.is_ok_and(|rest| rest.iter().all(is_shown)) || !chapter.is_dir() {
            return Err(not_in_pack(chapter));
        }
        self.check_inside(chapter)
    }

    fn check_inside(&self, folder: &Path) -> io::Result<()> {
        if disk::leads_out_of(&self.pack.path, folder) {
            return Err(io::Error::other(wording!(
                "link-leads-out",
                "{name} is reached by a link out of this pack; open it as a pack of its own",
                name = name_of(folder)
            )));
        }
        Ok(())
    }

    fn check_depth(&self, chapter: &Path) -> io::Result<()> {
        check_depth(chapter.iter().count() - self.pack.path.iter().count())
    }
}

/// A level or a chapter. Other files and folders are no members, and are never named in an order.
struct Member {
    path: PathBuf,
    is_level: bool,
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
fn place_among_its_like(members: &[Member], is_level: bool, place: usize) -> usize {
    let mut like = (0..members.len()).filter(|&at| members[at].is_level == is_level);
    let end = like.clone().next_back().map(|last| last + 1);
    like.nth(place).or(end).unwrap_or(if is_level { 0 } else { members.len() })
}

fn not_in_pack(path: &Path) -> io::Error {
    let why = wording!(
        "not-in-pack",
        "{name} is not a level or a chapter of this pack",
        name = path.display().to_string()
    );
    io::Error::new(io::ErrorKind::NotFound, why)
}
