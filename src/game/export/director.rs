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
    ExportError, Film, Studio,
    caption_bar::CaptionBar,
    film::{Encoder, Format},
    gif::Gif,
    mistake_name,
    png::Sheet,
    run_heading,
    video::Video,
};
use crate::{
    game::{
        base::{ReducedMotion, Theme, Words, say},
        playback::{Command, Playback, Speed, Way},
        puzzles::VIEWS,
        scene::{Explain, SteadyCamera, Teach, caption},
        view::Marks,
    },
    lab::Mistake,
    level::Level,
    sim::{Line, Puzzle},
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
    let (format, style) = (film.format()?, film.style);
    let parts = count_parts(film, cancel)?;
    let (file, theme, panels) =
        (File::create(take)?, Theme::named(style.theme), film.panels(parts)?);
    let mut encoder: Box<dyn Encoder> = match (format, film.mistake) {
        (Format::Gif, _) => Box::new(Gif::new(BufWriter::new(file), style, &theme.colours)),
        (Format::Png, Some(_)) => Box::new(Sheet::new(file, style, panels, 2, &theme.colours)?),
        (Format::Png, None) if film.strip => {
            Box::new(Sheet::new(file, style, panels, 3, &theme.colours)?)
        }
        (Format::Png, None) => Box::new(Sheet::new(file, style, 1, 1, &theme.colours)?),
        (Format::Mp4 | Format::WebM, _) => Box::new(Video::new(take, format, style)?),
    };

    let mut level = film.level.clone();
    // Captions are written for the level's own moves.
    if !level.moves.starts_with(&film.moves) || film.mistake.is_some() {
        level.captions.clear();
        level.translations.values_mut().for_each(|words| words.captions.clear());
    }
    let bar = CaptionBar {
        size: style.size,
        tall: film.explain || !level.captions.is_empty(),
        ..CaptionBar::default()
    };
    let mut director = Director {
        film,
        studio: Studio::new(style)?,
        encoder: &mut *encoder,
        parts,
        report,
        cancel,
    };
    director.studio.app.insert_resource(bar).insert_resource(SteadyCamera(format == Format::Gif));
    director.studio.send(Command::open(Arc::new(level), vec![Line::new(film.moves.clone())]));
    match (format, film.mistake) {
        (Format::Png, Some(mistake)) => director.side_by_side(mistake),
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
            let lesson = by_steps.then(|| VIEWS.of(board.kind()).explain(&board, mv)).flatten();
            parts += lesson.map_or(1, |lesson| lesson.count());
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
        let (style, timings) = (self.film.style, &theme.timings);
        self.start_at(self.film.range.start, Speed::Times(style.speed))?;
        self.hold(OPENING_HOLD)?;
        for part in 0..self.parts {
            (self.report)(part, self.parts);
            self.step();
            while self.shoot(Duration::from_secs(1) / style.fps, 1)? {}
            let pause = if self.film.explain {
                timings.explain_step / 2.0
            } else {
                timings.between_moves / 2.0
            };
            self.hold(pause / style.speed)?;
        }
        self.shoot(Duration::ZERO, (CLOSING_HOLD * style.fps as f32) as u32).map(drop)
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
    fn side_by_side(&mut self, mistake: Mistake) -> Result<(), ExportError> {
        let level = self.film.level.clone().with_moves(self.film.moves.clone());
        let words = Words::new(self.film.style.language);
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
            let marks = [Marks::default(), VIEWS.of(right.kind()).differences(&right, &wrong)];
            for ((board, heading), marks) in [&right, &wrong].into_iter().zip(&headings).zip(marks)
            {
                let mut bar = self.studio.app.world_mut().resource_mut::<CaptionBar>();
                (bar.heading, bar.marks) = (Some((index + 1, run_heading(heading, board))), marks);
                self.studio.send(Command::Swap(Arc::new(Level::new("", board.clone()))));
                self.still()?;
            }
        }
        Ok(())
    }

    fn start_at(&mut self, made: usize, speed: Speed) -> Result<(), ExportError> {
        // Confetti has no place in a still, nor in the first frame of a film.
        self.studio.app.insert_resource(speed).insert_resource(ReducedMotion(true));
        self.studio.send(Command::Seek(made));
        self.studio.send(Teach::Enable(self.film.explain));
        self.studio.settle()?;
        self.studio.settle()?;
        self.studio.app.insert_resource(ReducedMotion(speed == Speed::Instant));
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
        let reading = text.map_or(0.0, |text| text.len() as f32 / 45.0 / self.film.style.speed);
        self.shoot(
            Duration::ZERO,
            (seconds.max(reading) * self.film.style.fps as f32).ceil() as u32,
        )
        .map(drop)
    }

    fn shoot(&mut self, time: Duration, frames: u32) -> Result<bool, ExportError> {
        go_on(self.cancel)?;
        self.studio.shoot(time, frames, self.encoder)
    }
}
