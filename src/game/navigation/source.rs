//! What the editor can be opened on.

use std::{fs, path::PathBuf, sync::Arc};

use crate::{
    game::{prelude::*, view::Workbench},
    level::{self, Form, Level, Pack, Reading},
    sim::Kind,
    text::wording,
};

#[derive(Clone, Debug)]
pub enum Source {
    Blank,
    /// A blank level, which joins this chapter of a pack when it is first saved.
    NewIn(PathBuf),
    /// A file, which need not exist yet.
    File(PathBuf),
    /// A level that will be saved under another name.
    Copy(Arc<Reading>),
    /// Work that was never saved, with the bytes that its file had then.
    Draft {
        path: Option<PathBuf>,
        saved: Vec<u8>,
        text: String,
    },
}

/// Text with no level in it opens to be mended, unless it is longer than the largest level.
const LONGEST_TO_MEND: usize = 4 << 20;

/// The words for why the editor will not take a text.
pub fn check_editable(reading: &Reading, language: Language) -> Result<(), FaultReport> {
    let text = reading.text();
    let meant_as_level =
        reading.draft().is_some() || reading.form() == Form::Ron && text.contains("puzzle:");
    match text.len() {
        _ if !reading.is_whole() => Err(language.report(reading)),
        bytes if bytes > LONGEST_TO_MEND && !meant_as_level => {
            let why = wording!(
                "too-long-to-mend",
                "this is {size} MB of text with no level in it; check that it is the right file",
                size = bytes / 1_000_000
            );
            Err(language.refusal(reading, why))
        }
        _ => Ok(()),
    }
}

impl Source {
    /// A blank level is called `untitled`.
    pub fn open(self, untitled: &str, language: Language) -> Result<Workbench, FaultReport> {
        let blank = |name: &str, path| {
            let text = level::to_ron(&Level::new(untitled, Kind::ALL[0].blank()));
            Workbench::new(&level::read(name, &text), path)
        };
        let mut bench = match self {
            Self::Blank => blank("level.ron", None),
            Self::NewIn(chapter) => {
                let mut bench = blank("level.ron", None);
                bench.chapter = Some(chapter);
                bench
            }
            Self::Copy(reading) => Workbench::new(&reading, None),
            Self::File(path) => {
                let name = file_name(&path);
                match fs::File::open(&path).and_then(|file| level::read_from(&name, file)) {
                    Ok(reading) if reading.text().trim().is_empty() => {
                        let mut bench = blank(&name, Some(path));
                        bench.saved = reading;
                        bench
                    }
                    Ok(reading) => check_editable(&reading, language)
                        .map(|()| Workbench::new(&reading, Some(path)))?,
                    Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                        blank(&name, Some(path))
                    }
                    Err(error) => return Err(language.report(&Reading::failed(&name, &error))),
                }
            }
            Self::Draft { path, saved, text } => {
                let name = path.as_deref().map_or("level.ron".into(), file_name);
                let mut bench = Workbench::new(&level::read_bytes(&name, &saved), path);
                bench.document.set_text(&text);
                bench
            }
        };
        let file =
            bench.path.clone().or(bench.chapter.as_ref().map(|chapter| chapter.join("level.ron")));
        bench.pack_look = file.as_deref().map(Pack::look_around).unwrap_or_default();
        Ok(bench)
    }
}
