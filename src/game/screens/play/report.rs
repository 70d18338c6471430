//! The open file's faults, under the board.

use bevy_egui::egui::{Panel, vec2};
use egui_phosphor::bold as icon;

use crate::game::{navigation::OpenLevel, prelude::*};

/// Warnings can be put away; errors stay until mended.
pub fn report_ui(
    mut pane: PaneOf<WholeScreen>,
    open: If<Res<OpenLevel>>,
    mut dismissed: Local<FaultReport>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    if open.report.is_empty() || *dismissed == open.report {
        return;
    }
    let is_error = open.report.has_errors();
    let height = ui.available_height() * 0.24;
    let frame = kit.panel_frame().fill(kit.colours().card.into()).inner_margin(vec2(16.0, 8.0));
    Panel::bottom("report").exact_size(height + 58.0).resizable(false).frame(frame).show(
        ui,
        |ui| {
            ui.horizontal(|ui| {
                if !is_error && kit.icon_ui(ui, icon::X, &say!(kit, "dismiss"), false).clicked() {
                    dismissed.clone_from(&open.report);
                }
                ui.label(kit.strong(
                    if is_error {
                        say!(kit, "report-errors")
                    } else {
                        say!(kit, "report-warnings")
                    },
                    14.0,
                ));
            });
            faults_ui(ui, &open.report, ui.available_height());
        },
    );
}
