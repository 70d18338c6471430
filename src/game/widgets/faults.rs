//! Faults, exactly as the command line prints them.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, ScrollArea, TextWrapMode, Ui};

use super::{clipped, dialog::DialogFrame};
use crate::{
    game::base::{Dialog, is_reported},
    level::Severity,
};

const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 400;

pub(super) fn refusal_ui(mut frame: DialogFrame, refusal: Res<Refusal>) {
    frame.show("cannot-open", 720.0, |ui| {
        faults_ui(ui, &refusal.0, ui.ctx().viewport_rect().height() - 110.0)
    });
}

/// Why the last thing that could not be opened could not.
#[derive(Resource)]
pub struct Refusal(pub String);

/// Tells the player why something cannot be opened.
pub fn refuse(commands: &mut Commands, report: String) {
    commands.insert_resource(Refusal(report));
    commands.set_state(Dialog::CannotOpen);
}

pub fn faults_ui(ui: &mut Ui, report: &str, most_height: f32) {
    ScrollArea::both().id_salt("faults").max_height(most_height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for line in report.lines().take(MOST_LINES) {
            let text = RichText::new(clipped(line, LONGEST_LINE)).monospace().size(12.0);
            // The source line and its underline must stay aligned; the prose may wrap.
            let quoted =
                line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with('|');
            let text = match line {
                _ if quoted => text,
                _ if is_reported(Severity::Unreadable, line) => {
                    text.color(ui.visuals().error_fg_color)
                }
                _ if is_reported(Severity::Warning, line) => text.color(ui.visuals().warn_fg_color),
                _ => text,
            };
            let mode = if quoted { TextWrapMode::Extend } else { TextWrapMode::Wrap };
            ui.add(Label::new(text).wrap_mode(mode).selectable(true));
        }
    });
}
