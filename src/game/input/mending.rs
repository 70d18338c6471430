//! Puts right the events that bevy_egui 0.42 hands to egui wrongly.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput,
    egui::{Event, Modifiers, MouseWheelUnit},
};

pub(super) fn mend_egui_input(
    context: Single<(&mut EguiInput, Option<&mut EguiContext>)>,
    window: Single<&Window>,
    mut modifiers: Local<Modifiers>,
) {
    let (mut input, context) = context.into_inner();
    let zoom = context.map_or(1.0, |mut context| context.get_mut().zoom_factor());
    input.events.retain_mut(|event| {
        match event {
            // It is sent every frame, which would keep egui repainting for ever.
            Event::ModifiersChanged(now) => {
                return std::mem::replace(&mut *modifiers, *now) != *now;
            }
            // The clipboard comes as typed text, whose line breaks a one-line field would keep.
            Event::Text(text) if text.contains(['\r', '\n']) => {
                *event = Event::Paste(text.replace("\r\n", "\n"))
            }
            // A trackpad's travel comes in pixels.
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                *delta /= window.scale_factor() * zoom
            }
            _ => {}
        }
        true
    });

    // Keys come before an input method's text, so a space would precede the syllable that it ends.
    if input.events.iter().any(|event| matches!(event, Event::Ime(_))) {
        input.events.sort_by_key(|event| matches!(event, Event::Key { .. } | Event::Text(_)));
    }
}
