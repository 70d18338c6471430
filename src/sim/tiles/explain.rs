//! What a throw does to tiles, as the steps of the usual algorithm, read off its own ticks.

use super::{Cell, Event, Grid, Height, Side, Tile};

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

/// What the events of one throw have told so far.
#[derive(Default)]
pub(in crate::sim) struct Replay {
    thrown: Option<(Side, Height)>,
    passed: Vec<Cell>,
    pub hit: Option<(Cell, Tile)>,
    pub loose: Vec<Vec<Cell>>,
    pub drops: Vec<usize>,
}

impl Replay {
    pub fn note(&mut self, event: Event) {
        match event {
            Event::Thrown(side, height) => self.thrown = Some((side, height)),
            Event::Flew(cell) => self.passed.push(cell),
            Event::Bounced(cell) => self.hit = Some((cell, Tile::Iron)),
            Event::Broke(cell, tile) => self.hit = Some((cell, tile)),
            Event::Loosened(all) => (self.drops, self.loose) = (vec![0; all.len()], all),
            Event::Landed { cluster, rows, .. } => self.drops[cluster] = rows,
            Event::Missed | Event::Dropped(_) | Event::Fused => {}
        }
    }

    /// The tile that was broken, if one was.
    fn broken(&self) -> Option<Cell> {
        self.hit.filter(|&(_, tile)| tile.breaks()).map(|(cell, _)| cell)
    }

    /// Whether a tile broke or fell.
    pub fn changed_tiles(&self) -> bool {
        self.broken().is_some() || !self.loose.is_empty()
    }

    /// The grid that was `before`, without the tile that broke.
    pub fn struck(&self, before: &Grid) -> Grid {
        let mut struck = before.clone();
        self.broken().into_iter().for_each(|cell| struck.set(cell, None));
        struck
    }

    /// The scan and the hit.
    pub fn flight_steps(&self) -> Vec<Step> {
        let scan = self.thrown.map(|(side, height)| Step::Scan(side, height, self.passed.clone()));
        scan.into_iter().chain([Step::Hit(self.hit)]).collect()
    }

    /// The search for loose clusters, and their fall.
    /// `joined` says whether two tiles that share an edge are in one cluster.
    pub fn fall_steps(
        &self,
        [before, after]: [&Grid; 2],
        joined: impl Fn(Cell, Cell) -> bool,
    ) -> Vec<Step> {
        let struck = self.struck(before);
        let floor = (0..struck.width()).map(|x| Cell::new(x, 0)).collect();
        let support = waves(&mut struck.clone(), floor, &joined);
        let clusters = clusters(&struck, &joined);
        let falls = |&index: &usize| self.loose.iter().any(|cells| cells[0] == clusters[index][0]);
        let chosen = (0..clusters.len()).filter(falls).collect();
        let mut steps = vec![Step::Support(support), Step::Clusters(clusters), Step::Loose(chosen)];
        if !self.loose.is_empty() {
            let gaps = gaps(after, &self.loose, &self.drops);
            steps.extend([Step::Gaps(gaps), Step::Fall(self.drops.clone()), Step::Fuse]);
        }
        steps
    }
}

/// Takes the tiles joined to `front` out of `grid`, nearest first.
fn waves(
    grid: &mut Grid,
    mut front: Vec<Cell>,
    joined: &impl Fn(Cell, Cell) -> bool,
) -> Vec<Vec<Cell>> {
    let mut waves = Vec::new();
    loop {
        front.retain(|&cell| grid.get(cell).inspect(|_| grid.set(cell, None)).is_some());
        if front.is_empty() {
            return waves;
        }
        let onward =
            |&cell: &Cell| cell.neighbours().into_iter().filter(move |&next| joined(cell, next));
        let next = front.iter().flat_map(onward).collect();
        waves.push(std::mem::replace(&mut front, next));
    }
}

fn clusters(grid: &Grid, joined: &impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut left = grid.clone();
    let rows = (0..grid.height()).rev();
    rows.flat_map(|y| (0..grid.width()).map(move |x| Cell::new(x, y)))
        .map(|cell| waves(&mut left, vec![cell], joined).concat())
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
