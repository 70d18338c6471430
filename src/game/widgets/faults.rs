//! Faults, exactly as the command line prints them.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, ScrollArea, TextWrapMode, Ui};

use super::{clipped, dialog::DialogFrame};
use crate::game::base::{Dialog, FaultReport};

const MOST_SHOWN: usize = 60;
const LONGEST_LINE: usize = 400;

pub(super) fn refusal_ui(mut frame: DialogFrame, refusal: Res<Refusal>) {
    frame.show("cannot-open", 720.0, |ui| {
        faults_ui(ui, &refusal.0, ui.ctx().viewport_rect().height() - 110.0)
    });
}

/// Why the last thing that could not be opened could not.
#[derive(Resource)]
pub struct Refusal(pub FaultReport);

/// Tells the player why something cannot be opened.
pub fn refuse(commands: &mut Commands, report: FaultReport) {
    commands.insert_resource(Refusal(report));
    commands.set_state(Dialog::CannotOpen);
}

pub fn faults_ui(ui: &mut Ui, report: &FaultReport, most_height: f32) {
    ScrollArea::both().id_salt("faults").max_height(most_height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let small = |line| RichText::new(clipped(line, LONGEST_LINE)).monospace().size(12.0);
        for (index, (severity, text)) in report.0.iter().take(MOST_SHOWN).enumerate() {
            let visuals = ui.visuals();
            let colour =
                if severity.is_error() { visuals.error_fg_color } else { visuals.warn_fg_color };
            let mut line_ui =
                |text, mode| ui.add(Label::new(text).wrap_mode(mode).selectable(true));
            let mut lines = text.lines();
            if index > 0 {
                line_ui(small(""), TextWrapMode::Wrap);
            }
            line_ui(small(lines.next().unwrap_or_default()).color(colour), TextWrapMode::Wrap);
            // The quoted line and its underline must stay aligned; the prose may wrap.
            let help = lines.next_back();
            lines.for_each(|line| _ = line_ui(small(line), TextWrapMode::Extend));
            help.into_iter().for_each(|line| _ = line_ui(small(line), TextWrapMode::Wrap));
        }
    });
}
