//! The editor's screen: tools on the left, the text on the right, and the solver's word below.

use bevy::prelude::{InMut, ResMut, State, World};
use bevy_egui::egui::{Frame, Panel, ScrollArea, Ui, vec2};

use super::{
    Study, bar,
    design::{design_ui, idle_marks_ui},
    status::status_ui,
    text::{self, ROOM_FOR_TEXT, TextShown},
    words::first_words_ui,
};
use crate::game::{
    base::{EditorMode, say},
    playback::Playback,
    puzzles::VIEWS,
    scene::{board_ui, overview_ui},
    screens::play::play_ui,
    view::Workbench,
    widgets::{Kit, Panels, fixed_panel, scroll_ui, section_ui},
};

pub fn editor_ui(ui: &mut Ui, world: &mut World) {
    let (bench, width) = (world.resource::<Workbench>(), ui.available_width());
    let testing = *world.resource::<State<EditorMode>>() == EditorMode::Testing;
    let (show_text, roomy) =
        (world.resource::<TextShown>().at(width, bench), width >= ROOM_FOR_TEXT);
    // There are no tools while the text is unreadable.
    let view = bench.level().map(|_| world.resource::<Playback>().view());
    let bar = Frame::new().fill(ui.visuals().extreme_bg_color).inner_margin(vec2(12.0, 0.0));
    let side = Frame::new().fill(ui.visuals().panel_fill).inner_margin(12);

    fixed_panel(Panel::top("editor bar"), 52.0, bar).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            world.run(bar::file_ui, (ui, testing));
            if testing {
                world.show(ui, bar::testing_ui)
            } else {
                world.show(ui, bar::undo_ui)
            }
            world.run(bar::saving_ui, (ui, testing));
        })
    });
    if testing {
        return play_ui(ui, world);
    }
    let designing = world.resource::<Study>().shown;
    if roomy || !(show_text || designing) {
        fixed_panel(Panel::left("editor tools"), 246.0, side).show(ui, |ui| {
            scroll_ui(ui, ScrollArea::vertical().auto_shrink(false), |ui| {
                ui.spacing_mut().item_spacing = vec2(5.0, 6.0);
                ui.spacing_mut().button_padding = vec2(7.0, 5.0);
                view.into_iter().for_each(|view| view.tools_ui(ui, world));
                world.show(ui, first_words_ui);
                world.show(ui, puzzle_ui);
            });
        });
    }
    let right =
        fixed_panel(Panel::right("editor text"), width * if roomy { 0.28 } else { 0.5 }, side);
    if designing {
        let area = ScrollArea::vertical().auto_shrink(false);
        right.show(ui, |ui| scroll_ui(ui, area, |ui| world.show(ui, design_ui)));
    } else if show_text {
        right.show(ui, |ui| world.show(ui, text::text_ui));
    }
    fixed_panel(Panel::bottom("editor status"), 84.0, bar.inner_margin(vec2(16.0, 8.0)))
        .show(ui, |ui| world.show(ui, status_ui));
    let (mut board, response) = board_ui(ui, world, [48.0, 30.0], false);
    world.show(&mut board, idle_marks_ui);
    view.into_iter().for_each(|view| view.drawing_ui(&mut board, &response, world));
    world.show(&mut board, overview_ui);
}

fn puzzle_ui(InMut(ui): InMut<Ui>, mut bench: ResMut<Workbench>, kit: Kit) {
    let Some(level) = bench.level() else {
        ui.label(kit.dim(say!(kit, "mend-text")));
        return;
    };
    let kind = level.board.kind();
    section_ui(ui, say!(kit, "puzzle"), &kit);
    if let Some(kind) = kit.choose_ui(ui, kind, VIEWS.names(&kit)) {
        bench.switch_to(kind);
    }
}
