//! Explain mode: a move slowed into the simulation's own steps, each holding playback at a tick.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    cave, gears,
    look::{Kit, Theme, Words},
    playback::{Beat, Command, Cue, Playback, Speed, Way, count_ticks},
    schedule::{Phase, Stir},
    stage::Stage,
};
use crate::sim::{self, Board, Move, Puzzle, gears::Gears};

pub fn plugin(app: &mut App) {
    app.init_resource::<Explain>().add_message::<Teach>();
    app.add_systems(Update, (keep_time, steer).chain().in_set(Phase::Decide));
    app.add_systems(Update, follow_playback.in_set(Phase::React));
}

/// Seconds for which a step's drawing may still be moving.
const LIVELY_SECONDS: f32 = 1.3;

#[derive(Message, Clone, Copy, Debug)]
pub enum Teach {
    Enable(bool),
    Step(Way),
    TogglePlay,
}

#[derive(Resource, Default)]
pub struct Explain {
    pub on: bool,
    /// The steps follow one another by themselves.
    pub playing: bool,
    pub lesson: Option<Lesson>,
    /// This frame's cut was asked for here, and does not end the lesson.
    own_jump: bool,
}

/// The steps of one move, and which is showing.
pub struct Lesson {
    /// Moves before this one.
    pub made: usize,
    pub at: usize,
    /// Seconds that the step has been showing.
    age: f32,
    total_ticks: usize,
    steps: Steps,
}

enum Steps {
    Cave(Vec<sim::cave::Step>),
    /// With the train before and after.
    Gears(Vec<sim::gears::Step>, [Gears; 2]),
}

impl Lesson {
    pub fn new(made: usize, board: &Board, mv: Move) -> Option<Self> {
        let steps = match (board, mv) {
            (Board::Cave(cave), Move::Cave(height)) => {
                Steps::Cave(cave.explain(height).ok()?.into_iter().map(|(step, _)| step).collect())
            }
            (Board::Gears(gears), Move::Gears(turn)) => {
                let mut after = gears.clone();
                after.apply(turn).ok()?;
                Steps::Gears(
                    gears.explain(turn).ok()?.map(|(step, _)| step).collect(),
                    [gears.clone(), after],
                )
            }
            _ => return None,
        };
        Some(Self { made, at: 0, age: 0.0, total_ticks: count_ticks(board, mv), steps })
    }

    pub fn step_count(&self) -> usize {
        match &self.steps {
            Steps::Cave(steps) => steps.len(),
            Steps::Gears(steps, _) => steps.len(),
        }
    }

    pub fn caption(&self, words: &Words) -> String {
        match &self.steps {
            Steps::Cave(steps) => cave::describe_step(&steps[self.at], words),
            Steps::Gears(steps, [before, after]) => {
                gears::describe_step(&steps[self.at], before, after, words)
            }
        }
    }

    /// The line of pseudocode that the step carries out.
    pub fn line(&self) -> usize {
        match &self.steps {
            Steps::Cave(steps) => cave::step_line(&steps[self.at]),
            Steps::Gears(steps, _) => gears::step_line(&steps[self.at]),
        }
    }

    /// The move stays under way until its last step.
    fn ticks(&self) -> usize {
        match &self.steps {
            _ if self.at + 1 == self.step_count() => usize::MAX,
            Steps::Cave(steps) => cave::step_ticks(&steps[..=self.at], self.total_ticks),
            Steps::Gears(steps, _) => gears::step_ticks(&steps[self.at], self.total_ticks),
        }
    }

    /// The last step of the move that follows `made` moves.
    fn ending(playback: &Playback, made: usize) -> Option<Self> {
        let mut history = playback.history().clone();
        history.seek(made);
        let lesson = Self::new(made, history.position(), history.upcoming()?)?;
        Some(Self { at: lesson.step_count() - 1, ..lesson })
    }
}

pub fn pseudocode(board: &Board, words: &Words) -> String {
    words.get(match board {
        Board::Cave(_) => cave::PSEUDOCODE,
        Board::Gears(_) => gears::PSEUDOCODE,
    })
}

