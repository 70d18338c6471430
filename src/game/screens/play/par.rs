//! The open level's shortest solution: its own if that still wins, or else worked out in the background.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        base::{Action, Job, Jobs, Phase, Playing, Whereabouts},
        playback::{Command, Playback},
    },
    level::Level,
    search::{self, Limits, Verdict},
    sim::{Move, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Par>();
    app.add_systems(OnExit(Playing), |mut par: ResMut<Par>| *par = Par::default());
    app.add_systems(Update, show_solution.in_set(Phase::Decide));
    app.add_systems(Update, work_out.in_set(Phase::React));
}

#[derive(Resource, Default)]
pub struct Par {
    level: Option<Arc<Level>>,
    solution: Option<Vec<Move>>,
    job: Option<Job<Verdict>>,
}

impl Par {
    pub fn moves(&self) -> Option<usize> {
        self.solution.as_ref().map(Vec::len)
    }

    pub fn solution(&self) -> Option<&[Move]> {
        self.solution.as_deref()
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }
}

pub(super) fn work_out(
    playback: Res<Playback>,
    place: Whereabouts,
    jobs: Res<Jobs>,
    mut par: ResMut<Par>,
) {
    let level = playback.level();
    // While a level is being drawn, the editor runs a search of its own.
    if place.is_playing() && !par.level.as_ref().is_some_and(|known| Arc::ptr_eq(known, level)) {
        let (solution, board) = (level.solution().map(<[Move]>::to_vec), level.board.clone());
        let job = (solution.is_none() && !board.is_sandbox()).then(|| {
            jobs.spawn(move |cancel| search::solve(&board, &Limits::default().with_cancel(cancel)))
        });
        *par = Par { level: Some(level.clone()), solution, job };
    }
    if let Some(verdict) = par.job.as_ref().and_then(Job::take) {
        (par.solution, par.job) = (verdict.solved(), None);
    }
}

fn show_solution(
    mut actions: MessageReader<Action>,
    par: Res<Par>,
    mut commands: MessageWriter<Command>,
) {
    let asked = actions.read().filter(|&&action| action == Action::Solution);
    commands.write_batch(asked.filter_map(|_| par.solution.clone().map(Command::Show)));
}
