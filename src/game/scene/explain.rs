//! Explain mode: a move slowed into the simulation's own steps, each holding playback at a tick.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    game::{
        base::{KeepAwake, Phase, Playing, Theme, Words},
        playback::{Command, Cue, Playback, Speed, TickShare, Way},
        view::{Canvas, Moment, Stage, Steps},
        widgets::{Kit, clipped},
    },
    sim::{Board, Move},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Explain>().add_message::<Teach>();
    app.add_systems(Update, (keep_time, steer).chain().in_set(Phase::Decide));
    app.add_systems(OnExit(Playing), |mut teach: MessageWriter<Teach>| {
        _ = teach.write(Teach::Enable(false))
    });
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
    steps: Box<dyn Steps>,
}

impl Lesson {
    fn new(playback: &Playback, made: usize, board: &Board, mv: Move) -> Option<Self> {
        Some(Self { made, at: 0, age: 0.0, steps: playback.view().explain(board, mv)? })
    }

    pub fn step_count(&self) -> usize {
        self.steps.count()
    }

    pub fn caption(&self, words: &Words) -> String {
        self.steps.caption(self.at, words)
    }

    /// The line of pseudocode that the step carries out.
    pub fn line(&self) -> usize {
        self.steps.line(self.at)
    }

    /// The move stays under way until its last step.
    fn ticks(&self) -> usize {
        if self.at + 1 == self.step_count() { usize::MAX } else { self.steps.ticks(self.at) }
    }

    /// The last step of the move that follows `made` moves.
    fn ending(playback: &Playback, made: usize) -> Option<Self> {
        let mut history = playback.history().clone();
        history.seek(made);
        let lesson = Self::new(playback, made, history.position(), history.upcoming()?)?;
        Some(Self { at: lesson.step_count() - 1, ..lesson })
    }
}

/// The step being explained, or else what the level has to say at this point.
pub fn caption(playback: &Playback, explain: &Explain, words: &Words) -> Option<String> {
    let (level, made) = (playback.level(), playback.history().made());
    // A script's captions tell of its own moves, and would be false of any others.
    let on_script = level.script().is_empty() || level.script().starts_with(made);
    let own = || {
        Some(clipped(level.caption_in(words.tag(), made.len()).filter(|_| on_script)?, 1000).into())
    };
    explain.lesson.as_ref().map(|lesson| lesson.caption(words)).or_else(own)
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
        let lesson =
            |mv| Lesson::new(&playback, playback.made(), playback.history().position(), mv);
        explain.lesson = playback.under_way().and_then(lesson);
        commands.write_batch(explain.lesson.iter().map(|lesson| Command::RunTo(lesson.ticks())));
    }
}

pub fn step_ui(
    InMut(ui): InMut<Ui>,
    explain: Res<Explain>,
    playback: Res<Playback>,
    share: Res<TickShare>,
    mut stage: ResMut<Stage>,
    kit: Kit,
) {
    let Some(lesson) = &explain.lesson else { return };
    let share = if playback.ticks() == Some(lesson.ticks()) { share.0 } else { 0.0 };
    let moment = Moment { age: lesson.age, share };
    let subject = lesson.steps.paint(lesson.at, &Canvas::new(ui, &stage, &kit), moment);
    if let Some(area) = subject.filter(|_| explain.is_changed()) {
        stage.reveal(area);
    }
}
