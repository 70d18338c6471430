//! The order of a frame, in one place.

use bevy::{
    asset::AssetEventSystems,
    camera::CameraUpdateSystems,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

pub fn plugin(app: &mut App) {
    use Draw::*;
    use Phase::*;
    app.add_message::<KeepAwake>();
    // The systems are so short that handing them to other threads would take longer than running them.
    for label in [
        First.intern(),
        PreUpdate.intern(),
        StateTransition.intern(),
        FixedFirst.intern(),
        FixedPreUpdate.intern(),
        FixedLast.intern(),
        FixedUpdate.intern(),
        FixedPostUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        EguiPrimaryContextPass.intern(),
        Last.intern(),
    ] {
        app.edit_schedule(label, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
    app.configure_sets(PreUpdate, (Guard, Navigate).chain());
    app.configure_sets(
        Update,
        (Input, Decide, Playback, React, Follow, Aim, Animate, Dress).chain(),
    );
    let panels = (Open, Bar, Side, PuzzleSide, Panels);
    let board = (Board, Labels, Marks, Controls, Overview, Heading, Footer);
    app.configure_sets(
        EguiPrimaryContextPass,
        (panels.chain(), board.chain(), Dialogs, Front, Close).chain(),
    );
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

/// States change after `Navigate`, and then come the ticks, in `FixedUpdate`. The panels are drawn
/// between `Dress` and `Frame`, so what they ask for is done in the next frame.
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
    /// The cues are passed to the board's observers, which spawn and despawn its entities.
    Follow,
    /// The aim follows hints and scripts, and wheels take up the latest tick.
    Aim,
    /// Entities are eased between ticks.
    Animate,
    /// Pieces get the meshes for what they have become.
    Dress,
    /// The camera fits the board into what the panels left free.
    Frame,
}

/// The order of egui's pass. Each panel takes its room from what those before it left, and what is
/// painted later lies on top.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// The whole screen becomes a pane, once the fonts and the style are set.
    Open,
    /// What spans the top of the screen.
    Bar,
    /// The side panel, down to the part that is the puzzle's.
    Side,
    PuzzleSide,
    /// The rest of the side panel, the other panels, and screens with no board.
    Panels,
    /// What is left becomes the board's pane.
    Board,
    /// Numbers and words that are always on the board.
    Labels,
    /// What a lesson, the editor or a comparison points out.
    Marks,
    /// Aiming, turning and drawing.
    Controls,
    Overview,
    Heading,
    Footer,
    Dialogs,
    /// Notices, and shortcuts that nothing else took.
    Front,
    /// The panes are despawned.
    Close,
}

/// Something is moving or has changed, so the app must not go to sleep yet.
#[derive(Message, Default)]
pub struct KeepAwake;
