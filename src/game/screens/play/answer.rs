//! Paste an input and an answer, and see where the answer differs.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use egui_phosphor::bold as icon;

use super::{layout::PlayArea, remark::Remark};
use crate::{
    game::{
        dialogs::SideBySide,
        navigation::{Go, Link, OpenLevel, ToOpen},
        playback::{Command, Playback, Timeline},
        prelude::*,
        view::{Canvas, Marks, Pictured, Stage, advice},
    },
    lab::{self, AnswerError, Comparison},
    level::{self, Reading},
    sim::Puzzle,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Marking>();
    app.add_panels(Draw::Marks, marks_of_answer_ui);
    app.add_panels(Draw::Dialogs, form_ui.run_if(in_state(Dialog::Compare)));
}

/// The latest comparison, with the input that it is about and the answer as it was typed.
#[derive(Resource, Default)]
pub struct Marking {
    about: Option<(Arc<Reading>, Comparison, String)>,
    /// The level has yet to be wound to its end.
    fresh: bool,
}

/// An input, and how the answer stands against it if it can be played.
type Compared = (Reading, Option<Result<Comparison, AnswerError>>);

#[derive(Default)]
struct AnswerForm {
    input: String,
    answer: String,
    faults: FaultReport,
    job: Option<Job<Compared>>,
}

fn form_ui(
    mut frame: DialogFrame,
    mut form: Local<AnswerForm>,
    mut marking: ResMut<Marking>,
    jobs: Res<Jobs>,
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("compare", 680.0, |ui| {
        ui.label(kit.dim(say!(kit, "compare-text")));
        ui.columns(2, |columns| {
            columns[0].label(kit.kicker(say!(kit, "compare-input")));
            columns[1].label(kit.kicker(say!(kit, "compare-answer")));
            let input = text_box_ui(
                &mut columns[0],
                &mut form.input,
                say!(kit, "compare-input-hint"),
                &kit,
            );
            if text_box_ui(
                &mut columns[1],
                &mut form.answer,
                say!(kit, "compare-answer-hint"),
                &kit,
            ) || input
            {
                form.job = None;
                form.faults = default();
            }
        });
        if !form.faults.is_empty() {
            faults_ui(ui, &form.faults, 120.0);
        }
        let name = if form.job.is_some() { say!(kit, "working") } else { say!(kit, "compare-go") };
        if ui.add_sized([ui.available_width(), 40.0], kit.primary(name)).clicked()
            && form.job.is_none()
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
            None => form.faults = kit.language().report(&reading),
            Some(Err(AnswerError::Size { rows, columns })) => {
                form.faults =
                    FaultReport::error(say!(kit, "answer-size", rows = rows, columns = columns))
            }
            Some(Err(AnswerError::NotANumber)) => {
                form.faults = FaultReport::error(say!(kit, "answer-not-a-number"))
            }
            Some(Ok(comparison)) => {
                let moves = reading.level().map(|level| level.moves.clone());
                commands.write_message(Go::Open(ToOpen::Read(reading.clone(), None, moves)));
                *marking = Marking {
                    about: Some((reading, comparison, clipped(form.answer.trim(), 40).into())),
                    fresh: true,
                };
            }
        }
    });
}

/// The comparison, while its level is open at the end of its moves.
#[derive(SystemParam)]
pub struct Marked<'w> {
    open: Option<Res<'w, OpenLevel>>,
    playback: Res<'w, Playback>,
    marking: ResMut<'w, Marking>,
}

impl Marked<'_> {
    fn is_open(&self) -> bool {
        let both = self.open.as_ref().zip(self.marking.about.as_ref());
        both.is_some_and(|(open, (reading, ..))| Arc::ptr_eq(&open.reading, reading))
    }

    fn shown(&self) -> Option<(&Comparison, &str)> {
        let at_the_end = || {
            self.playback.history().made() == self.playback.level().moves
                && self.playback.under_way().is_none()
        };
        let (_, comparison, answer) =
            self.marking.about.as_ref().filter(|_| self.is_open() && at_the_end())?;
        Some((comparison, answer))
    }
}

fn marks_of_answer_ui(
    pane: PaneOf<PlayArea>,
    mut marked: Marked,
    stage: Res<Stage>,
    mut commands: Commands,
    kit: UiKit,
) {
    if marked.marking.fresh && marked.is_open() {
        marked.marking.fresh = false;
        commands.write_message(Command::Timeline(Timeline::Seek(usize::MAX)));
    }
    if let Some((comparison, _)) = marked.shown() {
        let marks = Marks { cells: comparison.cells.clone(), ..Marks::default() };
        marked.playback.board().paint_marks(&Canvas::new(&pane, &stage, &kit), &marks);
    }
}

pub fn answer_remark(marked: Marked, words: Res<Words>) -> Option<Remark> {
    let (comparison, answer) = marked.shown()?;
    let headline = match comparison.cells.len() {
        _ if comparison.right => say!(words, "answer-right"),
        0 => say!(words, "answer-number", yours = answer, right = marked.playback.board().answer()),
        count => say!(words, "answer-cells", count = count),
    };
    let text = comparison
        .suspects
        .first()
        .map(|&mistake| say!(words, "answer-suspect", advice = advice(mistake, &words)));
    let compare = (
        Pill::new(say!(words, "side-by-side")).lit(true),
        Link::Run(|commands| commands.run_system_cached(show_side_by_side)),
    );
    let dismiss = (
        Pill::icon(icon::X, say!(words, "dismiss")),
        Link::Run(|commands| commands.insert_resource(Marking::default())),
    );
    let pills = (!comparison.right).then_some(compare).into_iter().chain([dismiss]).collect();
    Some(Remark { stars: None, headline, text: text.unwrap_or_default(), pills })
}

fn show_side_by_side(marking: Res<Marking>, mut commands: Commands) {
    let suspect = marking.about.as_ref().and_then(|(_, comparison, _)| comparison.suspects.first());
    commands.insert_resource(SideBySide::of(suspect.copied()));
    commands.set_state(Dialog::Mistakes);
}
