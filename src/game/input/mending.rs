//! Puts right the events that bevy_egui 0.42 hands to egui wrongly, and a request that it ignores.

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput,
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

/// Ends the syllable that is being composed when egui asks, as it does when a click moves the
/// focus. The field that is left keeps the syllable, and the input method would give it to the next too.
pub(super) fn interrupt_composition(
    _main_thread: NonSendMarker,
    output: Single<&EguiOutput>,
    window: Single<(Entity, &Window)>,
) {
    if output.platform_output.ime.is_some_and(|ime| ime.should_interrupt_composition) {
        WINIT_WINDOWS.with_borrow(|windows| {
            // winit has no call for it, but switching the input method off drops what it holds.
            if let Some(native) = windows.get_window(window.0) {
                native.set_ime_allowed(false);
                native.set_ime_allowed(true);
                // On X11 winit does that only after its next event. This causes one, or else the
                // next key would go to the input method that is being dropped.
                native.set_title(&window.1.title);
            }
        });
    }
}
