//! Lets the app sleep whenever nothing is moving, and keeps its clocks true across a sleep.

use std::time::{Duration, Instant};

use bevy::{
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let jobs = Jobs::waking(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let wake = jobs.waker();
        // Shaders load in the background, and until then what they draw is missing from the frame.
        let await_shaders = move |pipelines: Res<PipelineCache>| {
            pipelines.waiting_pipelines().take(1).for_each(|_| wake())
        };
        renderer.add_systems(Render, await_shaders.in_set(RenderSystems::PrepareBindGroups));
    }
    let sleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(jobs);
    app.insert_resource(WinitSettings { focused_mode: sleep, unfocused_mode: sleep });
    app.add_systems(First, read_the_clock.before(TimeSystems)).add_systems(Last, linger);
}

/// Frames drawn after the last stir: a click in one frame is a command in the next, and a picture after that.
const LINGER_FRAMES: u8 = 3;
/// The most that animations advance in one frame.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// The same for the frame that ends a sleep, during which nothing was moving.
const WAKING_FRAME: Duration = Duration::from_millis(20);

/// Bevy would date a frame by the end of the one before. After a sleep that is long ago, so a press
/// in this frame and its release in the next would seem seconds apart.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn linger(
    mut wakes: MessageReader<KeepAwake>,
    mut events: MessageReader<WindowEvent>,
    mut left: Local<u8>,
    mut time: ResMut<Time<Virtual>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let touched = events.read().filter(|event| {
        !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_))
    });
    *left = if touched.count() + wakes.read().count() > 0 {
        LINGER_FRAMES
    } else {
        left.saturating_sub(1)
    };
    time.set_max_delta(if *left > 0 { LONGEST_FRAME } else { WAKING_FRAME });
    if *left > 0 {
        redraw.write(RequestRedraw);
    }
}
