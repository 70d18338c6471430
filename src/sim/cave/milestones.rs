//! What a win in a cave brings about: a fall, or else the last hit.

use super::{Cave, Event, Height};
use crate::sim::{Milestone, Milestones, Puzzle};

impl Milestones for Cave {
    fn milestone(&self, reached: &Self, height: Height) -> Option<Milestone> {
        let clusters = reached.would_fall(height);
        let (largest, cells) = clusters.into_iter().enumerate().max_by_key(|(_, it)| it.len())?;
        let landing = |event| match event {
            Event::Landed { cluster, rows, .. } if cluster == largest => Some(rows),
            _ => None,
        };
        Some(Milestone::Fall(cells, reached.ticks(height).into_iter().flatten().find_map(landing)?))
    }

    fn last_milestone(&self, win: &[Height]) -> Option<Milestone> {
        let mut cave = self.clone();
        let (cell, tile) = win.iter().filter_map(|&height| cave.apply(height).ok()?.hit).last()?;
        Some(Milestone::BreakLast(cell, tile))
    }
}
