//! A throw told as the steps of the usual algorithm.

use super::{Cave, Grid, Height, Step};
use crate::sim::{IllegalMove, puzzle::replay, tiles::Replay};

impl Cave {
    /// The steps of a throw at `height`, each with the tiles as they stand after it.
    pub fn explain(&self, height: Height) -> Result<Vec<(Step, Grid)>, IllegalMove> {
        let (mut after, mut told) = (self.clone(), Replay::default());
        replay(&mut after, height, |event| told.note(event))?;
        let mut steps = told.flight_steps();
        if told.changed_tiles() {
            steps.extend(told.fall_steps([&self.grid, &after.grid], |_, _| true));
        }
        let with_grid = |step| {
            let grid = match step {
                Step::Scan(..) => self.grid.clone(),
                Step::Fall(_) | Step::Fuse => after.grid.clone(),
                _ => told.struck(&self.grid),
            };
            (step, grid)
        };
        Ok(steps.into_iter().map(with_grid).collect())
    }
}
