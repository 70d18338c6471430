//! Finds and reads what a request asks for. Plain Rust, which runs in the background.

use std::{
    io,
    path::{self, Path, PathBuf},
    sync::Arc,
};

use super::{
    OpenLevel, ToOpen,
    generated::{NextEndless, daily},
    opened::{LoadedLevel, Opened},
};
use crate::{
    game::{
        playback::{Command, Timeline},
        prelude::*,
        profile::{LevelKey, Library, Origin, Records, Shelf},
        view::Drawable,
    },
    level::{self, Level, Pack, PackFolder, Reading},
    sim::{Difficulty, Kind, Line, Move, Puzzle},
};

/// What it needs to know of the game, as that stood when the request was made.
pub struct Loader {
    pub library: Library,
    pub records: Records,
    pub open: Option<OpenLevel>,
    /// The finished chapters whose lanterns the player has yet to see lit.
    pub to_light: Vec<usize>,
    pub next_endless: Option<NextEndless>,
    /// False for a player who is coming back to a level, or presenting.
    pub offers_replay: bool,
    pub from: Screen,
    pub language: Language,
    /// The title of a blank level.
    pub untitled: String,
}

/// The moves that a level opens with.
enum Start {
    /// Its own unfinished attempt.
    Attempt,
    /// The attempt at this board, as far as its moves fit one that has changed since.
    AttemptAt(LevelKey),
    Moves(Vec<Move>),
}

/// The level if the window can play it, or else the words for why not.
pub fn playable(reading: &Reading, language: Language) -> Result<&Level, FaultReport> {
    let level = reading.level().ok_or_else(|| language.report(reading))?;
    let fits = level.board.check_size();
    fits.map(|()| level).map_err(|why| language.refusal(reading, why))
}

/// A folder, a zip, or judge text with several cases. A folder keeps its empty chapters, for its author.
pub fn open_shelf(path: &Path) -> io::Result<Shelf> {
    if path.is_dir() {
        return Ok(Shelf::new(PackFolder::open(path)?.read()?.into(), false));
    }
    let cases = if Pack::is_at(path) { None } else { Pack::of_cases(&read_level(path)) };
    Ok(Shelf::new(cases.map_or_else(|| Pack::open(path), Ok)?.into(), false))
}

fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.into())
}

impl Loader {
    /// The error is the words for why it cannot be opened.
    pub fn load(&self, wanted: ToOpen) -> Result<Opened, FaultReport> {
        match wanted {
            ToOpen::Continue => self.resume(),
            ToOpen::Next => self.next(),
            ToOpen::Level(origin) => self.origin(origin),
            ToOpen::Presented(origin) => Ok(match self.origin(origin)? {
                Opened::Level(loaded) => Opened::Presented(loaded),
                other => other,
            }),
            ToOpen::Path(path) => self.path(absolute(path.as_path())),
            ToOpen::Read(reading, file, moves) => {
                let origin = file.map(|file| Origin::File(absolute(&file)));
                self.level(reading, origin, moves.map_or(Start::Attempt, Start::Moves))
            }
            ToOpen::Paste(text) => self.paste(&text),
            ToOpen::Endless(kind, difficulty) => self.endless((kind, difficulty)),
            ToOpen::Daily(day) => self.origin(daily(day)),
            ToOpen::Edit(source) => source
                .open(&self.untitled, self.language)
                .map(|bench| Opened::Document(bench.into())),
            ToOpen::Return(origin, key) => self.origin_from(origin, Start::AttemptAt(key)),
            ToOpen::PackEditor(path) => {
                self.shelf(&self.pack_of(absolute(&path))).map(Opened::PackEditor)
            }
        }
    }

    fn resume(&self) -> Result<Opened, FaultReport> {
        let Library { shelves, shown, journey } = &self.library;
        let first = if self.from == Screen::Levels {
            shelves.get(*shown).and_then(|shelf| shelf.first_unwon(&self.records))
        } else if let Some(Ok(opened)) =
            self.records.to_continue().cloned().map(|last| self.origin(last))
        {
            return Ok(opened);
        } else {
            journey.unwon_from(0, &self.records).map(|stop| journey.stops[stop].origin.clone())
        };
        first.map_or(Ok(Opened::Nothing), |origin| self.origin(origin))
    }

    fn next(&self) -> Result<Opened, FaultReport> {
        let Some(open) = &self.open else { return Ok(Opened::Nothing) };
        if let Some(choice) = open.endless_choice() {
            return self.endless(choice);
        }
        let journey = &self.library.journey;
        if journey.ends_at(&open.origin) && journey.is_over(&self.records) {
            return Ok(Opened::Screen(Screen::Ending));
        }
        if journey
            .find(&open.origin)
            .is_some_and(|stop| self.to_light.contains(&journey.stops[stop].chapter))
        {
            return Ok(Opened::Screen(Screen::Map));
        }
        self.library.after(&open.origin).map_or(Ok(Opened::Nothing), |origin| self.origin(origin))
    }

