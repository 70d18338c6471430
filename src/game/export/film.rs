//! What to export, and what can go wrong.

use std::{
    io,
    ops::Range,
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
};

use crate::{
    game::{
        prelude::*,
        view::{Drawable, TooLarge},
    },
    lab::Mistake,
    level::Level,
    sim::{Board, Move, Puzzle},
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
    /// In a strip, a wrong run to show beside the right one.
    pub mistake: Option<Mistake>,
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
}

pub fn mistake_name(mistake: Mistake, words: &Words) -> String {
    words.get(&format!("mistake-{}", mistake.id()))
}

/// A run's heading, with its answer where that is a number and so cannot be seen on the board.
pub fn run_heading(name: &str, board: &Board) -> String {
    board
        .answer()
        .parse::<usize>()
        .map_or_else(|_| name.into(), |number| format!("{name} · {number}"))
}

pub(super) fn go_on(cancel: &AtomicBool) -> Result<(), ExportError> {
    if cancel.load(Ordering::Relaxed) { Err(ExportError::Cancelled) } else { Ok(()) }
}

impl Film {
    /// All of `moves`, with no options.
    pub fn new(level: Level, moves: Vec<Move>, output: PathBuf) -> Self {
        Self {
            range: 0..moves.len(),
            level,
            moves,
            last_step: None,
            output,
            style: FilmStyle::default(),
            explain: false,
            pseudocode: false,
            strip: false,
            columns: None,
            mistake: None,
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
        for captions in translated.chain([&mut level.captions]) {
            captions.retain(|&made, _| made <= shared && self.mistake.is_none());
        }
        level
    }

    /// Refuses what can be seen to be impossible without playing a move.
    pub(super) fn check(&self) -> Result<(), ExportError> {
        self.check_options()?;
        if self.range.end > self.moves.len() {
            return Err(ExportError::Range(self.range.end, self.moves.len()));
        }
        self.panels(self.range.len()).map(drop)
    }

    /// Refuses what would be impossible with any moves.
    pub fn check_options(&self) -> Result<(), ExportError> {
        self.format()?;
        self.level.board.check_size()?;
        if self.style.language == Language::Korean && HangulFont::default().is_missing() {
            return Err(ExportError::Font);
        }
        if let Some(mistake) = self.mistake.filter(|mistake| !mistake.fits(&self.level.board)) {
            return Err(ExportError::Mistake(mistake.id()));
        }
        if self.mistake.is_some() && self.columns.is_some_and(|columns| columns % 2 == 1) {
            return Err(ExportError::OddColumns);
        }
        Ok(())
    }

    /// Whether it is more than a single picture of the end.
    pub(super) fn shows_each_part(&self) -> bool {
        self.strip || !matches!(self.format(), Ok(Format::Png))
    }

    /// The panels of a strip that shows so many moves or steps.
    pub(super) fn panels(&self, parts: usize) -> Result<usize, ExportError> {
        match if self.mistake.is_some() { 2 * parts } else { parts + 1 } {
            0 => Err(ExportError::Range(1, 0)),
            panels if self.strip && panels > MOST_PANELS => Err(ExportError::Panels(MOST_PANELS)),
            panels => Ok(panels),
        }
    }

    /// The columns and rows of a picture of so many panels. Unless they are chosen, there are about
    /// three columns, as evenly as the panels divide.
    pub(super) fn grid(&self, panels: usize) -> [usize; 2] {
        let usual = if self.mistake.is_some() { 2 } else { panels.div_ceil(panels.div_ceil(3)) };
        let columns = self.columns.unwrap_or(usual).clamp(1, panels);
        [columns, panels.div_ceil(columns)]
    }

    pub(super) fn format(&self) -> Result<Format, ExportError> {
        let ending = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        match ending.to_str().unwrap_or_default() {
            "png" => Ok(Format::Png),
            _ if self.strip => Err(ExportError::StripFormat),
            "gif" => Ok(Format::Gif),
            "mp4" => Ok(Format::Mp4),
            "webm" => Ok(Format::WebM),
            _ => Err(ExportError::Format),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("the output's name must end in .gif, .png, .mp4 or .webm")]
    Format,
    #[error("a strip is one picture, so its name must end in .png")]
    StripFormat,
    #[error("there is no move {0}: only {1} can be played")]
    Range(usize, usize),
    #[error(
        "this strip would have more than the limit of {0} panels; choose fewer moves, or export a film"
    )]
    Panels(usize),
    #[error("there is no step {number}.{step}: move {number} has {count} steps")]
    Step { number: usize, step: usize, count: usize },
    #[error(
        "the right run and the mistaken one stand in pairs, so choose an even number of columns"
    )]
    OddColumns,
    #[error("the mistake `{0}` belongs to another puzzle")]
    Mistake(&'static str),
    #[error("Korean needs a Hangul font; on Debian and Ubuntu: `sudo apt install fonts-nanum`")]
    Font,
    #[error(
        "MP4 and WebM need ffmpeg, which was not found; install it (`{INSTALL_FFMPEG}`), or export a GIF"
    )]
    NoFfmpeg,
    #[error("ffmpeg failed: {0}")]
    Ffmpeg(String),
    #[error("the renderer gave no picture")]
    NoPicture,
    #[error("the export was cancelled")]
    Cancelled,
    #[error("cannot write the file: {0}")]
    Io(#[from] io::Error),
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    Graphics(#[from] GraphicsError),
}

/// Takes pictures in order, as rows of RGBA bytes, and keeps only what it must.
pub(super) trait Encoder {
    /// Adds a picture that is shown for so many frames.
    fn add(&mut self, pixels: Vec<u8>, frames: u32) -> Result<(), ExportError>;

    fn finish(self: Box<Self>) -> Result<(), ExportError>;
}
