//! The order of a frame, in one place.

use bevy::{
    asset::AssetEventSystems,
    camera::CameraUpdateSystems,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use bevy_egui::EguiPostUpdateSet;

pub fn plugin(app: &mut App) {
    use Phase::*;
    app.add_message::<KeepAwake>();
    // The systems are so short that handing them to other threads would take longer than running them.
    for label in [
        First.intern(),
        PreUpdate.intern(),
        FixedFirst.intern(),
        FixedUpdate.intern(),
        FixedPostUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ] {
        app.edit_schedule(label, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
    app.configure_sets(PreUpdate, (Guard, Navigate).chain());
    app.configure_sets(Update, (Input, Decide, Playback, React, Follow, Animate, Dress).chain());
    app.configure_sets(
        PostUpdate,
        Frame
            .after(EguiPostUpdateSet::EndPass)
            .before(CameraUpdateSystems)
            .before(TransformSystems::Propagate),
    );
    // Otherwise new glyphs reach the renderer a frame after the text that needs them.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// States change after `Navigate`, and then come the ticks, in `FixedUpdate`. The panels run between `Dress` and `Frame`, so what they
/// ask for is done in the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A screen with unsaved work holds back the last frame's requests to leave it.
    Guard,
    /// The other requests choose the next screen.
    Navigate,
    /// Keys and buttons become actions, and actions become requests.
    Input,
    /// Requests become commands.
    Decide,
    /// Playback obeys the commands.
    Playback,
    /// Hints, lessons, saves and looks catch up with playback.
    React,
    /// Views spawn and despawn entities as the cues say.
    Follow,
    /// Views ease their entities between ticks.
    Animate,
    /// Pieces get the meshes for what they have become.
    Dress,
    /// The camera fits the board into what the panels left free.
    Frame,
}

/// Something is moving or has changed, so the app must not go to sleep yet.
#[derive(Message, Default)]
pub struct KeepAwake;
