//! Hints: the first press shows the next move, and the second plays it.

use bevy::prelude::*;

use crate::{
    game::{
        base::{Action, Job, Jobs, KeepAwake, Phase, Playing},
        playback::{Command, Cue, Playback, Suggested},
    },
    search::{self, Hint, Limits},
    sim::{Aid, Move, Puzzle, Status},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>();
    app.add_systems(Update, (ask, receive, suggest).chain().in_set(Phase::React));
    app.add_systems(OnExit(Playing), |mut advice: ResMut<Advice>| *advice = Advice::None);
}

#[derive(Resource, Default)]
pub enum Advice {
    #[default]
    None,
    Thinking {
        job: Job<Hint>,
        /// The player has pressed again already.
        then_play: bool,
    },
    Given(Hint),
}

impl Advice {
    /// The move that a hint is showing.
    pub fn next_move(&self) -> Option<Move> {
        if let Self::Given(Hint::Play(moves)) = self { moves.first().copied() } else { None }
    }
}

fn ask(
    mut cues: MessageReader<Cue>,
    mut actions: MessageReader<Action>,
    playback: Res<Playback>,
    jobs: Res<Jobs>,
    mut advice: ResMut<Advice>,
    mut commands: MessageWriter<Command>,
) {
    if cues.read().filter(|cue| matches!(cue, Cue::Began(_) | Cue::Cut(_))).count() > 0 {
        *advice = Advice::None;
    }
    for _ in actions.read().filter(|&&action| action == Action::Hint) {
        match &mut *advice {
            Advice::None if playback.status() == Status::Won || playback.board().is_sandbox() => {}
            Advice::None => {
                let history = playback.history().clone();
                let job = jobs.spawn(move |cancel| {
                    search::hint(&history, &Limits::default().with_cancel(cancel))
                });
                *advice = Advice::Thinking { job, then_play: false };
            }
            Advice::Thinking { then_play, .. } => *then_play = true,
            Advice::Given(hint) => {
                commands.write_batch(follow(hint));
                *advice = Advice::None;
            }
        }
    }
}

fn follow(hint: &Hint) -> Option<Command> {
    match hint {
        Hint::Play(moves) => moves.first().copied().map(Command::Move),
        &Hint::GoBack(made) => Some(Command::Seek(made)),
        _ => None,
    }
}

fn suggest(advice: Res<Advice>, mut suggested: ResMut<Suggested>) {
    suggested.set_if_neq(Suggested(advice.next_move()));
}

fn receive(
    mut advice: ResMut<Advice>,
    mut commands: MessageWriter<Command>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let Advice::Thinking { job, then_play } = &*advice else { return };
    let Some(hint) = job.take() else { return };
    if let Some(command) = follow(&hint) {
        commands.write(Command::NoteAid(Aid::Hint));
        // Going back is only ever offered, since it throws moves away.
        if *then_play && matches!(command, Command::Move(_)) {
            commands.write(command);
        }
    }
    *advice = Advice::Given(hint);
    awake.write_default();
}