fn keep_time(
    (time, speed, theme): (Res<Time>, Res<Speed>, Res<Theme>),
    mut explain: ResMut<Explain>,
    mut teach: MessageWriter<Teach>,
    mut stir: MessageWriter<Stir>,
) {
    let playing = explain.playing;
    if let Some(lesson) =
        explain.lesson.as_mut().filter(|lesson| playing || lesson.age < LIVELY_SECONDS)
    {
        lesson.age += if *speed == Speed::Instant { f32::INFINITY } else { time.delta_secs() };
        stir.write_default();
    }
    if playing
        && explain.lesson.as_ref().is_none_or(|lesson| lesson.age > theme.timings.explain_step)
    {
        teach.write(Teach::Step(Way::Forward));
    }
}

fn steer(
    mut requests: MessageReader<Teach>,
    playback: Res<Playback>,
    mut explain: ResMut<Explain>,
    mut commands: MessageWriter<Command>,
) {
    for &request in requests.read() {
        match request {
            Teach::Enable(on) => {
                *explain = Explain { on, ..default() };
                commands.write_batch([Command::Finish, Command::HoldMoves(on)]);
            }
            Teach::TogglePlay => {
                explain.playing = !explain.playing;
                if explain.playing
                    && explain.lesson.is_none()
                    && playback.history().upcoming().is_none()
                {
                    commands.write(Command::Seek(0));
                }
            }
            Teach::Step(Way::Forward) => _ = commands.write(explain.forward(&playback)),
            Teach::Step(Way::Back) => _ = commands.write(explain.back(&playback)),
        }
    }
}

impl Explain {
    fn forward(&mut self, playback: &Playback) -> Command {
        if let Some(lesson) =
            self.lesson.as_mut().filter(|lesson| lesson.at + 1 < lesson.step_count())
        {
            (lesson.at, lesson.age) = (lesson.at + 1, 0.0);
            return Command::RunTo(lesson.ticks());
        }
        self.lesson = None;
        self.playing &= playback.committed().len() < playback.history().line().moves.len();
        Command::Redo
    }

    fn back(&mut self, playback: &Playback) -> Command {
        (self.playing, self.own_jump) = (false, true);
        let made = self.lesson.as_ref().map_or(playback.made(), |lesson| lesson.made);
        self.lesson = match self.lesson.take() {
            Some(lesson) if lesson.at > 0 => Some(Lesson { at: lesson.at - 1, age: 0.0, ..lesson }),
            _ => made.checked_sub(1).and_then(|made| Lesson::ending(playback, made)),
        };
        let show = |lesson: &Lesson| Command::SeekTick { made: lesson.made, ticks: lesson.ticks() };
        self.lesson.as_ref().map_or(Command::Seek(0), show)
    }
}

/// Any move that begins gets a lesson, and any other jump ends it.
fn follow_playback(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    mut explain: ResMut<Explain>,
    mut commands: MessageWriter<Command>,
) {
    if !explain.on || std::mem::take(&mut explain.bypass_change_detection().own_jump) {
        return cues.clear();
    }
    if cues.read().filter(|cue| matches!(cue, Cue::Began(_) | Cue::Cut(_))).count() > 0 {
        let lesson = |mv| Lesson::new(playback.made(), playback.history().position(), mv);
        explain.lesson = playback.in_flight().and_then(lesson);
        commands.write_batch(explain.lesson.iter().map(|lesson| Command::RunTo(lesson.ticks())));
    }
}

pub fn overlay_ui(
    InMut(ui): InMut<Ui>,
    (explain, playback, beat): (Res<Explain>, Res<Playback>, Res<Beat>),
    mut stage: ResMut<Stage>,
    kit: Kit,
) {
    let Some(lesson) = &explain.lesson else { return };
    match &lesson.steps {
        Steps::Cave(steps) => {
            cave::paint_step(ui.painter(), &stage, &steps[..=lesson.at], lesson.age, kit.colours())
        }
        Steps::Gears(steps, trains) => {
            let turned = if playback.ticks() == Some(lesson.ticks()) { beat.0 } else { 0.0 };
            let subject = gears::paint_step(
                ui.painter(),
                &stage,
                &steps[lesson.at],
                trains.each_ref(),
                turned,
                kit.colours(),
            );
            if let Some(area) = subject.filter(|_| explain.is_changed()) {
                stage.reveal(area);
            }
        }
    }
}
