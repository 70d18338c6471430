//! Key presses to actions.

use bevy::input::keyboard::KeyboardInput;

use super::{Rebinding, pacing::is_modifier, routing::Routing};
use crate::game::{
    prelude::*,
    profile::{Settings, key_name},
};

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    routing: Routing,
    held: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
    mut rebinding: ResMut<Rebinding>,
    mut actions: MessageWriter<Action>,
    mut notify: Notify,
) {
    use KeyCode::{ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    let command = held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]);
    let shift = held.any_pressed([ShiftLeft, ShiftRight]);
    if !routing.has_dialog() && rebinding.0.is_some() {
        rebinding.0 = None;
    }
    for key in keys.read().filter(|key| key.state.is_pressed() && !is_modifier(&key.logical_key)) {
        let name = key_name(&key.logical_key, key.key_code);
        if let Some(action) = rebinding.0 {
            if let Some(other) = settings.keys.bind(action, &name) {
                let (words, key) = (&notify.words, settings.key_label(other));
                notify.news(say!(words, "key-swapped", action = other.name(words), key = key));
            }
            rebinding.0 = None;
            continue;
        }
        let action = match name.as_str() {
            "Z" if command && !shift => Some(Action::Undo),
            "Z" | "Y" if command => Some(Action::Redo),
            letter if command && letter.len() == 1 => None,
            _ => settings
                .keys
                .action(&name)
                .or_else(|| Some(Action::Number((name.parse::<u8>().ok()? + 9) % 10 + 1))),
        };
        let allowed =
            |action: Action| routing.allows(action) || routing.brush_has_keys() && action.draws();
        // In play, an undo that is held is a peek.
        let peeks = settings.planning && routing.board_has_keys();
        let repeats = |action: Action| action.repeats() && !(peeks && action == Action::Undo);
        actions.write_batch(
            action.filter(|&action| allowed(action) && (repeats(action) || !key.repeat)),
        );
    }
}
