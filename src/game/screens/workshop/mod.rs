//! The editor's view of a whole pack: its chapters and levels, to add, arrange and hand over.

mod bar;
mod contents;
mod desk;
mod details;
mod pars;

use bevy::prelude::*;
use bevy_egui::egui::{CentralPanel, Frame, Panel, ScrollArea, Ui, vec2};
pub use desk::PackEditor;
pub use pars::Pars;

use crate::{
    game::{
        base::{Screen, Theme, Words},
        screens::{Go, screen_plugin, show_lettering},
        widgets::{FilePicker, Panels, Wanted, fixed_panel, scroll_ui},
    },
    level::{Fault, Reading},
};

pub fn plugin(app: &mut App) {
    screen_plugin(Screen::Workshop, workshop_ui)(app);
    app.add_plugins((desk::plugin, pars::plugin));
    app.add_systems(OnEnter(Screen::Workshop), show_lettering);
}

/// Any folder will do, and the dialog can make one.
pub fn ask_for_pack(picker: &mut FilePicker, words: &Words, commands: &mut Commands) {
    picker.ask(Wanted::Folder, words, commands, |folder, commands| {
        _ = commands.write_message(Go::Workshop(folder))
    });
}

/// An author is also told of words that players will miss.
fn all_faults(reading: &Reading) -> impl Iterator<Item = &Fault> {
    reading.faults().iter().chain(reading.dead_text())
}

fn workshop_ui(ui: &mut Ui, world: &mut World) {
    let bar = Frame::new().fill(ui.visuals().extreme_bg_color).inner_margin(vec2(12.0, 0.0));
    let side = Frame::new().fill(ui.visuals().panel_fill).inner_margin(16);
    let scrolling = |name| ScrollArea::vertical().id_salt(name).auto_shrink(false);
    fixed_panel(Panel::top("workshop bar"), 52.0, bar)
        .show(ui, |ui| ui.horizontal_centered(|ui| world.show(ui, bar::bar_ui)));
    fixed_panel(
        Panel::right("workshop details"),
        (ui.available_width() * 0.4).clamp(270.0, 420.0),
        side,
    )
    .show(ui, |ui| scroll_ui(ui, scrolling("details"), |ui| world.show(ui, details::details_ui)));
    let night = world.resource::<Theme>().colours.night;
    CentralPanel::default().frame(side.fill(night.into())).show(ui, |ui| {
        scroll_ui(ui, scrolling("contents"), |ui| world.show(ui, contents::contents_ui))
    });
}
