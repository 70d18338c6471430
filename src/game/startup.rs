//! Turns Bevy's panics over a missing display or graphics adapter into errors that say what to do.

use std::{cell::Cell, panic, sync::Once};

#[derive(Debug, thiserror::Error)]
pub enum StartupError {
    #[error(
        "there is no display to open a window on; start Lodestone from a desktop session, or set \
         DISPLAY or WAYLAND_DISPLAY (`run`, `solve` and `render` need none)"
    )]
    Display,
    #[error(
        "no graphics adapter was found; install your graphics card's driver, or software Vulkan \
         (on Debian and Ubuntu: `sudo apt install libvulkan1 mesa-vulkan-drivers`)"
    )]
    Adapter,
    #[error(
        "the graphics could not start: {0}\non Linux, `./setup.sh` installs or names the libraries needed"
    )]
    Other(String),
}

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `build`, which adds Bevy's plugins. They report these failures only by panicking.
pub fn guarded<T>(build: impl FnOnce() -> T) -> Result<T, StartupError> {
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
    let result = panic::catch_unwind(panic::AssertUnwindSafe(build));
    GUARDED.set(false);
    result.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        match text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default() {
            text if text.contains("GPU") => StartupError::Adapter,
            text if text.contains("event loop") => StartupError::Display,
            text => StartupError::Other(text.into()),
        }
    })
}
