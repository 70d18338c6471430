//! What a hint says under the board.

use egui_phosphor::bold as icon;

use super::{super::remark::Remark, Hinting, Ladder, Rung, milestone::describe_milestone};
use crate::{
    game::{
        attempt::Attempt,
        navigation::Link,
        playback::{Command, Timeline},
        prelude::*,
        profile::Settings,
        view::Described,
    },
    search::{Advice, Reach},
    sim::Puzzle,
};

pub fn hint_remark(
    attempt: Attempt,
    hinting: Res<Hinting>,
    ladder: Ladder,
    settings: Res<Settings>,
    words: Res<Words>,
) -> Option<Remark> {
    let (rung, playback) = (hinting.rung?, &attempt.playback);
    let position = playback.history().position();
    let mut remark = Remark::default();
    if let Some(mv) = hinting.next_move() {
        [remark.headline, _] = position.describe_move(&position.clone().apply(mv).ok()?, &words);
    } else if let Some(milestone) = hinting.milestone() {
        remark.headline = describe_milestone(milestone, &words);
    } else if rung == Rung::Sentence {
        remark.headline = Action::Hint.name(&words);
    }
    let sentence = (rung == Rung::Sentence).then(|| playback.level().hint_in(words.tag()).into());
    let standing = match &hinting.advice {
        Some(advice) => describe_standing(advice, rung, &attempt, &words),
        None => (rung > Rung::Sentence).then(|| say!(words, "hint-thinking")),
    };
    remark.text = sentence.into_iter().chain(standing).collect::<Vec<String>>().join(" ");

    let go_back = |made: usize| Pill::new(say!(words, "hint-go-back", made = made));
    match hinting.advice {
        Some(Advice::GoBack { to, .. }) => {
            let pill = go_back(to).aside(settings.key_label(Action::Hint)).lit(true);
            remark.pills.push((pill, Link::Action(Action::Hint)));
        }
        Some(Advice::Play { par: Reach::Missed(made), .. }) => {
            remark
                .pills
                .push((go_back(made), Link::Command(Command::Timeline(Timeline::Seek(made)))));
            remark.pills.extend(ladder.pill());
        }
        Some(Advice::Play { .. }) | None => remark.pills.extend(ladder.pill()),
        Some(Advice::Unsolvable | Advice::GaveUp(_)) => {}
    }
    if rung >= Rung::Move && attempt.par.solution().is_some() {
        let pill = Pill { bare: false, ..Pill::icon(icon::KEY, Action::Solution.name(&words)) };
        remark.pills.push((pill.aside(say!(words, "no-stars")), Link::Action(Action::Solution)));
    }
    let close = |commands: &mut Commands| {
        commands.run_system_cached(|mut hinting: ResMut<Hinting>| hinting.close())
    };
    remark.pills.push((Pill::icon(icon::X, say!(words, "cancel")), Link::Run(close)));
    Some(remark)
}

/// Whether the level can still be won, and in par. Every rung says it.
fn describe_standing(
    advice: &Advice,
    rung: Rung,
    attempt: &Attempt,
    words: &Words,
) -> Option<String> {
    Some(match *advice {
        Advice::Play { par: Reach::Missed(made), .. } => {
            say!(words, "hint-par-missed", par = attempt.par.to_match()?, slip = made + 1)
        }
        Advice::Play { par: Reach::InReach, .. } if attempt.playback.made() > 0 => {
            say!(words, "hint-par-in-reach", par = attempt.par.to_match()?)
        }
        Advice::Play { shortest: false, par: Reach::Unknown, .. } if rung > Rung::Sentence => {
            say!(words, "hint-maybe-longer")
        }
        Advice::Play { .. } => return None,
        Advice::GoBack { to, proved: true } => say!(words, "hint-hopeless", slip = to + 1),
        Advice::GoBack { proved: false, .. } => say!(words, "hint-none-found"),
        Advice::Unsolvable => say!(words, "hint-unsolvable"),
        Advice::GaveUp(_) => say!(words, "hint-gave-up"),
    })
}
