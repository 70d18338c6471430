//! Gets a level, a pack or a document ready on another thread, and then puts it in place.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Go,
    loader::{LoadedLevel, Loader},
};
use crate::{
    game::{
        base::{EditorMode, Job, Jobs, Mailbox, Phase, Screen, Whereabouts, Words, finished, say},
        playback::Command,
        profile::{Library, Origin, Records, Shelf},
        screens::{editor::WayOut, map::Lanterns, play::OpenLevel},
        view::Workbench,
        widgets::refuse,
    },
    level::Level,
    sim::Kind,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Opening>();
    app.add_systems(PreUpdate, collect.before(Phase::Guard));
}

#[derive(Resource, Default)]
pub struct Opening(Option<Job<Result<Opened, String>>>);

impl Opening {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}

pub enum Opened {
    Level(Box<LoadedLevel>),
    Pack(Shelf),
    Workshop(Shelf),
    Document(Box<Workbench>),
    /// A screen that needs nothing read.
    Screen(Screen),
    /// There is no level left to go on to.
    Nothing,
}

/// What was opened, on its way through the guard of whichever screen is up.
#[derive(Clone)]
pub struct Ready(Mailbox<Opened>);

impl std::fmt::Debug for Ready {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Ready")
    }
}

#[derive(SystemParam)]
pub struct Opener<'w, 's> {
    opening: ResMut<'w, Opening>,
    library: ResMut<'w, Library>,
    records: ResMut<'w, Records>,
    open: Option<Res<'w, OpenLevel>>,
    lanterns: Res<'w, Lanterns>,
    place: Whereabouts<'w>,
    words: Res<'w, Words>,
    jobs: Res<'w, Jobs>,
    commands: Commands<'w, 's>,
}

impl Opener<'_, '_> {
    pub fn has_started(&self) -> bool {
        self.place.screen() != Screen::Starting
    }

    pub fn cancel(&mut self) {
        self.opening.0 = None;
    }

    pub fn browse(&mut self, shelf: usize) -> Screen {
        self.library.shown = shelf;
        Screen::Levels
    }

    pub fn way_back(&mut self) -> Screen {
        let shelf = self.open.as_ref().and_then(|open| self.library.picked_from(&open.origin));
        shelf.map_or(Screen::Map, |shelf| self.browse(shelf))
    }

    pub fn prepare(&mut self, go: Go) {
        let loader = Loader {
            library: self.library.clone(),
            records: self.records.clone(),
            open: self.open.as_deref().cloned(),
            to_light: self.lanterns.to_light(&self.library.journey, &self.records),
            from: self.place.screen(),
            language: self.words.language(),
            untitled: say!(self.words, "untitled"),
        };
        self.opening.0 = Some(self.jobs.errand(move || loader.load(go)));
    }

    /// Returns the screen that shows it.
    pub fn enter(&mut self, ready: Ready) -> Screen {
        match ready.0.take() {
            Some(Opened::Level(loaded)) => {
                loaded.shelf.into_iter().for_each(|shelf| self.library.shelve(shelf.into()));
                self.remember(&loaded.open.origin);
                self.commands.insert_resource(loaded.open);
                loaded
                    .commands
                    .into_iter()
                    .for_each(|command| _ = self.commands.write_message(command));
                Screen::Play
            }
            Some(Opened::Pack(shelf)) => {
                self.shelve(shelf);
                Screen::Levels
            }
            Some(Opened::Workshop(shelf)) => {
                self.shelve(shelf);
                Screen::Workshop
            }
            Some(Opened::Document(bench)) => {
                if self.place.screen() != Screen::Editor {
                    self.commands.insert_resource(WayOut(self.way_here()));
                }
                let shown =
                    bench.level().cloned().unwrap_or_else(|| Level::new("", Kind::ALL[0].blank()));
                self.commands.write_message(Command::open(shown.into(), Vec::new()));
                self.commands.insert_resource(*bench);
                self.commands.set_state(EditorMode::Drawing);
                Screen::Editor
            }
            Some(Opened::Screen(screen)) => screen,
            Some(Opened::Nothing) | None if self.place.screen() == Screen::Levels => Screen::Levels,
            Some(Opened::Nothing) | None => self.way_back(),
        }
    }

    fn shelve(&mut self, shelf: Shelf) {
        // Pasted cases are a pack with a name, and no path.
        if shelf.pack.path.is_absolute() {
            self.records.note_pack(shelf.pack.path.clone());
        }
        self.library.shelve(shelf.into());
        self.library.shown = self.library.shelves.len() - 1;
    }

    fn way_here(&self) -> Go {
        match (self.place.screen(), &self.open, self.library.own()) {
            (_, Some(open), _) => Go::Return(open.origin.clone(), open.key.clone()),
            (Screen::Workshop, _, Some(shelf)) => Go::Workshop(shelf.pack.path.clone()),
            (Screen::Map, ..) => Go::Map,
            _ => Go::Title,
        }
    }

    fn remember(&mut self, origin: &Origin) {
        if let (Origin::File(path), None) = (origin, self.library.locate(origin)) {
            self.records.note_recent(path.clone());
        }
        self.records.note_last(origin);
    }
}

fn collect(mut opening: ResMut<Opening>, place: Whereabouts, mut commands: Commands) {
    match finished(&mut opening.0) {
        Some(Ok(opened)) => {
            let ready = Ready(default());
            ready.0.put(opened);
            commands.write_message(Go::Ready(ready));
        }
        Some(Err(report)) => {
            refuse(&mut commands, report);
            if place.screen() == Screen::Starting {
                commands.set_state(Screen::Title);
            }
        }
        None => {}
    }
}
