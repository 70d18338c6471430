//! Plays the moves in the studio with the commands that a player would send, and takes the pictures.

use std::{
    fs::File,
    io::BufWriter,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use super::{
    ExportError, Film,
    film::{Encoder, Format},
    gif::Gif,
    png::Sheet,
    slate::Slate,
    studio::Studio,
    video::Video,
};
use crate::{
    game::{
        compare::mistake_name,
        effects::Steady,
        explain::{Explain, Lesson, Teach},
        look::{Calm, Theme, Words, say},
        playback::{Command, Playback, Speed, Way},
        puzzles::Marks,
        ui::play::caption,
    },
    lab::Mistake,
    level::Level,
    sim::{Board, Line, Puzzle},
};

/// Seconds that a film holds its first frame, and its last.
const OPENING_HOLD: f32 = 0.6;
const CLOSING_HOLD: f32 = 2.0;

/// Writes the film to `take`, a new file with an absolute path.
pub(super) fn shoot(
    film: &Film,
    take: &Path,
    report: &dyn Fn(usize, usize),
    cancel: &AtomicBool,
) -> Result<(), ExportError> {
    let (format, look) = (film.format()?, film.look);
    let parts = count_parts(film, cancel)?;
    let (file, theme, panels) =
        (File::create(take)?, Theme::named(look.theme), film.panels(parts)?);
    let mut encoder: Box<dyn Encoder> = match (format, film.mistake) {
        (Format::Gif, _) => Box::new(Gif::new(BufWriter::new(file), look, &theme.colours)),
        (Format::Png, Some(_)) => Box::new(Sheet::new(file, look, panels, 2, &theme.colours)?),
        (Format::Png, None) if film.strip => {
            Box::new(Sheet::new(file, look, panels, 3, &theme.colours)?)
        }
        (Format::Png, None) => Box::new(Sheet::new(file, look, 1, 1, &theme.colours)?),
        (Format::Mp4 | Format::WebM, _) => Box::new(Video::new(take, format, look)?),
    };

    let mut level = film.level.clone();
    // Captions are written for the level's own moves.
    if !level.moves.starts_with(&film.moves) || film.mistake.is_some() {
        level.captions.clear();
        level.translations.values_mut().for_each(|words| words.captions.clear());
    }
    let slate = Slate {
        size: look.size,
        tall: film.explain || !level.captions.is_empty(),
        ..Slate::default()
    };
    let mut director = Director {
        film,
        studio: Studio::new(look)?,
        encoder: &mut *encoder,
        parts,
        report,
        cancel,
    };
    director.studio.app.insert_resource(slate).insert_resource(Steady(format == Format::Gif));
    director.studio.send(Command::Open(Arc::new(level), vec![Line::new(film.moves.clone())]));
    match (format, film.mistake) {
        (Format::Png, Some(mistake)) => director.duel(mistake),
        (Format::Png, None) => director.stills(),
        _ => director.motion(&theme),
    }?;
    director.studio.flush(director.encoder)?;
    encoder.finish()
}

fn go_on(cancel: &AtomicBool) -> Result<(), ExportError> {
    if cancel.load(Ordering::Relaxed) { Err(ExportError::Cancelled) } else { Ok(()) }
}

/// The moves or steps to show. It stops as soon as they are too many for a strip.
fn count_parts(film: &Film, cancel: &AtomicBool) -> Result<usize, ExportError> {
    let by_steps = film.explain && film.mistake.is_none() && film.shows_each_part();
    let (mut board, mut parts) = (film.level.board.clone(), 0);
    for (made, &mv) in film.moves[..film.range.end].iter().enumerate() {
        go_on(cancel)?;
        if film.range.contains(&made) {
            let lesson = by_steps.then(|| Lesson::new(made, &board, mv)).flatten();
            parts += lesson.map_or(1, |lesson| lesson.step_count());
            film.panels(parts)?;
        }
        board.apply(mv).map_err(|_| ExportError::Range(film.range.end, made))?;
    }
    Ok(parts)
}

struct Director<'a> {
    film: &'a Film,
    studio: Studio,
    encoder: &'a mut dyn Encoder,
    parts: usize,
    report: &'a dyn Fn(usize, usize),
    cancel: &'a AtomicBool,
}

