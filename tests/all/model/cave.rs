//! A cave as a grid of characters, with a flood fill after every throw.

use super::Position;

const AIR: u8 = b'.';

/// A row from the top, and a column.
type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cave {
    /// The rows, top first, end to end.
    cells: Vec<u8>,
    width: usize,
    pub from_left: bool,
    pub together: bool,
    pub gem_broken: bool,
}

pub enum Goal {
    Shatter,
    Deliver,
    Flatten(usize),
    Shape(Vec<String>),
    Place(Vec<String>),
    All(Vec<Goal>),
}

impl Cave {
    /// A cave as the judge has it: the left throws first, and one cluster falls per throw.
    pub fn new(rows: &[impl AsRef<str>]) -> Self {
        let cells = rows.iter().flat_map(|row| row.as_ref().bytes()).collect();
        let width = rows[0].as_ref().len();
        Self { cells, width, from_left: true, together: false, gem_broken: false }
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells.chunks(self.width).map(|row| String::from_utf8_lossy(row).into()).collect()
    }

    fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    fn at(&self, (row, column): Spot) -> u8 {
        self.cells[row * self.width + column]
    }

    fn put(&mut self, (row, column): Spot, tile: u8) -> u8 {
        std::mem::replace(&mut self.cells[row * self.width + column], tile)
    }

    /// The tiles joined to `starts` that were not yet `seen`.
    fn flood(&self, starts: impl Iterator<Item = Spot>, seen: &mut [bool]) -> Vec<Spot> {
        let (height, width) = (self.height(), self.width);
        let mut visit = |(row, column): Spot, found: &mut Vec<Spot>| {
            let inside = row < height && column < width;
            if inside && self.at((row, column)) != AIR && !seen[row * width + column] {
                seen[row * width + column] = true;
                found.push((row, column));
            }
        };
        let mut found = Vec::new();
        starts.for_each(|spot| visit(spot, &mut found));
        let mut next = 0;
        while let Some(&(row, column)) = found.get(next) {
            visit((row + 1, column), &mut found);
            visit((row.wrapping_sub(1), column), &mut found);
            visit((row, column + 1), &mut found);
            visit((row, column.wrapping_sub(1)), &mut found);
            next += 1;
        }
        found
    }

    /// The clusters that do not reach the floor, in reading order.
    pub fn loose_clusters(&self) -> Vec<Vec<Spot>> {
        let mut seen = vec![false; self.cells.len()];
        self.flood((0..self.width).map(|column| (self.height() - 1, column)), &mut seen);
        let mut clusters = Vec::new();
        for (index, &tile) in self.cells.iter().enumerate() {
            if tile != AIR && !seen[index] {
                let start = (index / self.width, index % self.width);
                clusters.push(self.flood([start].into_iter(), &mut seen));
            }
        }
        clusters
    }

    /// Throws a stick, and lets nothing fall yet.
    pub fn strike(&mut self, height: usize) {
        let row = self.height() - height;
        let mut tiles = (0..self.width).map(|column| (row, column)).filter(|&s| self.at(s) != AIR);
        let hit = if self.from_left { tiles.next() } else { tiles.next_back() };
        if let Some(spot) = hit.filter(|&spot| self.at(spot) != b'#') {
            self.gem_broken |= self.put(spot, AIR) == b'*';
        }
        self.from_left = !self.from_left;
    }

    fn fall(&mut self) {
        let mut loose = self.loose_clusters();
        if !self.together {
            loose.truncate(1);
        }
        // Falling tiles are lifted out, so that whatever is in the grid is at rest.
        let mut falling: Vec<Vec<(Spot, u8)>> = (loose.into_iter())
            .map(|cluster| cluster.into_iter().map(|spot| (spot, self.put(spot, AIR))).collect())
            .collect();
        let mut drop = 0;
        while !falling.is_empty() {
            let is_stopped = |&((row, column), _): &(Spot, u8)| {
                row + drop + 1 == self.height() || self.at((row + drop + 1, column)) != AIR
            };
            match falling.iter().position(|cluster| cluster.iter().any(is_stopped)) {
                Some(index) => {
                    for ((row, column), tile) in falling.swap_remove(index) {
                        self.put((row + drop, column), tile);
                    }
                }
                None => drop += 1,
            }
        }
    }
}

impl Position for Cave {
    /// A height.
    type Move = usize;
    type Goal = Goal;

    fn play(&mut self, height: usize) {
        self.strike(height);
        self.fall();
    }

    fn text(&self) -> String {
        self.rows().join("\n")
    }

    fn wins(&self, goal: &Goal) -> bool {
        let above = |height| &self.cells[..self.height().saturating_sub(height) * self.width];
        match goal {
            Goal::Shatter => !self.cells.contains(&b'*'),
            Goal::Deliver => !self.gem_broken && !above(1).contains(&b'*'),
            Goal::Flatten(height) => above(*height).iter().all(|&tile| tile == AIR),
            Goal::Shape(rows) => (rows.iter().flat_map(|row| row.bytes()).zip(&self.cells))
                .all(|(wanted, &tile)| (wanted == AIR) == (tile == AIR)),
            Goal::Place(rows) => (rows.iter().flat_map(|row| row.bytes()).zip(&self.cells))
                .all(|(wanted, &tile)| wanted != b'*' || tile == b'*'),
            Goal::All(parts) => parts.iter().all(|part| self.wins(part)),
        }
    }

    fn loses(&self, goal: &Goal) -> bool {
        match goal {
            Goal::Deliver => self.gem_broken,
            Goal::Place(rows) => {
                let gems = self.cells.iter().filter(|&&tile| tile == b'*').count();
                gems < rows.concat().matches('*').count()
            }
            Goal::All(parts) => parts.iter().any(|part| self.loses(part)),
            _ => false,
        }
    }
}
