//! Carries out the actions that concern the board. One system does all of them, so that a throw and
//! an undo in the same frame keep their order.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Action;
use crate::{
    game::{
        cave,
        editor::Editor,
        explain::{Explain, Teach},
        gears,
        playback::{Command, Playback, Speed, Way},
        stage::Stage,
    },
    sim::Board,
};

const ZOOM_STEP: f32 = 1.4;

#[derive(SystemParam)]
pub(super) struct Controls<'w> {
    playback: Res<'w, Playback>,
    explain: Res<'w, Explain>,
    aim: ResMut<'w, cave::Aim>,
    pick: ResMut<'w, gears::Pick>,
    stage: ResMut<'w, Stage>,
    speed: ResMut<'w, Speed>,
    teach: MessageWriter<'w, Teach>,
}

pub(super) fn carry_out(
    mut actions: MessageReader<Action>,
    editor: Option<Res<Editor>>,
    mut controls: Controls,
    mut commands: MessageWriter<Command>,
) {
    if editor.is_some_and(|editor| !editor.testing) {
        return actions.clear();
    }
    commands.write_batch(actions.read().filter_map(|&action| controls.act(action)));
}

impl Controls<'_> {
    fn act(&mut self, action: Action) -> Option<Command> {
        let way = if matches!(action, Action::StepBack | Action::TickBack) {
            Way::Back
        } else {
            Way::Forward
        };
        let middle = self.stage.fit.center();
        match action {
            Action::StepBack | Action::StepForward | Action::TickBack | Action::TickForward
                if self.explain.on =>
            {
                self.teach.write(Teach::Step(way));
            }
            Action::Play if self.explain.on => _ = self.teach.write(Teach::TogglePlay),
            Action::Explain => _ = self.teach.write(Teach::Enable(!self.explain.on)),
            Action::StepBack | Action::StepForward => return Some(Command::Step(way)),
            Action::TickBack | Action::TickForward => return Some(Command::Tick(way)),
            Action::Play => return Some(Command::TogglePlay),
            Action::Undo => return Some(Command::Undo),
            Action::Redo => return Some(Command::Redo),
            Action::Restart => return Some(Command::Restart),
            Action::Hint => return Some(Command::Finish),
            Action::Slower => *self.speed = self.speed.shifted(-1),
            Action::Faster => *self.speed = self.speed.shifted(1),
            Action::ZoomIn => self.stage.zoom_by(ZOOM_STEP, middle),
            Action::ZoomOut => self.stage.zoom_by(ZOOM_STEP.recip(), middle),
            _ => {
                let mv = match self.playback.board() {
                    Board::Cave(cave) => cave::act(action, cave, &mut self.aim, &mut self.stage),
                    Board::Gears(gears) => {
                        gears::act(action, gears, &mut self.pick, &mut self.stage)
                    }
                };
                return mv.map(Command::Move);
            }
        }
        None
    }
}
