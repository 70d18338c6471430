//! Asking for a generated level, and the tally of those won.

use bevy_egui::egui::{Label, RichText, Ui, vec2};

use crate::{
    game::{
        navigation::{Go, ToOpen},
        prelude::*,
        profile::{EndlessTally, Records},
        view::PuzzleText,
    },
    search::Difficulty,
    sim::Kind,
};

const NAMES_WIDTH: f32 = 96.0;

pub struct Choice(Kind, Difficulty);

impl Default for Choice {
    fn default() -> Self {
        Self(Kind::ALL[0], Difficulty::ALL[1])
    }
}

pub fn endless_ui(
    mut frame: DialogFrame,
    records: Res<Records>,
    mut choice: Local<Choice>,
    mut go: MessageWriter<Go>,
    kit: UiKit,
) {
    frame.show("endless", 440.0, |ui| {
        let Choice(kind, difficulty) = &mut *choice;
        ui.label(kit.dim(say!(kit, "endless-text")));
        ui.label(kit.kicker(say!(kit, "puzzle")));
        kit.choices_ui(ui, kind, PuzzleText::names(&kit));
        ui.label(kit.kicker(say!(kit, "difficulty")));
        kit.choices_ui(
            ui,
            difficulty,
            Difficulty::ALL.map(|step| (step, step.number().to_string())),
        );
        let (least, most) = difficulty.par().into_inner();
        let par = if least == most {
            say!(kit, "par", par = least)
        } else {
            say!(kit, "par-range", least = least, most = most)
        };
        let EndlessTally { won, perfect } = records.tally(*kind, difficulty.number());
        ui.label(
            kit.dim(format!(
                "{par} · {}",
                say!(kit, "endless-tally", won = won, perfect = perfect)
            )),
        );
        if ui.add_sized([ui.available_width(), 42.0], kit.primary(say!(kit, "new-level"))).clicked()
        {
            go.write(Go::Open(ToOpen::Endless(*kind, *difficulty)));
        }
        kit.card_ui(ui, |ui| tallies_ui(ui, &choice, &records, &kit));
    });
}

/// A row for each puzzle and a column for each difficulty.
fn tallies_ui(ui: &mut Ui, chosen: &Choice, records: &Records, kit: &UiKit) {
    let width = (ui.available_width() - NAMES_WIDTH) / Difficulty::ALL.len() as f32;
    let mut line_ui = |name: RichText, cells: [RichText; Difficulty::ALL.len()]| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let used = ui.label(name).rect.width();
            ui.add_space(NAMES_WIDTH - used);
            cells
                .into_iter()
                .for_each(|cell| _ = ui.add_sized(vec2(width, 18.0), Label::new(cell)));
        });
    };
    line_ui(
        kit.kicker(say!(kit, "endless-won")),
        Difficulty::ALL.map(|step| kit.kicker(step.number().to_string())),
    );
    for &kind in Kind::ALL {
        let cell = |step: Difficulty| {
            let won = records.tally(kind, step.number()).won;
            let text = if won == 0 { "–".into() } else { won.to_string() };
            if (kind, step) == (chosen.0, chosen.1) {
                kit.strong(text, 14.5).color(kit.colours().accent)
            } else {
                kit.dim(text)
            }
        };
        line_ui(kit.dim(PuzzleText::Heading.of(kind, kit)), Difficulty::ALL.map(cell));
    }
}
