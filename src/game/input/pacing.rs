//! Keeps a quick Ctrl+V from becoming a plain V in a slow frame.

use bevy::{
    ecs::message::MessageCursor,
    input::keyboard::{Key, KeyboardInput},
};

use crate::game::prelude::*;

pub(super) fn is_modifier(key: &Key) -> bool {
    matches!(key, Key::Shift | Key::Control | Key::Alt | Key::AltGraph | Key::Super | Key::Meta)
}

/// Bevy and bevy_egui both give each key the modifiers as they stand at the end of its frame. So a
/// modifier that changes after a key was pressed waits for the next frame, with all that follows it.
pub(super) fn pace_keys(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut seen: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<Vec<KeyboardInput>>,
    mut awake: MessageWriter<KeepAwake>,
) {
    waiting.extend(seen.read(&keys).cloned());
    if waiting.is_empty() {
        return;
    }
    let mut pressed = false;
    let must_wait = |key: &KeyboardInput| {
        let modifier = is_modifier(&key.logical_key);
        pressed |= !modifier && key.state.is_pressed();
        pressed && modifier
    };
    let now = waiting.iter().position(must_wait).unwrap_or(waiting.len());
    keys.clear();
    keys.write_batch(waiting.drain(..now));
    seen.clear(&keys);
    awake.write_default();
}
