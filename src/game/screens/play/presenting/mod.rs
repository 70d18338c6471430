//! The presentation view, in which a pack is a deck of slides and the mouse is a pointer.

mod deck;
mod heading;
mod intro;
mod pointer;
mod script;

use bevy_egui::egui::{Frame, Panel, vec2};
use deck::Deck;

use super::layout::header_height;
use crate::game::{
    playback::Playback,
    prelude::*,
    scene::{Explain, pseudocode_lines_ui},
};

pub fn plugin(app: &mut App) {
    let presenting = || in_state(PlayMode::Presenting);
    app.add_plugins((deck::plugin, intro::plugin, script::plugin));
    app.add_panels(
        Draw::Panels,
        code_ui.run_if(presenting().and_then(|deck: Res<Deck>| deck.pseudocode)),
    );
    app.add_panels(
        Draw::Heading,
        (heading::heading_ui, pointer::pointer_ui).chain().run_if(presenting()),
    );
}

/// The pseudocode beside the board.
fn code_ui(
    mut ui: PaneOf<WholeScreen>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    kit: UiKit,
) {
    let (room, above) = (ui.available_size(), header_height(&ui));
    let size = (room / vec2(66.0, 30.0)).min_elem().round().max(11.0);
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(size * 0.8);
    fixed_panel(Panel::right("code"), size * 21.5, frame).show(&mut ui, |ui| {
        ui.add_space(above);
        pseudocode_lines_ui(ui, size, &playback, &explain, &kit);
    });
}
