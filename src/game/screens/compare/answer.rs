//! Paste an input and an answer, and see where the answer differs.

use std::sync::Arc;

use bevy::prelude::{Commands, InMut, Local, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Ui, vec2};
use egui_phosphor::bold as icon;

use super::{
    MISTAKES,
    mistakes::{SideBySide, advice},
};
use crate::{
    game::{
        base::{Job, Jobs, finished, say},
        playback::{Command, Playback},
        screens::{Go, play::OpenLevel},
        view::{Canvas, Marks, Stage},
        widgets::{Dialog, Kit, OpenDialog, Panels, clipped, faults_ui, floating, text_box_ui},
    },
    lab::{self, AnswerError, Comparison},
    level::{self, Reading},
    sim::Puzzle,
};

/// The latest comparison, with the input that it is about and the answer as it was typed.
#[derive(Resource, Default)]
pub struct Marking {
    about: Option<(Arc<Reading>, Comparison, String)>,
    /// The level has yet to be wound to its end.
    fresh: bool,
}

/// An input, and how the answer stands against it if it can be played.
type Marked = (Reading, Option<Result<Comparison, AnswerError>>);

#[derive(Default)]
struct Form {
    input: String,
    answer: String,
    faults: String,
    job: Option<Job<Marked>>,
}

pub const COMPARE: Dialog = Dialog::new("compare", 680.0, |ui, world| world.show(ui, form_ui));

fn form_ui(
    InMut(ui): InMut<Ui>,
    mut form: Local<Form>,
    mut marking: ResMut<Marking>,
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
            *marking = Marking {
                about: Some((reading, comparison, clipped(form.answer.trim(), 40).into())),
                fresh: true,
            };
        }
    }
}

pub fn marking_ui(
    InMut(ui): InMut<Ui>,
    open: Option<Res<OpenLevel>>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    mut marking: ResMut<Marking>,
    mut commands: Commands,
    kit: Kit,
) {
    let is_open = |reading| open.as_ref().is_some_and(|open| Arc::ptr_eq(&open.reading, reading));
    let Some((_, comparison, answer)) =
        marking.about.as_ref().filter(|(reading, ..)| is_open(reading))
    else {
        return;
    };
    if marking.fresh {
        commands.write_message(Command::Seek(usize::MAX));
        marking.fresh = false;
        return;
    }
    if playback.history().made() != playback.level().moves || playback.under_way().is_some() {
        return;
    }
    let marks = Marks { cells: comparison.cells.clone(), ..Marks::default() };
    playback.view().paint_marks(&Canvas::new(ui, &stage, &kit), playback.board(), &marks);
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
                        commands.insert_resource(SideBySide::of(suspect));
                        commands.insert_resource(OpenDialog::Framed(MISTAKES));
                    }
                    closed = kit.icon_ui(ui, icon::X, &say!(kit, "dismiss"), false).clicked();
                });
            });
        },
    );
    if closed {
        marking.about = None;
    }
}
