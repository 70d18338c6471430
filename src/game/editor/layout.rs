//! The editor's screen: tools on the left, the text on the right, and the solver's word below.

use bevy::prelude::{InMut, ResMut, World};
use bevy_egui::egui::{Frame, Id, Panel, ScrollArea, TextEdit, Ui, vec2};

use super::{
    Editor, bar, cave_board, cave_panel, gears_board, gears_panel, state::ROOM_FOR_TEXT, text,
};
use crate::{
    edit::Edit,
    game::{
        look::{Kit, say},
        ui::{Panels, board_ui, clipped, play::play_ui, scroll_ui},
    },
    sim::Board,
};

/// In bytes. Longer words are edited in the text.
const LONGEST_FIELD: usize = 16 << 10;

pub fn editor_ui(ui: &mut Ui, world: &mut World) {
    let Some(editor) = world.get_resource::<Editor>() else { return };
    let width = ui.available_width();
    let (testing, show_text, roomy) =
        (editor.testing, editor.shows_text(width), width >= ROOM_FOR_TEXT);
    let bar = Frame::new().fill(ui.visuals().extreme_bg_color).inner_margin(vec2(12.0, 0.0));
    let side = Frame::new().fill(ui.visuals().panel_fill).inner_margin(12);
    let fixed = |panel: Panel, size, frame| {
        panel.exact_size(size).resizable(false).show_separator_line(false).frame(frame)
    };

    fixed(Panel::top("editor bar"), 52.0, bar)
        .show(ui, |ui| ui.horizontal_centered(|ui| world.show(ui, bar::top_ui)));
    if testing {
        return play_ui(ui, world);
    }
    if roomy || !show_text {
        fixed(Panel::left("editor tools"), 246.0, side).show(ui, |ui| {
            scroll_ui(ui, ScrollArea::vertical().auto_shrink(false), |ui| {
                ui.spacing_mut().item_spacing = vec2(5.0, 6.0);
                ui.spacing_mut().button_padding = vec2(7.0, 5.0);
                world.show(ui, cave_panel::panel_ui);
                world.show(ui, gears_panel::panel_ui);
                world.show(ui, words_ui);
            });
        });
    }
    if show_text {
        fixed(Panel::right("editor text"), width * if roomy { 0.28 } else { 0.5 }, side)
            .show(ui, |ui| world.show(ui, text::text_ui));
    }
    fixed(Panel::bottom("editor status"), 84.0, bar.inner_margin(vec2(16.0, 8.0)))
        .show(ui, |ui| world.show(ui, bar::status_ui));
    let (mut board, response) = board_ui(ui, world, [48.0, 30.0], false);
    world.run(cave_board::board_ui, (&mut board, &response));
    world.run(gears_board::board_ui, (&mut board, &response));
}

fn words_ui(InMut(ui): InMut<Ui>, mut editor: ResMut<Editor>, kit: Kit) {
    let Some(level) = editor.level() else {
        ui.label(kit.dim(say!(kit, "mend-text")));
        return;
    };
    let (was_cave, fields) =
        (matches!(level.board, Board::Cave(_)), [level.title.clone(), level.note.clone()]);
    let edits: [fn(String) -> Edit; 2] = [Edit::Title, Edit::Note];
    for ((name, mut text), edit) in
        [say!(kit, "level-title"), say!(kit, "level-note")].into_iter().zip(fields).zip(edits)
    {
        let label = section_ui(ui, name, &kit);
        if text.len() > LONGEST_FIELD {
            ui.label(kit.dim(say!(kit, "too-long-for-field", start = clipped(&text, 60))));
            continue;
        }
        let field = ui
            .add(
                TextEdit::singleline(&mut text)
                    .char_limit(LONGEST_FIELD / 4)
                    .margin(vec2(8.0, 6.0))
                    .desired_width(f32::INFINITY),
            )
            .labelled_by(label);
        if field.gained_focus() || field.lost_focus() {
            editor.document.end_stroke();
        }
        if field.changed() {
            editor.document.apply(&edit(text));
        }
    }
    section_ui(ui, say!(kit, "puzzle"), &kit);
    let mut is_cave = was_cave;
    kit.choices_ui(ui, &mut is_cave, [(true, say!(kit, "cave")), (false, say!(kit, "gears"))]);
    if is_cave != was_cave {
        editor.switch_puzzle();
    }
}

/// A heading in the tool panel.
pub(super) fn section_ui(ui: &mut Ui, name: String, kit: &Kit) -> Id {
    ui.add_space(3.0);
    ui.label(kit.kicker(name)).id
}
