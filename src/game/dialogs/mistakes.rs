//! The attempt beside a run that makes any known mistake.

use std::sync::Arc;

use bevy_egui::egui::{Button, Slider, Ui, vec2};
use egui_phosphor::bold as icon;

use super::export::ask_to_export;
use crate::{
    game::{
        playback::Playback,
        prelude::*,
        scene::{RunCards, Runs, Slide},
        view::{Described, advice, mistake_name},
    },
    level::{Level, Mistake},
    sim::{Board, History},
};

#[derive(Resource, Default)]
pub struct SideBySide {
    chosen: Option<Mistake>,
    /// The level and the mistake that are being shown or worked out.
    subject: Option<(Arc<Level>, Mistake)>,
    job: Option<Job<(Runs, History<Board>)>>,
    /// The playhead is at the move that is shown.
    shown: Option<(Runs, History<Board>)>,
}

impl SideBySide {
    pub fn of(chosen: Option<Mistake>) -> Self {
        Self { chosen, ..Self::default() }
    }

    fn follow(&mut self, level: Level, mistake: Mistake, jobs: &Jobs) {
        if self.subject.as_ref().is_none_or(|(known, its)| **known != level || *its != mistake) {
            let level = Arc::new(level);
            let subject = Some((level.clone(), mistake));
            let job = jobs.errand(move || {
                let runs = Runs::new(&level.board, &level.moves, mistake);
                let mut history = History::new(level.board.clone());
                history.queue(&runs.moves).ok();
                history.seek(usize::MAX);
                (runs, history)
            });
            *self = Self { chosen: self.chosen, subject, job: Some(job), shown: None };
        }
        self.shown = finished(&mut self.job).or(self.shown.take());
    }
}

pub fn mistakes_ui(
    mut frame: DialogFrame,
    playback: Res<Playback>,
    jobs: Res<Jobs>,
    mut side_by_side: ResMut<SideBySide>,
    mut picker: ResMut<FilePicker>,
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("mistakes", 860.0, |ui| {
        let (start, moves) = (playback.history().start(), &playback.history().line().moves);
        let chosen = side_by_side.chosen.filter(|mistake| mistake.fits(start));
        let usual = || playback.level().known_mistake().or(Mistake::all_for(start).next());
        let Some(mistake) = chosen.or_else(usual) else { return };
        ui.spacing_mut().button_padding = vec2(9.0, 5.0);
        let names = Mistake::all_for(start).map(|mistake| (mistake, mistake_name(mistake, &kit)));
        side_by_side.chosen = kit.choose_ui(ui, mistake, names).or(chosen);
        ui.label(advice(mistake, &kit));

        side_by_side.follow(
            Level::new("", start.clone()).with_moves(moves.clone()),
            mistake,
            &jobs,
        );
        let Some((runs, history)) = &mut side_by_side.shown else {
            ui.label(kit.dim(say!(kit, "working")));
            return;
        };
        cards_ui(ui, playback.level(), runs, history, &kit);
        ui.horizontal(|ui| steps_ui(ui, history, &kit));
        ui.horizontal(|ui| {
            if ui.add_enabled(!moves.is_empty(), Button::new(say!(kit, "export-runs"))).clicked() {
                let name = format!("{}.png", mistake.id());
                ask_to_export(name, Some(mistake), &mut picker, &kit, &mut commands);
            }
            ui.label(kit.dim(runs.parting().map_or_else(
                || say!(kit, "runs-agree"),
                |number| say!(kit, "runs-part", number = number),
            )));
        });
    });
}

fn cards_ui(ui: &mut Ui, level: &Level, runs: &Runs, history: &History<Board>, kit: &UiKit) {
    let (moves, runs) = (history.made(), Some(runs));
    let outcome = history.outcomes()[..moves.len()].last();
    let slide = Slide { level, moves, outcome, is_moving: false, lesson: None, runs };
    let height = (ui.ctx().viewport_rect().height() - 380.0).clamp(190.0, 360.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    RunCards::new(slide, history.position()).inspect(|cards| cards.show(ui, room, 1.0, kit));
}

fn steps_ui(ui: &mut Ui, history: &mut History<Board>, kit: &UiKit) {
    let (mut made, count) = (history.made().len(), history.line().moves.len());
    if kit.icon_ui(ui, icon::CARET_LEFT, &say!(kit, "lesson-back"), false).clicked() {
        made = made.saturating_sub(1);
    }
    ui.add(Slider::new(&mut made, 0..=count).show_value(false));
    if kit.icon_ui(ui, icon::CARET_RIGHT, &say!(kit, "lesson-next"), false).clicked() {
        made = count.min(made + 1);
    }
    history.seek(made);
    ui.label(match history.outcomes()[..made].last() {
        Some(outcome) => {
            format!("{made} / {count}  {}", history.start().describe_move(outcome, kit)[0])
        }
        None => say!(kit, "start"),
    });
}
