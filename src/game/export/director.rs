//! Plays the moves in the studio with the commands that a player would send, and takes the pictures.

use std::{
    io::BufWriter,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tempfile::NamedTempFile;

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
        check_size,
        compare::mistake_name,
        effects::Steady,
        explain::{Explain, Lesson, Teach},
        look::{Calm, HangulFont, Language, Theme, Words, say},
        playback::{Command, Playback, Speed, Way},
        puzzles::Marks,
        ui::play::caption,
    },
    lab::Mistake,
    level::Level,
    sim::{Board, History, Line, Puzzle},
};

const MOST_PANELS: usize = 240;
/// Seconds that a film holds its first frame, and its last.
const OPENING_HOLD: f32 = 0.6;
const CLOSING_HOLD: f32 = 2.0;

/// Writes the film, telling `report` how many of how many parts are done. The output appears whole
/// or not at all.
pub fn render(
    film: &Film,
    report: &dyn Fn(usize, usize),
    cancel: &AtomicBool,
) -> Result<(), ExportError> {
    let (format, look) = (film.format()?, film.look);
    let parts = check(film)?;
    let file = temporary_beside(&film.output)?;
    let writer = file.reopen()?;
    let theme = Theme::named(look.theme);
    let mut encoder: Box<dyn Encoder> = match (format, film.mistake) {
        (Format::Gif, _) => Box::new(Gif::new(BufWriter::new(writer), look, &theme.colours)),
        (Format::Png, Some(_)) => Box::new(Sheet::new(writer, look, 2 * parts, 2, &theme.colours)?),
        (Format::Png, None) if film.strip => {
            Box::new(Sheet::new(writer, look, parts + 1, 3, &theme.colours)?)
        }
        (Format::Png, None) => Box::new(Sheet::new(writer, look, 1, 1, &theme.colours)?),
        (Format::Mp4 | Format::WebM, _) => Box::new(Video::new(file.path(), format, look)?),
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
        studio: Studio::new(look, slate)?,
        encoder: &mut *encoder,
        parts,
        report,
        cancel,
    };
    director.studio.app.insert_resource(Steady(format == Format::Gif));
    director.studio.send(Command::Open(Arc::new(level), vec![Line::new(film.moves.clone())]));
    match (format, film.mistake) {
        (Format::Png, Some(mistake)) => director.duel(mistake),
        (Format::Png, None) => director.stills(),
        _ => director.motion(&theme),
    }?;
    director.studio.flush(director.encoder)?;
    encoder.finish()?;
    file.persist(&film.output).map(drop).map_err(|failed| failed.error.into())
}

/// Refuses what cannot be done before any work starts, and counts the moves or steps to show.
fn check(film: &Film) -> Result<usize, ExportError> {
    check_size(&film.level.board)?;
    let mut history =
        History::resume(film.level.board.clone(), vec![Line::new(film.moves.clone())]);
    let playable = history.line().moves.len();
    if film.range.end > playable {
        return Err(ExportError::Range(film.range.end, playable));
    }
    if film.look.language == Language::Korean && HangulFont::default().is_missing() {
        return Err(ExportError::Font);
    }
    if let Some(mistake) = film.mistake.filter(|mistake| !mistake.fits(&film.level.board)) {
        return Err(ExportError::Mistake(mistake.id()));
    }
    let steps = |made| {
        history.seek(made);
        Lesson::new(made, history.position(), film.moves[made])
            .map_or(0, |lesson| lesson.step_count())
    };
    let parts = if film.explain && film.mistake.is_none() {
        film.range.clone().map(steps).sum()
    } else {
        film.range.len()
    };
    match if film.mistake.is_some() { 2 * parts } else { parts + 1 } {
        0 => Err(ExportError::Range(1, 0)),
        panels if film.strip && panels > MOST_PANELS => {
            Err(ExportError::Panels(panels, MOST_PANELS))
        }
        _ => Ok(parts),
    }
}

fn temporary_beside(output: &Path) -> std::io::Result<NamedTempFile> {
    let folder = std::path::absolute(output)?.with_file_name("");
    // Made as any new file is, and not with the private permissions of a temporary one.
    tempfile::Builder::new()
        .prefix(".lodestone-")
        .make_in(folder, |path| std::fs::File::create_new(path))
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
        if self.cancel.load(Ordering::Relaxed) {
            return Err(ExportError::Cancelled);
        }
        self.studio.shoot(time, frames, self.encoder)
    }
}
