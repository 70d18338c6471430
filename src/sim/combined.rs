//! What the goal `All` is in every puzzle: two to four goals of that puzzle, none an `All`.

use std::ops::RangeInclusive;

use super::{Misfit, Progress};
use crate::text::{Faults, ron::Locator, wording};

/// How many goals an `All` combines.
pub const GOALS_IN_ALL: RangeInclusive<usize> = 2..=4;

/// Says whether `parts` may be combined.
pub(super) fn check<G>(parts: &[G], is_all: impl Fn(&G) -> bool) -> Result<(), Misfit> {
    let fits = GOALS_IN_ALL.contains(&parts.len()) && !parts.iter().any(is_all);
    if fits { Ok(()) } else { Err(Misfit::GoalParts) }
}

/// The parts that are met, out of all.
pub(super) fn progress(parts: impl ExactSizeIterator<Item = Progress>) -> Progress {
    let want = parts.len();
    Progress { have: parts.filter(|part| part.gap() == 0).count(), want }
}

/// Reads the parts of the `All` that is written `at` that place.
pub(super) fn read<W, G>(
    parts: Vec<W>,
    at: Locator,
    faults: &mut Faults,
    is_all: impl Fn(&W) -> bool,
    mut read: impl FnMut(W, Locator, &mut Faults) -> Option<G>,
) -> Option<Vec<G>> {
    let (list, count) = (at.item(0), parts.len());
    if let Some(index) = parts.iter().position(is_all) {
        return faults.keep(Err(list.item(index).unreadable(
            wording!("nested-all", "an `All` cannot hold another"),
            wording!("flatten-all", "move its goals into the outer list"),
        )));
    }
    if !GOALS_IN_ALL.contains(&count) {
        let message = wording!("all-count", "`All` takes 2 to 4 goals, but has {count}", count);
        let help = if count < *GOALS_IN_ALL.start() {
            wording!("all-too-few", "list at least two, or write one goal without `All`")
        } else {
            wording!("all-too-many", "keep at most four")
        };
        return faults.keep(Err(at.unreadable(message, help)));
    }
    let read = |(index, part)| read(part, list.item(index), faults);
    parts.into_iter().enumerate().map(read).collect::<Vec<_>>().into_iter().collect()
}
