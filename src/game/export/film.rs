//! What to export, and what can go wrong.

use std::{io, ops::Range, path::PathBuf};

use crate::{
    game::{
        look::{Language, ThemeName},
        puzzles::TooLarge,
        startup::StartupError,
    },
    lab::Mistake,
    level::Level,
    sim::Move,
};

pub struct Film {
    pub level: Level,
    pub moves: Vec<Move>,
    /// It runs from after `start` moves to after `end`. A single picture shows the end.
    pub range: Range<usize>,
    /// Its ending chooses the format.
    pub output: PathBuf,
    pub look: Look,
    /// Shows the steps of each move.
    pub explain: bool,
    /// One picture, with a panel for each move or step.
    pub strip: bool,
    /// In a strip, a wrong run to show beside the right one.
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Pixels across and down a frame or a panel.
    pub size: [u32; 2],
    pub fps: u32,
    pub speed: f32,
    pub theme: ThemeName,
    pub language: Language,
}

impl Default for Look {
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

impl Film {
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
    #[error("this strip would have {0} panels, and the limit is {1}; choose a range of moves")]
    Panels(usize, usize),
    #[error("the mistake `{0}` belongs to the other puzzle")]
    Mistake(&'static str),
    #[error("Korean needs a Hangul font; on Debian and Ubuntu: `sudo apt install fonts-nanum`")]
    Font,
    #[error(
        "MP4 and WebM need ffmpeg, which was not found; install it (`sudo apt install ffmpeg`), or export a GIF"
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
    Startup(#[from] StartupError),
}

/// Takes pictures in order, as rows of RGBA bytes, and keeps only what it must.
pub(super) trait Encoder {
    /// Adds a picture that is shown for so many frames.
    fn add(&mut self, pixels: Vec<u8>, frames: u32) -> Result<(), ExportError>;

    fn finish(self: Box<Self>) -> Result<(), ExportError>;
}
