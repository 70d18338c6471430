//! Explain mode's pseudocode, with the current step's line lit.

use bevy_egui::egui::{Button, Ui, vec2};

use crate::game::{
    playback::Playback,
    prelude::*,
    scene::{Explain, pseudocode_lines_ui},
    view::PlayTools,
};

pub fn lesson_ui(
    mut pane: PaneOf<PlayTools>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    mut actions: MessageWriter<Action>,
    kit: UiKit,
) {
    kit.card_ui(&mut pane, |ui| {
        place_ui(ui, &explain, &kit);
        pseudocode_lines_ui(ui, 13.0, &playback, &explain, &kit);
    });
    buttons_ui(&mut pane, &mut actions, &kit);
}

fn place_ui(ui: &mut Ui, explain: &Explain, kit: &UiKit) {
    let heading = match &explain.lesson {
        Some(lesson) => {
            say!(
                kit,
                "lesson-place",
                number = lesson.made + 1,
                step = lesson.at + 1,
                steps = lesson.step_count()
            )
        }
        None => say!(kit, "lesson-waiting"),
    };
    ui.label(kit.kicker(heading).color(kit.colours().accent));
}

fn buttons_ui(ui: &mut Ui, actions: &mut MessageWriter<Action>, kit: &UiKit) {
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
