//! The right run and a mistaken one, side by side.

use bevy::prelude::{Commands, InMut, Res, ResMut, Resource};
use bevy_egui::egui::{Button, Sense, Slider, Ui, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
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
    /// Moves made in both runs.
    made: usize,
    worked_out: Option<Runs>,
}

impl Duel {
    pub(super) fn choose(&mut self, mistake: Option<Mistake>) {
        self.chosen = mistake;
    }
}

struct Runs {
    level: Level,
    mistake: Mistake,
    /// The first move after which they differ.
    parting: Option<usize>,
    /// Moves made, and the right and the wrong position then.
    shown: Option<(usize, [Board; 2])>,
}

impl Runs {
    fn new(level: Level, mistake: Mistake) -> Self {
        let mut right = level.board.clone();
        let differs = |(wrong, &mv): (Board, _)| {
            right.apply(mv).is_ok() && !Marks::between(&right, &wrong).is_empty()
        };
        let parting =
            mistake.boards(&level).zip(&level.moves).position(differs).map(|index| index + 1);
        Self { level, mistake, parting, shown: None }
    }

    fn after(&mut self, made: usize) -> &[Board; 2] {
        self.shown.take_if(|(shown, _)| *shown != made);
        let boards = || {
            let level = self.level.clone().with_moves(self.level.moves[..made].to_vec());
            let wrong = self.mistake.boards(&level).last().unwrap_or_else(|| level.board.clone());
            (made, [level.end(), wrong])
        };
        &self.shown.get_or_insert_with(boards).1
    }
}

pub fn mistakes_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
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

    let Duel { chosen, made, worked_out } = &mut *duel;
    *chosen = Some(mistake);
    worked_out.take_if(|runs| runs.level != level || runs.mistake != mistake);
    let count = level.moves.len();
    let runs = worked_out.get_or_insert_with(|| {
        let runs = Runs::new(level, mistake);
        *made = runs.parting.unwrap_or(count);
        runs
    });
    let summary = runs
        .parting
        .map_or_else(|| say!(kit, "runs-agree"), |number| say!(kit, "runs-part", number = number));
    boards_ui(ui, runs.after(*made), &kit);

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

fn boards_ui(ui: &mut Ui, boards: &[Board; 2], kit: &Kit) {
    let height = (ui.ctx().viewport_rect().height() - 420.0).clamp(130.0, 320.0);
    let marks = [Marks::default(), Marks::between(&boards[0], &boards[1])];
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
                paint_thumbnail(ui.painter(), rect, &boards[index], &marks[index], kit.colours());
            });
        }
    });
}
