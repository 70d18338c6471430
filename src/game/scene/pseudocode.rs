//! The puzzle's pseudocode, with the line of the step that is showing lit.

use bevy_egui::egui::{Frame, Label, RichText, Ui, vec2};

use super::Explain;
use crate::game::{playback::Playback, prelude::*, view::PuzzleText};

/// With text so many points high.
pub fn pseudocode_lines_ui(
    ui: &mut Ui,
    size: f32,
    playback: &Playback,
    explain: &Explain,
    kit: &UiKit,
) {
    let (current, colours) = (explain.lesson.as_ref().map(|lesson| lesson.line()), kit.colours());
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, line) in PuzzleText::Pseudocode.of(playback.board().kind(), kit).lines().enumerate()
    {
        let (fill, ink, font) = if current == Some(index) {
            (colours.accent, colours.on_accent, bold(size))
        } else {
            (colours.accent.faded(0.0), colours.text, regular(size))
        };
        let frame = Frame::new().fill(fill.into()).corner_radius(5);
        frame.inner_margin(vec2(0.46, 0.31) * size).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let text = RichText::new(format!("{}  {line}", index + 1));
            ui.add(Label::new(text.font(font).color(ink)).wrap());
        });
    }
}
