//! A search that goes a move at a time through all positions, to count the shortest wins.

use super::{
    GaveUp,
    run::Run,
    seen::{Purpose, Seen},
};

/// How many lists of moves are as short as the best win, which must be proved shortest.
pub(super) fn count(run: &mut Run) -> Result<f64, GaveUp> {
    let Some(par) = run.best.as_ref().map(|best| best.len() as u32) else { return Ok(0.0) };
    run.held = 0;
    // If the pieces were solved apart, the bounds of the whole are still as they began.
    while run.sharpen(run.work) {}
    let (mut seen, start) = Seen::new(&*run.space, Purpose::Count);
    let mut layer = vec![start];
    for _ in 0..par {
        let parents = std::mem::take(&mut layer);
        seen.grow(run, &parents, par + 1, &mut layer)?;
    }
    Ok(layer.iter().map(|node| seen.ways(node.id)).sum())
}
