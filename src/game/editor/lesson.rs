//! The fields that make a level a lesson, besides its intro: the captions of steps, and the mistake.

use bevy_egui::egui::{ComboBox, DragValue, Ui};

use crate::{
    edit::{Edit, Phrase},
    game::{
        prelude::*,
        view::{Explained, Workbench, mistake_name},
    },
    level::{Level, Mistake, keyed_step},
    sim::Puzzle,
};

/// Further steps are edited in the text, and so are those of later moves.
const MOST_STEPS: usize = 40;
const MOST_MOVES: usize = 200;

/// The step whose caption is being written.
#[derive(Resource, Default)]
pub struct ChosenStep {
    number: usize,
    step: usize,
    /// What the game says at each step of a move, with that move's number.
    told: Option<(usize, Vec<String>)>,
}

impl ChosenStep {
    pub fn phrase(&self) -> Phrase {
        Phrase::Step(self.number, self.step)
    }

    /// Returns whether the level has any step to choose.
    pub fn choose_ui(&mut self, ui: &mut Ui, level: &Level, kit: &UiKit) -> bool {
        if level.moves.is_empty() {
            return false;
        }
        section_ui(ui, say!(kit, "level-steps"), kit);
        ui.horizontal(|ui| {
            ui.label(say!(kit, "export-move"));
            ui.add(
                DragValue::new(&mut self.number)
                    .range(1..=level.moves.len().min(MOST_MOVES))
                    .speed(0.1),
            );
            let told = self.told.take().filter(|&(number, _)| number == self.number);
            let (_, told) = self
                .told
                .insert(told.unwrap_or_else(|| (self.number, captions(level, self.number, kit))));
            ui.label(say!(kit, "export-step"));
            ui.add(DragValue::new(&mut self.step).range(1..=told.len().max(1)).speed(0.1));
            ui.label(kit.dim(format!("/ {}", told.len())));
        });
        let told = self.told.as_ref().and_then(|(_, told)| told.get(self.step.checked_sub(1)?));
        ui.label(kit.dim(told.cloned().unwrap_or_default()));
        true
    }

    /// The other steps that have a caption.
    pub fn others(&self, level: &Level) -> Vec<Phrase> {
        let mut steps: Vec<_> = level.steps.keys().filter_map(|key| keyed_step(key)).collect();
        steps.sort_unstable();
        let phrases = steps.into_iter().map(|(number, step)| Phrase::Step(number, step));
        phrases.filter(|&phrase| phrase != self.phrase()).take(MOST_STEPS).collect()
    }
}

fn captions(level: &Level, number: usize, words: &Words) -> Vec<String> {
    let steps = level.moves.get(..number).and_then(<[_]>::split_last).and_then(|(&mv, before)| {
        let mut board = level.board.clone();
        before.iter().try_for_each(|&mv| board.apply(mv).map(drop)).ok()?;
        board.steps(mv)
    });
    steps
        .map(|it| (0..it.count()).map(|step| it.caption(step, words)).collect())
        .unwrap_or_default()
}

pub fn mistake_ui(ui: &mut Ui, bench: &mut Workbench, kit: &UiKit) {
    let has_any = |level: &&Level| Mistake::all_for(&level.board).next().is_some();
    let Some(level) = bench.level().filter(has_any) else { return };
    let name =
        |it: Option<_>| it.map_or_else(|| say!(kit, "goal-name-none"), |it| mistake_name(it, kit));
    let (mut chosen, label) =
        (level.known_mistake(), section_ui(ui, say!(kit, "level-mistake"), kit));
    let list = ComboBox::from_id_salt("mistake")
        .selected_text(name(chosen))
        .width(260.0)
        .height(420.0)
        .show_ui(ui, |ui| {
            for mistake in [None].into_iter().chain(Mistake::all_for(&level.board).map(Some)) {
                ui.selectable_value(&mut chosen, mistake, name(mistake));
            }
        });
    list.response.labelled_by(label);
    if chosen != level.known_mistake() {
        bench.edit(Edit::Mistake(chosen.map(Mistake::id).unwrap_or_default().into()));
    }
}
