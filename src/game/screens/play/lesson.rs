//! Explain mode's pseudocode, with the current step's line lit.

use bevy::prelude::{InMut, MessageWriter, Res, World};
use bevy_egui::egui::{Button, Ui, vec2};

use crate::game::{
    base::{Action, Theme, say},
    scene::{Explain, pseudocode_lines_ui},
    widgets::{Kit, Panels, card_ui},
};

pub fn pseudocode_ui(ui: &mut Ui, world: &mut World) {
    card_ui(ui, world.resource::<Theme>().colours.card, |ui| {
        world.show(ui, place_ui);
        world.run(pseudocode_lines_ui, (ui, 13.0));
    });
    world.show(ui, buttons_ui);
}

fn place_ui(InMut(ui): InMut<Ui>, explain: Res<Explain>, kit: Kit) {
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

fn buttons_ui(InMut(ui): InMut<Ui>, mut actions: MessageWriter<Action>, kit: Kit) {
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
