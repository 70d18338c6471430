//! Throws as wrong programs make them. Each is right in all but its flaw.

use crate::{
    lab::assemble::{pruned, rearranged},
    sim::cave::{Cave, Cell, Gravity, Grid, Height, Tile},
};

/// What a cave program gets wrong. Most are told in the advice of the mistake of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    FallsAgain,
    /// Clusters are dropped as a scan from the top finds them. The scan marks tiles where they
    /// were, so it takes those that have fallen for new clusters.
    ScansOn,
    /// Likewise, but all that stands on the floor is marked before the scan.
    ScansOnAboveGround,
    NeverFalls,
    /// Nothing falls unless the hit adds to the count of clusters.
    NeedsMoreClusters,
    /// Likewise, but the old count is from before the last fall, which may have joined clusters.
    NeedsMoreThanLastCounted,
    /// Nothing falls while the cave has only one cluster.
    NeedsTwoClusters,
    LowestRowOnly,
    ColumnBottomsOnly,
    /// Each column is scanned from the top, as far as its first ledge.
    FirstLedge(Ledge, Floor),
    /// Any of its own tiles stops a cluster, so that only a flat one falls.
    StoppedByItself,
    /// A tile with air below it is stopped by its own cluster beyond that air.
    StoppedByItselfAcrossAir,
    /// Only the clusters of these neighbours of the hit can fall.
    Tests(&'static [Neighbour]),
    /// Likewise, but the first of them that is a tile ends the search.
    TestsFirst([Neighbour; 4]),
    /// A cluster with a tile at height 2 is not loose.
    GroundedAtTwo,
    /// Likewise, and none falls below that height.
    FloorAtTwo,
    FallsOneRow,
    IgnoresTiles,
    SticksToWalls,
    SameSide,
    HeightsFromTop,
    /// A stick hits only the first R columns of a cave with R rows.
    RowsForColumns,
}

/// The part of a throw in which a flaw first shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThrowPart {
    Scan,
    FindingLoose,
    MeasuringGaps,
    Falling,
}

/// What ends the scan of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ledge {
    /// The first tile at rest that is below one of the cluster.
    UnderCluster,
    /// The first tile at rest.
    Any,
}

/// Whether the floor still stops the tiles that a scan did not get to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    Heeded,
    Missed,
}

/// From a cell to a neighbour, in the order of [`Cell::neighbours`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbour {
    Up,
    Right,
    Down,
    Left,
}

/// A falling cluster's tiles where they now are, from the floor up.
type FallingTiles = Vec<(Cell, Tile)>;

impl Flaw {
    pub fn part(self) -> ThrowPart {
        use Flaw::*;
        match self {
            SameSide | HeightsFromTop | RowsForColumns => ThrowPart::Scan,
            NeverFalls
            | NeedsMoreClusters
            | NeedsMoreThanLastCounted
            | NeedsTwoClusters
            | Tests(_)
            | TestsFirst(_)
            | GroundedAtTwo => ThrowPart::FindingLoose,
            LowestRowOnly
            | ColumnBottomsOnly
            | FirstLedge(..)
            | StoppedByItself
            | StoppedByItselfAcrossAir
            | FloorAtTwo
            | IgnoresTiles
            | SticksToWalls => ThrowPart::MeasuringGaps,
            FallsAgain | ScansOn | ScansOnAboveGround | FallsOneRow => ThrowPart::Falling,
        }
    }

    /// The row that the program scans for a throw at `height`, and the tile that it finds there.
    pub fn aim(self, cave: &Cave, height: Height) -> (Height, Option<Cell>) {
        let grid = cave.grid();
        let y = match self {
            Self::HeightsFromTop => grid.height() - height.number(),
            _ => height.y(),
        };
        let hit = match self {
            Self::RowsForColumns => {
                let size = (grid.width().min(grid.height()), grid.height());
                let within = |cell: Cell| (cell.x < size.0).then_some(cell);
                rearranged(grid, size, within).first_tile(y, cave.side())
            }
            _ => grid.first_tile(y, cave.side()),
        };
        (Height::from_y(y), hit)
    }

