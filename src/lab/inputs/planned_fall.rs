//! A cave that is built backwards from the fall that it is to have.
//!
//! First comes the piece that falls, then how far, the tile whose breaking lets it go, and the tile
//! of it that lands. Rock grows last, wherever it upsets none of these.

use fastrand::Rng;

use super::branches::branch;
use crate::sim::cave::{Cell, Grid, Tile};

/// A throw from the left that brings one piece down.
pub struct PlannedFall {
    /// The tiles that fall, before they do.
    pub piece: Grid,
    /// The tiles that stay.
    pub rock: Grid,
    /// The tile that breaks.
    pub hit: Cell,
    /// How many rows the piece falls.
    pub drop: usize,
    /// A tile of the piece that lands. If it lands on rock, no other does.
    pub lands: Cell,
}

impl PlannedFall {
    /// A random fall, or `None` if the parts that were chosen do not fit together.
    pub fn random(rng: &mut Rng, width: usize, height: usize) -> Option<Self> {
        let piece = piece(rng, width, height)?;
        let tiles: Vec<_> = cells(&piece).collect();
        let lowest = tiles[0].y;
        let drop = [lowest, 1, lowest.min(2), rng.usize(1..=lowest)][rng.usize(..4)];

        // Rock may not touch the piece, nor lie in the way of it or of the stick.
        let mut barred = Grid::empty(width, height);
        let way = |&cell: &Cell| (0..=drop).map(move |down| below(cell, down));
        fill(&mut barred, neighbours(&piece).chain(tiles.iter().flat_map(way)));
        let hit = hit(rng, &piece, &barred)?;
        fill(&mut barred, lane(hit));
        // Of the cells that would stop the piece, only one is to be rock.
        let stops = tiles.iter().map(|&cell| below(cell, drop + 1));
        let mut stops: Vec<_> = stops.filter(|&cell| barred.get(cell).is_none()).collect();
        fill(&mut barred, stops.iter().copied());

        let paths = FloorPaths::grow(rng, &barred);
        let stands = |cell: Cell| cell.y == 0 || !paths.beside(cell).is_empty();
        // A hit that nothing else holds must stand on the rock that stops the piece.
        stops.retain(|&stop| stands(stop) && (stands(hit) || stop == below(hit, 1)));
        let stop = match drop == lowest && stands(hit) {
            true => below(tiles[0], drop + 1),
            false => stop(rng, &stops, &tiles).filter(|_| drop < lowest)?,
        };
        let lands = stop.offset(0, 1 + drop as isize);

        let mut rock = Grid::empty(width, height);
        fill(&mut rock, [stop]);
        let held = [hit, hit, stop].into_iter().filter(|&cell| rock.contains(cell));
        let mut tips: Vec<_> = held.filter_map(|cell| rng.choice(paths.beside(cell))).collect();
        let overhead = (lands.y..height).map(|y| Cell::new(lands.x, y));
        tips.extend(overhead.filter(|_| rng.bool()));
        let anywhere = rng.usize(..=width);
        tips.extend((0..anywhere).map(|_| Cell::new(rng.usize(..width), rng.usize(..height))));
        tips.into_iter().for_each(|tip| fill(&mut rock, paths.down_from(tip)));
        Some(Self { piece, rock, hit, drop, lands })
    }

    /// The cave before the throw.
    pub fn grid(&self) -> Grid {
        let mut grid = self.rock.clone();
        fill(&mut grid, cells(&self.piece).chain([self.hit]));
        grid
    }
}

/// One cluster that is clear of the floor: bars one below another, each hanging from the last, so
/// that a column may well cross it several times.
fn piece(rng: &mut Rng, width: usize, height: usize) -> Option<Grid> {
    let mut piece = Grid::empty(width, height);
    // Rock needs two columns to get past.
    let (left, right) = (2 * rng.usize(..2), width.checked_sub(1 + 2 * rng.usize(..2))?);
    let mut x = rng.choice(left..right + 1)?;
    let mut y = height.checked_sub(1 + rng.usize(..4)).filter(|&y| y > 0)?;
    // A comb has its bars on one spine, with room for a ledge between them.
    let is_comb = rng.bool();
    if is_comb {
        x = [left, right][rng.usize(..2)];
    }
    loop {
        let ends = [rng.usize(left..=x), rng.usize(x..=right)];
        fill(&mut piece, (ends[0]..=ends[1]).map(|x| Cell::new(x, y)));
        if !is_comb {
            x = rng.usize(ends[0]..=ends[1]);
        }
        let stem = rng.usize(if is_comb { 4..=6 } else { 0..=5 });
        if stem + usize::from(is_comb) >= y {
            break;
        }
        fill(&mut piece, (y - stem..y).map(|y| Cell::new(x, y)));
        y -= stem;
        if !is_comb && rng.u8(..3) == 0 {
            break;
        }
    }
    let branches = rng.usize(..3);
    branch(rng, &mut piece, branches);
    let is_clear = cells(&piece).all(|cell| cell.y > 0);
    is_clear.then_some(piece)
}

