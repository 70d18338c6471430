//! Plays the moves in the studio with the commands that a player would send, and takes the pictures.

use std::{
    fs::File,
    io::BufWriter,
    path::Path,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::{
    ExportError, Film, Still, Studio,
    figure::FigureFrame,
    film::{Encoder, Format, go_on},
    gif::Gif,
    mistake_name,
    png::PngSheet,
    run_heading,
    storyboard::Storyboard,
    video::Video,
};
use crate::{
    game::{
        playback::{Command, SetLevel, Speed, Timeline, Way},
        prelude::*,
        scene::{SteadyCamera, Teach},
        view::{Marks, Pictured, Stage, Subject, atlas_of},
    },
    lab::Mistake,
    level::Level,
    sim::{Line, Puzzle},
};

/// Writes the film to `take`, a new file with an absolute path.
pub(super) fn shoot(
    film: &Film,
    take: &Path,
    report: &dyn Fn(usize, usize),
    cancel: &AtomicBool,
) -> Result<(), ExportError> {
    let (format, storyboard, file) =
        (film.format()?, Storyboard::of(film, cancel)?, File::create(take)?);
    let (panels, fps) = (film.panels(storyboard.parts.len())?, film.style.fps);
    let studio = set_up(film, &storyboard, film.opening())?;
    let size = studio.picture_size();
    let mut encoder: Box<dyn Encoder> = match format {
        Format::Gif => Box::new(Gif::new(BufWriter::new(file), size, fps)),
        Format::Png => {
            Box::new(PngSheet::new(file, size, film.grid(panels), &film.style.theme().colours)?)
        }
        Format::Mp4 | Format::WebM => Box::new(Video::new(take, format, size, fps)?),
    };
    let mut director =
        Director { film, storyboard: &storyboard, studio, encoder: &mut *encoder, report, cancel };
    match (format, film.mistake) {
        (Format::Png, Some(mistake)) => director.side_by_side(mistake),
        (Format::Png, None) => director.stills(),
        _ => director.motion(),
    }?;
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
    // Confetti has no place in a still, nor in the first frame of a film.
    studio.app.insert_resource(Speed::Instant).insert_resource(ReducedMotion(true));
    studio
        .send(Command::open(Arc::new(film.captioned_level()), vec![Line::new(film.moves.clone())]));
    studio.send(Teach::Enable(film.explain));
    studio.settle()?;
    match still {
        Still { number, step: None } => studio.send(Command::Timeline(Timeline::Seek(number))),
        Still { number, step: Some(step) } => {
            studio.send(Teach::Show { made: number - 1, step: step - 1 })
        }
    }
    studio.settle()?;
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
        self.shoot(Duration::ZERO, 1)?;
        (0..self.storyboard.parts.len()).try_for_each(|part| {
            self.step(part);
            self.still()
        })
    }

    /// After each move, the right position and then the mistaken one, with its differences marked.
    fn side_by_side(&mut self, mistake: Mistake) -> Result<(), ExportError> {
        let level = self.film.level.clone().with_moves(self.film.moves.clone());
        let words = Words::new(self.film.style.language);
        let headings = [say!(words, "run-right"), mistake_name(mistake, &words)];
        let (mut right, range) = (level.board.clone(), &self.film.range);
        for (index, (wrong, &mv)) in
            mistake.boards(&level).zip(&level.moves).enumerate().take(range.end)
        {
            let Some(outcome) = right.apply(mv).ok().filter(|_| index >= range.start) else {
                continue;
            };
            (self.report)(index - range.start, range.len());
            let marks = [Marks::default(), right.differences(&wrong)];
            let atlas = atlas_of(&right);
            let place = atlas.place_of_marks(&marks[1]).or_else(|| atlas.place_of_move(&outcome));
            for ((board, heading), marks) in [&right, &wrong].into_iter().zip(&headings).zip(marks)
            {
                let world = self.studio.app.world_mut();
                let mut figure = world.resource_mut::<FigureFrame>();
                (figure.heading, figure.marks) =
                    (Some((index + 1, run_heading(heading, board))), marks);
                world.resource_mut::<Stage>().follow(place.map(Subject::of));
                self.studio
                    .send(Command::Level(SetLevel::Swap(Arc::new(Level::new("", board.clone())))));
                self.still()?;
            }
        }
        Ok(())
    }

    fn step(&mut self, part: usize) {
        (self.report)(part, self.storyboard.parts.len());
        if self.film.explain {
            self.studio.send(Teach::Step(Way::Forward))
        } else {
            self.studio.send(Command::Timeline(Timeline::Step(Way::Forward)))
        }
    }

    fn still(&mut self) -> Result<(), ExportError> {
        self.studio.settle()?;
        self.shoot(Duration::ZERO, 1).map(drop)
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
