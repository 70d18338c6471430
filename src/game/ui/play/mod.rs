//! The play screen: the board, the side panel, the timeline, and what floats over the board.

mod banners;
mod lesson;
mod moves;
mod result;
mod side;
mod timeline;
mod toolbar;

pub use banners::caption;
use bevy::prelude::World;
use bevy_egui::egui::{Frame, Panel, ScrollArea, Ui, vec2};

use super::{Panels, board_ui, scroll_ui};
use crate::game::{
    cave, compare,
    explain::Explain,
    gears,
    session::{Presenting, Session},
};

pub fn play_ui(ui: &mut Ui, world: &mut World) {
    let presenting = world.resource::<Presenting>().0;
    if !presenting {
        panels_ui(ui, world);
    }
    let headroom = if presenting { ui.available_height() * 0.2 } else { 64.0 };
    let (mut board, response) =
        board_ui(ui, world, [headroom, if presenting { 0.0 } else { 16.0 }], true);
    world.run(cave::board_ui, (&mut board, &response));
    if world.resource::<Explain>().lesson.is_none() {
        world.run(gears::board_ui, (&mut board, &response));
    }
    world.show(&mut board, compare::verdict_ui);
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
    if world.get_resource::<Session>().is_some_and(|session| !session.report.is_empty()) {
        world.show(ui, banners::report_ui);
    }
}

fn side_ui(ui: &mut Ui, world: &mut World, height: f32) {
    let width = ui.available_width();
    world.show(ui, side::heading_ui);
    if world.resource::<Explain>().on {
        world.show(ui, lesson::pseudocode_ui);
    } else {
        world.show(ui, side::goal_ui);
        world.show(ui, side::score_ui);
        world.show(ui, side::buttons_ui);
    }
    ui.horizontal(|ui| {
        world.run(cave::controls_ui, (ui, width));
        world.run(gears::controls_ui, (ui, width));
    });
    world.show(ui, moves::typed_ui);
    let left = height - ui.min_rect().height();
    world.run(moves::record_ui, (ui, left));
}
