//! Hot reload of the open file and the open pack.

use std::path::Path;

use crate::{
    game::{
        navigation::{OpenLevel, playable},
        playback::{Command, SetLevel},
        prelude::*,
        profile::{Home, LevelKey, Library, Shelf},
    },
    level::Reading,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reload_level, reload_pack).in_set(Phase::Input));
}

fn reload_level(
    open: Option<ResMut<OpenLevel>>,
    jobs: Res<Jobs>,
    words: Res<Words>,
    mut watch: Local<Option<Watch<Reading>>>,
    mut commands: MessageWriter<Command>,
) {
    let file = open.as_ref().and_then(|open| open.file.as_deref());
    if watch.as_ref().map(Watch::path) != file {
        *watch = file.map(|file| Watch::level(&jobs, file));
    }
    let (Some(mut open), Some(reading)) = (open, watch.as_ref().and_then(Watch::take)) else {
        return;
    };
    if (reading.text(), reading.faults()) == (open.reading.text(), open.reading.faults()) {
        return;
    }
    open.report = match playable(&reading, words.language()) {
        Ok(level) => {
            info!("reloaded {}", reading.name().escape_debug());
            open.key = LevelKey::of(&level.board);
            commands.write(Command::Level(SetLevel::Reload(level.clone().into())));
            words.language().report(&reading)
        }
        Err(faults) => faults,
    };
    open.reading = reading.into();
}

fn reload_pack(
    mut library: ResMut<Library>,
    jobs: Res<Jobs>,
    home: Res<Home>,
    mut watch: Local<Option<Watch<Shelf>>>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let own = library.own();
    if watch.as_ref().map(Watch::path) != own.map(|shelf| &*shelf.pack.path) {
        *watch = own.map(|shelf| watch_pack(shelf, &jobs, home.clone()));
    }
    if let Some(shelf) = watch.as_ref().and_then(Watch::take) {
        library.shelve(shelf.into());
        awake.write_default();
    }
}

fn watch_pack(shelf: &Shelf, jobs: &Jobs, home: Home) -> Watch<Shelf> {
    let (mut pack, folder) = (shelf.pack.clone(), shelf.pack.path.clone());
    let matters = move |path: &Path| {
        may_be_listed(path.strip_prefix(&folder).unwrap_or(path)) && !home.owns(path)
    };
    Watch::folder(jobs, &shelf.pack.path, matters, move || {
        pack = pack.refreshed().ok()??.into();
        Some(Shelf::new(pack.clone(), false))
    })
}

/// Whether a path within a pack could be a level or a chapter. It may no longer exist.
fn may_be_listed(path: &Path) -> bool {
    let hidden = path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    let is_level =
        |ending: &std::ffi::OsStr| ["ron", "txt"].iter().any(|it| ending.eq_ignore_ascii_case(it));
    !hidden && path.extension().is_none_or(is_level)
}
