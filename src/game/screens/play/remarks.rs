//! What a level has to say when nothing is more pressing.

use super::{Hinting, layout::PlayLayout, remark::Remark};
use crate::{
    game::{
        attempt::Par,
        playback::Playback,
        prelude::*,
        scene::{Explain, caption},
        view::Described,
    },
    sim::{Puzzle, Status},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Repeat>();
    app.add_systems(Update, look_back.run_if(resource_changed::<Playback>).in_set(Phase::React));
}

/// The moves after which the board stood just as it does now.
#[derive(Resource, Default)]
pub struct Repeat(Option<usize>);

fn look_back(playback: Res<Playback>, mut repeat: ResMut<Repeat>) {
    let wanted = playback.awaits_move() && !playback.board().is_sandbox();
    repeat.0 = wanted.then(|| playback.history().reached_before()).flatten();
}

pub fn caption_remark(
    playback: Res<Playback>,
    explain: Res<Explain>,
    words: Res<Words>,
) -> Option<Remark> {
    caption(&playback, &explain, &words).map(Remark::saying)
}

/// The caption after the goal, which the presentation view has nowhere else.
pub fn slide_remark(
    playback: Res<Playback>,
    explain: Res<Explain>,
    words: Res<Words>,
) -> Option<Remark> {
    let caption = caption(&playback, &explain, &words);
    let goal = playback.history().position().describe_goal(&words);
    let Some([goal, tally]) = goal.filter(|_| explain.lesson.is_none()) else {
        return caption.map(Remark::saying);
    };
    let text = match playback.status() {
        Status::Open => caption.unwrap_or(tally),
        Status::Won => say!(words, "won"),
        Status::Lost => say!(words, "lost"),
    };
    Some(Remark { headline: goal, ..Remark::saying(text) })
}

pub fn impossible_remark(par: Res<Par>, words: Res<Words>) -> Option<Remark> {
    par.is_impossible().then(|| Remark {
        headline: say!(words, "impossible"),
        ..Remark::saying(say!(words, "impossible-detail"))
    })
}

pub fn mishap_remark(
    playback: Res<Playback>,
    explain: Res<Explain>,
    words: Res<Words>,
) -> Option<Remark> {
    let last = playback.history().outcomes().get(playback.made().checked_sub(1)?);
    let last = last.filter(|_| playback.awaits_move() && !explain.on)?;
    let [headline, text] = playback.board().describe_mishap(last, &words)?;
    Some(Remark { headline, ..Remark::saying(text) })
}

pub fn repeat_remark(repeat: Res<Repeat>, words: Res<Words>) -> Option<Remark> {
    repeat.0.map(|made| Remark::saying(say!(words, "reached-before", made = made)))
}

/// The level's hint once it has been asked for, and until then its note, unless the side panel has that.
pub fn note_remark(
    layout: Res<PlayLayout>,
    playback: Res<Playback>,
    hinting: Res<Hinting>,
    words: Res<Words>,
) -> Option<Remark> {
    let level = playback.level();
    match *layout {
        PlayLayout::Presentation => None,
        _ if hinting.has_sentence => Some(Remark {
            headline: Action::Hint.name(&words),
            ..Remark::saying(level.hint_in(words.tag()).into())
        }),
        PlayLayout::Plain => Some(Remark::saying(clipped(level.note_in(words.tag()), 1000).into())),
        PlayLayout::Tools => None,
    }
}
