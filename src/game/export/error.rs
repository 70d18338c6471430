//! What can go wrong in an export.

use std::io;

use crate::game::{prelude::*, view::TooLarge};

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("the output's name must end in .html, .gif, .png, .mp4 or .webm")]
    Format,
    #[error("a strip is one picture, so its name must end in .png")]
    StripFormat,
    #[error("a worksheet does not move, so its name must end in .png or .html")]
    WorksheetFormat,
    #[error("a pack is exported as a web page, so its name must end in .html")]
    PackFormat,
    #[error("there is no move {0}: only {1} can be played")]
    Range(usize, usize),
    #[error(
        "this strip would have more than the limit of {0} panels; choose fewer moves, or export a film"
    )]
    Panels(usize),
    #[error(
        "this page would have more than the limit of {0} pictures at this size; export a chapter or some moves at a time, or leave out the steps"
    )]
    Pictures(usize),
    #[error("there is no step {number}.{step}: move {number} has {count} steps")]
    Step { number: usize, step: usize, count: usize },
    #[error("the mistake `{0}` belongs to another puzzle")]
    Mistake(&'static str),
    #[error("the pack has no level to show")]
    EmptyPack,
    #[error("{0} has errors; mend it, or take it out of the pack")]
    Unplayable(String),
    #[error("{0}: {1}")]
    LevelTooLarge(String, TooLarge),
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
