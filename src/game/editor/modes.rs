//! Drawing and testing, and keeping the board in step with the document.

use crate::game::{
    input::Asked,
    navigation::{Go, WayOut},
    playback::{Command, Playback, SetLevel},
    prelude::*,
    view::Workbench,
};

pub fn plugin(app: &mut App) {
    app.add_observer(answer.run_if(in_state(Screen::Editor)));
    app.add_systems(Update, show_level.run_if(in_state(Screen::Editor)).in_set(Phase::Decide));
    app.add_systems(
        OnTransition { exited: EditorMode::Testing, entered: EditorMode::Drawing },
        rewind,
    );
    app.add_systems(OnExit(Screen::Editor), remove::<Workbench>);
}

/// If the level that it leads to can no longer be played, the next try leads to the title.
pub fn leave_editor(mut way: ResMut<WayOut>, bench: Res<Workbench>, mut go: MessageWriter<Go>) {
    go.write(way.0.clone());
    if !bench.is_dirty() {
        way.0 = Go::Title;
    }
}

fn answer(
    asked: On<Asked>,
    mode: Res<State<EditorMode>>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
) {
    match (**asked, **mode) {
        (Action::Swap | Action::Back, EditorMode::Testing) => {
            commands.set_state(EditorMode::Drawing)
        }
        (Action::Swap, EditorMode::Drawing) if bench.can_test() => {
            commands.set_state(EditorMode::Testing)
        }
        (Action::Back, EditorMode::Drawing) => commands.run_system_cached(leave_editor),
        (Action::Undo, EditorMode::Drawing) => bench.document.undo(),
        (Action::Redo, EditorMode::Drawing) => bench.document.redo(),
        _ => {}
    }
}

/// The board shows the level's start; the last readable one if the text is not.
fn show_level(
    bench: Res<Workbench>,
    playback: Res<Playback>,
    mut commands: MessageWriter<Command>,
) {
    let just_opened = bench.is_added();
    if let Some(level) = bench
        .level()
        .filter(|&level| bench.is_changed() && !just_opened && *level != **playback.level())
    {
        commands.write(Command::Level(SetLevel::Swap(level.clone().into())));
    }
}

fn rewind(bench: Res<Workbench>, mut commands: MessageWriter<Command>) {
    commands.write_batch(
        bench.level().map(|level| Command::Level(SetLevel::Swap(level.clone().into()))),
    );
}
