//! Paste an input and an answer, and see where the answer differs.

use std::sync::Arc;

use bevy::prelude::{Commands, InMut, Local, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Ui, vec2};
use egui_phosphor::bold as icon;

use super::mistakes::{Duel, advice};
use crate::{
    game::{
        job::{Job, Jobs, finished},
        look::{Kit, say},
        playback::{Command, Playback},
        puzzles::Marks,
        session::{Dialog, Go, Session},
        stage::Stage,
        ui::{clipped, faults_ui, floating, text_box_ui},
    },
    lab::{self, AnswerError, Comparison},
    level::{self, Reading},
    sim::Puzzle,
};

/// The latest comparison, with the input that it is about and the answer as it was typed.
#[derive(Resource, Default)]
pub struct Verdict {
    about: Option<(Arc<Reading>, Comparison, String)>,
    /// The level has yet to be wound to its end.
    fresh: bool,
}

/// An input, and how the answer stands against it if it can be played.
type Marked = (Reading, Option<Result<Comparison, AnswerError>>);

#[derive(Default)]
pub struct Form {
    input: String,
    answer: String,
    faults: String,
    job: Option<Job<Marked>>,
}

pub fn form_ui(
    InMut(ui): InMut<Ui>,
    mut form: Local<Form>,
    mut verdict: ResMut<Verdict>,
    jobs: Res<Jobs>,
    mut commands: Commands,
    kit: Kit,
) {
    ui.label(kit.dim(say!(kit, "compare-text")));
    ui.columns(2, |columns| {
        columns[0].label(kit.kicker(say!(kit, "compare-input")));
        columns[1].label(kit.kicker(say!(kit, "compare-answer")));
        let input =
            text_box_ui(&mut columns[0], &mut form.input, say!(kit, "compare-input-hint"), &kit);
        if text_box_ui(&mut columns[1], &mut form.answer, say!(kit, "compare-answer-hint"), &kit)
            || input
        {
            form.job = None;
            form.faults.clear();
        }
    });
    if !form.faults.is_empty() {
        faults_ui(ui, &form.faults, 120.0);
    }
    let name = if form.job.is_some() { say!(kit, "working") } else { say!(kit, "compare-go") };
    if ui.add_sized([ui.available_width(), 40.0], kit.primary(name)).clicked() && form.job.is_none()
    {
        let (input, answer) = (form.input.clone(), form.answer.clone());
        form.job = Some(jobs.errand(move || {
            let reading = level::read("<input>", &input);
            let comparison = reading.level().map(|level| lab::compare(level, &answer));
            (reading, comparison)
        }));
    }
    let Some((reading, comparison)) = finished(&mut form.job) else { return };
    let reading = Arc::new(reading);
    match comparison {
        None => form.faults = reading.to_string(),
        Some(Err(AnswerError::Size { rows, columns })) => {
            form.faults = say!(kit, "answer-size", rows = rows, columns = columns)
        }
        Some(Err(AnswerError::NotANumber)) => form.faults = say!(kit, "answer-not-a-number"),
        Some(Ok(comparison)) => {
            let moves = reading.level().map(|level| level.moves.clone());
            commands.write_message(Go::Read(reading.clone(), None, moves));
            *verdict = Verdict {
                about: Some((reading, comparison, clipped(form.answer.trim(), 40).into())),
                fresh: true,
            };
        }
    }
}

pub fn verdict_ui(
    InMut(ui): InMut<Ui>,
    (session, playback, stage): (Option<Res<Session>>, Res<Playback>, Res<Stage>),
    (mut verdict, mut duel): (ResMut<Verdict>, ResMut<Duel>),
    mut commands: Commands,
    kit: Kit,
) {
    let is_open =
        |reading| session.as_ref().is_some_and(|session| Arc::ptr_eq(&session.reading, reading));
    let Some((_, comparison, answer)) =
        verdict.about.as_ref().filter(|(reading, ..)| is_open(reading))
    else {
        return;
    };
    if verdict.fresh {
        commands.write_message(Command::Seek(usize::MAX));
        verdict.fresh = false;
        return;
    }
    if playback.history().made() != playback.level().moves || playback.in_flight().is_some() {
        return;
    }
    Marks { cells: comparison.cells.clone(), ..Marks::default() }.paint(
        ui.painter(),
        &stage,
        playback.board(),
        kit.colours(),
    );
    let headline = match comparison.cells.len() {
        _ if comparison.right => say!(kit, "answer-right"),
        0 => say!(kit, "answer-number", yours = answer.as_str(), right = playback.board().answer()),
        count => say!(kit, "answer-cells", count = count),
    };
    let (suspect, right, mut closed) =
        (comparison.suspects.first().copied(), comparison.right, false);
    floating("verdict", Align2::CENTER_TOP, stage.free.center_top() + vec2(0.0, 10.0)).show(
        ui.ctx(),
        |ui| {
            kit.floating_frame().show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.vertical(|ui| {
                        ui.set_max_width((stage.free.width() - 480.0).clamp(160.0, 420.0));
                        ui.spacing_mut().item_spacing.y = 2.0;
                        ui.label(kit.strong(headline, 15.0));
                        suspect.map(|mistake| {
                            ui.label(kit.dim(say!(
                                kit,
                                "answer-suspect",
                                advice = advice(mistake, &kit)
                            )))
                        });
                    });
                    if !right && ui.add(kit.primary(say!(kit, "side-by-side"))).clicked() {
                        duel.choose(suspect);
                        commands.insert_resource(Dialog::Mistakes);
                    }
                    closed = kit.icon_ui(ui, icon::X, &say!(kit, "dismiss"), false).clicked();
                });
            });
        },
    );
    if closed {
        verdict.about = None;
    }
}
