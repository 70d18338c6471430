//! The right run and a mistaken one, side by side.

use std::sync::Arc;

use bevy_egui::egui::{Button, Sense, Slider, Ui, vec2};
use egui_phosphor::bold as icon;

use super::export::ask_to_export;
use crate::{
    game::{
        export::{mistake_name, run_heading},
        playback::Playback,
        prelude::*,
        view::{Described, Marks, Pictured},
    },
    lab::Mistake,
    level::Level,
    sim::{Board, Puzzle},
};

pub fn advice(mistake: Mistake, words: &Words) -> String {
    words.get(&format!("advice-{}", mistake.id()))
}

#[derive(Resource, Default)]
pub struct SideBySide {
    chosen: Option<Mistake>,
    /// The level and the mistake that are being shown or worked out.
    subject: Option<(Arc<Level>, Mistake)>,
    /// Moves to be made in both runs, or `None` for as many as part them.
    wanted: Option<usize>,
    job: Option<Job<Runs>>,
    runs: Option<Runs>,
}

impl SideBySide {
    pub fn of(chosen: Option<Mistake>) -> Self {
        Self { chosen, ..Self::default() }
    }

    /// Works toward showing what is wanted, one job at a time.
    fn follow(&mut self, level: Level, mistake: Mistake, jobs: &Jobs) {
        if self.subject.as_ref().is_none_or(|(known, its)| **known != level || *its != mistake) {
            *self = Self {
                chosen: Some(mistake),
                subject: Some((level.into(), mistake)),
                ..Self::default()
            };
        }
        self.runs = finished(&mut self.job).or(self.runs.take());
        let stale =
            self.runs.as_ref().is_none_or(|runs| self.wanted.is_some_and(|made| made != runs.made));
        if let Some((level, mistake)) = self.subject.clone().filter(|_| stale && self.job.is_none())
        {
            let wanted = self.wanted;
            self.job = Some(jobs.errand(move || Runs::new(&level, mistake, wanted)));
        }
    }
}

struct Runs {
    /// The first move after which they differ.
    parting: Option<usize>,
    made: usize,
    /// The right and the wrong position after those moves.
    boards: [Board; 2],
    differences: Marks,
}

impl Runs {
    fn new(level: &Level, mistake: Mistake, wanted: Option<usize>) -> Self {
        let mut right = level.board.clone();
        let differs = |(wrong, &mv): (Board, _)| {
            right.apply(mv).is_ok() && !right.differences(&wrong).is_empty()
        };
        let parting =
            mistake.boards(level).zip(&level.moves).position(differs).map(|index| index + 1);
        let made = wanted.or(parting).unwrap_or(level.moves.len());
        let level = level.clone().with_moves(level.moves[..made].to_vec());
        let boards = [level.end(), mistake.boards(&level).last().unwrap_or(level.board.clone())];
        Self { parting, made, differences: boards[0].differences(&boards[1]), boards }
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
        let history = playback.history();
        let level =
            Level::new("", history.start().clone()).with_moves(history.line().moves.clone());
        let fitting = || Mistake::ALL.into_iter().filter(|mistake| mistake.fits(history.start()));
        let Some(mut mistake) = side_by_side
            .chosen
            .filter(|mistake| mistake.fits(history.start()))
            .or(fitting().next())
        else {
            return;
        };
        ui.spacing_mut().button_padding = vec2(9.0, 5.0);
        kit.choices_ui(
            ui,
            &mut mistake,
            fitting().map(|mistake| (mistake, mistake_name(mistake, &kit))),
        );
        ui.label(advice(mistake, &kit));

        let count = level.moves.len();
        side_by_side.follow(level, mistake, &jobs);
        let SideBySide { wanted, runs: Some(runs), .. } = &mut *side_by_side else {
            ui.label(kit.dim(say!(kit, "working")));
            return;
        };
        let made = wanted.get_or_insert(runs.made);
        let summary = runs.parting.map_or_else(
            || say!(kit, "runs-agree"),
            |number| say!(kit, "runs-part", number = number),
        );
        boards_ui(ui, runs, &kit);

        ui.horizontal(|ui| {
            if kit.icon_ui(ui, icon::CARET_LEFT, &say!(kit, "lesson-back"), false).clicked() {
                *made = made.saturating_sub(1);
            }
            ui.add(Slider::new(made, 0..=count).show_value(false));
            if kit.icon_ui(ui, icon::CARET_RIGHT, &say!(kit, "lesson-next"), false).clicked() {
                *made = count.min(*made + 1);
            }
            let outcome = made
                .checked_sub(1)
                .map(|index| playback.board().describe_move(&history.outcomes()[index], &kit));
            ui.label(
                outcome.map_or_else(
                    || say!(kit, "start"),
                    |[mv, _]| format!("{made} / {count}  {mv}"),
                ),
            );
        });
        ui.horizontal(|ui| {
            if ui.add_enabled(count > 0, Button::new(say!(kit, "export-runs"))).clicked() {
                ask_to_export(
                    format!("{}.png", mistake.id()),
                    Some(mistake),
                    &mut picker,
                    &kit,
                    &mut commands,
                );
            }
            ui.label(kit.dim(summary));
        });
    });
}

fn boards_ui(ui: &mut Ui, Runs { boards, differences, .. }: &Runs, kit: &UiKit) {
    let height = (ui.ctx().viewport_rect().height() - 420.0).clamp(130.0, 320.0);
    let marks = [&Marks::default(), differences];
    ui.columns(2, |columns| {
        for (index, name) in
            [say!(kit, "run-right"), say!(kit, "run-wrong")].into_iter().enumerate()
        {
            kit.card_ui(&mut columns[index], |ui| {
                ui.label(kit.kicker(run_heading(&name, &boards[index])));
                let (rect, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
                boards[index].paint_thumbnail(ui.painter(), rect, marks[index], kit.colours());
            });
        }
    });
}
