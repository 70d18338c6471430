//! The right run and a mistaken one, side by side.

use std::sync::Arc;

use bevy::prelude::{Commands, InMut, Res, ResMut, Resource};
use bevy_egui::egui::{Button, Sense, Slider, Ui, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        job::{Job, Jobs, finished},
        look::{Kit, Words, say},
        playback::Playback,
        puzzles::{Marks, describe_move, paint_thumbnail},
        ui::{ExportForm, FilePicker, Purpose},
    },
    lab::Mistake,
    level::Level,
    sim::{Board, Puzzle},
};

pub fn mistake_name(mistake: Mistake, words: &Words) -> String {
    words.get(&format!("mistake-{}", mistake.id()))
}

pub(super) fn advice(mistake: Mistake, words: &Words) -> String {
    words.get(&format!("advice-{}", mistake.id()))
}

#[derive(Resource, Default)]
pub struct Duel {
    chosen: Option<Mistake>,
    /// The level and the mistake that are being shown or worked out.
    subject: Option<(Arc<Level>, Mistake)>,
    /// Moves to be made in both runs, or `None` for as many as part them.
    wanted: Option<usize>,
    job: Option<Job<Runs>>,
    runs: Option<Runs>,
}

impl Duel {
    pub(super) fn choose(&mut self, mistake: Option<Mistake>) {
        self.chosen = mistake;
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
            right.apply(mv).is_ok() && !Marks::between(&right, &wrong).is_empty()
        };
        let parting =
            mistake.boards(level).zip(&level.moves).position(differs).map(|index| index + 1);
        let made = wanted.or(parting).unwrap_or(level.moves.len());
        let level = level.clone().with_moves(level.moves[..made].to_vec());
        let boards = [level.end(), mistake.boards(&level).last().unwrap_or(level.board.clone())];
        Self { parting, made, differences: Marks::between(&boards[0], &boards[1]), boards }
    }
}

pub fn mistakes_ui(
    InMut(ui): InMut<Ui>,
    (playback, jobs): (Res<Playback>, Res<Jobs>),
    (mut duel, mut form, mut picker): (ResMut<Duel>, ResMut<ExportForm>, ResMut<FilePicker>),
    mut commands: Commands,
    kit: Kit,
) {
    let history = playback.history();
    let level = Level::new("", history.start().clone()).with_moves(history.line().moves.clone());
    let fitting = || Mistake::ALL.into_iter().filter(|mistake| mistake.fits(history.start()));
    let Some(mut mistake) =
        duel.chosen.filter(|mistake| mistake.fits(history.start())).or(fitting().next())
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
    duel.follow(level, mistake, &jobs);
    let Duel { wanted, runs: Some(runs), .. } = &mut *duel else {
        ui.label(kit.dim(say!(kit, "working")));
        return;
    };
    let made = wanted.get_or_insert(runs.made);
    let summary = runs
        .parting
        .map_or_else(|| say!(kit, "runs-agree"), |number| say!(kit, "runs-part", number = number));
    boards_ui(ui, runs, &kit);

    ui.horizontal(|ui| {
        if kit.icon_ui(ui, icon::CARET_LEFT, &say!(kit, "lesson-back"), false).clicked() {
            *made = made.saturating_sub(1);
        }
        ui.add(Slider::new(made, 0..=count).show_value(false));
        if kit.icon_ui(ui, icon::CARET_RIGHT, &say!(kit, "lesson-next"), false).clicked() {
            *made = count.min(*made + 1);
        }
        let outcome =
            made.checked_sub(1).map(|index| describe_move(&history.outcomes()[index], &kit));
        ui.label(
            outcome.map_or_else(|| say!(kit, "start"), |[mv, _]| format!("{made} / {count}  {mv}")),
        );
    });
    ui.horizontal(|ui| {
        if ui.add_enabled(count > 0, Button::new(say!(kit, "export-runs"))).clicked() {
            form.mistake = Some(mistake);
            picker.ask(
                Purpose::Export(format!("{}.png", mistake.id()).into()),
                &kit,
                &mut commands,
            );
        }
        ui.label(kit.dim(summary));
    });
}

fn boards_ui(ui: &mut Ui, Runs { boards, differences, .. }: &Runs, kit: &Kit) {
    let height = (ui.ctx().viewport_rect().height() - 420.0).clamp(130.0, 320.0);
    let marks = [&Marks::default(), differences];
    ui.columns(2, |columns| {
        for (index, name) in
            [say!(kit, "run-right"), say!(kit, "run-wrong")].into_iter().enumerate()
        {
            kit.card_ui(&mut columns[index], |ui| {
                let number = matches!(boards[index], Board::Gears(_))
                    .then(|| format!(" · {}", boards[index].answer()));
                ui.label(kit.kicker(name + &number.unwrap_or_default()));
                let (rect, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
                paint_thumbnail(ui.painter(), rect, &boards[index], marks[index], kit.colours());
            });
        }
    });
}
