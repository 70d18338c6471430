//! Hands each action to its observers in turn, so that a throw and an undo in one frame keep their order.

use crate::{
    game::{
        playback::{Command, Play, Playback, Speed, Timeline, Way},
        prelude::*,
        scene::{Explain, Teach},
        view::{Stage, Viewer},
    },
    sim::Status,
};

const ZOOM_STEP: f32 = 1.4;

/// An action, for whichever screen and puzzle are up to observe.
#[derive(Event, Clone, Copy, Deref)]
pub struct Asked(pub Action);

/// An action that turns the slides of an intro, which the board under it does not hear of.
#[derive(Event, Clone, Copy, Deref)]
pub struct AskedOfIntro(pub Action);

pub(super) fn carry_out(
    mut actions: MessageReader<Action>,
    dialog: Res<State<Dialog>>,
    (place, stage, playback): (CurrentScreen, Res<Stage>, Res<Playback>),
    mut commands: Commands,
) {
    // Many clickers send the arrows. They aim only while the class is trying a move.
    let is_trying = stage.viewer == Viewer::Player && playback.status() == Status::Open;
    let arrows_step = place.is_presenting() && !is_trying;
    for &action in actions.read() {
        match action {
            Action::Back if dialog.is_open() => commands.set_state(Dialog::None),
            _ if **dialog == Dialog::Intro && action.turns_slides() => {
                commands.trigger(AskedOfIntro(action))
            }

            Action::Right if arrows_step => commands.trigger(Asked(Action::StepForward)),
            Action::Left if arrows_step => commands.trigger(Asked(Action::StepBack)),
            _ => commands.trigger(Asked(action)),
        }
    }
}

/// The actions that are the same in every puzzle.
pub(super) fn steer(
    asked: On<Asked>,
    explain: Res<Explain>,
    mut stage: ResMut<Stage>,
    mut speed: ResMut<Speed>,
    mut teach: MessageWriter<Teach>,
    mut commands: MessageWriter<Command>,
) {
    let back = matches!(**asked, Action::StepBack | Action::TickBack);
    let (way, middle) = (if back { Way::Back } else { Way::Forward }, stage.fit.center());
    let mut send = |command| _ = commands.write(command);
    match **asked {
        Action::StepBack | Action::StepForward | Action::TickBack | Action::TickForward
            if explain.on =>
        {
            teach.write(Teach::Step(way));
        }
        Action::Play if explain.on => _ = teach.write(Teach::TogglePlay),
        Action::Explain => _ = teach.write(Teach::Enable(!explain.on)),
        Action::StepBack | Action::StepForward => send(Command::Timeline(Timeline::Step(way))),
        Action::TickBack | Action::TickForward => send(Command::Timeline(Timeline::Tick(way))),
        Action::Play => send(Command::Timeline(Timeline::TogglePlay)),
        Action::Undo => send(Command::Play(Play::Undo)),
        Action::Redo => send(Command::Play(Play::Redo)),
        Action::Restart => send(Command::Play(Play::Restart)),
        Action::Hint => send(Command::Play(Play::Finish)),
        Action::Slower => *speed = speed.shifted(-1),
        Action::Faster => *speed = speed.shifted(1),
        Action::ZoomIn => stage.zoom_by(ZOOM_STEP, middle),
        Action::ZoomOut => stage.zoom_by(ZOOM_STEP.recip(), middle),
        _ => {}
    }
}
