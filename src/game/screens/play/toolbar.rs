//! The buttons in the board's top corners.

use bevy::prelude::{Commands, InMut, Res, ResMut};
use bevy_egui::egui::{Align2, Ui, vec2};
use egui_phosphor::bold as icon;

use super::MENU;
use crate::game::{
    base::{Action, Screen, Whereabouts, say},
    scene::Explain,
    screens::Go,
    view::Stage,
    widgets::{Kit, OpenDialog, floating},
};

pub fn toolbar_ui(
    InMut(ui): InMut<Ui>,
    place: Whereabouts,
    explain: Res<Explain>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
    kit: Kit,
) {
    let (free, in_play) =
        (stage.free.shrink(14.0), place.screen() == Screen::Play && !place.is_presenting());
    if in_play {
        floating("levels", Align2::LEFT_TOP, free.left_top()).show(ui.ctx(), |ui| {
            if kit.labelled_ui(ui, icon::CARET_LEFT, say!(kit, "levels"), vec2(0.0, 34.0)).clicked()
            {
                commands.write_message(Go::Levels);
            }
        });
    }
    floating("tools", Align2::RIGHT_TOP, free.right_top()).show(ui.ctx(), |ui| {
        ui.horizontal(|ui| {
            let mut action_ui = |ui: &mut Ui, glyph, action: Action, lit| {
                if kit.icon_ui(ui, glyph, &action.name(&kit), lit).clicked() {
                    commands.write_message(action);
                }
            };
            if place.is_presenting() {
                return action_ui(ui, icon::X, Action::Present, false);
            }
            action_ui(ui, icon::CHALKBOARD_TEACHER, Action::Explain, explain.on);
            if in_play && kit.icon_ui(ui, icon::LIST, &say!(kit, "menu"), false).clicked() {
                commands.insert_resource(OpenDialog::Framed(MENU));
            }
        });
    });
    // Only a board that is too fine to play as it stands needs these.
    if !place.is_presenting() && (stage.is_zoomed() || stage.scale() < 22.0) {
        floating("zoom", Align2::RIGHT_TOP, free.right_top() + vec2(0.0, 42.0)).show(
            ui.ctx(),
            |ui| {
                for (glyph, action) in
                    [(icon::PLUS, Action::ZoomIn), (icon::MINUS, Action::ZoomOut)]
                {
                    if kit.icon_ui(ui, glyph, &action.name(&kit), false).clicked() {
                        commands.write_message(action);
                    }
                }
                if kit.icon_ui(ui, icon::CORNERS_OUT, &say!(kit, "zoom-fit"), false).clicked() {
                    stage.reset();
                }
            },
        );
    }
}
