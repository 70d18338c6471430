//! The side panel and the timeline, and whether they are shown.

use bevy::prelude::*;
use bevy_egui::egui::{Frame, Panel, ScrollArea, Ui, vec2};

use super::{
    lesson::pseudocode_ui,
    moves::{record_ui, typed_ui},
    side,
    timeline::timeline_ui,
};
use crate::{
    game::{
        base::{Action, Phase, Playing, Screen, Whereabouts},
        input::Asked,
        playback::{Cue, Playback},
        profile::Settings,
        scene::{Explain, Teach},
        widgets::{Panels, fixed_panel, scroll_ui},
    },
    sim::Puzzle,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ToolsShown>();
    app.add_systems(Update, reset.run_if(on_message::<Cue>).in_set(Phase::React));
    app.add_observer(toggle.run_if(in_state(Playing)));
}

#[derive(Resource, Default)]
pub struct ToolsShown(pub bool);

/// A sandbox and a test are all about the timeline, so they open with it whatever is remembered.
fn needs_tools(playback: &Playback, place: &Whereabouts) -> bool {
    playback.board().is_sandbox() || place.screen() == Screen::Editor
}

fn reset(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    place: Whereabouts,
    settings: Res<Settings>,
    mut shown: ResMut<ToolsShown>,
) {
    if cues.read().filter(|cue| matches!(cue, Cue::Opened)).count() > 0 {
        shown.0 = settings.tools || needs_tools(&playback, &place);
    }
}

fn toggle(
    asked: On<Asked>,
    playback: Res<Playback>,
    place: Whereabouts,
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

pub fn tools_ui(ui: &mut Ui, world: &mut World) {
    let bar = Frame::new().fill(ui.visuals().extreme_bg_color).inner_margin(vec2(14.0, 0.0));
    let side = Frame::new().fill(ui.visuals().panel_fill);
    let width = (ui.available_width() * 0.36).clamp(252.0, 300.0);
    fixed_panel(Panel::right("side"), width, side).show(ui, |ui| {
        let height = ui.available_height();
        scroll_ui(ui, ScrollArea::vertical().auto_shrink(false), |ui| {
            Frame::new().inner_margin(20).show(ui, |ui| side_ui(ui, world, height - 40.0));
        });
    });
    fixed_panel(Panel::bottom("timeline"), 64.0, bar)
        .show(ui, |ui| ui.horizontal_centered(|ui| world.show(ui, timeline_ui)));
}

fn side_ui(ui: &mut Ui, world: &mut World, height: f32) {
    world.show(ui, side::heading_ui);
    if world.resource::<Explain>().on {
        pseudocode_ui(ui, world);
    } else {
        world.show(ui, side::goal_ui);
        world.show(ui, side::score_ui);
        world.show(ui, side::buttons_ui);
    }
    ui.horizontal(|ui| world.resource::<Playback>().view().controls_ui(ui, world));
    world.show(ui, typed_ui);
    let left = height - ui.min_rect().height();
    world.run(record_ui, (ui, left));
}
