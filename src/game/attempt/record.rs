//! Puts each move into the player's progress as soon as it is made, without waiting for its animation.

use super::{Par, par};
use crate::{
    game::{
        navigation::OpenLevel,
        playback::Playback,
        prelude::*,
        profile::{Clock, DayResult, Library, Origin, Records},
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
    (library, clock): (Res<Library>, Res<Clock>),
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

    if line.aid == Aid::Replay {
        return;
    }
    let won = history.start().is_solved_by(made);
    if won && line.aid != Aid::Solution {
        let (stars, moves) = (line.aid.stars(made.len(), par.to_match()), made.len());
        records.record_win(&open.key, stars, made);
        records.set_attempt(&open.key, &[]);
        if let Origin::Endless(difficulty, _) = open.origin {
            records.count_endless(&open.key, history.start().kind(), difficulty);
        }
        if let Origin::Daily(day, _) = open.origin {
            let (par, on_the_day) = (par.to_match().unwrap_or(moves), clock.today() <= day);
            records.days.record(day, DayResult { stars, moves, par, on_the_day });
        }
        records.last = library.after(&open.origin).or(records.last.take());
    } else {
        let mut lines: Vec<_> = history.lines().cloned().collect();
        lines.pop();
        lines.retain(|earlier| earlier.aid != Aid::Replay);
        lines.push(line);
        let untouched = lines == [Line::new(Vec::new())];
        records.set_attempt(&open.key, if untouched { &[] } else { &lines });
    }
}
