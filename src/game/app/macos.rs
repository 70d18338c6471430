//! Makes Cmd+Q, and Quit in the menu and the Dock, ask about unsaved work as closing the window does.
//! Left to itself, AppKit would end the process between two frames. A logout or a shutdown is
//! let through, since refusing would cancel it: saves and drafts are written at every change.

use std::{
    mem,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::ecs::system::NonSendMarker;
use objc2::{
    class, ffi, msg_send,
    runtime::{AnyObject, Imp, Sel},
    sel,
};

use crate::game::{navigation::Go, prelude::*};

pub fn plugin(app: &mut App) {
    JOBS.get_or_init(|| app.world().resource::<Jobs>().clone());
    app.add_systems(Startup, intercept);
    app.add_systems(
        PreUpdate,
        quit.run_if(|| ASKED.swap(false, Ordering::Relaxed)).before(Phase::Guard),
    );
}

static ASKED: AtomicBool = AtomicBool::new(false);
static JOBS: OnceLock<Jobs> = OnceLock::new();

type ShouldTerminate = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject) -> usize;

/// Gives winit's application delegate the method that AppKit asks before it quits.
fn intercept(_main_thread: NonSendMarker) {
    // SAFETY: this is the main thread, both getters return an object or nil, and the encoding
    // `Q@:@` is that of `ShouldTerminate`.
    unsafe {
        let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
        let delegate: *mut AnyObject = msg_send![application, delegate];
        ffi::class_addMethod(
            ffi::object_getClass(delegate).cast_mut(),
            sel!(applicationShouldTerminate:),
            mem::transmute::<ShouldTerminate, Imp>(should_terminate),
            c"Q@:@".as_ptr(),
        );
    }
}

extern "C-unwind" fn should_terminate(_: *mut AnyObject, _: Sel, _: *mut AnyObject) -> usize {
    const NS_TERMINATE_CANCEL: usize = 0;
    const NS_TERMINATE_NOW: usize = 1;
    if is_session_ending() {
        return NS_TERMINATE_NOW;
    }
    ASKED.store(true, Ordering::Relaxed);
    JOBS.get().inspect(|jobs| jobs.wake());
    NS_TERMINATE_CANCEL
}

/// Only the system's request to quit, at a logout, a restart or a shutdown, gives a reason.
fn is_session_ending() -> bool {
    const QUIT_REASON: u32 = u32::from_be_bytes(*b"why?");
    // SAFETY: each call returns an object or nil, none is sent to nil, and a keyword is a `u32`.
    unsafe {
        let manager: *mut AnyObject =
            msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
        let event: *mut AnyObject = msg_send![manager, currentAppleEvent];
        if event.is_null() {
            return false;
        }
        let reason: *mut AnyObject = msg_send![event, attributeDescriptorForKeyword: QUIT_REASON];
        !reason.is_null()
    }
}

/// The window comes out of the Dock, since it may have a question.
fn quit(mut window: Single<&mut Window>, mut go: MessageWriter<Go>) {
    window.set_minimized(false);
    go.write(Go::Quit);
}
