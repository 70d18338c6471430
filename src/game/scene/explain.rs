//! Explain mode: a move slowed into the simulation's own steps, each holding playback at a tick.

use std::sync::Arc;

use super::{Lesson, Runs};
use crate::{
    game::{
        playback::{Command, Cue, Play, Playback, Speed, TickShare, Timeline, Way},
        prelude::*,
        view::{Canvas, OverBoard, Stage},
    },
    sim::Move,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Explain>().add_message::<Teach>();
    app.add_systems(Update, (keep_time, steer).chain().in_set(Phase::Decide));
    app.add_systems(OnExit(Playing), leave);
    app.add_systems(Update, follow_playback.in_set(Phase::React));
    app.add_panels(Draw::Marks, step_ui);
}

/// Seconds for which a step's drawing may still be moving.
pub const LIVELY_SECONDS: f32 = 1.3;

#[derive(Message, Clone, Copy, Debug)]
pub enum Teach {
    Enable(bool),
    Step(Way),
    /// Jumps to a step, counted from 0, of the move that follows `made` moves.
    Show {
        made: usize,
        step: usize,
    },
    TogglePlay,
}

#[derive(Resource, Default)]
pub struct Explain {
    pub on: bool,
    /// The steps follow one another by themselves.
    pub playing: bool,
    pub lesson: Option<Lesson>,
    /// A mistaken run that is shown beside the right one, whether or not the mode is on.
    pub runs: Option<Arc<Runs>>,
    /// This frame's cut was asked for here, and does not end the lesson.
    own_jump: bool,
}

fn keep_time(
    time: Res<Time>,
    speed: Res<Speed>,
    theme: Res<Theme>,
    mut explain: ResMut<Explain>,
    mut teach: MessageWriter<Teach>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let playing = explain.playing;
    if let Some(lesson) =
        explain.lesson.as_mut().filter(|lesson| playing || lesson.age < LIVELY_SECONDS)
    {
        lesson.age += if *speed == Speed::Instant { f32::INFINITY } else { time.delta_secs() };
        awake.write_default();
    }
    let is_over = |lesson: &Lesson| {
        lesson.age > theme.timings.explain_step * if lesson.round > Some(0) { 0.5 } else { 1.0 }
    };
    if playing && explain.lesson.as_ref().is_none_or(is_over) {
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
            Teach::Enable(on) => _ = commands.write_batch(explain.enable(on)),
            Teach::TogglePlay => {
                explain.playing = !explain.playing;
                if explain.playing
                    && explain.lesson.is_none()
                    && playback.history().upcoming().is_none()
                {
                    commands.write(Command::Timeline(Timeline::Seek(0)));
                }
            }
            Teach::Step(Way::Forward) => _ = commands.write(explain.forward(&playback)),
            Teach::Step(Way::Back) => _ = commands.write(explain.back(&playback)),
            Teach::Show { made, step } => {
                let lesson = explain.lesson_at(&playback, made, step);
                commands.write(explain.jump_to(lesson));
            }
        }
    }
}

impl Explain {
    /// Turns it on or off, and gives what playback has to be told.
    fn enable(&mut self, on: bool) -> [Command; 2] {
        *self = Self { on, runs: self.runs.take(), ..default() };
        [Command::Play(Play::Finish), Command::Timeline(Timeline::HoldMoves(on))]
    }

    /// The runs, if they begin with these moves.
    pub fn runs_through(&self, moves: &[Move]) -> Option<&Runs> {
        self.runs.as_deref().filter(|runs| runs.moves.starts_with(moves))
    }

    /// A step of the move that follows `made` moves, or its last if it has fewer.
    fn lesson_at(&self, playback: &Playback, made: usize, step: usize) -> Option<Lesson> {
        let mut history = playback.history().clone();
        history.seek(made);
        let runs = self.runs_through(history.line().moves.get(..=made)?);
        let mut lesson = Lesson::new(made, history.position(), history.upcoming()?, runs)?;
        lesson.at = step.min(lesson.step_count() - 1);
        Some(lesson)
    }

    fn forward(&mut self, playback: &Playback) -> Command {
        if let Some(lesson) = &mut self.lesson
            && lesson.advance()
        {
            return Command::Timeline(Timeline::RunTo(lesson.ticks()));
        }
        self.lesson = None;
        self.playing &= playback.committed().len() < playback.history().line().moves.len();
        Command::Play(Play::Redo)
    }

    fn back(&mut self, playback: &Playback) -> Command {
        let made = self.lesson.as_ref().map_or(playback.made(), |lesson| lesson.made);
        let within = self.lesson.take().and_then(|mut it| it.retreat().then_some(it));
        let earlier = within.or_else(|| self.lesson_at(playback, made.checked_sub(1)?, usize::MAX));
        self.jump_to(earlier)
    }

    /// With no lesson, to the start.
    fn jump_to(&mut self, lesson: Option<Lesson>) -> Command {
        (self.lesson, self.playing, self.own_jump) = (lesson, false, true);
        let show = |lesson: &Lesson| {
            Command::Timeline(Timeline::SeekTick { made: lesson.made, ticks: lesson.ticks() })
        };
        self.lesson.as_ref().map_or(Command::Timeline(Timeline::Seek(0)), show)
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
        let runs = explain.runs_through(playback.committed());
        let lesson = |mv| Lesson::new(playback.made(), playback.history().position(), mv, runs);
        explain.lesson = playback.under_way().and_then(lesson);
        commands.write_batch(
            explain.lesson.iter().map(|lesson| Command::Timeline(Timeline::RunTo(lesson.ticks()))),
        );
    }
}

fn step_ui(
    mut pane: PaneOf<OverBoard>,
    explain: Res<Explain>,
    playback: Res<Playback>,
    share: Res<TickShare>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let Some(lesson) = &explain.lesson else { return };
    let share = match playback.ticks() {
        Some(ticks) if ticks == lesson.ticks() => share.0,
        Some(_) => 0.0,
        None => 1.0,
    };
    lesson.paint(&Canvas::new(ui, &stage, &kit), share, &kit);
}

/// This does not wait for a `Teach`, which would stop the moves that the next screen starts.
fn leave(mut explain: ResMut<Explain>, mut commands: MessageWriter<Command>) {
    if explain.on {
        commands.write_batch(explain.enable(false));
    }
}
