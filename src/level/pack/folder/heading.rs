//! A chapter's `pack.ron`, changed in place with its comments and encoding.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use super::journal::Journal;
use crate::level::{
    Heading, Reading, Severity,
    archive::comparable,
    pack::listing::{Listing, PACK_FILE, name_of, read_heading},
    reading::file_bytes,
    ron,
};

pub(super) struct HeadingFile {
    path: PathBuf,
    /// The file's text, if there is a file.
    reading: Option<Reading>,
    /// With no file, the title is the folder's name.
    pub heading: Heading,
}

impl HeadingFile {
    /// A file that has errors is refused, so that it is left as it is.
    pub fn open(chapter: &Path) -> io::Result<Self> {
        let path = chapter.join(PACK_FILE);
        if !path.try_exists()? {
            let heading = Heading { title: Listing::empty(chapter).name, ..Heading::default() };
            return Ok(Self { path, reading: None, heading });
        }
        let (reading, heading) = read_heading(&path.to_string_lossy(), &file_bytes(&path)?);
        match heading.filter(|_| !reading.worst().is_some_and(Severity::is_error)) {
            Some(heading) => Ok(Self { path, reading: Some(reading), heading }),
            None => Err(io::Error::other(reading.to_string())),
        }
    }

    pub fn write(self, new: &Heading, journal: &mut Journal) -> io::Result<()> {
        let patched = self.reading.and_then(|reading| {
            Some(reading.encode(&ron::patch_pack(reading.text(), &self.heading, new)?))
        });
        journal.write(&self.path, patched.unwrap_or_else(|| ron::pack_to_ron(new).into()))
    }

    /// Names `items` first in the order. Any other name that the author wrote is kept after them.
    pub fn write_order(self, items: &[PathBuf], journal: &mut Journal) -> io::Result<()> {
        let mut order: Vec<_> = items.iter().map(|item| name_of(item)).collect();
        let named: HashSet<_> = order.iter().map(|name| comparable(name)).collect();
        let others = self.heading.order.iter().filter(|name| !named.contains(&comparable(name)));
        order.extend(others.cloned());
        let new = Heading { order, ..self.heading.clone() };
        self.write(&new, journal)
    }

    /// Takes `item` out of the order, if it is there.
    pub fn forget(self, item: &Path, journal: &mut Journal) -> io::Result<()> {
        let (mut new, gone) = (self.heading.clone(), comparable(&name_of(item)));
        new.order.retain(|name| comparable(name) != gone);
        if new == self.heading { Ok(()) } else { self.write(&new, journal) }
    }
}
