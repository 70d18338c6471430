//! Bevy reads gamepads only during a frame, so a second listener starts one when they are used.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use gilrs::GilrsBuilder;

use crate::game::{input::InFront, prelude::*};

pub fn plugin(app: &mut App) {
    let (wanted, wake) = (Arc::new(AtomicBool::new(true)), app.world().resource::<Jobs>().waker());
    let listener = wanted.clone();
    thread::spawn(move || listen(&listener, wake));
    app.add_systems(Last, move |front: Res<InFront>| wanted.store(front.0, Ordering::Relaxed));
}

fn listen(wanted: &AtomicBool, wake: impl Fn()) {
    let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    loop {
        let used = pads.next_event_blocking(None).is_some();
        // Bevy's own listener may hear of it a moment later than this one.
        thread::sleep(Duration::from_millis(10));
        while pads.next_event().is_some() {}
        if used && wanted.load(Ordering::Relaxed) {
            wake();
        }
    }
}
