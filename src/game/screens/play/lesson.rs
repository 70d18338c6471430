//! Explain mode's pseudocode, with the current step's line lit.

use bevy::prelude::{InMut, MessageWriter, Res};
use bevy_egui::egui::{Button, Frame, Label, RichText, Ui, vec2};

use crate::game::{
    base::{Action, say},
    playback::Playback,
    scene::Explain,
    widgets::{Kit, bold, regular},
};

pub fn pseudocode_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    mut actions: MessageWriter<Action>,
    kit: Kit,
) {
    let (lesson, colours) = (explain.lesson.as_ref(), kit.colours());
    kit.card_ui(ui, |ui| {
        let heading = match lesson {
            Some(lesson) => say!(
                kit,
                "lesson-place",
                number = lesson.made + 1,
                step = lesson.at + 1,
                steps = lesson.step_count()
            ),
            None => say!(kit, "lesson-waiting"),
        };
        ui.label(kit.kicker(heading).color(colours.accent));
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, line) in playback.view().wording(&kit).pseudocode.lines().enumerate() {
            let lit = lesson.is_some_and(|lesson| lesson.line() == index);
            let (fill, ink, font) = if lit {
                (colours.accent, colours.on_accent, bold(13.0))
            } else {
                (colours.card, colours.text, regular(13.0))
            };
            Frame::new().fill(fill.into()).corner_radius(5).inner_margin(vec2(6.0, 4.0)).show(
                ui,
                |ui| {
                    ui.set_width(ui.available_width());
                    ui.add(
                        Label::new(
                            RichText::new(format!("{}  {line}", index + 1)).font(font).color(ink),
                        )
                        .wrap(),
                    );
                },
            );
        }
    });
    let size = vec2((ui.available_width() - 8.0) / 2.0, 38.0);
    ui.horizontal(|ui| {
        for (action, name) in [
            (Action::StepBack, say!(kit, "lesson-back")),
            (Action::StepForward, say!(kit, "lesson-next")),
        ] {
            if ui.add_sized(size, Button::new(name)).clicked() {
                actions.write(action);
            }
        }
    });
}
