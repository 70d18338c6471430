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

/// What is chosen until the player chooses.
const FIRST_CHOICE: (Kind, Difficulty) = (Kind::ALL[0], Difficulty::ALL[1]);

pub fn endless_ui(
    mut frame: DialogFrame,
    mut records: ResMut<Records>,
    mut go: MessageWriter<Go>,
    kit: UiKit,
) {
    frame.show("endless", 440.0, |ui| {
        let before = records.endless_choice().unwrap_or(FIRST_CHOICE);
        let (mut kind, mut difficulty) = before;
        ui.label(kit.dim(say!(kit, "endless-text")));
        ui.label(kit.kicker(say!(kit, "puzzle")));
        kit.choices_ui(ui, &mut kind, PuzzleText::names(&kit));
        ui.label(kit.kicker(say!(kit, "difficulty")));
        kit.choices_ui(
            ui,
            &mut difficulty,
            Difficulty::ALL.map(|step| (step, step.number().to_string())),
        );
        if (kind, difficulty) != before {
            records.choose_endless(kind, difficulty);
        }
        let par = par_of(difficulty, &kit);
        let EndlessTally { won, perfect } = records.tally(kind, difficulty.number());
        ui.label(
            kit.dim(format!(
                "{par} · {}",
                say!(kit, "endless-tally", won = won, perfect = perfect)
            )),
        );
        if ui.add_sized([ui.available_width(), 42.0], kit.primary(say!(kit, "new-level"))).clicked()
        {
            go.write(Go::Open(ToOpen::Endless(kind, difficulty)));
        }
        kit.card_ui(ui, |ui| tallies_ui(ui, (kind, difficulty), &records, &kit));
    });
}

/// The pars that a difficulty has, in words.
pub(super) fn par_of(difficulty: Difficulty, words: &Words) -> String {
    match difficulty.par().into_inner() {
        (least, most) if least == most => say!(words, "par", par = least),
        (least, most) => say!(words, "par-range", least = least, most = most),
    }
}

/// A row for each puzzle and a column for each difficulty.
fn tallies_ui(ui: &mut Ui, chosen: (Kind, Difficulty), records: &Records, kit: &UiKit) {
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
            if (kind, step) == chosen {
                kit.strong(text, 14.5).color(kit.colours().accent)
            } else {
                kit.dim(text)
            }
        };
        line_ui(kit.dim(PuzzleText::Heading.of(kind, kit)), Difficulty::ALL.map(cell));
    }
}
