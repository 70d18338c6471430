//! Searches that go a move at a time: a beam to find some win, and a full one to count them all.

use super::{
    GaveUp,
    run::{NEVER, Run},
    seen::{Purpose, Seen},
};

/// A beam is dropped once it has looked no better for this many moves, and as many again each
/// time that its width doubles.
const PATIENCE: u32 = 8;

/// Looks for a shorter win, following only the `width` positions of each depth that look best.
pub(super) fn beam(run: &mut Run, width: usize) -> Result<(), GaveUp> {
    let (mut seen, start) = Seen::new(&*run.space, Purpose::Rank);
    let (mut layer, mut next) = (vec![start], Vec::new());
    // The shortest that a win through a position left behind could be.
    let mut missed = NEVER;
    let (mut best_guess, mut best_at) = (u64::MAX, 0);
    while !layer.is_empty() {
        seen.grow(run, &layer, run.ceiling, &mut next)?;
        if let Some(win) = next.iter().find(|node| node.left == 0) {
            run.found(seen.path(win.id));
            break;
        }
        let Some(first) = next.iter().min_by_key(|node| node.rank) else { break };
        if first.rank >> 32 < best_guess {
            (best_guess, best_at) = (first.rank >> 32, first.depth);
        }
        let stalled = first.depth - best_at > PATIENCE * width.ilog2();
        let kept = if stalled { 0 } else { width };
        if next.len() > kept {
            next.select_nth_unstable_by_key(kept, |node| (node.rank, node.id));
            missed = next.drain(kept..).map(|node| node.depth + node.left).fold(missed, u32::min);
        }
        // The order that a selection leaves may differ between versions of Rust.
        next.sort_unstable_by_key(|node| node.id);
        layer.clear();
        std::mem::swap(&mut layer, &mut next);
    }
    run.proved(missed);
    Ok(())
}

/// How many lists of moves are as short as the best win, which must be proved shortest.
pub(super) fn count(run: &mut Run) -> Result<f64, GaveUp> {
    let Some(par) = run.best.as_ref().map(|best| best.len() as u32) else { return Ok(0.0) };
    run.held = 0;
    let (mut seen, start) = Seen::new(&*run.space, Purpose::Count);
    let mut layer = vec![start];
    for _ in 0..par {
        let parents = std::mem::take(&mut layer);
        seen.grow(run, &parents, par + 1, &mut layer)?;
    }
    Ok(layer.iter().map(|node| seen.ways(node.id)).sum())
}
