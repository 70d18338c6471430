//! Loose clusters on their way down.

use smallvec::SmallVec;

use super::{Cell, Event, Gravity, Grid, Outcome, grid::Word, support::Cut};

#[derive(Clone, Debug)]
pub(in crate::sim) struct LooseCluster {
    /// Its place in reading order among the clusters of this fall.
    pub number: usize,
    /// Its tiles, by the word that they started in.
    words: SmallVec<[(usize, Word); 8]>,
}

impl LooseCluster {
    pub fn tiles(&self) -> usize {
        self.words.iter().map(|(_, word)| word.solid.count_ones() as usize).sum()
    }

    /// Where its tiles started, from the floor up and from left to right.
    pub fn cells(&self, grid: &Grid) -> Vec<Cell> {
        let words = self.words.iter();
        let mut cells: Vec<_> = words.flat_map(|(i, word)| grid.cells_of(*i, word.solid)).collect();
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        cells
    }

    /// Whether the floor or a tile of `grid` is right under it, once it has dropped `rows`.
    fn is_stopped(&self, grid: &Grid, rows: usize) -> bool {
        self.words.iter().any(|(index, word)| {
            let below = index.checked_sub((rows + 1) * grid.stride);
            below.is_none_or(|below| grid.words[below].solid & word.solid != 0)
        })
    }

    fn put(&self, grid: &mut Grid, rows: usize) {
        for &(index, word) in &self.words {
            grid.words[index - rows * grid.stride].add(word);
        }
    }

    fn lift(&self, grid: &mut Grid, rows: usize) {
        for (index, word) in &self.words {
            let place = &mut grid.words[index - rows * grid.stride];
            *place = place.masked(!word.solid);
        }
    }
}

/// The clusters that one throw brings down. They move in step, so they never meet one another.
#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct Collapse {
    pub falling: Vec<LooseCluster>,
    /// How far those still falling have come.
    pub rows: usize,
    /// Other clusters are loose but do not fall, so one that lands may still be loose.
    pub others_hang: bool,
    /// A tile of each cluster that has landed while others hang.
    landed: SmallVec<[(usize, u64); 2]>,
}

impl Collapse {
    /// Lifts the clusters that `gravity` lets fall out of the grid.
    pub fn start(grid: &mut Grid, gravity: Gravity, cuts: &[Cut]) -> Self {
        let mut fall = Self::default();
        let mut below_y = grid.height();
        while let Some(seed) = grid.first_loose(below_y) {
            below_y = seed.0 / grid.stride + 1;
            let words = (grid.claim_loose(seed, cuts).into_iter())
                .map(|(index, bits)| {
                    (index, Word { loose: bits, ..grid.words[index].masked(bits) })
                })
                .collect();
            let cluster = LooseCluster { number: fall.falling.len(), words };
            cluster.lift(grid, 0);
            fall.falling.push(cluster);
            if gravity == Gravity::OnePerThrow {
                fall.others_hang = grid.first_loose(below_y).is_some();
                break;
            }
        }
        fall
    }

    /// Lifts out all that would drop in a grid with `cuts`. A cluster that is loose, but rests on
    /// a tile that it is cut from, stays.
    pub fn past_cuts(grid: &mut Grid, cuts: &[Cut]) -> Self {
        if !grid.mark_loose(cuts) {
            return Self::default();
        }
        let mut fall = Self::start(grid, Gravity::Together, cuts);
        fall.land(grid, |_| ());
        fall.falling.iter_mut().enumerate().for_each(|(number, cluster)| cluster.number = number);
        fall
    }

    /// The number of the cluster that started with a tile in `cell`, while it is falling.
    pub fn cluster_from(&self, cell: Cell, grid: &Grid) -> Option<usize> {
        let (index, bit) = grid.locate(cell)?;
        let holds = |(at, word): &(usize, Word)| *at == index && word.solid & bit != 0;
        Some(self.falling.iter().find(|cluster| cluster.words.iter().any(holds))?.number)
    }

    /// Sets down each cluster that can go no further, and tells `landed` of it.
    fn land(&mut self, grid: &mut Grid, mut landed: impl FnMut(&LooseCluster)) {
        // One that lands stops any that is right on top of it, as can be only across a cut.
        let mut before = usize::MAX;
        while self.falling.len() < before {
            before = self.falling.len();
            self.land_once(grid, &mut landed);
        }
    }

    fn land_once(&mut self, grid: &mut Grid, landed: &mut impl FnMut(&LooseCluster)) {
        self.falling.retain(|cluster| {
            let stopped = cluster.is_stopped(grid, self.rows);
            if stopped {
                cluster.put(grid, self.rows);
                let offset = self.rows * grid.stride;
                let mut pieces = cluster.words.iter().map(|(i, word)| (i - offset, word.solid));
                if self.others_hang {
                    self.landed.extend(pieces.next());
                } else {
                    pieces.for_each(|(index, bits)| grid.words[index].loose &= !bits);
                }
                landed(cluster);
            }
            !stopped
        });
    }

