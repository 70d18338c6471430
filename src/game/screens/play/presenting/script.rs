//! The moves that a presentation steps through, and keeping to them whatever is tried.

use std::sync::Arc;

use crate::{
    game::{
        navigation::OpenLevel,
        playback::{Command, Cue, Play, Playback, Timeline},
        prelude::*,
        scene::{Explain, Runs},
    },
    level::Level,
    sim::Move,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Script>();
    // A level that is opened with the view has yet to reach playback when the state is entered.
    app.add_systems(OnEnter(PlayMode::Presenting), |mut script: ResMut<Script>| {
        script.is_due = true
    });
    app.add_systems(OnExit(PlayMode::Presenting), put_down);
    let presenting =
        (follow_file, start, take_runs, rejoin).chain().run_if(in_state(PlayMode::Presenting));
    app.add_systems(
        Update,
        (note_opened, presenting).chain().in_set(KeepScript).in_set(Phase::React),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeepScript;

#[derive(Resource, Default)]
pub struct Script {
    all: Vec<Move>,
    /// The move in which a mistaken run parts from them. The presentation stops there.
    parting: Option<usize>,
    /// The level that they are for.
    level: Option<Arc<Level>>,
    /// The timeline as the level opened with it, or as a presentation left it. Only a timeline that
    /// has changed since then becomes the script, so a rehearsal does not.
    leftover: Vec<Move>,
    /// It is to be presented from its start.
    is_due: bool,
    comparing: Option<Job<Runs>>,
}

impl Script {
    pub fn moves(&self) -> &[Move] {
        &self.all[..self.parting.unwrap_or(self.all.len())]
    }

    /// Whether a move has been tried that is not its own.
    pub fn is_left_by(&self, playback: &Playback) -> bool {
        !self.moves().starts_with(playback.committed())
    }

    fn compare(&mut self, level: &Arc<Level>, explain: &mut Explain, jobs: &Jobs) {
        let (start, moves) = (level.clone(), self.all.clone());
        let mistake = level.known_mistake().filter(|_| !moves.is_empty());
        self.comparing = mistake.map(|it| jobs.errand(move || Runs::new(&start.board, &moves, it)));
        (self.level, self.parting, explain.runs) = (Some(level.clone()), None, None);
    }
}

fn timeline(playback: &Playback) -> &Vec<Move> {
    &playback.history().line().moves
}

fn note_opened(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    open: If<Res<OpenLevel>>,
    mut script: ResMut<Script>,
) {
    if Cue::last_cut(cues.read()).is_some_and(|(_, opened)| opened) {
        let (level, leftover) = (playback.level(), timeline(&playback).clone());
        let all = if open.is_resumed { level.script().into() } else { leftover.clone() };
        *script = Script { all, level: Some(level.clone()), leftover, is_due: true, ..default() };
    }
}

/// A file that is saved meanwhile brings its new script, and the presentation keeps its place.
fn follow_file(
    playback: Res<Playback>,
    jobs: Res<Jobs>,
    mut script: ResMut<Script>,
    mut explain: ResMut<Explain>,
) {
    let level = playback.level();
    let Some(old) = script.level.as_ref().filter(|old| !Arc::ptr_eq(old, level)) else {
        return;
    };
    let is_the_files = script.all == old.script() || script.is_left_by(&playback);
    script.all = if is_the_files { level.script().into() } else { timeline(&playback).clone() };
    script.compare(level, &mut explain, &jobs);
}

fn start(
    playback: Res<Playback>,
    jobs: Res<Jobs>,
    mut script: ResMut<Script>,
    mut explain: ResMut<Explain>,
    mut commands: MessageWriter<Command>,
) {
    if !std::mem::take(&mut script.is_due) {
        return;
    }
    if *timeline(&playback) != script.leftover {
        script.all.clone_from(timeline(&playback));
    }
    script.compare(playback.level(), &mut explain, &jobs);
    // A restart keeps the attempt for undo to bring back.
    let rewind =
        if script.all.is_empty() { Play::Restart } else { Play::Rejoin(script.all.clone()) };
    commands.write_batch([Command::Play(rewind), Command::Timeline(Timeline::Seek(0))]);
}

fn take_runs(
    mut script: ResMut<Script>,
    mut explain: ResMut<Explain>,
    mut commands: MessageWriter<Command>,
) {
    if let Some(runs) = finished(&mut script.comparing) {
        (script.parting, explain.runs) = (runs.parting(), Some(runs.into()));
        commands.write(Command::Play(Play::Rejoin(script.moves().into())));
    }
}

/// Once all that was tried has been taken back, the rest of the script lies ahead again.
fn rejoin(playback: Res<Playback>, script: Res<Script>, mut commands: MessageWriter<Command>) {
    let at_rest = playback.is_changed() && playback.under_way().is_none();
    if at_rest && !script.is_left_by(&playback) && timeline(&playback) != script.moves() {
        commands.write(Command::Play(Play::Rejoin(script.moves().into())));
    }
}

/// The moves after the runs part come back to the timeline.
fn put_down(
    playback: Res<Playback>,
    place: CurrentScreen,
    mut script: ResMut<Script>,
    mut explain: ResMut<Explain>,
    mut commands: MessageWriter<Command>,
) {
    script.leftover.clone_from(timeline(&playback));
    if script.parting.is_some()
        && script.leftover == script.moves()
        && place.screen() == Screen::Play
    {
        script.leftover = script.all.clone();
        commands.write(Command::Play(Play::Rejoin(script.all.clone())));
    }
    (script.parting, script.comparing, explain.runs) = (None, None, None);
}