/// A cell beside `piece` that a stick can reach, and that the floor or rock could hold up.
fn hit(rng: &mut Rng, piece: &Grid, barred: &Grid) -> Option<Cell> {
    let is_free = |cell| barred.contains(cell) && barred.get(cell).is_none();
    let will_do = |&hit: &Cell| {
        let [above, beyond, under, _] = hit.neighbours();
        piece.contains(hit)
            && (hit.y == 0 || [above, beyond, under].into_iter().any(is_free))
            && lane(hit).all(|cell| piece.get(cell).is_none())
    };
    rng.choice(neighbours(piece).filter(will_do).collect::<Vec<_>>())
}

/// One of `stops`. Those between two runs of the piece's `tiles` are few, and so are favoured.
fn stop(rng: &mut Rng, stops: &[Cell], tiles: &[Cell]) -> Option<Cell> {
    let is_inner = |at: &&Cell| tiles.iter().any(|tile| tile.x == at.x && tile.y < at.y);
    let inner: Vec<_> = stops.iter().filter(is_inner).collect();
    rng.choice(inner).filter(|_| rng.u8(..4) > 0).or_else(|| rng.choice(stops)).copied()
}

/// Random paths from the floor to every cell that can be reached.
struct FloorPaths {
    width: usize,
    /// For each cell that is reached, the next one on its path. A cell on the floor has itself.
    towards_floor: Vec<Option<Cell>>,
}

impl FloorPaths {
    fn grow(rng: &mut Rng, barred: &Grid) -> Self {
        let width = barred.width();
        let mut towards_floor = vec![None; width * barred.height()];
        let mut front: Vec<_> = (0..width).map(|x| (Cell::new(x, 0), Cell::new(x, 0))).collect();
        while !front.is_empty() {
            let (cell, from) = front.swap_remove(rng.usize(..front.len()));
            if barred.contains(cell) && barred.get(cell).is_none() {
                let next = &mut towards_floor[cell.y * width + cell.x];
                if next.is_none() {
                    *next = Some(from);
                    front.extend(cell.neighbours().map(|to| (to, cell)));
                }
            }
        }
        Self { width, towards_floor }
    }

    fn next(&self, cell: Cell) -> Option<Cell> {
        let row = self.towards_floor.chunks(self.width).nth(cell.y)?;
        *row.get(cell.x)?
    }

    /// The neighbours of `cell` that have a path.
    fn beside(&self, cell: Cell) -> Vec<Cell> {
        cell.neighbours().into_iter().filter(|&at| self.next(at).is_some()).collect()
    }

    /// The path from `cell` to the floor, which is empty if there is none.
    fn down_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let first = self.next(cell).map(|_| cell);
        std::iter::successors(first, |&cell| self.next(cell).filter(|_| cell.y > 0))
    }
}

/// The cells that a stick from the left passes through, up to `hit`.
fn lane(hit: Cell) -> impl Iterator<Item = Cell> {
    (0..=hit.x).map(move |x| Cell::new(x, hit.y))
}

fn neighbours(grid: &Grid) -> impl Iterator<Item = Cell> {
    cells(grid).flat_map(Cell::neighbours)
}

fn below(cell: Cell, rows: usize) -> Cell {
    Cell::new(cell.x, cell.y.wrapping_sub(rows))
}

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    grid.tiles().map(|(cell, _)| cell)
}

fn fill(grid: &mut Grid, cells: impl IntoIterator<Item = Cell>) {
    cells.into_iter().for_each(|cell| grid.set(cell, Some(Tile::Mineral)));
}
