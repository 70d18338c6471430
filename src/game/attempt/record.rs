//! Puts each move into the player's progress as soon as it is made, without waiting for its animation.

use super::{Par, par};
use crate::{
    game::{
        navigation::OpenLevel,
        playback::Playback,
        prelude::*,
        profile::{Library, Origin, Records},
    },
    sim::{Aid, Line, Move, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, record.after(par::work_out).in_set(Phase::React));
}

fn record(
    open: If<Res<OpenLevel>>,
    playback: Res<Playback>,
    par: Res<Par>,
    library: Res<Library>,
    mut recorded: Local<Option<Line<Move>>>,
    mut records: ResMut<Records>,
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
        records.record_win(&open.key, line.aid.stars(made.len(), par.to_match()), made);
        records.set_attempt(&open.key, &[]);
        if let Origin::Endless(difficulty, _) = open.origin {
            records.count_endless(&open.key, history.start().kind(), difficulty);
        }
        records.last = library.after(&open.origin).or(records.last.take());
    } else {
        let mut lines: Vec<_> = history.lines().cloned().collect();
        lines.pop();
        lines.push(line);
        let untouched = lines == [Line::new(Vec::new())];
        records.set_attempt(&open.key, if untouched { &[] } else { &lines });
    }
}
