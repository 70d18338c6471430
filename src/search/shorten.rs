//! Shortens the best win a stretch at a time.
//!
//! From each position of the win, the last first, every move is tried, then every pair, and so on
//! for as long as that position's share of the work lasts. A quicker way to a later position of the
//! win, or to any win, takes the place of the stretch that it passes by.

use super::{
    GaveUp,
    run::Run,
    seen::{Purpose, Reached, Seen},
};
use crate::sim::space::{Space, Successor};

/// A position's share must pay for all the moves from it so many times.
const LEAST_SHARE: usize = 64;

/// Spends about so much `work` on the win that takes this `path`, if that is enough to replay it.
pub(super) fn shorten(run: &mut Run, path: &[usize], work: usize) -> Result<(), GaveUp> {
    let expansion = run.work_of(run.breadth * run.space.parts());
    if work < 2 * path.len() * expansion {
        return Ok(());
    }
    let (mut seen, start) = Seen::new(&*run.space, Purpose::Prove);
    let mut way = vec![start];
    for (&by, made) in path.iter().zip(0..) {
        run.check(seen.bytes())?;
        let (step, position) = step(&*run.space, seen.position(way[made].id), by);
        way.push(seen.add(way[made], step, &position).expect("a win passes no position twice"));
        run.spend(run.breadth * run.space.parts(), 1);
    }

    let Some((end, way)) = way.split_last() else { return Ok(()) };
    let (until, share) = (run.work + work, (work / path.len().max(1)).max(LEAST_SHARE * expansion));
    for &from in way.iter().rev() {
        let (mut layer, until) = (vec![from], until.min(run.work + share));
        while !layer.is_empty() && run.work + layer.len() * expansion / 4 < until {
            let parents = std::mem::take(&mut layer);
            seen.grow(run, &parents, run.ceiling, &mut layer)?;
            let wins = layer.extract_if(.., |node| node.left == 0);
            wins.chain([*end]).for_each(|Reached { id, .. }| run.found(&seen.path(id)));
        }
    }
    Ok(())
}

/// The step by a move that a search has made from this position before, and where it leads.
fn step(space: &dyn Space, position: &[u64], by: usize) -> (Successor, Vec<u64>) {
    let mut found = None;
    for part in 0..space.parts() {
        space.expand(position, part, u32::MAX, &mut |step, next| {
            if step.by == by {
                found = Some((step, next.to_vec()));
            }
        });
    }
    found.expect("no bound rules out a move of a win")
}
