//! What to export, and what can go wrong.

use std::{io, ops::Range, path::PathBuf};

use crate::{
    game::{
        base::{GraphicsError, INSTALL_FFMPEG, Language, ThemeName, Words},
        puzzles::VIEWS,
        view::TooLarge,
        widgets::HangulFont,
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
    /// Its ending chooses the format.
    pub output: PathBuf,
    pub style: FilmStyle,
    /// Shows the steps of each move.
    pub explain: bool,
    /// One picture, with a panel for each move or step.
    pub strip: bool,
    /// In a strip, a wrong run to show beside the right one.
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FilmStyle {
    /// Pixels across and down a frame or a panel.
    pub size: [u32; 2],
    pub fps: u32,
    pub speed: f32,
    pub theme: ThemeName,
    pub language: Language,
}

impl Default for FilmStyle {
    fn default() -> Self {
        Self {
            size: [640, 360],
            fps: 25,
            speed: 1.0,
            theme: ThemeName::Dark,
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

impl Film {
    /// Refuses what can be seen to be impossible without playing a move.
    pub(super) fn check(&self) -> Result<(), ExportError> {
        self.format()?;
        VIEWS.check_size(&self.level.board)?;
        if self.range.end > self.moves.len() {
            return Err(ExportError::Range(self.range.end, self.moves.len()));
        }
        if self.style.language == Language::Korean && HangulFont::default().is_missing() {
            return Err(ExportError::Font);
        }
        if let Some(mistake) = self.mistake.filter(|mistake| !mistake.fits(&self.level.board)) {
            return Err(ExportError::Mistake(mistake.id()));
        }
        self.panels(self.range.len()).map(drop)
    }

    /// Whether it is more than a single picture of the end.
    pub(super) fn shows_each_part(&self) -> bool {
        self.strip || !matches!(self.format(), Ok(Format::Png))
    }

    /// The panels of a strip that shows so many moves or steps.
    pub(super) fn panels(&self, parts: usize) -> Result<usize, ExportError> {
        match if self.mistake.is_some() { 2 * parts } else { parts + 1 } {
            0 => Err(ExportError::Range(1, 0)),
            panels if self.strip && panels > MOST_PANELS => Err(ExportError::Panels),
            panels => Ok(panels),
        }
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
        "this strip would have more than the limit of {MOST_PANELS} panels; choose fewer moves, or export a film"
    )]
    Panels,
    #[error("the mistake `{0}` belongs to the other puzzle")]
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
