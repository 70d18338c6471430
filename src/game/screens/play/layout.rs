//! What stands round the board, and the key that changes it.

use bevy_egui::egui::{Response, Ui};

use crate::{
    game::{
        input::Asked,
        playback::{Playback, level_opened},
        prelude::*,
        profile::Settings,
        scene::{Explain, Teach},
    },
    sim::Puzzle,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ToolsShown>().init_resource::<PlayLayout>();
    app.add_systems(Update, reset.run_if(level_opened).in_set(Phase::React));
    app.add_systems(Update, choose.in_set(Phase::Animate));
    app.add_observer(toggle.run_if(in_state(Playing)));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum PlayLayout {
    /// Only what a player needs.
    #[default]
    Plain,
    /// The side panel and the timeline.
    Tools,
    /// The title, the step and large captions.
    Presentation,
}

/// Marks the board's pane on this screen, and holds what the pointer is doing there.
#[derive(Component, Deref)]
pub struct PlayArea(pub Response);

pub fn header_height(ui: &Ui) -> f32 {
    if ui.available_height() < 500.0 { 50.0 } else { 68.0 }
}

#[derive(Resource, Default)]
struct ToolsShown(bool);

fn choose(
    place: CurrentScreen,
    tools: Res<ToolsShown>,
    explain: Res<Explain>,
    mut layout: ResMut<PlayLayout>,
) {
    *layout = match (place.is_presenting(), place.is_playing() && (tools.0 || explain.on)) {
        (true, _) => PlayLayout::Presentation,
        (_, true) => PlayLayout::Tools,
        _ => PlayLayout::Plain,
    };
}

/// A sandbox and a test are all about the timeline, so they open with it whatever is remembered.
fn needs_tools(playback: &Playback, place: &CurrentScreen) -> bool {
    playback.board().is_sandbox() || place.screen() == Screen::Editor
}

fn reset(
    playback: Res<Playback>,
    place: CurrentScreen,
    settings: Res<Settings>,
    mut shown: ResMut<ToolsShown>,
) {
    shown.0 = settings.tools || needs_tools(&playback, &place);
}

fn toggle(
    asked: On<Asked>,
    playback: Res<Playback>,
    place: CurrentScreen,
    explain: Res<Explain>,
    mut settings: ResMut<Settings>,
    mut shown: ResMut<ToolsShown>,
    mut teach: MessageWriter<Teach>,
) {
    if **asked != Action::Tools || place.is_presenting() {
        return;
    }
    // Explain mode lives in the side panel, and goes with it.
    shown.0 = !(shown.0 || explain.on);
    teach.write_batch(explain.on.then_some(Teach::Enable(false)));
    if !needs_tools(&playback, &place) {
        settings.tools = shown.0;
    }
}
