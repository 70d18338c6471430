//! Every single change to a level, tried and ranked.

use std::{
    sync::{Mutex, PoisonError},
    time::Instant,
};

use super::{Aim, Brief, Merit, Suggestion, Suggestions, trial::Judge};
use crate::{
    search::{GaveUp, Limits, crew::Crew},
    sim::{Board, Tweak},
};

/// The positions that each change gets in the first round, so that no hard one holds up the rest.
const FIRST_POSITIONS: usize = 10_000;
/// How many times more each round allows than the last.
const GROWTH: usize = 8;

/// [`suggest_for`] a harder level, with nothing locked and nothing demanded.
pub fn suggest(
    board: &Board,
    most: usize,
    limits: &Limits,
    show: impl FnMut(&[Suggestion]) + Send,
) -> Suggestions {
    suggest_for(board, &Brief::default(), most, limits, show)
}

/// Tries every single change, and keeps the `most` that best answer `brief`. A cell other than a gem
/// or a wheel becomes air, mineral or iron, or one tooth flips. On a board that has magnets, a cell at
/// or beside a magnet or a wheel may also become a magnet.
///
/// Changes that are quick to solve are done first, and `show` is given the best so far each time
/// that they change. The limits of time and memory are for all changes together, and that of
/// positions is for each.
pub fn suggest_for(
    board: &Board,
    brief: &Brief,
    most: usize,
    limits: &Limits,
    show: impl FnMut(&[Suggestion]) + Send,
) -> Suggestions {
    let (began, tweaks) = (Instant::now(), brief.tweaks(board));
    let compares = brief.aim == Aim::Tighter || brief.only_gains || !brief.demands.is_empty();
    let judge =
        match if compares { Judge::new(board, brief, limits) } else { Ok(Judge::blind(brief)) } {
            Ok(judge) => judge,
            Err(why) => return Suggestions::none_of(tweaks.len(), why),
        };
    let to_beat = judge.to_beat().filter(|_| brief.only_gains);
    let ranking = Mutex::new((Vec::<Suggestion>::new(), show));
    let locked = || ranking.lock().unwrap_or_else(PoisonError::into_inner);
    let rank = |best: &[Suggestion], merit: Merit, place: usize| {
        let is_gain = to_beat.is_none_or(|before| brief.aim.best_first(merit, before).is_lt());
        let is_better = |it: &Suggestion| {
            brief.aim.best_first(it.merit, merit).then(it.place.cmp(&place)).is_lt()
        };
        Some(best.partition_point(is_better)).filter(|&at| is_gain && at < most)
    };
    let attempt = |&TweakTrial { place, change, .. }: &TweakTrial, limits: &Limits| {
        let Some(changed) = board.tweaked(change) else { return Ok(()) };
        let wanted = |merit| rank(&locked().0, merit, place).is_some();
        let found = judge.appraise(changed, judge.least_par(), wanted, limits)?;
        let (best, show) = &mut *locked();
        if let Some(found) = found.filter(|found| found.unmet == 0)
            && let Some(at) = rank(best, found.merit, place)
        {
            best.insert(at, Suggestion::new(&[change], place, found));
            best.truncate(most);
            show(best);
        }
        Ok(())
    };

    let trial = |(place, change)| TweakTrial { place, change, gave_up: Some(GaveUp::Positions) };
    let mut trials: Vec<_> = tweaks.into_iter().enumerate().map(trial).collect();
    let (changes, mut positions) = (trials.len(), FIRST_POSITIONS);
    loop {
        let crew = Crew(limits.threads().min(trials.len()));
        crew.each(&mut trials, |(_, trial)| {
            if trial.wants_more() {
                let share = limits.left_since(began).shared_among(crew.0, positions);
                trial.gave_up = limits
                    .check_between_searches(began)
                    .and_then(|()| attempt(trial, &share))
                    .err();
            }
        });
        trials.retain(|trial| trial.gave_up.is_some());
        if positions >= limits.positions_after(0) || !trials.iter().any(TweakTrial::wants_more) {
            break;
        }
        positions = positions.saturating_mul(GROWTH);
    }
    let best = std::mem::take(&mut locked().0);
    let gave_up = trials.last().and_then(|trial| trial.gave_up);
    Suggestions { best, changes, undecided: trials.len(), gave_up }
}

struct TweakTrial {
    place: usize,
    change: Tweak,
    /// Why it is not decided yet.
    gave_up: Option<GaveUp>,
}

impl TweakTrial {
    fn wants_more(&self) -> bool {
        self.gave_up == Some(GaveUp::Positions)
    }
}
