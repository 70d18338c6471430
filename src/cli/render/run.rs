//! Turns the options into a film, and has it written.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{Args, ThemeArg};
use crate::{
    cli::{
        input,
        outcome::{Exit, Failure, progress_bar, shown, tell},
    },
    disk::Replacement,
    game::{
        base::{Language, Look, ThemeName},
        export::{ExportError, Film, FilmStyle, check_ffmpeg, is_page, render},
        scene::Runs,
    },
    level::{Level, Pack, enclosing_zip},
    search::{Findings, Limits, investigate, is_hopeless},
    sim::{Move, Puzzle, Status},
};

static CANCELLED: AtomicBool = AtomicBool::new(false);

const HOPELESS: &str = "warning: this level cannot be won, so there is no solution to show";

/// The shortest that can be found. With a warning, no moves at all.
fn a_win(level: &Level) -> Vec<Move> {
    let (warning, moves) = match investigate(&level.board, &Limits::default()) {
        Findings::Solved(moves) => return moves,
        Findings::Unsolvable => (HOPELESS, None),
        Findings::GaveUp { best: None, .. } => {
            ("warning: no win was found, so there is no solution to show", None)
        }
        Findings::GaveUp { best, .. } => ("warning: the win shown may not be the shortest", best),
    };
    tell(warning);
    moves.unwrap_or_default()
}

