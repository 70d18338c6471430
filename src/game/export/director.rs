//! Plays the moves in the studio with the commands that a player would send, and takes the pictures.

use std::{fs::File, io::BufWriter, path::Path, sync::atomic::AtomicBool, time::Duration};

use super::{
    ExportError, Film, Still, Studio,
    figure::FigureFrame,
    film::{Encoder, Format, go_on},
    gif::Gif,
    page::Page,
    png::PngSheet,
    storyboard::Storyboard,
    video::Video,
};
use crate::game::{
    playback::{Command, Speed, Timeline, Way},
    prelude::*,
    scene::{SteadyCamera, Teach},
};

/// Writes the film to `take`, a new file with an absolute path.
pub(super) fn shoot(
    film: &Film,
    take: &Path,
    report: &dyn Fn(usize, usize),
    cancel: &AtomicBool,
) -> Result<(), ExportError> {
    let (format, file) = (film.format()?, File::create(take)?);
    if format == Format::Html {
        return Page::of(film, cancel)?.write(file, report, cancel);
    }
    let storyboard = Storyboard::of(film, cancel)?;
    let (panels, fps) = (film.panels(storyboard.parts.len())?, film.style.fps);
    let studio = set_up(film, &storyboard, film.opening())?;
    let size = studio.picture_size();
    let mut encoder: Box<dyn Encoder> = match format {
        Format::Gif => Box::new(Gif::new(BufWriter::new(file), size, fps)),
        Format::Png => {
            Box::new(PngSheet::new(file, size, film.grid(panels), &film.style.theme().colours)?)
        }
        _ => Box::new(Video::new(take, format, size, fps)?),
    };
    let mut director =
        Director { film, storyboard: &storyboard, studio, encoder: &mut *encoder, report, cancel };
    if format == Format::Png { director.stills() } else { director.motion() }?;
    director.studio.flush(director.encoder)?;
    encoder.finish()
}

/// A studio with the film's level at `still`, ready for its picture.
pub(super) fn set_up(
    film: &Film,
    storyboard: &Storyboard,
    still: Still,
) -> Result<Studio, ExportError> {
    let mut studio = Studio::new(film.style)?;
    let steady = SteadyCamera(film.format()? == Format::Gif);
    studio.app.insert_resource(FigureFrame::new(film, storyboard)).insert_resource(steady);
    studio.open(&storyboard.slides, &storyboard.slides.moves, film.explain)?;
    studio.go_to(storyboard.slides.nearest(still))?;
    Ok(studio)
}

struct Director<'a> {
    film: &'a Film,
    storyboard: &'a Storyboard,
    studio: Studio,
    encoder: &'a mut dyn Encoder,
    report: &'a dyn Fn(usize, usize),
    cancel: &'a AtomicBool,
}

impl Director<'_> {
    fn motion(&mut self) -> Result<(), ExportError> {
        self.shoot(Duration::ZERO, self.storyboard.opening)?;
        self.studio
            .app
            .insert_resource(Speed::Times(self.film.style.speed))
            .insert_resource(ReducedMotion(false));
        for (part, &frames) in self.storyboard.parts.iter().enumerate() {
            self.step(part);
            self.roll(frames)?;
        }
        self.roll(self.storyboard.closing)
    }

    fn stills(&mut self) -> Result<(), ExportError> {
        let (storyboard, mut done) = (self.storyboard, 0);
        let walked = storyboard.slides.walk(self.cancel, |slide, _| {
            if done > 0 {
                self.studio.show(slide)?;
            }
            (self.report)(done, storyboard.parts.len() + 1);
            done += 1;
            self.shoot(Duration::ZERO, 1).map(drop)
        });
        walked.map(drop)
    }

    fn step(&mut self, part: usize) {
        (self.report)(part, self.storyboard.parts.len());
        if self.film.explain {
            self.studio.send(Teach::Step(Way::Forward))
        } else {
            self.studio.send(Command::Timeline(Timeline::Step(Way::Forward)))
        }
    }

    /// Films exactly so many frames. Once nothing moves, one picture does for the rest.
    fn roll(&mut self, frames: u32) -> Result<(), ExportError> {
        for left in (0..frames).rev() {
            if !self.shoot(Duration::from_secs(1) / self.film.style.fps, 1)? && left > 0 {
                return self.shoot(Duration::ZERO, left).map(drop);
            }
        }
        Ok(())
    }

    fn shoot(&mut self, time: Duration, frames: u32) -> Result<bool, ExportError> {
        go_on(self.cancel)?;
        self.studio.shoot(time, frames, self.encoder)
    }
}
