//! The play screen: the board, the side panel, the timeline, and what floats over the board.

mod advice;
mod banners;
mod lesson;
mod menu;
mod moves;
mod open_level;
mod par;
mod record;
mod reload;
mod result;
mod side;
mod timeline;
mod toolbar;

pub use advice::Advice;
use bevy::prelude::*;
use bevy_egui::egui::{Frame, Panel, ScrollArea, Ui, vec2};
pub use menu::MENU;
pub use open_level::OpenLevel;
pub use par::Par;

use crate::game::{
    base::{PlayMode, Screen},
    playback::{Command, Playback},
    scene::{Explain, board_ui},
    screens::{compare::marking_ui, screen_plugin},
    widgets::{Panels, scroll_ui},
};

pub fn plugin(app: &mut App) {
    screen_plugin(Screen::Play, play_ui)(app);
    app.add_plugins((
        advice::plugin,
        open_level::plugin,
        par::plugin,
        record::plugin,
        reload::plugin,
    ));
}

pub fn play_ui(ui: &mut Ui, world: &mut World) {
    let presenting =
        world.get_resource::<State<PlayMode>>().is_some_and(|mode| *mode == PlayMode::Presenting);
    if !presenting {
        panels_ui(ui, world);
    }
    let headroom = if presenting { ui.available_height() * 0.2 } else { 64.0 };
    let (mut board, response) =
        board_ui(ui, world, [headroom, if presenting { 0.0 } else { 16.0 }], true);
    let made = world.resource::<Playback>().view().board_ui(&mut board, &response, world);
    world.write_message_batch(made.map(Command::Move));
    world.show(&mut board, marking_ui);
    world.show(&mut board, banners::caption_ui);
    world.show(&mut board, toolbar::toolbar_ui);
    if !presenting {
        world.show(&mut board, banners::advice_ui);
        world.show(&mut board, result::result_ui);
    }
}

fn panels_ui(ui: &mut Ui, world: &mut World) {
    let bar = Frame::new().fill(ui.visuals().extreme_bg_color).inner_margin(vec2(14.0, 0.0));
    let side = Frame::new().fill(ui.visuals().panel_fill);
    let width = (ui.available_width() * 0.36).clamp(252.0, 300.0);
    Panel::right("side")
        .exact_size(width)
        .resizable(false)
        .show_separator_line(false)
        .frame(side)
        .show(ui, |ui| {
            let height = ui.available_height();
            scroll_ui(ui, ScrollArea::vertical().auto_shrink(false), |ui| {
                Frame::new().inner_margin(20).show(ui, |ui| side_ui(ui, world, height - 40.0));
            });
        });
    Panel::bottom("timeline")
        .exact_size(64.0)
        .resizable(false)
        .show_separator_line(false)
        .frame(bar)
        .show(ui, |ui| {
            ui.horizontal_centered(|ui| world.show(ui, timeline::timeline_ui));
        });
    if world.get_resource::<OpenLevel>().is_some_and(|open| !open.report.is_empty()) {
        world.show(ui, banners::report_ui);
    }
}

fn side_ui(ui: &mut Ui, world: &mut World, height: f32) {
    world.show(ui, side::heading_ui);
    if world.resource::<Explain>().on {
        world.show(ui, lesson::pseudocode_ui);
    } else {
        world.show(ui, side::goal_ui);
        world.show(ui, side::score_ui);
        world.show(ui, side::buttons_ui);
    }
    ui.horizontal(|ui| world.resource::<Playback>().view().controls_ui(ui, world));
    world.show(ui, moves::typed_ui);
    let left = height - ui.min_rect().height();
    world.run(moves::record_ui, (ui, left));
}