fn write(film: &Film) -> Result<Exit, ExportError> {
    // Without the handler an interrupt still ends the export, but leaves its temporary file.
    ctrlc::set_handler(|| CANCELLED.store(true, Ordering::Relaxed)).ok();
    let bar = progress_bar(Some(1));
    let report = |done: usize, total: usize| {
        bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        })
    };
    render(film, &report, &CANCELLED).map(|()| Exit::Done)
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        input::refuse_to_overwrite(&self.file, &self.output)?;
        if is_page(&self.output) && Pack::is_at(&self.file) {
            let pack = Pack::open(&self.file).map_err(|why| input::unreadable(&self.file, &why))?;
            return self.write_pack(pack);
        }
        let reading = input::read(&self.file)?;
        if let Some(cases) = Pack::of_cases(&reading).filter(|_| is_page(&self.output)) {
            return self.write_pack(cases);
        }
        let level = input::playable_with_warnings(&reading)?;
        let failure = |why| self.failure(why, Path::new(reading.name()));
        // Finding the moves may take half a minute, so all that needs none is checked first.
        let film = self.film(level);
        film.check_options().and_then(|()| check_ffmpeg(&film)).map_err(failure)?;
        Replacement::open(&self.output).map_err(|why| failure(why.into()))?;

        let moves = self.moves(level)?;
        if (self.moves.is_some() || self.shows_only_the_start())
            && level.solution().is_none()
            && is_hopeless(&level.board)
        {
            tell(HOPELESS);
        }
        let (first, last) = (self.from as usize - 1, self.at.map_or(moves.len(), |at| at.0));
        if first > 0 && first >= last {
            return Err(Failure::new(format!(
                "--from {} comes after the last move to show, {last}",
                self.from
            )));
        }
        let film = Film { moves, range: first..last, ..film };
        self.warn_of_runs(&film);
        write(&film).map_err(failure)
    }

    fn write_pack(&self, pack: Pack) -> Result<Exit, Failure> {
        if self.moves.is_some() || self.at.is_some() || self.from > 1 {
            return Err(Failure::new(
                "--moves, --from and --at are for one level, and this is a pack",
            ));
        }
        let entries = pack.all_entries().map(|entry| &entry.reading);
        let problems = pack.folders().into_iter().flat_map(|folder| &folder.problems);
        let readings = entries.filter(|reading| reading.is_meant_as_level()).chain(problems);
        readings.filter(|reading| !reading.faults().is_empty()).for_each(tell);
        let failure = |why| self.failure(why, &self.file);
        let first = pack.first_level().and_then(|entry| entry.reading.level());
        let film = self.film(first.ok_or_else(|| failure(ExportError::EmptyPack))?);
        // Each level has its own look and mistake, unless one is asked for.
        let style = FilmStyle { look: self.look.as_deref().and_then(Look::named), ..film.style };
        write(&Film { pack: Some(pack.into()), mistake: self.mistake, style, ..film })
            .map_err(failure)
    }

    /// It names the `input` or the output, whichever is at fault.
    fn failure(&self, why: ExportError, input: &Path) -> Failure {
        match why {
            ExportError::Unplayable(_) | ExportError::LevelTooLarge(..) => {
                Failure::new(why.to_string())
            }
            ExportError::TooLarge(_) | ExportError::EmptyPack => {
                Failure::new(format!("{}: {why}", shown(input)))
            }
            _ => Failure::new(format!("{}: {why}", shown(&self.output))),
        }
    }

    /// With the options, and no moves yet.
    fn film(&self, level: &Level) -> Film {
        let last_step = self.at.and_then(|(_, step)| step);
        let is_png = self.output.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
        let whole_run = self.mistake.is_some() && self.at.is_none() && is_png;
        Film {
            last_step,
            style: self.style(level),
            explain: self.explain || self.pseudocode || last_step.is_some(),
            pseudocode: self.pseudocode,
            strip: self.strip || self.columns.is_some() || whole_run,
            columns: self.columns.map(usize::from),
            mistake: self.mistake.or(level.known_mistake()),
            worksheet: self.worksheet,
            ..Film::new(level.clone(), Vec::new(), self.output.clone())
        }
    }

    fn shows_only_the_start(&self) -> bool {
        self.worksheet || self.at == Some((0, None))
    }

    fn warn_of_runs(&self, film: &Film) {
        let Some(mistake) = film.mistake.filter(|_| !self.shows_only_the_start()) else {
            return;
        };
        let asked_for = self.at.map_or(0, |(number, _)| number).max(self.from as usize);
        match Runs::new(&film.level.board, &film.moves, mistake).parting() {
            None => {
                tell("warning: the two runs never differ, so these moves do not show the mistake")
            }
            Some(number) if number < asked_for => {
                tell(format!("warning: the two runs part in move {number}, and stop there"))
            }
            Some(_) => {}
        }
    }

    /// The moves given, else the script, else a solution; in each case as far as they can be played.
    fn moves(&self, level: &Level) -> Result<Vec<Move>, Failure> {
        let moves = match &self.moves {
            Some(text) => input::moves(&level.board, text)?,
            None if level.board.is_sandbox() || level.solution().is_some() => level.moves.clone(),
            None if self.shows_only_the_start() => Vec::new(),
            None => a_win(level),
        };
        if level.board.is_sandbox() {
            return Ok(moves);
        }
        let mut board = level.board.clone();
        let plays = |&mv: &Move| board.status() == Status::Open && board.apply(mv).is_ok();
        Ok(moves.into_iter().take_while(plays).collect())
    }

    /// Standard input and a share code lie in no pack.
    fn look(&self, level: &Level) -> Option<&'static Look> {
        let is_file = self.file.is_file() || enclosing_zip(&self.file).is_some();
        let of_pack = if is_file { Pack::look_around(&self.file) } else { String::new() };
        Look::named(self.look.as_deref().unwrap_or(level.look_within(&of_pack)))
    }

    fn style(&self, level: &Level) -> FilmStyle {
        let theme = match self.theme {
            ThemeArg::Dark => ThemeName::Dark,
            ThemeArg::Light => ThemeName::Light,
            ThemeArg::Contrast => ThemeName::Contrast,
            ThemeArg::Print => ThemeName::Print,
        };
        let language = Language::tagged(&self.language).unwrap_or_default();
        FilmStyle {
            size: self.size,
            fps: self.fps,
            speed: self.speed,
            theme,
            look: self.look(level),
            language,
        }
    }
}
