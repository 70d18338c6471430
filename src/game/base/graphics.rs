//! Turns a missing display, a missing adapter and a lost device into errors that say what to do.
//! Bevy and wgpu report most of them only by panicking.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Once, OnceLock},
};

use bevy::{
    prelude::*,
    render::{
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderDevice,
    },
};

use super::platform::{GRAPHICS_ADVICE, WINDOW_ADVICE};

pub fn breakdown_plugin(app: &mut App) {
    app.init_resource::<Breakdown>();
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        world.resource::<Breakdown>().note(format!("{:?}", error.ty), &error.description);
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(PreStartup, listen_to_device);
    app.add_systems(First, exit.run_if(|breakdown: Res<Breakdown>| breakdown.check().is_err()));
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum GraphicsError {
    #[error(
        "there is no display to open a window on; start Lodestone from a desktop session, or set \
         DISPLAY or WAYLAND_DISPLAY (`run`, `solve` and `render` need none)"
    )]
    Display,
    #[error("no graphics adapter was found\n{GRAPHICS_ADVICE}")]
    Adapter,
    #[error("the graphics adapter {adapter} would not start: {why}\n{GRAPHICS_ADVICE}")]
    Device { adapter: String, why: String },
    #[error("the graphics could not start: {0}\n{WINDOW_ADVICE}")]
    Other(String),
    #[error(
        "the graphics device was lost ({0}), as happens when its driver is reset or updated; \
         nothing that was saved is harmed, so start again"
    )]
    Lost(String),
    #[error("the renderer crashed; nothing that was saved is harmed, so start again")]
    Crashed,
}

/// Why the graphics device stopped working, once it has.
#[derive(Resource, Clone, Default)]
pub struct Breakdown(Arc<OnceLock<GraphicsError>>);

impl Breakdown {
    pub fn check(&self) -> Result<(), GraphicsError> {
        self.0.get().map_or(Ok(()), |cause| Err(cause.clone()))
    }

    /// Runs frames. If the device is lost meanwhile, that is the result, whatever panics it caused.
    pub fn attend<T>(&self, frames: impl FnOnce() -> T) -> Result<T, GraphicsError> {
        let result = panic::catch_unwind(AssertUnwindSafe(frames));
        self.check()?;
        Ok(result.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }

    /// wgpu may panic again while it cleans up after a lost device, which would abort the process
    /// without a word. This makes that an ordinary failure.
    pub fn report_before_aborting(&self) {
        let (breakdown, usual) = (self.clone(), panic::take_hook());
        panic::set_hook(Box::new(move |info| {
            usual(info);
            if info.payload_as_str().is_some_and(|text| text.contains("in a destructor")) {
                eprintln!("error: {}", breakdown.check().err().unwrap_or(GraphicsError::Crashed));
                std::process::exit(2);
            }
        }));
    }

    fn note(&self, kind: String, detail: &str) {
        self.fail(GraphicsError::Lost(if detail.is_empty() {
            kind
        } else {
            format!("{kind}: {detail}")
        }));
    }

    pub(super) fn fail(&self, cause: GraphicsError) {
        self.0.get_or_init(|| cause);
    }
}

/// Bevy looks for a loss only between frames, and the rest of that frame may panic over it.
fn listen_to_device(device: Res<RenderDevice>, breakdown: Res<Breakdown>) {
    let breakdown = breakdown.clone();
    device.wgpu_device().set_device_lost_callback(move |reason, detail| {
        breakdown.note(format!("{reason:?}"), &detail)
    });
}

fn exit(mut exits: MessageWriter<AppExit>) {
    exits.write(AppExit::error());
}

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `build`, which adds Bevy's plugins.
pub fn guarded<T>(build: impl FnOnce() -> T) -> Result<T, GraphicsError> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !GUARDED.get() {
                usual(info);
            }
        }));
    });
    GUARDED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(build));
    GUARDED.set(false);
    result.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        match text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default() {
            text if text.contains("event loop") => GraphicsError::Display,
            // The cause of a failed `unwrap` follows some words that mean nothing to a player.
            text => GraphicsError::Other(text.rsplit("` value: ").next().unwrap_or(text).into()),
        }
    })
}