    fn origin(&self, origin: Origin) -> Result<Opened, FaultReport> {
        self.origin_from(origin, Start::Attempt)
    }

    fn origin_from(&self, origin: Origin, start: Start) -> Result<Opened, FaultReport> {
        let reading = match &origin {
            Origin::BuiltIn(path) => match self.library.entry(&origin) {
                Some(entry) => entry.reading.clone(),
                None => {
                    Reading::failed(&path.to_string_lossy(), &std::io::ErrorKind::NotFound.into())
                }
            },
            Origin::File(path) => return self.file(path, start),
            Origin::Code(code) | Origin::Endless(_, code) | Origin::Daily(_, code) => {
                level::read("<code>", code)
            }
        };
        self.level(reading.into(), Some(origin), start)
    }

    fn file(&self, path: &Path, start: Start) -> Result<Opened, FaultReport> {
        let origin = Origin::File(path.into());
        let around =
            self.records.pack_around(path).filter(|_| self.library.locate(&origin).is_none());
        let shelf = around.and_then(|pack| open_shelf(pack).ok());
        let in_pack = shelf.as_ref().or(self.library.own().map(Arc::as_ref));
        let entry =
            in_pack.and_then(|shelf| shelf.pack.all_entries().find(|entry| entry.path == path));
        let reading = entry
            .filter(|_| !path.is_file())
            .map_or_else(|| read_level(path), |entry| entry.reading.clone());
        let mut opened = self.level(reading.into(), Some(origin), start)?;
        if let Opened::Level(loaded) = &mut opened {
            loaded.shelf = shelf;
        }
        Ok(opened)
    }

    /// A file belongs to the pack that it was opened in, or else to the outermost folder with a heading.
    fn pack_of(&self, path: PathBuf) -> PathBuf {
        let Some(folder) = path.parent().filter(|_| !path.is_dir()) else { return path };
        let headed =
            folder.ancestors().skip(1).take_while(|outer| outer.join("pack.ron").is_file());
        self.records
            .pack_around(&path)
            .map(PathBuf::as_path)
            .or(headed.last())
            .unwrap_or(folder)
            .into()
    }

    fn path(&self, path: PathBuf) -> Result<Opened, FaultReport> {
        let folder =
            if path.ends_with("pack.ron") { path.parent().unwrap_or(&path) } else { &path };
        if !Pack::is_at(folder) {
            return self.level(read_level(&path).into(), Some(Origin::File(path)), Start::Attempt);
        }
        self.shelf(folder).map(Opened::Pack)
    }

    fn shelf(&self, path: &Path) -> Result<Shelf, FaultReport> {
        open_shelf(path).map_err(|error| {
            self.language.report(&Reading::failed(&path.display().to_string(), &error))
        })
    }

    fn paste(&self, text: &str) -> Result<Opened, FaultReport> {
        let reading = Arc::new(level::read("<pasted>", text));
        let has_script = reading.level().is_some_and(|level| !level.script().is_empty());
        let mut opened = self.level(reading, None, Start::Attempt)?;
        if let (Opened::Level(loaded), true) = (&mut opened, has_script) {
            loaded.commands.push(Command::Timeline(Timeline::TogglePlay));
        }
        Ok(opened)
    }

    fn endless(&self, choice: (Kind, Difficulty)) -> Result<Opened, FaultReport> {
        let begun = self.next_endless.clone().filter(|next| next.choice == choice);
        self.origin(begun.unwrap_or_else(|| NextEndless::new(choice)).origin())
    }

    fn level(
        &self,
        reading: Arc<Reading>,
        origin: Option<Origin>,
        start: Start,
    ) -> Result<Opened, FaultReport> {
        if let Some(cases) = Pack::of_cases(&reading) {
            return Ok(Opened::Pack(Shelf::new(cases.into(), false)));
        }
        let mut level = playable(&reading, self.language)?.clone();
        let key = LevelKey::of(&level.board);
        let origin = origin.unwrap_or_else(|| Origin::Code(level::to_code(&level)));
        let may_resume = !matches!(start, Start::Moves(_));
        let lines = match start {
            Start::Moves(script) if level.board.is_sandbox() => {
                level.moves = script;
                Vec::new()
            }
            Start::Moves(moves) => vec![Line::new(moves)],
            Start::AttemptAt(earlier) => self.records.attempt(&earlier, &level.board),
            Start::Attempt => self.records.attempt(&key, &level.board),
        };
        let file = if let Origin::File(path) = &origin {
            path.is_file().then(|| path.clone())
        } else {
            None
        };
        let (report, is_resumed) =
            (self.language.report(&reading), may_resume && !lines.is_empty());
        let pack_look = file.as_deref().map(Pack::look_around).unwrap_or_default();
        let open = OpenLevel { origin, file, report, reading, key, pack_look, is_resumed };
        let offers_replay = self.offers_replay && !level.attempt.is_empty();
        let commands = vec![Command::open(level.into(), lines)];
        Ok(Opened::Level(LoadedLevel { open, shelf: None, commands, offers_replay }.into()))
    }
}
