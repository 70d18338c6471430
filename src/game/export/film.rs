//! What to export.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use super::ExportError;
use crate::{
    game::{prelude::*, view::Drawable},
    level::{Level, Mistake, Pack},
    sim::Move,
};

/// In a strip.
const MOST_PANELS: usize = 240;

#[derive(Clone)]
pub struct Film {
    pub level: Level,
    pub moves: Vec<Move>,
    /// It runs from after `start` moves to after `end`. A single picture shows the end.
    pub range: Range<usize>,
    /// The step of the last move that it ends at, counted from 1, if it stops short of that move's end.
    pub last_step: Option<usize>,
    /// Its ending chooses the format.
    pub output: PathBuf,
    pub style: FilmStyle,
    /// Shows the steps of each move.
    pub explain: bool,
    /// Shows the pseudocode beside the board.
    pub pseudocode: bool,
    /// One picture, with a panel for each move or step.
    pub strip: bool,
    /// The panels across a strip, if they are chosen.
    pub columns: Option<usize>,
    /// A wrong run to show beside the right one, as far as they agree.
    pub mistake: Option<Mistake>,
    /// Only the start, with the task and room for an answer.
    pub worksheet: bool,
    /// On a page, every level of this is shown in place of the one, with the same options.
    pub pack: Option<Arc<Pack>>,
}

/// One picture of a film, numbered as its captions are. Move 0 is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Still {
    pub number: usize,
    /// Counted from 1. With none, the move has been made.
    pub step: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FilmStyle {
    /// Pixels across and down a frame or a panel.
    pub size: [u32; 2],
    pub fps: u32,
    pub speed: f32,
    pub theme: ThemeName,
    pub look: Option<&'static Look>,
    pub language: Language,
}

impl FilmStyle {
    pub fn theme(self) -> Theme {
        Theme::named(self.theme).wearing(self.look)
    }
}

impl Default for FilmStyle {
    fn default() -> Self {
        Self {
            size: [640, 360],
            fps: 25,
            speed: 1.0,
            theme: ThemeName::Dark,
            look: None,
            language: Language::English,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Gif,
    Png,
    Mp4,
    WebM,
    Html,
}

/// Whether an export to `output` is a web page.
pub fn is_page(output: &Path) -> bool {
    output
        .extension()
        .is_some_and(|ending| ["html", "htm"].iter().any(|it| ending.eq_ignore_ascii_case(it)))
}

pub(super) fn go_on(cancel: &AtomicBool) -> Result<(), ExportError> {
    if cancel.load(Ordering::Relaxed) { Err(ExportError::Cancelled) } else { Ok(()) }
}

impl Film {
    /// All of `moves`, with no options.
    pub fn new(level: Level, moves: Vec<Move>, output: PathBuf) -> Self {
        Self {
            range: 0..moves.len(),
            mistake: level.known_mistake(),
            level,
            moves,
            last_step: None,
            output,
            style: FilmStyle::default(),
            explain: false,
            pseudocode: false,
            strip: false,
            columns: None,
            worksheet: false,
            pack: None,
        }
    }

    /// Where its first picture is.
    pub fn opening(&self) -> Still {
        if self.shows_each_part() {
            Still { number: self.range.start, step: None }
        } else {
            Still { number: self.range.end, step: self.last_step }
        }
    }

    /// The level with only the captions that are true of these moves, since they were written for its own.
    pub(super) fn captioned_level(&self) -> Level {
        let mut level = self.level.clone();
        let shared = level.moves.iter().zip(&self.moves).take_while(|(own, mv)| own == mv).count();
        let translated = level.translations.values_mut().map(|words| &mut words.captions);
        // Nor are those that were written for one mistake true of another.
        let is_another =
            self.level.known_mistake().zip(self.mistake).is_some_and(|(own, it)| own != it);
        for captions in translated.chain([&mut level.captions]) {
            captions.retain(|&made, _| made <= shared && !is_another && !self.worksheet);
        }
        if is_another {
            level.steps.clear();
            level.translations.values_mut().for_each(|words| words.steps.clear());
        }
        level
    }

    /// Refuses what can be seen to be impossible without playing a move.
    pub(super) fn check(&self) -> Result<(), ExportError> {
        self.check_options()?;
        if self.range.end > self.moves.len() {
            return Err(ExportError::Range(self.range.end, self.moves.len()));
        }
        // Two runs may part long before the moves end.
        self.panels(if self.mistake.is_some() { 0 } else { self.range.len() }).map(drop)
    }

    /// Refuses what would be impossible with any moves.
    pub fn check_options(&self) -> Result<(), ExportError> {
        if self.worksheet && ![Format::Png, Format::Html].contains(&self.format()?) {
            return Err(ExportError::WorksheetFormat);
        }
        match (self.format()?, &self.pack) {
            (_, None) => self.level.board.check_size()?,
            (Format::Html, Some(_)) => {}
            (_, Some(_)) => return Err(ExportError::PackFormat),
        }
        if self.style.language == Language::Korean && HangulFont::default().is_missing() {
            return Err(ExportError::Font);
        }
        let fits = |mistake: &Mistake| match &self.pack {
            Some(pack) => pack
                .all_entries()
                .filter_map(|it| it.reading.level())
                .any(|it| mistake.fits(&it.board)),
            None => mistake.fits(&self.level.board),
        };
        self.mistake.filter(|it| !fits(it)).map_or(Ok(()), |it| Err(ExportError::Mistake(it.id())))
    }

    /// Whether it is more than a single picture of the end.
    pub(super) fn shows_each_part(&self) -> bool {
        self.strip || !matches!(self.format(), Ok(Format::Png))
    }

    /// The panels of a strip that shows so many moves or steps.
    pub(super) fn panels(&self, parts: usize) -> Result<usize, ExportError> {
        match parts + 1 {
            panels if self.strip && panels > MOST_PANELS => Err(ExportError::Panels(MOST_PANELS)),
            panels => Ok(panels),
        }
    }

    /// The columns and rows of a picture of so many panels. Unless they are chosen, there are about
    /// three columns, as evenly as the panels divide.
    pub(super) fn grid(&self, panels: usize) -> [usize; 2] {
        // A panel of two runs is two columns already.
        let usual = if self.mistake.is_some() { 1 } else { panels.div_ceil(panels.div_ceil(3)) };
        let columns = self.columns.unwrap_or(usual).clamp(1, panels);
        [columns, panels.div_ceil(columns)]
    }

    pub(super) fn format(&self) -> Result<Format, ExportError> {
        let ending = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        match ending.to_str().unwrap_or_default() {
            "png" => Ok(Format::Png),
            _ if self.strip => Err(ExportError::StripFormat),
            _ if is_page(&self.output) => Ok(Format::Html),
            "gif" => Ok(Format::Gif),
            "mp4" => Ok(Format::Mp4),
            "webm" => Ok(Format::WebM),
            _ => Err(ExportError::Format),
        }
    }
}

/// Takes pictures in order, as rows of RGBA bytes, and keeps only what it must.
pub(super) trait Encoder {
    /// Adds a picture that is shown for so many frames.
    fn add(&mut self, pixels: Vec<u8>, frames: u32) -> Result<(), ExportError>;

    fn finish(self: Box<Self>) -> Result<(), ExportError>;
}
