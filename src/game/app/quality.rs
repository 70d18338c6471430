//! Steps the picture's quality down when the adapter cannot keep up.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::{playback::Playback, scene::Quality};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, watch_frames.run_if(resource_equals(Quality::Full)));
}

const SLOW: Duration = Duration::from_millis(66);

/// So many more slow frames than quick ones are not a hiccup.
const PATIENCE: u32 = 24;

/// Only the frames of a move count, since between moves the app sleeps.
fn watch_frames(
    time: Res<Time<Real>>,
    playback: Res<Playback>,
    mut slow: Local<u32>,
    mut quality: ResMut<Quality>,
) {
    if playback.is_running() {
        *slow = if time.delta() > SLOW { *slow + 1 } else { slow.saturating_sub(1) };
    }
    if *slow > PATIENCE {
        info!("frames are slow, so lights, shadows and the far wall are left out");
        *quality = Quality::Plain;
    }
}
