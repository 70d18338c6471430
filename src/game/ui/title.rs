//! The title screen. Its lettering is a real cave, drawn by the game.

use bevy::prelude::{Commands, InMut, Res, ResMut};
use bevy_egui::egui::{Align2, Ui, pos2, vec2};
use egui_phosphor::bold as icon;

use super::{floating, helpers::Entry, set_stage};
use crate::game::{
    editor::Source,
    look::{Kit, say},
    save::Progress,
    session::{Dialog, Go},
    stage::Stage,
};

pub fn title_ui(
    InMut(ui): InMut<Ui>,
    progress: Res<Progress>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
    kit: Kit,
) {
    let screen = ui.ctx().viewport_rect();
    let ground = screen.bottom() - (screen.height() * 0.44).max(215.0);
    set_stage(&mut stage, screen, screen, screen.with_max_y(ground));

    let at = pos2(screen.center().x, (ground + screen.bottom()) / 2.0 - 12.0);
    floating("title", Align2::CENTER_CENTER, at).show(ui.ctx(), |ui| {
        let size = vec2(146.0, 38.0);
        ui.set_width(size.x * 4.0 + 24.0);
        ui.vertical_centered(|ui| {
            ui.label(kit.dim(say!(kit, "tagline")).size(16.0).color(kit.colours().text));
            ui.add_space(6.0);
            let start =
                if progress.last.is_some() { say!(kit, "continue") } else { say!(kit, "play") };
            if ui.add_sized([size.x * 2.0 + 8.0, 48.0], kit.primary(start)).clicked() {
                commands.write_message(Go::Continue);
            }
            ui.add_space(6.0);
        });
        let entries = [
            (icon::SQUARES_FOUR, say!(kit, "levels"), Entry::Go(Go::Levels)),
            (icon::INFINITY, say!(kit, "endless"), Entry::Dialog(Dialog::Endless)),
            (icon::FOLDER_OPEN, say!(kit, "open"), Entry::Dialog(Dialog::Open)),
            (icon::PENCIL_SIMPLE, say!(kit, "editor"), Entry::Go(Go::Edit(Source::Blank))),
            (icon::SCALES, say!(kit, "compare"), Entry::Dialog(Dialog::Compare)),
            (icon::QUESTION, say!(kit, "help"), Entry::Dialog(Dialog::Help)),
            (icon::GEAR_SIX, say!(kit, "settings"), Entry::Dialog(Dialog::Settings)),
            (icon::SIGN_OUT, say!(kit, "quit"), Entry::Go(Go::Quit)),
        ];
        for row in entries.chunks(4) {
            ui.horizontal(|ui| {
                for (glyph, name, leads_to) in row.iter().cloned() {
                    if kit.labelled_ui(ui, glyph, name, size).clicked() {
                        leads_to.follow(&mut commands);
                    }
                }
            });
        }
    });
}
