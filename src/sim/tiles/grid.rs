//! Tiles, stored as rows of bits at any width.

use std::fmt;

use super::{Cell, Side, Tile};
use crate::sim::{Misfit, packing::set_bits, wheel::Pole};

/// Sixty-four cells of one row, the leftmost in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::sim) struct Word {
    pub solid: u64,
    pub gem: u64,
    /// Iron, and those magnets that are S. Sharing this plane keeps the words of a cave small.
    pub iron: u64,
    pub magnet: u64,
    /// Tiles whose cluster does not reach the floor. Kept up only in a grid that is in play.
    pub loose: u64,
}

impl Word {
    pub fn masked(self, mask: u64) -> Self {
        Self {
            solid: self.solid & mask,
            gem: self.gem & mask,
            iron: self.iron & mask,
            magnet: self.magnet & mask,
            loose: self.loose & mask,
        }
    }

    pub fn add(&mut self, other: Self) {
        self.solid |= other.solid;
        self.gem |= other.gem;
        self.iron |= other.iron;
        self.magnet |= other.magnet;
        self.loose |= other.loose;
    }
}

/// A rectangle of tiles and air. It displays as its rows, top first.
#[derive(Clone, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
    /// Words in a row.
    pub(in crate::sim) stride: usize,
    /// The rows, from the floor up.
    pub(in crate::sim) words: Vec<Word>,
}

impl Grid {
    /// A grid of air, at least one cell each way.
    pub fn empty(width: usize, height: usize) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let stride = width.div_ceil(64);
        Self { width, height, stride, words: vec![Word::default(); stride * height] }
    }

    /// Reads rows of `.`, `x`, `*`, `#`, `+` and `-`, top first.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Misfit> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        if width == 0 {
            return Err(Misfit::Empty);
        }
        if rows.iter().any(|row| row.as_ref().chars().count() != width) {
            return Err(Misfit::Ragged);
        }
        let mut grid = Self::empty(width, rows.len());
        for (y, row) in rows.iter().rev().enumerate() {
            for (x, symbol) in row.as_ref().chars().enumerate() {
                grid.set(Cell::new(x, y), Tile::from_symbol(symbol)?);
            }
        }
        Ok(grid)
    }

    /// The rows as text, top first.
    pub fn rows(&self) -> Vec<String> {
        let row = |(y, words): (usize, &[Word])| {
            let mut row = vec![b'.'; self.width];
            for (index, (cells, word)) in row.chunks_mut(64).zip(words).enumerate() {
                set_bits(word.solid).for_each(|x| cells[x] = b'x');
                for cell in
                    self.cells_of(y * self.stride + index, word.gem | word.iron | word.magnet)
                {
                    cells[cell.x % 64] = Tile::symbol(self.get(cell)) as u8;
                }
            }
            String::from_utf8(row).expect("the symbols of tiles are ASCII")
        };
        self.words.chunks(self.stride).enumerate().rev().map(row).collect()
    }

    /// Makes row `y` what `row` shows, if that is as wide and has only `.` and `x`. Says whether it did.
    pub(crate) fn set_plain_row(&mut self, y: usize, row: &str) -> bool {
        let is_plain = row.bytes().fold(true, |all, cell| all & (cell == b'.' || cell == b'x'));
        if !is_plain || row.len() != self.width {
            return false;
        }
        for (cells, word) in row.as_bytes().chunks(64).zip(&mut self.words[y * self.stride..]) {
            let solid =
                cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == b'x'));
            *word = Word { solid, ..Word::default() };
        }
        true
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    pub(in crate::sim) fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Whether `cell` is inside the grid.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The tile at `cell`. Outside the grid is air.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        let (index, bit) = self.locate(cell)?;
        let word = self.words[index].masked(bit);
        match (word.solid, word.gem, word.iron, word.magnet) {
            (0, ..) => None,
            (_, 0, 0, 0) => Some(Tile::Mineral),
            (_, _, 0, 0) => Some(Tile::Gem),
            (.., 0) => Some(Tile::Iron),
            (_, _, 0, _) => Some(Tile::Magnet(Pole::N)),
            _ => Some(Tile::Magnet(Pole::S)),
        }
    }

    /// Puts a tile or air at `cell`. Outside the grid it does nothing.
    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        let Some((index, bit)) = self.locate(cell) else { return };
        let word = &mut self.words[index];
        *word = word.masked(!bit);
        let (solid, gem, iron, magnet) = match tile {
            None => (0, 0, 0, 0),
            Some(Tile::Mineral) => (bit, 0, 0, 0),
            Some(Tile::Gem) => (bit, bit, 0, 0),
            Some(Tile::Iron) => (bit, 0, bit, 0),
            Some(Tile::Magnet(Pole::N)) => (bit, 0, 0, bit),
            Some(Tile::Magnet(Pole::S)) => (bit, 0, bit, bit),
        };
        word.add(Word { solid, gem, iron, magnet, loose: 0 });
    }

    /// Every tile, from the floor up and from left to right.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        (self.words.iter().enumerate())
            .flat_map(|(index, word)| self.cells_of(index, word.solid))
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Whether any tile is a magnet.
    pub fn has_magnets(&self) -> bool {
        self.words.iter().any(|word| word.magnet != 0)
    }

    /// The cell of each gem, from the floor up and from left to right.
    pub fn gems(&self) -> impl Iterator<Item = Cell> {
        self.words.iter().enumerate().flat_map(|(index, word)| self.cells_of(index, word.gem))
    }

    /// The column of each tile and its kind, from the floor up. A magnet counts as iron.
    pub(super) fn for_each_tile(&self, mut visit: impl FnMut(usize, Tile)) {
        for row in self.words.chunks(self.stride) {
            for (index, word) in row.iter().enumerate() {
                let hard = word.iron | word.magnet;
                let mineral = word.solid & !word.gem & !hard;
                let kinds = [(mineral, Tile::Mineral), (word.gem, Tile::Gem), (hard, Tile::Iron)];
                for (bits, tile) in kinds {
                    set_bits(bits).for_each(|x| visit(index * 64 + x, tile));
                }
            }
        }
    }

    /// The first tile that a stick meets in row `y`.
    #[inline]
    pub fn first_tile(&self, y: usize, from: Side) -> Option<Cell> {
        let (start, _) = self.locate(Cell::new(0, y))?;
        let row = &self.words[start..start + self.stride];
        let mut filled = row.iter().enumerate().filter(|(_, word)| word.solid != 0);
        let x = match from {
            Side::Left => filled.next().map(|(i, w)| i * 64 + w.solid.trailing_zeros() as usize),
            Side::Right => filled.next_back().map(|(i, w)| i * 64 + w.solid.ilog2() as usize),
        };
        Some(Cell::new(x?, y))
    }

    /// The word and the bit that hold `cell`.
    #[inline]
    pub(in crate::sim) fn locate(&self, cell: Cell) -> Option<(usize, u64)> {
        self.contains(cell).then(|| (cell.y * self.stride + cell.x / 64, 1 << (cell.x % 64)))
    }

    pub(in crate::sim) fn cells_of(
        &self,
        index: usize,
        bits: u64,
    ) -> impl Iterator<Item = Cell> + use<> {
        let (left, y) = (index % self.stride * 64, index / self.stride);
        set_bits(bits).map(move |place| Cell::new(left + place, y))
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let tiles = |word: &Word| (word.solid, word.gem, word.iron, word.magnet);
        self.width == other.width && self.words.iter().map(tiles).eq(other.words.iter().map(tiles))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}
