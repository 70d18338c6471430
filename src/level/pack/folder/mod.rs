//! Changes to a pack's folder. Nothing here renames one file over another, or changes one that is
//! neither a level nor a `pack.ron`. The only file that is ever deleted is a `pack.ron` whose making
//! is undone.

mod bounds;
mod files;
mod heading;
mod journal;
mod members;
mod moving;
mod naming;
mod removing;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use bounds::{check_chapter, check_depth};
pub use files::Renames;
use files::copy_folder;
use heading::HeadingFile;
use journal::{Journal, Way};
use members::Survey;
pub use naming::file_name_for;
use naming::{chapter_path, level_path};

use super::{contents::Pack, listing::PACK_FILE};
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
    survey: Survey,
    journal: Journal,
    removals: Vec<Removal>,
}

#[derive(Clone, Debug)]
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
        Ok(Self { survey: Survey::new(folder), journal: Journal::default(), removals: Vec::new() })
    }

    /// Makes a pack with no levels, in a folder that is not there yet.
    pub fn create(folder: &Path, title: &str) -> io::Result<Self> {
        fs::create_dir(folder)?;
        let mut pack = Self::open(folder)?;
        pack.retitle(folder, title).map(|()| pack)
    }

    /// The pack as it is now. Unlike [`Pack::open`], this keeps chapters that have no level yet.
    pub fn read(&self) -> io::Result<Pack> {
        let unread = Pack::unread(self.survey.root());
        Ok(unread.refreshed()?.unwrap_or(unread))
    }

    /// The renames since this was last called, whether or not the changes were finished.
    pub fn take_renames(&mut self) -> Renames {
        std::mem::take(&mut self.journal.renames)
    }

    /// Makes the changes since this was last called one step to [`undo`](Self::undo).
    pub fn end_step(&mut self) {
        self.journal.end_step();
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        self.journal.can_go(Way::Undo)
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        self.journal.can_go(Way::Redo)
    }

    /// Undoes the last step, and gives the new path of whatever that moved. What was added goes to
    /// `.removed`. If one of the step's files has changed since, the step is refused and forgotten.
    pub fn undo(&mut self) -> io::Result<Option<PathBuf>> {
        self.go(Way::Undo)
    }

    /// Makes the step that was last undone again, in the same way.
    pub fn redo(&mut self) -> io::Result<Option<PathBuf>> {
        self.go(Way::Redo)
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
        self.heading_file(chapter)?.write(&heading, &mut self.journal)
    }

    /// Gives a level, a chapter or the pack another title. Its path stays.
    pub fn retitle(&mut self, item: &Path, title: &str) -> io::Result<()> {
        if item.is_dir() {
            return self.set_heading(item, &Heading { title: title.into(), ..self.heading(item)? });
        }
        self.change_level(item, |level| Level { title: title.into(), ..level })
    }

    /// Rewrites the values of a level that `change` changes, so that its comments stay.
    pub fn change_level(
        &mut self,
        item: &Path,
        change: impl FnOnce(Level) -> Level,
    ) -> io::Result<()> {
        self.survey.place_of(item)?;
        let reading = level::open(item)?;
        let level = reading.draft().ok_or_else(|| io::Error::other(reading.to_string()))?;
        if reading.form() != Form::Ron {
            let why = wording!("only-ron-changes", "only a level in RON can be changed here");
            return Err(io::Error::other(Wording::from(why)));
        }
        self.journal.write(item, reading.encode(&reading.rewrite(&change(level.clone()))))
    }

    /// Adds a level after the last level of a chapter, and gives its path.
    pub fn add_level(&mut self, chapter: &Path, level: &Level) -> io::Result<PathBuf> {
        let path = self.path_for_level(chapter, &level.title)?;
        disk::write(&path, to_ron(level).as_bytes())?;
        self.adopt_level(&path)
    }

    /// A free path for the next level of a chapter, made of its number and its title.
    pub fn path_for_level(&mut self, chapter: &Path, title: &str) -> io::Result<PathBuf> {
        self.heading_file(chapter)?;
        let levels = self.survey.members(chapter)?.iter().filter(|member| member.is_level).count();
        Ok(level_path(chapter, levels + 1, title))
    }

    /// Takes a level that has just been written in a chapter as one that was added to its end.
    pub fn adopt_level(&mut self, level: &Path) -> io::Result<PathBuf> {
        let (chapter, _) = self.survey.place_of(level)?;
        self.journal.note_added(level, vec![level.into()]);
        self.move_to(level, chapter, usize::MAX)
    }

    /// Adds a chapter with no levels at the end of another, and gives its path.
    pub fn add_chapter(&mut self, chapter: &Path, title: &str) -> io::Result<PathBuf> {
        self.heading_file(chapter)?;
        let chapters =
            self.survey.members(chapter)?.iter().filter(|member| !member.is_level).count();
        let path = chapter_path(chapter, chapters + 1, title);
        check_depth(self.survey.root(), &path)?;
        Self::create(&path, title)?;
        self.journal.note_added(&path, vec![path.join(PACK_FILE)]);
        self.put(&path, usize::MAX)
    }

    /// Puts a copy of a level, or of a chapter's whole folder, right after it. Gives its path.
    pub fn duplicate(&mut self, item: &Path) -> io::Result<PathBuf> {
        let (chapter, place) = self.survey.place_of(item)?;
        self.heading_file(chapter)?;
        let copy = free_name(item);
        let files = if item.is_dir() {
            check_chapter(self.survey.root(), item)?;
            copy_folder(item, &copy)?
        } else {
            disk::write(&copy, &fs::read(item)?)?;
            vec![copy.clone()]
        };
        self.journal.note_added(&copy, files);
        self.put(&copy, place + 1)
    }

    /// Gives `item` this place among all the members of its own chapter.
    fn put(&mut self, item: &Path, place: usize) -> io::Result<PathBuf> {
        let chapter = item.parent().unwrap_or(item);
        let listed: Vec<_> =
            self.survey.members(chapter)?.into_iter().map(|member| member.path).collect();
        let mut order: Vec<_> = listed.iter().filter(|&other| other != item).cloned().collect();
        order.insert(place.min(order.len()), item.into());
        if order != listed {
            self.heading_file(chapter)?.write_order(&order, &mut self.journal)?;
        }
        Ok(item.into())
    }

    fn relocate(&mut self, files: &[PathBuf], from: &Path, to: &Path) -> io::Result<()> {
        self.keeping_removals(|journal, _| journal.relocate(files, from, to))
    }

    fn go(&mut self, way: Way) -> io::Result<Option<PathBuf>> {
        self.keeping_removals(|journal, root| journal.go(way, root))
    }

    /// Each removal keeps its own chapter, wherever `moves` take that.
    fn keeping_removals<T>(&mut self, moves: impl FnOnce(&mut Journal, &Path) -> T) -> T {
        let known = self.journal.renames.0.len();
        let result = moves(&mut self.journal, self.survey.root());
        let renames = Renames(self.journal.renames.0[known..].into());
        self.removals
            .iter_mut()
            .for_each(|removal| removal.chapter = renames.follow(&removal.chapter));
        result
    }

    /// Opening it before any file is touched stops a change whose order could not be written.
    fn heading_file(&self, chapter: &Path) -> io::Result<HeadingFile> {
        check_chapter(self.survey.root(), chapter).and_then(|()| HeadingFile::open(chapter))
    }
}
