//! Explain mode: a move slowed into the simulation's own steps, each holding playback at a tick.

use crate::{
    game::{
        playback::{Command, Cue, Play, Playback, Speed, TickShare, Timeline, Way},
        prelude::*,
        view::{Canvas, Explained, Moment, OverBoard, Stage, Steps, Subject},
    },
    sim::{Board, Move},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Explain>().add_message::<Teach>();
    app.add_systems(Update, (keep_time, steer).chain().in_set(Phase::Decide));
    app.add_systems(OnExit(Playing), |explain: Res<Explain>, mut teach: MessageWriter<Teach>| {
        _ = teach.write_batch(explain.on.then_some(Teach::Enable(false)))
    });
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
    fn new(made: usize, board: &Board, mv: Move) -> Option<Self> {
        Some(Self { made, at: 0, age: 0.0, steps: board.steps(mv)? })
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

    pub fn subject(&self) -> Subject {
        self.steps.subject(self.at)
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 == self.step_count()
    }

    /// The move stays under way until its last step.
    fn ticks(&self) -> usize {
        if self.is_at_end() { usize::MAX } else { self.steps.ticks(self.at) }
    }

    /// A step of the move that follows `made` moves, or its last if it has fewer.
    fn at_step(playback: &Playback, made: usize, step: usize) -> Option<Self> {
        let mut history = playback.history().clone();
        history.seek(made);
        let lesson = Self::new(made, history.position(), history.upcoming()?)?;
        Some(Self { at: step.min(lesson.step_count() - 1), ..lesson })
    }
}

/// The step being explained, and what the level has to say once its move is made.
pub fn caption(playback: &Playback, explain: &Explain, words: &Words) -> Option<String> {
    let (level, lesson) = (playback.level(), explain.lesson.as_ref());
    let made = if lesson.is_some() { playback.committed() } else { playback.history().made() };
    // A script's captions tell of its own moves, and would be false of any others.
    let on_script = level.script().is_empty() || level.script().starts_with(made);
    let due = on_script && lesson.is_none_or(Lesson::is_at_end);
    let own = level.caption_in(words.tag(), made.len()).filter(|_| due);
    join_captions(lesson.map(|lesson| lesson.caption(words)), own)
}

/// A step's caption, with the level's own under it.
pub fn join_captions(step: Option<String>, own: Option<&str>) -> Option<String> {
    let own = own.map(|text| clipped(text, 1000).into());
    step.into_iter().chain(own).reduce(|step, own| format!("{step}\n{own}"))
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
                commands.write_batch([
                    Command::Play(Play::Finish),
                    Command::Timeline(Timeline::HoldMoves(on)),
                ]);
            }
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
                commands.write(explain.jump_to(Lesson::at_step(&playback, made, step)));
            }
        }
    }
}

impl Explain {
    fn forward(&mut self, playback: &Playback) -> Command {
        if let Some(lesson) = self.lesson.as_mut().filter(|lesson| !lesson.is_at_end()) {
            (lesson.at, lesson.age) = (lesson.at + 1, 0.0);
            return Command::Timeline(Timeline::RunTo(lesson.ticks()));
        }
        self.lesson = None;
        self.playing &= playback.committed().len() < playback.history().line().moves.len();
        Command::Play(Play::Redo)
    }

    fn back(&mut self, playback: &Playback) -> Command {
        let made = self.lesson.as_ref().map_or(playback.made(), |lesson| lesson.made);
        let earlier = match self.lesson.take() {
            Some(lesson) if lesson.at > 0 => Some(Lesson { at: lesson.at - 1, age: 0.0, ..lesson }),
            _ => made.checked_sub(1).and_then(|made| Lesson::at_step(playback, made, usize::MAX)),
        };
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
        let lesson = |mv| Lesson::new(playback.made(), playback.history().position(), mv);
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
    lesson.steps.paint(
        lesson.at,
        &Canvas::new(ui, &stage, &kit),
        Moment { age: lesson.age, share },
    );
}
