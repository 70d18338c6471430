//! Gamepad buttons to actions on the board, and to egui's keys in menus.

use bevy::{
    prelude::{GamepadButton::*, *},
    window::WindowOccluded,
};
use bevy_egui::{EguiInput, egui::Key};

use super::routing::{Routing, press};
use crate::game::base::Action;

const ON_BOARD: [(GamepadButton, Action); 17] = [
    (DPadUp, Action::Up),
    (DPadDown, Action::Down),
    (DPadLeft, Action::Left),
    (DPadRight, Action::Right),
    (South, Action::Confirm),
    (South, Action::Throw),
    (LeftTrigger, Action::TurnCcw),
    (RightTrigger, Action::TurnCw),
    (West, Action::Undo),
    (North, Action::Hint),
    (Select, Action::Restart),
    (LeftTrigger2, Action::StepBack),
    (RightTrigger2, Action::StepForward),
    (LeftThumb, Action::Play),
    (RightThumb, Action::Redo),
    (East, Action::Back),
    (Start, Action::Back),
];

const IN_MENUS: [(GamepadButton, Key); 8] = [
    (DPadUp, Key::ArrowUp),
    (DPadDown, Key::ArrowDown),
    (DPadLeft, Key::ArrowLeft),
    (DPadRight, Key::ArrowRight),
    (RightTrigger, Key::Tab),
    (South, Key::Enter),
    (East, Key::Escape),
    (Start, Key::Escape),
];

/// How far the left stick must lean to count as the d-pad.
const LEAN: f32 = 0.6;

/// The window has the focus and can be seen. Unlike keys, a gamepad is heard even when it has not.
#[derive(Resource, Default, PartialEq)]
pub struct InFront(pub bool);

pub(super) fn follow_window(
    window: Single<&Window>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut hidden: Local<bool>,
    mut front: ResMut<InFront>,
) {
    *hidden = occlusions.read().last().map_or(*hidden, |change| change.occluded);
    // Windows minimises a window by taking its size away.
    front.set_if_neq(InFront(window.focused && !*hidden && window.physical_width() > 0));
}

/// The frame that brings the window back also delivers all that was pressed while it slept.
pub(super) fn pads_are_for_us(front: Res<InFront>) -> bool {
    front.0 && !front.is_changed()
}

pub(super) fn read_pads(
    pads: Query<&Gamepad>,
    routing: Routing,
    mut egui_input: Query<&mut EguiInput>,
    mut leaning: Local<Option<GamepadButton>>,
    mut actions: MessageWriter<Action>,
) {
    let lean =
        pads.iter().map(Gamepad::left_stick).find(|stick| stick.length() > LEAN).map(|stick| {
            let ways = [
                (Vec2::Y, DPadUp),
                (Vec2::NEG_Y, DPadDown),
                (Vec2::NEG_X, DPadLeft),
                (Vec2::X, DPadRight),
            ];
            ways.into_iter()
                .max_by(|a, b| a.0.dot(stick).total_cmp(&b.0.dot(stick)))
                .map_or(DPadUp, |way| way.1)
        });
    let leaned = lean.filter(|_| *leaning != lean);
    *leaning = lean;
    let pressed =
        |button| leaned == Some(button) || pads.iter().any(|pad| pad.just_pressed(button));

    let asked =
        ON_BOARD.into_iter().filter(|&(button, action)| pressed(button) && routing.allows(action));
    actions.write_batch(asked.map(|(_, action)| action));
    if !routing.board_has_keys() {
        for (_, key) in IN_MENUS.into_iter().filter(|&(button, _)| pressed(button)) {
            egui_input.iter_mut().for_each(|mut input| input.events.extend(press(key)));
        }
    }
}
