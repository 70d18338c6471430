//! Lets the app sleep whenever nothing is moving.

use std::{thread, time::Duration};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use gilrs::GilrsBuilder;

use crate::game::{job::Waker, schedule::Stir};

pub fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let waker = Waker::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(waker.clone());
        renderer.add_systems(Render, await_shaders.in_set(RenderSystems::PrepareBindGroups));
    }
    listen_for_gamepads(waker.clone());
    app.insert_resource(waker);
    let sleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: sleep, unfocused_mode: sleep });
    app.add_systems(Last, linger);
}

/// Frames drawn after the last stir: a click in one frame is a command in the next, and a picture after that.
const LINGER_FRAMES: u8 = 3;

fn linger(
    (mut stirs, mut events): (MessageReader<Stir>, MessageReader<WindowEvent>),
    mut left: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let touched = events.read().filter(|event| {
        !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_))
    });
    *left = if touched.count() + stirs.read().count() > 0 {
        LINGER_FRAMES
    } else {
        left.saturating_sub(1)
    };
    if *left > 0 {
        redraw.write(RequestRedraw);
    }
}

/// Shaders load in the background, and until then what they draw is missing from the frame.
fn await_shaders(pipelines: Res<PipelineCache>, waker: Res<Waker>) {
    if pipelines.waiting_pipelines().next().is_some() {
        waker.wake();
    }
}

/// Bevy reads gamepads only during a frame, so a second listener starts one when they are used.
fn listen_for_gamepads(waker: Waker) {
    thread::spawn(move || {
        let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            let used = pads.next_event_blocking(None).is_some();
            // Bevy's own listener may hear of it a moment later than this one.
            thread::sleep(Duration::from_millis(10));
            if used {
                while pads.next_event().is_some() {}
                waker.wake();
            }
        }
    });
}