    /// The cave after a throw at `height`, which must be one of its heights. `counted` is the
    /// program's memory of the count of clusters, from one throw to the next.
    pub fn throw(self, cave: Cave, height: Height, counted: &mut Option<usize>) -> Cave {
        let (mut grid, (_, hit)) = (cave.grid().clone(), self.aim(&cave, height));
        let broken = hit.filter(|&at| grid.get(at) != Some(Tile::Iron));
        if let Some(cell) = broken {
            grid.set(cell, None);
        }

        let mut loose = grid.loose_clusters();
        loose.retain(|cells| self.finds_loose(cells, broken, &grid));
        if cave.gravity() == Gravity::OnePerThrow {
            loose.truncate(1);
        }
        let before = || cluster_count(cave.grid());
        let is_noticed = match self {
            Self::NeedsMoreClusters => cluster_count(&grid) > before(),
            Self::NeedsMoreThanLastCounted => {
                let count = cluster_count(&grid);
                count > counted.replace(count).unwrap_or_else(before)
            }
            Self::NeedsTwoClusters => cluster_count(&grid) > 1,
            _ => self != Self::NeverFalls,
        };
        match self {
            _ if loose.is_empty() || !is_noticed => {}
            Self::ScansOn => self.scan(Grid::empty(grid.width(), grid.height()), &mut grid),
            Self::ScansOnAboveGround => self.scan(pruned(grid.clone()), &mut grid),
            _ => self.fall(&mut grid, &loose),
        }

        let side = if self == Self::SameSide { cave.side() } else { cave.side().opposite() };
        let after = Cave::new(grid).with_side(side).with_gravity(cave.gravity());
        after.with_goal(cave.goal().cloned()).expect("the cave has kept its size")
    }

    /// Whether the program sees that `cells` are loose, once `broken` is gone from `grid`.
    fn finds_loose(self, cells: &[Cell], broken: Option<Cell>, grid: &Grid) -> bool {
        let beside = |&way: &Neighbour| Some(broken?.neighbours()[way as usize]);
        let is_own = |cell| cells.contains(&cell);
        match self {
            Self::Tests(ways) => ways.iter().filter_map(beside).any(is_own),
            Self::TestsFirst(ways) => ways
                .iter()
                .filter_map(beside)
                .find(|&at| grid.get(at).is_some())
                .is_some_and(is_own),
            Self::GroundedAtTwo | Self::FloorAtTwo => cells.iter().all(|cell| cell.y > 1),
            _ => true,
        }
    }

    /// Goes through `grid` in reading order, and drops each cluster of tiles not yet `marked`.
    fn scan(self, mut marked: Grid, grid: &mut Grid) {
        let width = grid.width();
        for start in (0..grid.height()).rev().flat_map(|y| (0..width).map(move |x| Cell::new(x, y)))
        {
            let (mut cells, mut ahead) = (Vec::new(), vec![start]);
            while let Some(cell) = ahead.pop() {
                if grid.get(cell).is_some() && marked.get(cell).is_none() {
                    marked.set(cell, grid.get(cell));
                    cells.push(cell);
                    ahead.extend(cell.neighbours());
                }
            }
            if !cells.is_empty() {
                cells.sort_by_key(|cell| cell.y);
                self.fall(grid, &[cells]);
            }
        }
    }

    fn fall(self, grid: &mut Grid, loose: &[Vec<Cell>]) {
        let before = grid.clone();
        let mut falling: Vec<_> = loose.iter().map(|cells| lift(grid, cells)).collect();
        let mut landed = FallingTiles::new();
        let mut rows = 0;
        while !falling.is_empty() {
            falling.retain(|cluster| {
                let stopped = self.is_stopped(cluster, rows, grid, &before);
                if stopped {
                    cluster.iter().for_each(|&(cell, tile)| grid.set(cell, Some(tile)));
                    landed.extend(cluster);
                }
                !stopped
            });
            falling.iter_mut().flatten().for_each(|(cell, _)| *cell = below(*cell));
            rows += 1;
        }
        if self == Self::FallsAgain {
            crumble(grid, landed);
        }
    }

