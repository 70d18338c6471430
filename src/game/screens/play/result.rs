//! What is said of a win or a loss.

use egui_phosphor::bold as icon;

use super::{
    Ladder,
    remark::{Remark, action_pill},
};
use crate::{
    game::{
        attempt::Attempt,
        dialogs::copy_daily_result,
        navigation::{Go, Link, ToOpen},
        prelude::*,
        profile::{Origin, Settings},
        scene::Explain,
    },
    sim::{Aid, Loss, Puzzle, Status},
};

pub fn result_remark(
    attempt: Attempt,
    explain: Res<Explain>,
    settings: Res<Settings>,
    ladder: Ladder,
    words: Res<Words>,
) -> Option<Remark> {
    let Attempt { playback, par, open, records, .. } = &attempt;
    if playback.status() == Status::Open || explain.lesson.is_some() {
        return None;
    }
    let take_back = (
        Pill::new(say!(words, "take-back")).aside(settings.key_label(Action::Undo)).lit(true),
        Link::Action(Action::Undo),
    );
    if let Some(loss) = playback.board().loss() {
        let (headline, text) = match loss {
            Loss::GemBroken => (say!(words, "lost"), say!(words, "lost-detail")),
            Loss::TooFewGems => (say!(words, "lost"), say!(words, "lost-too-few-gems")),
        };
        let pills = [take_back, action_pill(Action::Restart, &settings, &words)]
            .into_iter()
            .chain(ladder.pill());
        return Some(Remark { stars: None, headline, text, pills: pills.collect() });
    }

    let made = playback.made();
    let (headline, mut text) = match (playback.history().line().aid, par.moves()) {
        (Aid::Solution, _) => (say!(words, "won-shown"), say!(words, "won-shown-detail")),
        (Aid::Hint, _) => (say!(words, "won"), say!(words, "won-with-hint", count = made)),
        (_, Some(par)) if made <= par => {
            (say!(words, "won-perfect"), say!(words, "won-in-par", count = made))
        }
        (_, Some(par)) => {
            (say!(words, "won"), say!(words, "won-over-par", count = made, par = par))
        }
        (_, None) => (say!(words, "won"), say!(words, "move-count", count = made)),
    };
    if let Some(best) = open.as_ref().and_then(|open| records.best(&open.key)) {
        text = format!("{text} {}", say!(words, "best", count = best));
    }
    let onward = open.as_ref().map_or(take_back, |open| {
        let name = attempt.way_on(&open.origin, &words);
        (
            Pill::new(name).aside(settings.key_label(Action::Confirm)).lit(true),
            Link::Go(Go::Open(ToOpen::Next)),
        )
    });
    let again = Pill::new(say!(words, "play-again")).aside(settings.key_label(Action::Restart));
    let mut pills = vec![(again, Link::Action(Action::Restart))];
    if attempt.has_replay() {
        let replays = Pill { bare: false, ..Pill::icon(icon::PLAY, say!(words, "replays")) };
        pills.push((replays, Link::Dialog(Dialog::Replays)));
    }
    if let Some(Origin::Daily(day, _)) = open.as_ref().map(|open| &open.origin)
        && records.days.result(*day).is_some()
    {
        let copy = Pill { bare: false, ..Pill::icon(icon::COPY, say!(words, "daily-copy")) };
        pills.push((copy, Link::Run(|commands| commands.run_system_cached(copy_daily_result))));
    }
    pills.push(onward);
    Some(Remark { stars: Some(playback.history().stars(par.to_match())), headline, text, pills })
}
