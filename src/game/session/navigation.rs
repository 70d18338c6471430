//! Screens, dialogs, and the ways between them.

use std::{path::PathBuf, sync::Arc};

use bevy::{
    prelude::*,
    window::{FileDragAndDrop, WindowCloseRequested},
};

use super::{Advice, Origin, Session, opening};
use crate::{
    game::{
        editor::{self, Editor},
        explain::Teach,
        input::Action,
        playback::{Command, Playback},
        schedule::{Phase, Stir},
    },
    level::{self, Reading},
    search::{Difficulty, Kind},
    sim::{Move, Status},
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Dialog>()
        .init_resource::<Presenting>()
        .add_message::<Go>();
    app.add_systems(Update, (read_window, read_actions, travel).chain().in_set(Phase::Navigate));
    app.add_systems(Update, stay_awake.in_set(Phase::Animate));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Levels,
    Play,
    Editor,
}

/// What is in front of the screen.
#[derive(Resource, Clone, Debug, Default)]
pub enum Dialog {
    #[default]
    None,
    Menu,
    Help,
    Settings,
    Open,
    Endless,
    Export,
    Compare,
    Mistakes,
    /// Why something could not be opened.
    Faults(String),
    /// The editor has unsaved work, and the player wants to go here.
    Unsaved(Box<Go>),
    /// The editor's file was changed by another program.
    Conflict,
    /// A draft was left by an earlier run.
    Draft,
    /// The file dialog is up.
    File,
}

/// The panels are hidden and the captions large.
#[derive(Resource, Default, PartialEq)]
pub struct Presenting(pub bool);

/// A request to be somewhere else.
#[derive(Message, Clone, Debug)]
pub enum Go {
    Title,
    Levels,
    /// Where the player last was, or the first level.
    Continue,
    /// The level after this one.
    Next,
    Level(Origin),
    /// A level file or a pack's folder.
    Path(PathBuf),
    /// A level that has been read already, with its file if it has one, and moves to load.
    Read(Arc<Reading>, Option<PathBuf>, Option<Vec<Move>>),
    /// Pasted text, whose script plays at once.
    Paste(String),
    Endless(Kind, Difficulty),
    Edit(editor::Source),
    Quit,
}

fn read_window(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut go: MessageWriter<Go>,
) {
    go.write_batch(closes.read().map(|_| Go::Quit));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            go.write(Go::Path(path_buf.clone()));
        }
    }
}

fn read_actions(
    mut actions: MessageReader<Action>,
    (screen, playback): (Res<State<Screen>>, Res<Playback>),
    (mut dialog, mut presenting, mut advice): (ResMut<Dialog>, ResMut<Presenting>, ResMut<Advice>),
    mut editor: Option<ResMut<Editor>>,
    mut go: MessageWriter<Go>,
) {
    for action in actions.read() {
        match (action, screen.get()) {
            (Action::Help, _) if matches!(*dialog, Dialog::None | Dialog::Menu) => {
                *dialog = Dialog::Help
            }
            (Action::Help, _) if matches!(*dialog, Dialog::Help) => *dialog = Dialog::None,
            (Action::Present, Screen::Play) => presenting.0 ^= true,
            (Action::Back, _) if !matches!(*dialog, Dialog::None) => *dialog = Dialog::None,
            (Action::Back, _) if matches!(*advice, Advice::Thinking { .. }) => {
                *advice = Advice::None
            }
            (Action::Back, _) if presenting.0 => presenting.0 = false,
            (Action::Back, Screen::Editor)
                if let Some(editor) = editor.as_mut().filter(|editor| editor.testing) =>
            {
                editor.testing = false;
            }
            (Action::Back, Screen::Play) => *dialog = Dialog::Menu,
            (Action::Back, Screen::Levels | Screen::Editor) => _ = go.write(Go::Title),
            (Action::Confirm, Screen::Title | Screen::Levels) => _ = go.write(Go::Continue),
            (Action::Confirm, Screen::Play) if playback.status() == Status::Won => {
                go.write(Go::Next);
            }
            _ => {}
        }
    }
}

/// Handles the last request of the frame, since each would undo the one before.
fn travel(
    mut requests: MessageReader<Go>,
    editor: Option<Res<Editor>>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) {
    let Some(go) = requests.read().last().cloned() else { return };
    if editor.is_some_and(|editor| editor.is_dirty()) {
        *dialog = Dialog::Unsaved(go.into());
        return;
    }
    if !matches!(*dialog, Dialog::Draft) {
        *dialog = Dialog::None;
    }
    match go {
        Go::Quit => _ = commands.write_message(AppExit::Success),
        Go::Title => commands.run_system_cached_with(enter, Screen::Title),
        Go::Levels => commands.run_system_cached_with(enter, Screen::Levels),
        Go::Edit(source) => commands.run_system_cached_with(editor::open, source),
        other => commands.run_system_cached_with(opening::open, other),
    }
}

/// Shows a screen, and drops what belonged to the others.
pub(in crate::game) fn enter(
    In(screen): In<Screen>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    next.set(screen);
    // At once, so that this frame's panels are those of the screen whose board is drawn.
    commands.run_schedule(StateTransition);
    if screen != Screen::Editor {
        commands.remove_resource::<Editor>();
    }
    if screen != Screen::Play {
        commands.remove_resource::<Session>();
        commands.insert_resource(Presenting(false));
        commands.write_message(Teach::Enable(false));
    }
    if matches!(screen, Screen::Title | Screen::Levels)
        && let Some(lettering) =
            level::read("title", include_str!("../../../assets/title.ron")).draft()
    {
        commands.write_message(Command::Open(Arc::new(lettering.clone()), Vec::new()));
    }
}

fn stay_awake(screen: Res<State<Screen>>, dialog: Res<Dialog>, mut stir: MessageWriter<Stir>) {
    if screen.is_changed() || dialog.is_changed() {
        stir.write_default();
    }
}
