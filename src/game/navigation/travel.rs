//! Carries requests out: has a level, a pack or a document read, and then puts it in place.

use bevy::{
    ecs::system::SystemParam,
    window::{FileDragAndDrop, WindowCloseRequested},
};

use super::{
    Go, OpenLevel, ToOpen, WayOut,
    generated::{self, NextEndless},
    loader::Loader,
    opened::{LoadedLevel, Opened, Ready},
};
use crate::{
    game::{
        playback::Command,
        prelude::*,
        profile::{Lanterns, Library, Origin, Records, Shelf},
    },
    level::Level,
    sim::Kind,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Go>().init_resource::<Opening>().add_plugins(generated::plugin);
    app.add_systems(
        PreUpdate,
        ((read_window, collect).before(Phase::Guard), travel.in_set(Phase::Navigate)),
    );
    app.add_systems(OnExit(Screen::Play), remove::<OpenLevel>);
}

#[derive(Resource, Default)]
pub struct Opening {
    job: Option<Job<Result<Opened, FaultReport>>>,
    generates: bool,
}

impl Opening {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the player is waiting for a level to be generated.
    pub fn is_generating(&self) -> bool {
        self.is_busy() && self.generates
    }
}

fn read_window(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut go: MessageWriter<Go>,
) {
    go.write_batch(closes.read().map(|_| Go::Quit));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            go.write(Go::Open(ToOpen::Path(path_buf.clone())));
        }
    }
}

/// Takes the last request of the frame, since each would undo the one before.
fn travel(mut requests: ResMut<Messages<Go>>, mut opener: Opener) {
    let Some(go) = requests.drain().last() else { return };
    opener.opening.job = None;
    // The offer of a draft waits out the first request, which is the command line's.
    if opener.place.screen() != Screen::Starting {
        opener.commands.set_state(Dialog::None);
    }
    let screen = match go {
        Go::Title => Screen::Title,
        Go::Map => Screen::Map,
        Go::Shelf(shelf) => opener.browse(shelf),
        Go::Levels => opener.way_back(),
        Go::Ending => Screen::Ending,
        Go::Open(wanted) => return opener.prepare(wanted),
        Go::Ready(ready) => opener.enter(ready),
        Go::Quit => {
            opener.commands.write_message(AppExit::Success);
            return;
        }
    };
    opener.commands.set_state_if_neq(screen);
}

#[derive(SystemParam)]
struct Opener<'w, 's> {
    opening: ResMut<'w, Opening>,
    library: ResMut<'w, Library>,
    records: ResMut<'w, Records>,
    open: Option<Res<'w, OpenLevel>>,
    next_endless: Option<Res<'w, NextEndless>>,
    lanterns: Res<'w, Lanterns>,
    place: CurrentScreen<'w>,
    words: Res<'w, Words>,
    jobs: Res<'w, Jobs>,
    commands: Commands<'w, 's>,
}

impl Opener<'_, '_> {
    fn browse(&mut self, shelf: usize) -> Screen {
        self.library.shown = shelf;
        Screen::Levels
    }

    fn way_back(&mut self) -> Screen {
        let chooser = match self.open.as_ref().map(|open| &open.origin) {
            Some(Origin::Endless(..)) => Dialog::Endless,
            Some(Origin::Daily(..)) => Dialog::Daily,
            Some(origin) if let Some(shelf) = self.library.picked_from(origin) => {
                return self.browse(shelf);
            }
            _ => return Screen::Map,
        };
        self.commands.set_state(chooser);
        Screen::Title
    }

    fn prepare(&mut self, wanted: ToOpen) {
        let generates = match wanted {
            ToOpen::Next => self.open.as_ref().is_some_and(|open| open.endless_choice().is_some()),
            _ => matches!(wanted, ToOpen::Endless(..) | ToOpen::Daily(_)),
        };
        let is_returning = matches!(wanted, ToOpen::Continue | ToOpen::Return(..));
        let loader = Loader {
            library: self.library.clone(),
            records: self.records.clone(),
            open: self.open.as_deref().cloned(),
            to_light: self.lanterns.to_light(&self.library.journey, &self.records),
            next_endless: self.next_endless.as_deref().cloned(),
            offers_replay: !is_returning && !self.place.is_presenting(),
            from: self.place.screen(),
            language: self.words.language(),
            untitled: say!(self.words, "untitled"),
        };
        *self.opening =
            Opening { job: Some(self.jobs.errand(move || loader.load(wanted))), generates };
    }

    /// Returns the screen that shows it.
    fn enter(&mut self, ready: Ready) -> Screen {
        match ready.0.take() {
            Some(Opened::Level(loaded)) => {
                if loaded.offers_replay {
                    self.commands.set_state(Dialog::ReplayOffer);
                }
                self.play(*loaded)
            }
            Some(Opened::Presented(loaded)) => {
                self.commands.set_state(PlayMode::Presenting);
                self.play(*loaded)
            }
            Some(Opened::Pack(shelf)) => {
                self.shelve(shelf);
                Screen::Levels
            }
            Some(Opened::PackEditor(shelf)) => {
                self.shelve(shelf);
                Screen::PackEditor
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

    fn play(&mut self, loaded: LoadedLevel) -> Screen {
        loaded.shelf.into_iter().for_each(|shelf| self.library.shelve(shelf.into()));
        self.remember(&loaded.open.origin);
        self.commands.insert_resource(loaded.open);
        loaded.commands.into_iter().for_each(|command| _ = self.commands.write_message(command));
        Screen::Play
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
            (_, Some(open), _) => Go::Open(ToOpen::Return(open.origin.clone(), open.key.clone())),
            (Screen::PackEditor, _, Some(shelf)) => {
                Go::Open(ToOpen::PackEditor(shelf.pack.path.clone()))
            }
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

fn collect(mut opening: ResMut<Opening>, place: CurrentScreen, mut commands: Commands) {
    match finished(&mut opening.job) {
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
