//! A throw told as the steps of the usual algorithm, read off the simulation's own ticks.

use super::{Cave, Cell, Event, Grid, Height, Side, Tile};
use crate::sim::{IllegalMove, Puzzle};

/// One step in working out a throw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The row is scanned from this side, past these cells of air.
    Scan(Side, Height, Vec<Cell>),
    /// The stick meets this tile, or none.
    Hit(Option<(Cell, Tile)>),
    /// Support spreads up from the floor, in these waves.
    Support(Vec<Vec<Cell>>),
    /// All the clusters, in reading order.
    Clusters(Vec<Vec<Cell>>),
    /// The clusters that will fall, by their place in [`Step::Clusters`]. There may be none.
    Loose(Vec<usize>),
    /// The gap under each exposed tile of those clusters.
    Gaps(Vec<Gap>),
    /// How many rows each of those clusters falls.
    Fall(Vec<usize>),
    /// They join what they touch.
    Fuse,
}

impl Step {
    /// Whether `event` is still to come at this step.
    pub fn precedes(&self, event: &Event) -> bool {
        match event {
            Event::Thrown(..) | Event::Flew(_) => false,
            Event::Broke(..) | Event::Bounced(_) | Event::Missed | Event::Loosened(_) => {
                matches!(self, Self::Scan(..))
            }
            Event::Dropped(_) => !matches!(self, Self::Fall(_) | Self::Fuse),
            // The last cluster lands in the tick in which they all fuse.
            Event::Landed { .. } => false,
            Event::Fused => *self != Self::Fuse,
        }
    }
}

/// The room under a falling tile that has none of its own cluster right below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// The tile, before the fall.
    pub under: Cell,
    /// How many rows it could drop before the floor or a tile at rest.
    pub rows: usize,
    /// This gap is the smallest of its cluster: the one that stops it.
    pub stops: bool,
}

impl Cave {
    /// The steps of a throw at `height`, each with the tiles as they stand after it.
    pub fn explain(&self, height: Height) -> Result<Vec<(Step, Grid)>, IllegalMove> {
        let (mut after, mut events) = (self.clone(), Vec::new());
        let mut motion = self.begin(height)?;
        while after.tick(&mut motion, &mut events).is_none() {}

        let (mut passed, mut hit, mut loose, mut drops) = (vec![], None, vec![], vec![]);
        let mut struck = self.grid.clone();
        for event in events {
            match event {
                Event::Flew(cell) => passed.push(cell),
                Event::Bounced(cell) => hit = Some((cell, Tile::Iron)),
                Event::Broke(cell, tile) => {
                    hit = Some((cell, tile));
                    struck.set(cell, None);
                }
                Event::Loosened(clusters) => (drops, loose) = (vec![0; clusters.len()], clusters),
                Event::Landed { cluster, rows, .. } => drops[cluster] = rows,
                Event::Thrown(..) | Event::Missed | Event::Dropped(_) | Event::Fused => {}
            }
        }

        let mut steps = vec![(Step::Scan(self.side, height, passed), self.grid.clone())];
        let mut tell = |step| steps.push((step, struck.clone()));
        tell(Step::Hit(hit));
        if loose.is_empty() && matches!(hit, None | Some((_, Tile::Iron))) {
            return Ok(steps);
        }
        let floor = (0..struck.width()).map(|x| Cell::new(x, 0)).collect();
        tell(Step::Support(waves(&mut struck.clone(), floor)));
        let clusters = clusters(&struck);
        let falls = |&index: &usize| loose.iter().any(|cells| cells[0] == clusters[index][0]);
        let chosen = (0..clusters.len()).filter(falls).collect();
        tell(Step::Clusters(clusters));
        tell(Step::Loose(chosen));
        if !loose.is_empty() {
            tell(Step::Gaps(gaps(&after.grid, &loose, &drops)));
            steps.extend([Step::Fall(drops), Step::Fuse].map(|step| (step, after.grid.clone())));
        }
        Ok(steps)
    }
}

/// Takes the tiles joined to `front` out of `grid`, nearest first.
fn waves(grid: &mut Grid, mut front: Vec<Cell>) -> Vec<Vec<Cell>> {
    let mut waves = Vec::new();
    loop {
        front.retain(|&cell| grid.get(cell).inspect(|_| grid.set(cell, None)).is_some());
        if front.is_empty() {
            return waves;
        }
        let next = front.iter().flat_map(|cell| cell.neighbours()).collect();
        waves.push(std::mem::replace(&mut front, next));
    }
}

fn clusters(grid: &Grid) -> Vec<Vec<Cell>> {
    let mut left = grid.clone();
    let rows = (0..grid.height()).rev();
    rows.flat_map(|y| (0..grid.width()).map(move |x| Cell::new(x, y)))
        .map(|cell| waves(&mut left, vec![cell]).concat())
        .filter(|cells| !cells.is_empty())
        .map(|mut cells| {
            cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
            cells
        })
        .collect()
}

/// Measured from where each cluster landed, so that a cluster that lands on another is told right.
fn gaps(after: &Grid, loose: &[Vec<Cell>], drops: &[usize]) -> Vec<Gap> {
    let mut gaps = Vec::new();
    for (cells, &fell) in loose.iter().zip(drops) {
        let is_own = |x, y| cells.binary_search_by_key(&(y, x), |cell| (cell.y, cell.x)).is_ok();
        for &under in cells.iter().filter(|cell| !is_own(cell.x, cell.y - 1)) {
            let free = |&y: &usize| {
                after.get(Cell::new(under.x, y)).is_none() || is_own(under.x, y + fell)
            };
            let spare = (0..under.y - fell).rev().take_while(free).count();
            gaps.push(Gap { under, rows: fell + spare, stops: spare == 0 });
        }
    }
    gaps
}