    /// Runs the fall to its end. `landed` is told each cluster's number, and how far it fell.
    pub fn finish(&mut self, grid: &mut Grid, mut landed: impl FnMut(usize, usize)) {
        while !self.falling.is_empty() {
            let rows = self.rows;
            self.land(grid, |cluster| landed(cluster.number, rows));
            self.rows += usize::from(!self.falling.is_empty());
        }
        self.fuse(grid);
    }

    /// The cells that each cluster started in.
    pub fn cells(&self, grid: &Grid) -> Vec<Vec<Cell>> {
        self.falling.iter().map(|cluster| cluster.cells(grid)).collect()
    }

    pub fn count_in(&self, outcome: &mut Outcome) {
        outcome.clusters_fell = self.falling.len();
        outcome.tiles_fell = self.falling.iter().map(LooseCluster::tiles).sum();
        outcome.several_loose = self.others_hang || outcome.clusters_fell > 1;
    }

    /// Readies a fall that has just started to be run by [`tick`](Self::tick).
    pub fn announce(&self, grid: &mut Grid) -> Event {
        self.put(grid);
        Event::Loosened(self.cells(grid))
    }

    /// Lands what is stopped, and drops the rest a row. Gives the fall back unless it is over.
    pub fn tick(mut self, grid: &mut Grid, mut tell: impl FnMut(Event)) -> Option<Self> {
        let rows = self.rows;
        self.lift(grid);
        self.land(grid, |landed| {
            tell(Event::Landed { cluster: landed.number, rows, tiles: landed.tiles() });
        });
        if self.falling.is_empty() {
            self.fuse(grid);
            tell(Event::Fused);
            return None;
        }
        self.rows += 1;
        self.put(grid);
        tell(Event::Dropped(self.rows));
        Some(self)
    }

    /// Joins the landed clusters to what they touch.
    fn fuse(&self, grid: &mut Grid) {
        for &seed in &self.landed {
            grid.fuse(seed);
        }
    }

    /// Draws the falling clusters into the grid, so that it is whole between ticks.
    fn put(&self, grid: &mut Grid) {
        self.falling.iter().for_each(|cluster| cluster.put(grid, self.rows));
    }

    /// Undoes [`put`](Self::put).
    fn lift(&self, grid: &mut Grid) {
        self.falling.iter().for_each(|cluster| cluster.lift(grid, self.rows));
    }
}

impl Grid {
    /// The cells of each cluster, in reading order.
    pub fn clusters(&self) -> Vec<Vec<Cell>> {
        self.clusters_past(&[])
    }

    /// The same where no cluster crosses any of `cuts`.
    pub(in crate::sim) fn clusters_past(&self, cuts: &[Cut]) -> Vec<Vec<Cell>> {
        let (mut grid, mut below_y, mut clusters) = (self.clone(), self.height(), Vec::new());
        grid.words.iter_mut().for_each(|word| word.loose = word.solid);
        while let Some(seed) = grid.first_loose(below_y) {
            below_y = seed.0 / grid.stride + 1;
            let pieces = grid.claim_loose(seed, cuts).into_iter();
            clusters.push(pieces.flat_map(|(index, bits)| self.cells_of(index, bits)).collect());
        }
        clusters
    }

    /// The cluster at `cell` where none crosses any of `cuts`, from the floor up and left to right.
    pub(in crate::sim) fn cluster_at(&self, cell: Cell, cuts: &[Cut]) -> Vec<Cell> {
        let mut grid = self.clone();
        grid.words.iter_mut().for_each(|word| word.loose = word.solid);
        let pieces = self.locate(cell).into_iter().flat_map(|seed| grid.claim_loose(seed, cuts));
        let mut cells: Vec<_> = pieces.flat_map(|(i, bits)| self.cells_of(i, bits)).collect();
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        cells
    }

    /// The clusters with no tile on the floor, in reading order.
    pub fn loose_clusters(&self) -> Vec<Vec<Cell>> {
        let mut grid = self.clone();
        grid.mark_loose(&[]);
        Collapse::start(&mut grid, Gravity::Together, &[]).cells(self)
    }

    /// The first tile of each loose cluster, in reading order.
    pub(crate) fn loose_cluster_starts(&self) -> impl Iterator<Item = Cell> + use<> {
        let (mut grid, mut below_y) = (self.clone(), self.height());
        grid.mark_loose(&[]);
        std::iter::from_fn(move || {
            let (index, bit) = grid.first_loose(below_y)?;
            below_y = index / grid.stride + 1;
            grid.claim_loose((index, bit), &[]);
            grid.cells_of(index, bit).next()
        })
    }

    /// Lets all loose clusters fall together.
    pub fn settle(&mut self) {
        self.mark_loose(&[]);
        Collapse::start(self, Gravity::Together, &[]).finish(self, |_, _| ());
    }
}