    /// Whether `cluster` goes no further once it has dropped `rows`. `at_rest` is without it, and
    /// `before` has it where it started.
    fn is_stopped(
        self,
        cluster: &FallingTiles,
        rows: usize,
        at_rest: &Grid,
        before: &Grid,
    ) -> bool {
        let mut cells = cluster.iter().map(|&(cell, _)| cell);
        let lowest = cluster[0].0.y;
        let lands_on = |grid: &Grid, cell| grid.get(below(cell)).is_some();
        let lands = |cell| lands_on(at_rest, cell);
        if lowest == 0 && !matches!(self, Self::FirstLedge(_, Floor::Missed)) {
            return true;
        }
        match self {
            Self::LowestRowOnly => cells.take_while(|cell| cell.y == lowest).any(lands),
            Self::ColumnBottomsOnly => {
                let mut seen = vec![false; at_rest.width()];
                cells.filter(|cell| !std::mem::replace(&mut seen[cell.x], true)).any(lands)
            }
            Self::FirstLedge(ledge, _) => {
                let is_scanned = |cell: Cell| {
                    ledge.is_below(Cell::new(cell.x, cell.y.wrapping_add(rows)), at_rest, before)
                };
                rows == at_rest.height()
                    || cells.any(|cell| (cell.y == 0 || lands(cell)) && is_scanned(cell))
            }
            Self::FloorAtTwo => lowest == 1 || cells.any(lands),
            Self::StoppedByItself => {
                cells.any(|cell| lands(cell) || rows == 0 && lands_on(before, cell))
            }
            Self::StoppedByItselfAcrossAir => cells.any(|cell| {
                let had_air_below = !lands_on(before, Cell::new(cell.x, cell.y + rows));
                lands(cell) || had_air_below && lands_on(before, cell)
            }),
            Self::FallsOneRow => rows == 1 || cells.any(lands),
            Self::IgnoresTiles => false,
            Self::SticksToWalls => {
                cells.flat_map(Cell::neighbours).any(|next| at_rest.get(next).is_some())
            }
            _ => cells.any(lands),
        }
    }
}

impl Ledge {
    /// Whether a scan from the top gets to `start`, a tile that is in `before` and not `at_rest`.
    fn is_below(self, start: Cell, at_rest: &Grid, before: &Grid) -> bool {
        let higher = (start.y..before.height()).rev().map(|y| Cell::new(start.x, y));
        let is_ledge = |&cell: &Cell| at_rest.get(cell).is_some();
        let is_over_the_cluster = |cell: &Cell| before.get(*cell).is_none() || is_ledge(cell);
        let mut scanned =
            higher.skip_while(|cell| self == Self::UnderCluster && is_over_the_cluster(cell));
        !scanned.any(|cell| is_ledge(&cell))
    }
}

/// With an empty row under them, all clusters are loose.
fn cluster_count(grid: &Grid) -> usize {
    let size = (grid.width(), grid.height() + 1);
    rearranged(grid, size, |cell| Some(cell.offset(0, 1))).loose_clusters().len()
}

fn below(cell: Cell) -> Cell {
    cell.offset(0, -1)
}

fn lift(grid: &mut Grid, cells: &[Cell]) -> FallingTiles {
    let take = |&cell| Some((cell, grid.get(cell).inspect(|_| grid.set(cell, None))?));
    cells.iter().filter_map(take).collect()
}

/// Lets each of `tiles` fall on its own.
fn crumble(grid: &mut Grid, mut tiles: FallingTiles) {
    tiles.sort_by_key(|(cell, _)| cell.y);
    for (mut cell, tile) in tiles {
        grid.set(cell, None);
        while cell.y > 0 && grid.get(below(cell)).is_none() {
            cell = below(cell);
        }
        grid.set(cell, Some(tile));
    }
}
