//! The editor's view of a whole pack: its chapters and levels, to add, arrange and hand over.

mod bar;
mod changes;
mod contents;
mod details;
mod dragging;
mod heading;

use bevy_egui::egui::{CentralPanel, Frame, Panel, Ui, vec2};
pub use changes::PackEditor;

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    let panels = (open_panels, bar::bar_ui, details::details_ui, contents::contents_ui);
    app.add_panels(Draw::Panels, panels.chain().run_if(in_state(Screen::PackEditor)));
    app.add_plugins(changes::plugin);
}

fn open_panels(mut screen: PaneOf<WholeScreen>, mut commands: Commands, kit: UiKit) {
    let bar = Frame::new().fill(kit.colours().bar.into()).inner_margin(vec2(12.0, 0.0));
    let bar = bar_in(&mut screen, fixed_panel(Panel::top("pack bar"), 52.0, bar));
    commands.spawn((Pane(bar), bar::PackBar));
    let (side, width) = (kit.panel_frame().inner_margin(16), screen.available_width());
    let details =
        fixed_panel(Panel::right("pack details"), (width * 0.4).clamp(270.0, 420.0), side);
    commands.spawn((
        details.show(&mut screen, |ui| Pane::scrolling(ui, 0.0)).inner,
        details::DetailsPanel,
    ));
    let contents = CentralPanel::default().frame(side.fill(kit.colours().night.into()));
    let list = |ui: &mut Ui| {
        dragging::scroll_under_drag(ui);
        Pane::scrolling(ui, 0.0)
    };
    commands.spawn((contents.show(&mut screen, list).inner, contents::ContentsPanel));
}
