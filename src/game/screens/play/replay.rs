//! What is said while a replay is on the board.

use super::remark::Remark;
use crate::{
    game::{navigation::Link, playback::Playback, prelude::*, profile::Settings, scene::Explain},
    sim::Aid,
};

pub fn replay_remark(
    playback: Res<Playback>,
    explain: Res<Explain>,
    settings: Res<Settings>,
    words: Res<Words>,
) -> Option<Remark> {
    let line = playback.history().line();
    if line.aid != Aid::Replay || explain.lesson.is_some() {
        return None;
    }
    let pill =
        |name, action| (Pill::new(name).aside(settings.key_label(action)), Link::Action(action));
    let (afresh, link) = pill(say!(words, "replay-play-afresh"), Action::Restart);
    let has_ended = playback.history().upcoming().is_none();
    let afresh = (afresh.lit(has_ended), link);
    if !line.shown {
        let pills = vec![pill(Action::Undo.name(&words), Action::Undo), afresh];
        return Some(Remark { pills, ..Remark::saying(say!(words, "replay-left")) });
    }
    let toggle = match (has_ended, playback.is_playing()) {
        (true, _) => say!(words, "replay-again"),
        (false, true) => say!(words, "replay-pause"),
        (false, false) => say!(words, "replay-go-on"),
    };
    let (made, count) = (playback.committed().len(), line.moves.len());
    Some(Remark {
        headline: say!(words, "replay"),
        pills: vec![
            pill(toggle, Action::Play),
            pill(say!(words, "replay-close"), Action::Undo),
            afresh,
        ],
        ..Remark::saying(say!(words, "replay-progress", made = made, count = count))
    })
}
