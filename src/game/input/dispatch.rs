//! Carries out actions. One system does all of them, so that a throw and an undo in the same frame
//! keep their order.

use bevy::{ecs::message::MessageCursor, prelude::*};

use crate::game::{
    base::{Action, Playing},
    playback::{Command, Playback, Speed, Way},
    scene::{Explain, Teach},
    view::Stage,
    widgets::{OpenDialog, Panels},
};

const ZOOM_STEP: f32 = 1.4;

/// An action that means something different on each screen, for whichever is up to observe.
#[derive(Event, Clone, Copy, Deref)]
pub struct Asked(pub Action);

pub(super) fn carry_out(world: &mut World, mut seen: Local<MessageCursor<Action>>) {
    for action in seen.read(world.resource()).copied().collect::<Vec<_>>() {
        if action == Action::Back && world.resource::<OpenDialog>().is_open() {
            world.insert_resource(OpenDialog::None);
            continue;
        }
        world.trigger(Asked(action));
        if world.contains_resource::<State<Playing>>() {
            let mv = world.resource::<Playback>().view().act(world, action);
            let command = mv.map(Command::Move).or_else(|| world.run(steer, action)?);
            world.write_message_batch(command);
        }
    }
}

/// The actions that are the same in every puzzle.
fn steer(
    In(action): In<Action>,
    explain: Res<Explain>,
    mut stage: ResMut<Stage>,
    mut speed: ResMut<Speed>,
    mut teach: MessageWriter<Teach>,
) -> Option<Command> {
    let back = matches!(action, Action::StepBack | Action::TickBack);
    let (way, middle) = (if back { Way::Back } else { Way::Forward }, stage.fit.center());
    match action {
        Action::StepBack | Action::StepForward | Action::TickBack | Action::TickForward
            if explain.on =>
        {
            teach.write(Teach::Step(way));
        }
        Action::Play if explain.on => _ = teach.write(Teach::TogglePlay),
        Action::Explain => _ = teach.write(Teach::Enable(!explain.on)),
        Action::StepBack | Action::StepForward => return Some(Command::Step(way)),
        Action::TickBack | Action::TickForward => return Some(Command::Tick(way)),
        Action::Play => return Some(Command::TogglePlay),
        Action::Undo => return Some(Command::Undo),
        Action::Redo => return Some(Command::Redo),
        Action::Restart => return Some(Command::Restart),
        Action::Hint => return Some(Command::Finish),
        Action::Slower => *speed = speed.shifted(-1),
        Action::Faster => *speed = speed.shifted(1),
        Action::ZoomIn => stage.zoom_by(ZOOM_STEP, middle),
        Action::ZoomOut => stage.zoom_by(ZOOM_STEP.recip(), middle),
        _ => {}
    }
    None
}