impl Director<'_> {
    fn motion(&mut self, theme: &Theme) -> Result<(), ExportError> {
        let (look, timings) = (self.film.look, &theme.timings);
        self.start_at(self.film.range.start, Speed::Times(look.speed))?;
        self.hold(OPENING_HOLD)?;
        for part in 0..self.parts {
            (self.report)(part, self.parts);
            self.step();
            while self.shoot(Duration::from_secs(1) / look.fps, 1)? {}
            let pause = if self.film.explain {
                timings.explain_step / 2.0
            } else {
                timings.between_moves / 2.0
            };
            self.hold(pause / look.speed)?;
        }
        self.shoot(Duration::ZERO, (CLOSING_HOLD * look.fps as f32) as u32).map(drop)
    }

    fn stills(&mut self) -> Result<(), ExportError> {
        let (range, parts) = (&self.film.range, if self.film.strip { self.parts } else { 0 });
        self.start_at(if self.film.strip { range.start } else { range.end }, Speed::Instant)?;
        self.shoot(Duration::ZERO, 1)?;
        (0..parts).try_for_each(|part| {
            (self.report)(part, parts);
            self.step();
            self.still()
        })
    }

    /// After each move, the right position and then the mistaken one, with its differences marked.
    fn duel(&mut self, mistake: Mistake) -> Result<(), ExportError> {
        let level = self.film.level.clone().with_moves(self.film.moves.clone());
        let words = Words::new(self.film.look.language);
        let headings = [say!(words, "run-right"), mistake_name(mistake, &words)];
        let mut right = level.board.clone();
        self.start_at(0, Speed::Instant)?;
        for (index, (wrong, &mv)) in
            mistake.boards(&level).zip(&level.moves).enumerate().take(self.film.range.end)
        {
            if right.apply(mv).is_err() || index < self.film.range.start {
                continue;
            }
            (self.report)(index - self.film.range.start, self.parts);
            let marks = [Marks::default(), Marks::between(&right, &wrong)];
            for ((board, heading), marks) in [&right, &wrong].into_iter().zip(&headings).zip(marks)
            {
                let answer = if matches!(board, Board::Gears(_)) {
                    format!(" · {}", board.answer())
                } else {
                    String::new()
                };
                let mut slate = self.studio.app.world_mut().resource_mut::<Slate>();
                (slate.heading, slate.marks) =
                    (Some((index + 1, format!("{heading}{answer}"))), marks);
                self.studio.send(Command::Swap(Arc::new(Level::new("", board.clone()))));
                self.still()?;
            }
        }
        Ok(())
    }

    fn start_at(&mut self, made: usize, speed: Speed) -> Result<(), ExportError> {
        // Confetti has no place in a still, nor in the first frame of a film.
        self.studio.app.insert_resource(speed).insert_resource(Calm(true));
        self.studio.send(Command::Seek(made));
        self.studio.send(Teach::Enable(self.film.explain));
        self.studio.settle()?;
        self.studio.settle()?;
        self.studio.app.insert_resource(Calm(speed == Speed::Instant));
        Ok(())
    }

    fn step(&mut self) {
        if self.film.explain {
            self.studio.send(Teach::Step(Way::Forward))
        } else {
            self.studio.send(Command::Step(Way::Forward))
        }
    }

    fn still(&mut self) -> Result<(), ExportError> {
        self.studio.settle()?;
        self.shoot(Duration::ZERO, 1).map(drop)
    }

    /// Holds the picture for `seconds`, or for as long as its caption takes to read.
    fn hold(&mut self, seconds: f32) -> Result<(), ExportError> {
        let world = self.studio.app.world();
        let text = caption(
            world.resource::<Playback>(),
            world.resource::<Explain>(),
            world.resource::<Words>(),
        );
        let reading = text.map_or(0.0, |text| text.len() as f32 / 45.0 / self.film.look.speed);
        self.shoot(Duration::ZERO, (seconds.max(reading) * self.film.look.fps as f32).ceil() as u32)
            .map(drop)
    }

    fn shoot(&mut self, time: Duration, frames: u32) -> Result<bool, ExportError> {
        go_on(self.cancel)?;
        self.studio.shoot(time, frames, self.encoder)
    }
}
