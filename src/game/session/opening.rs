//! Opens a level from wherever it is.

use std::{
    path::{self, Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Dialog, Go, Library, Screen, enter};
use crate::{
    game::{
        check_size,
        job::{Job, Jobs},
        playback::Command,
        save::{LevelKey, Progress},
        schedule::Phase,
        watch::read_level,
    },
    level::{self, Level, Pack, Reading},
    search::{self, Difficulty, Kind},
    sim::{Board, Line, Move, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Generating>();
    app.add_systems(Update, open_generated.in_set(Phase::Input));
}

/// Pasted levels longer than this are not kept for Continue, since progress is written at every move.
const LONGEST_KEPT_CODE: usize = 8 << 10;

/// Where a level came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// A path within `levels/`.
    BuiltIn(PathBuf),
    File(PathBuf),
    /// A pasted level, as its share code.
    Code(String),
    /// A generated level, as its difficulty and share code.
    Endless(u8, String),
}

/// The level being played.
#[derive(Resource)]
pub struct Session {
    pub origin: Origin,
    /// The latest text, which may be faulty while an older one is still on the board.
    pub reading: Arc<Reading>,
    /// Its faults, as `lodestone check` words them.
    pub report: String,
    pub key: LevelKey,
}

#[derive(Resource, Default)]
struct Generating(Option<(Difficulty, Job<Level>)>);

#[derive(SystemParam)]
pub(super) struct Opener<'w, 's> {
    commands: Commands<'w, 's>,
    library: ResMut<'w, Library>,
    progress: ResMut<'w, Progress>,
    generating: ResMut<'w, Generating>,
    jobs: Res<'w, Jobs>,
}

pub(super) fn open(
    In(go): In<Go>,
    (session, screen): (Option<Res<Session>>, Res<State<Screen>>),
    mut opener: Opener,
    mut dialog: ResMut<Dialog>,
) {
    let result = match go {
        Go::Continue => opener.resume(*screen == Screen::Title),
        Go::Next => session.map_or(Ok(()), |session| opener.next(&session)),
        Go::Level(origin) => opener.origin(origin),
        Go::Path(path) => opener.path(&path),
        Go::Read(reading, file, moves) => {
            opener.start(reading, file.map(|file| Origin::File(absolute(&file))), moves)
        }
        Go::Paste(text) => opener.paste(&text),
        Go::Endless(kind, difficulty) => opener.generate(kind, difficulty),
        Go::Title | Go::Levels | Go::Edit(_) | Go::Quit => Ok(()),
    };
    if let Err(faults) = result {
        *dialog = Dialog::Faults(faults);
    }
}

fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.into())
}

/// The level if the window can play it, or else the words for why not.
pub(super) fn playable(reading: &Reading) -> Result<&Level, String> {
    let level = reading.level().ok_or_else(|| reading.to_string())?;
    check_size(&level.board)
        .map(|()| level)
        .map_err(|why| format!("{}: error: {why}", reading.name()))
}

impl Opener<'_, '_> {
    fn resume(&mut self, where_left: bool) -> Result<(), String> {
        if let Some(last) = self.progress.last.clone().filter(|_| where_left)
            && self.origin(last).is_ok()
        {
            return Ok(());
        }
        let first = self
            .library
            .shelves
            .get(self.library.shown)
            .and_then(|shelf| shelf.first_unwon(&self.progress));
        first.map_or(Ok(()), |origin| self.origin(origin))
    }

    fn next(&mut self, session: &Session) -> Result<(), String> {
        if let (&Origin::Endless(number, _), Some(level)) =
            (&session.origin, session.reading.level())
        {
            let kind = if matches!(level.board, Board::Cave(_)) { Kind::Cave } else { Kind::Gears };
            return self.generate(kind, Difficulty::new(number).unwrap_or(Difficulty::ALL[0]));
        }
        if let Some(origin) = self.library.after(&session.origin) {
            return self.origin(origin);
        }
        self.commands.run_system_cached_with(enter, Screen::Levels);
        Ok(())
    }

    fn origin(&mut self, origin: Origin) -> Result<(), String> {
        let reading = match &origin {
            Origin::BuiltIn(path) => {
                let entry = self
                    .library
                    .entry(&origin)
                    .ok_or_else(|| format!("{} is not built in", path.display()))?;
                entry.reading.clone()
            }
            Origin::File(path) => read_level(path),
            Origin::Code(code) | Origin::Endless(_, code) => level::read("<code>", code),
        };
        self.start(reading.into(), Some(origin), None)
    }

    fn path(&mut self, path: &Path) -> Result<(), String> {
        let path = absolute(path);
        let folder =
            if path.ends_with("pack.ron") { path.parent().unwrap_or(&path) } else { &path };
        if !folder.is_dir() {
            return self.origin(Origin::File(path));
        }
        let pack = Pack::open(folder)
            .map_err(|error| Reading::failed(&folder.display().to_string(), &error).to_string())?;
        self.library.shelve(super::Shelf::new(pack.into(), false));
        self.library.shown = self.library.shelves.len() - 1;
        self.progress.note_recent(folder.into());
        self.commands.run_system_cached_with(enter, Screen::Levels);
        Ok(())
    }

    fn paste(&mut self, text: &str) -> Result<(), String> {
        let reading = Arc::new(level::read("<pasted>", text));
        self.start(reading.clone(), None, None)?;
        if reading.level().is_some_and(|level| !level.script().is_empty()) {
            self.commands.write_message(Command::TogglePlay);
        }
        Ok(())
    }

    fn generate(&mut self, kind: Kind, difficulty: Difficulty) -> Result<(), String> {
        let seed = fastrand::u64(..1_000_000);
        self.generating.0 =
            Some((difficulty, self.jobs.spawn(move |_| search::generate(kind, difficulty, seed))));
        Ok(())
    }

    fn start(
        &mut self,
        reading: Arc<Reading>,
        origin: Option<Origin>,
        moves: Option<Vec<Move>>,
    ) -> Result<(), String> {
        let mut level = playable(&reading)?.clone();
        let (key, origin) = (
            LevelKey::of(&level.board),
            origin.unwrap_or_else(|| Origin::Code(level::to_code(&level))),
        );
        let lines = match moves {
            Some(script) if level.board.is_sandbox() => {
                level.moves = script;
                Vec::new()
            }
            Some(moves) => vec![Line::new(moves)],
            None => self.progress.attempt(&key, &level.board),
        };

        match (&origin, self.library.locate(&origin)) {
            (_, Some((shelf, _))) => self.library.shown = shelf,
            (Origin::File(path), None) => self.progress.note_recent(path.clone()),
            _ => {}
        }
        let can_keep = match &origin {
            Origin::Code(code) => code.len() <= LONGEST_KEPT_CODE,
            Origin::File(path) => path.to_str().is_some(),
            Origin::BuiltIn(_) | Origin::Endless(..) => true,
        };
        if can_keep {
            self.progress.last = Some(origin.clone());
        }
        self.generating.0 = None;
        self.commands.run_system_cached_with(enter, Screen::Play);
        self.commands.insert_resource(Session {
            origin,
            report: reading.to_string(),
            reading,
            key,
        });
        self.commands.write_message(Command::Open(level.into(), lines));
        Ok(())
    }
}

fn open_generated(generating: Res<Generating>, mut go: MessageWriter<Go>) {
    if let Some((difficulty, job)) = &generating.0
        && let Some(level) = job.take()
    {
        go.write(Go::Level(Origin::Endless(difficulty.number(), level::to_code(&level))));
    }
}
