//! Why an export failed, in words that the game can translate.

use super::ExportError;
use crate::{
    game::base::{GraphicsError, INSTALL_FFMPEG},
    text::{Wording, wording},
};

impl From<ExportError> for Wording {
    fn from(why: ExportError) -> Self {
        use ExportError::*;
        match why {
            Format => wording!("export-format", like why),
            StripFormat => wording!("export-strip-format", like why),
            Range(number, count) => wording!("export-no-move", like why, number, count),
            Panels(most) => wording!("export-panels", like why, most),
            Step { number, step, count } => {
                wording!("export-no-step", like why, number, step, count)
            }
            WorksheetFormat => wording!("export-worksheet-format", like why),
            PackFormat => wording!("export-pack-format", like why),
            Pictures(most) => wording!("export-pictures", like why, most),
            EmptyPack => wording!("export-empty-pack", like why),
            Unplayable(ref name) => wording!("export-unplayable", like why, name),
            LevelTooLarge(name, limit) => {
                wording!("export-in-level", "{name}: {limit}", name, limit = Wording::from(limit))
            }
            Mistake(name) => wording!("export-other-mistake", like why, name),
            Font => wording!("export-font", like why),
            NoFfmpeg => {
                let command = INSTALL_FFMPEG;
                wording!("export-no-ffmpeg", like why, command)
            }
            Ffmpeg(ref said) => wording!("export-ffmpeg", like why, said),
            NoPicture => wording!("export-no-picture", like why),
            Cancelled => wording!("export-cancelled", like why),
            Io(ref error) => {
                let error = Wording::from(error);
                wording!("export-unwritten", like why, error)
            }
            TooLarge(limit) => limit.into(),
            Graphics(GraphicsError::Adapter) => wording!("export-no-adapter", like why),
            Graphics(GraphicsError::Crashed | GraphicsError::Display) => {
                wording!("export-crashed", like why)
            }
            Graphics(GraphicsError::Lost(ref said)) => {
                wording!("export-device-lost", like why, said)
            }
            Graphics(
                GraphicsError::Other(ref said) | GraphicsError::Device { why: ref said, .. },
            ) => {
                wording!("export-no-graphics", like why, said)
            }
        }
    }
}
