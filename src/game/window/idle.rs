//! Lets the app sleep whenever nothing is moving.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadEvent,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::game::{job::Waker, schedule::Stir};

pub fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let waker = Waker::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(waker.clone());
        renderer.add_systems(Render, await_shaders.in_set(RenderSystems::PrepareBindGroups));
    }
    app.insert_resource(waker);
    app.insert_resource(WinitSettings {
        focused_mode: sleep_for(LONG),
        unfocused_mode: UpdateMode::reactive_low_power(Duration::MAX),
    });
    app.add_systems(Last, (linger, poll_gamepads));
}

/// Frames drawn after the last stir: a click in one frame is a command in the next, and a picture after that.
const LINGER_FRAMES: u8 = 3;
/// A gamepad wakes nothing, so even being plugged in is only noticed by looking.
const LONG: Duration = Duration::from_secs(5);

fn sleep_for(time: Duration) -> UpdateMode {
    UpdateMode::reactive_low_power(time)
}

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

/// Looks often while a gamepad is in use, and seldom once it has been put down.
fn poll_gamepads(
    (time, pads): (Res<Time<Real>>, Query<(), With<Gamepad>>),
    mut events: MessageReader<GamepadEvent>,
    mut last_used: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
) {
    if events.read().count() > 0 {
        *last_used = time.elapsed();
    }
    settings.focused_mode = sleep_for(match time.elapsed() - *last_used {
        _ if pads.is_empty() => LONG,
        unused if unused < LONG => Duration::from_millis(16),
        _ => Duration::from_millis(120),
    });
}
