//! The presentation view, in which a pack is a deck of slides and the mouse is a pointer.

mod deck;
mod heading;
mod pointer;

use bevy::prelude::{App, World};
use bevy_egui::egui::{Frame, Panel, Ui, vec2};
use deck::Deck;
pub use heading::heading_ui;
pub use pointer::pointer_ui;

use crate::game::{
    scene::pseudocode_lines_ui,
    screens::play::header_height,
    widgets::{Panels, fixed_panel},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(deck::plugin);
}

/// The pseudocode beside the board, if it has been asked for.
pub fn code_ui(ui: &mut Ui, world: &mut World) {
    if !world.resource::<Deck>().pseudocode {
        return;
    }
    let (room, above) = (ui.available_size(), header_height(ui));
    let size = (room / vec2(66.0, 30.0)).min_elem().round().max(11.0);
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(size * 0.8);
    fixed_panel(Panel::right("code"), size * 21.5, frame).show(ui, |ui| {
        ui.add_space(above);
        world.run(pseudocode_lines_ui, (ui, size));
    });
}
