//! The side panel, the timeline and the report: which systems draw them, and in what order.

use bevy_egui::egui::{Frame, Panel};

use super::{
    layout::PlayLayout,
    lesson::lesson_ui,
    moves::{record_ui, typed_ui},
    report::report_ui,
    side::{buttons_ui, goal_ui, heading_ui, score_ui},
    timeline::timeline_ui,
};
use crate::game::{prelude::*, scene::Explain, view::PlayTools};

pub fn plugin(app: &mut App) {
    let (shown, explaining) =
        (|| resource_equals(PlayLayout::Tools), |explain: Res<Explain>| explain.on);
    let playing = (goal_ui, score_ui, buttons_ui).chain().run_if(not(explaining));
    let top = (open_side, heading_ui, lesson_ui.run_if(explaining), playing);
    app.add_panels(Draw::Side, top.chain().run_if(shown()));
    let rest = (typed_ui, record_ui, timeline_ui).chain().run_if(shown());
    app.add_panels(Draw::Panels, (rest, report_ui.run_if(in_state(PlayMode::Normal))).chain());
}

fn open_side(mut screen: PaneOf<WholeScreen>, mut commands: Commands) {
    let frame = Frame::new().fill(screen.visuals().panel_fill);
    let panel = fixed_panel(
        Panel::right("side"),
        (screen.available_width() * 0.36).clamp(252.0, 300.0),
        frame,
    );
    commands.spawn((panel.show(&mut screen, |ui| Pane::scrolling(ui, 20.0)).inner, PlayTools));
}
