//! Puts each move into the player's progress as soon as it is made, without waiting for its animation.

use bevy::prelude::*;

use super::{Library, Par, Session, par};
use crate::{
    game::{playback::Playback, save::Progress, schedule::Phase},
    sim::{Aid, Line, Move, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, record.after(par::work_out).in_set(Phase::React));
}

fn record(
    (session, playback, par, library): (If<Res<Session>>, Res<Playback>, Res<Par>, Res<Library>),
    mut recorded: Local<Option<Line<Move>>>,
    mut progress: ResMut<Progress>,
) {
    let (history, made) = (playback.history(), playback.committed());
    if history.start().is_sandbox() || !(playback.is_changed() || par.is_changed()) {
        return;
    }
    let mut line = history.line().clone();
    line.playhead = made.len();
    if recorded.as_ref() == Some(&line) && !par.is_changed() {
        return;
    }
    *recorded = Some(line.clone());

    let won = history.start().is_solved_by(made);
    if won && line.aid != Aid::Solution {
        progress.record_win(&session.key, line.aid.stars(made.len(), par.moves()), made);
        progress.set_attempt(&session.key, &[]);
        progress.last = library.after(&session.origin).or(progress.last.take());
    } else {
        let mut lines: Vec<_> = history.lines().cloned().collect();
        lines.pop();
        lines.push(line);
        let untouched = lines == [Line::new(Vec::new())];
        progress.set_attempt(&session.key, if untouched { &[] } else { &lines });
    }
}
