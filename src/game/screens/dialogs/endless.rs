//! Asking for a generated level.

use bevy::prelude::{InMut, Local, MessageWriter};
use bevy_egui::egui::Ui;

use crate::{
    game::{
        base::say,
        puzzles::VIEWS,
        screens::Go,
        widgets::{Dialog, Kit, Panels},
    },
    search::{Difficulty, Kind},
};

pub const ENDLESS: Dialog = Dialog::new("endless", 400.0, |ui, world| world.show(ui, endless_ui));

struct Choice(Kind, Difficulty);

impl Default for Choice {
    fn default() -> Self {
        Self(Kind::ALL[0], Difficulty::ALL[1])
    }
}

fn endless_ui(
    InMut(ui): InMut<Ui>,
    mut choice: Local<Choice>,
    mut go: MessageWriter<Go>,
    kit: Kit,
) {
    let Choice(kind, difficulty) = &mut *choice;
    ui.label(kit.dim(say!(kit, "endless-text")));
    ui.label(kit.kicker(say!(kit, "puzzle")));
    kit.choices_ui(ui, kind, VIEWS.names(&kit));
    ui.label(kit.kicker(say!(kit, "difficulty")));
    kit.choices_ui(ui, difficulty, Difficulty::ALL.map(|step| (step, step.number().to_string())));
    let (least, most) = difficulty.par().into_inner();
    ui.label(kit.dim(if least == most {
        say!(kit, "par", par = least)
    } else {
        say!(kit, "par-range", least = least, most = most)
    }));
    if ui.add_sized([ui.available_width(), 42.0], kit.primary(say!(kit, "new-level"))).clicked() {
        go.write(Go::Endless(*kind, *difficulty));
    }
}
