//! Titles and `pack.ron` files, changed in place with their comments and encoding.

use std::{io, path::Path};

use super::PackFolder;
use crate::{
    disk,
    level::{
        self, Form, Heading, Level, Reading,
        pack::listing::{Listing, PACK_FILE},
        reading::file_bytes,
        ron,
    },
};

impl PackFolder {
    /// What the `pack.ron` of a chapter says itself, with nothing inherited. With no such file, the
    /// title is the folder's name.
    pub fn heading(&self, chapter: &Path) -> io::Result<Heading> {
        self.check_chapter(chapter)?;
        Ok(match read_heading(chapter)? {
            Some((_, heading)) => heading,
            None => Heading { title: Listing::empty(chapter).name, ..Heading::default() },
        })
    }

    /// Writes the `pack.ron` of a chapter. One that has errors is refused, and left as it is.
    pub fn set_heading(&mut self, chapter: &Path, heading: &Heading) -> io::Result<()> {
        self.check_chapter(chapter)?;
        let mut heading = heading.clone();
        // A pack has no hint to translate.
        heading.translations.values_mut().for_each(|words| words.hint.clear());
        let patched = read_heading(chapter)?.and_then(|(reading, old)| {
            Some(reading.encode(&ron::patch_pack(reading.text(), &old, &heading)?))
        });
        let bytes = patched.unwrap_or_else(|| ron::pack_to_ron(&heading).into());
        disk::write(&chapter.join(PACK_FILE), &bytes)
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
}

/// A chapter's `pack.ron`, if it has one.
fn read_heading(chapter: &Path) -> io::Result<Option<(Reading, Heading)>> {
    let path = chapter.join(PACK_FILE);
    if !path.try_exists()? {
        return Ok(None);
    }
    let mut heading = None;
    let reading = Reading::with(&path.to_string_lossy(), &file_bytes(&path)?, |reading, faults| {
        heading = ron::read_pack(reading.text(), faults);
        None
    });
    match heading.filter(|_| !reading.worst().is_some_and(level::Severity::is_error)) {
        Some(heading) => Ok(Some((reading, heading))),
        None => Err(io::Error::other(reading.to_string())),
    }
}
