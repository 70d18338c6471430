//! Sends the camera after the action: the step being explained, or the move being made.

use super::{Explain, SteadyCamera};
use crate::{
    game::{
        playback::{Cue, Playback, Speed},
        prelude::*,
        view::{Stage, Subject, Viewer},
    },
    sim::Puzzle,
};

pub fn plugin(app: &mut App) {
    let glide = glide.run_if(|stage: Res<Stage>| stage.is_gliding());
    app.add_systems(Update, (follow_moves, follow_steps, glide).chain().in_set(Phase::Animate));
}

fn follow_moves(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    explain: Res<Explain>,

    mut stage: ResMut<Stage>,
) {
    // A jump in a script is to see that move, and one in a game is to think again.
    let browsing = playback.board().is_sandbox() && !playback.committed().is_empty();
    for cue in cues.read().filter(|_| explain.lesson.is_none()) {
        let subject = match cue {
            Cue::Began(_) => latest_move(&playback),
            Cue::Cut(_) if browsing || stage.viewer == Viewer::Audience => latest_move(&playback),
            _ => None,
        };
        if subject.is_some() {
            stage.follow(subject);
        }
    }
}

/// The move under way or last made, or at the start the one to come.
fn latest_move(playback: &Playback) -> Option<Subject> {
    let outcome = playback.history().outcomes().get(playback.committed().len().max(1) - 1)?;
    playback.atlas().place_of_move(outcome).map(Subject::of)
}

fn follow_steps(
    explain: Res<Explain>,
    mut followed: Local<Option<Subject>>,
    mut stage: ResMut<Stage>,
) {
    let subject = explain.lesson.as_ref().map(|lesson| lesson.subject());
    let was = std::mem::replace(&mut *followed, subject);
    // When a lesson ends, a move that has taken the camera meanwhile keeps it.
    if subject != was && (subject.is_some() || stage.subject() == was) {
        stage.follow(subject);
    }
}

fn glide(
    time: Res<Time>,
    speed: Res<Speed>,
    reduced: Res<ReducedMotion>,
    steady: Res<SteadyCamera>,
    mut stage: ResMut<Stage>,
) {
    let cuts = reduced.0 || steady.0 || *speed == Speed::Instant;
    stage.glide(if cuts { f32::INFINITY } else { time.delta_secs() });
}
