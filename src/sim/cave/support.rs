//! Which tiles are loose. Floods spread a word at a time, and after a hit only round the hit.

use smallvec::SmallVec;

use super::{Cell, Grid, grid::Word};

/// Some cells of one word: its index, and their bits.
pub(super) type Piece = (usize, u64);
pub(super) type Pieces = SmallVec<[Piece; 24]>;

/// Grows `seeds` sideways through `open`, which must contain them.
#[inline]
fn spread(seeds: u64, open: u64) -> u64 {
    // Adding a seed carries through the run of ones above it; downward takes doubling steps.
    let mut reached = (open.wrapping_add(seeds) ^ open) & open | seeds;
    let mut through = open;
    for shift in [1, 2, 4, 8, 16, 32] {
        reached |= through & (reached >> shift);
        through &= through >> shift;
    }
    reached
}

impl Grid {
    /// The pieces that share an edge with a piece. The one below comes last.
    #[inline]
    fn for_neighbours(&self, (index, bits): Piece, mut visit: impl FnMut(usize, u64)) {
        if index + self.stride < self.words.len() {
            visit(index + self.stride, bits);
        }
        if self.stride > 1 {
            if bits & 1 != 0 && !index.is_multiple_of(self.stride) {
                visit(index - 1, 1 << 63);
            }
            if bits >> 63 != 0 && !(index + 1).is_multiple_of(self.stride) {
                visit(index + 1, 1);
            }
        }
        if index >= self.stride {
            visit(index - self.stride, bits);
        }
    }

    /// Flips the loose mark of the `open` tiles joined to `seed`, heading downward first, and
    /// stops early after a piece for which `stop` holds. Returns what it flipped and if it stopped.
    #[inline]
    fn flip_joined(
        &mut self,
        seed: Piece,
        open: impl Fn(&Word) -> u64,
        stop: impl Fn(usize) -> bool,
    ) -> (Pieces, bool) {
        let (mut flipped, mut pending) = (Pieces::new(), Pieces::new());
        pending.push(seed);
        while let Some((index, seeds)) = pending.pop() {
            let through = open(&self.words[index]);
            if seeds & through == 0 {
                continue;
            }
            let bits = spread(seeds & through, through);
            self.words[index].loose ^= bits;
            flipped.push((index, bits));
            if stop(index) {
                return (flipped, true);
            }
            self.for_neighbours((index, bits), |index, bits| {
                if open(&self.words[index]) & bits != 0 {
                    pending.push((index, bits));
                }
            });
        }
        (flipped, false)
    }

    fn flip(&mut self, pieces: &[Piece]) {
        for &(index, bits) in pieces {
            self.words[index].loose ^= bits;
        }
    }

    /// Unmarks the loose cluster at `seed` and returns it.
    pub(super) fn claim_loose(&mut self, seed: Piece) -> Pieces {
        self.flip_joined(seed, |word| word.loose, |_| false).0
    }

    /// Marks the loose tiles of the whole grid afresh, and says whether there are any.
    pub(super) fn mark_loose(&mut self) -> bool {
        for word in &mut self.words {
            word.loose = word.solid;
        }
        for index in 0..self.stride {
            self.claim_loose((index, u64::MAX));
        }
        self.any_loose()
    }

    pub(super) fn any_loose(&self) -> bool {
        self.words.iter().any(|word| word.loose != 0)
    }

    /// Clears `cell` and marks what that cuts off from the floor. Says whether it cut anything off.
    pub(super) fn remove(&mut self, cell: Cell) -> bool {
        self.set(cell, None);
        if cell.y > 0 && !self.might_split(cell) {
            return false;
        }
        let (stride, mut cut) = (self.stride, false);
        for neighbour in cell.neighbours() {
            let Some(seed) = self.locate(neighbour) else { continue };
            let unmarked = |word: &Word| word.solid & !word.loose;
            let (marked, on_floor) = self.flip_joined(seed, unmarked, |index| index < stride);
            if on_floor {
                self.flip(&marked);
            } else {
                cut |= !marked.is_empty();
            }
        }
        cut
    }

    /// Whether the tiles next to `cell` fail to join up within the ring of eight round it.
    fn might_split(&self, cell: Cell) -> bool {
        const RING: [(isize, isize); 8] =
            [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
        let solid = RING.map(|(dx, dy)| {
            let place = self.locate(cell.offset(dx, dy));
            place.is_some_and(|(index, bit)| self.words[index].solid & bit != 0)
        });
        let ends_a_group = |&i: &usize| solid[i] && !(solid[i + 1] && solid[(i + 2) % 8]);
        [0, 2, 4, 6].into_iter().filter(ends_a_group).count() > 1
    }

    /// Unmarks the cluster at `seed` if it has come to touch the floor or a supported tile.
    pub(super) fn fuse(&mut self, seed: Piece) {
        let cluster = self.claim_loose(seed);
        self.flip(&cluster);
        let supported = cluster.iter().any(|&(index, bits)| {
            let mut touches = index < self.stride;
            let mut touch = |index: usize, bits: u64| {
                touches |= self.words[index].solid & !self.words[index].loose & bits != 0;
            };
            touch(index, bits << 1 | bits >> 1);
            self.for_neighbours((index, bits), touch);
            touches
        });
        if supported {
            self.flip(&cluster);
        }
    }

    /// The first loose tile in reading order, in the rows below `below_y`.
    pub(super) fn first_loose(&self, below_y: usize) -> Option<Piece> {
        (0..below_y).rev().find_map(|y| {
            let mut row = y * self.stride..(y + 1) * self.stride;
            let index = row.find(|&index| self.words[index].loose != 0)?;
            Some((index, 1 << self.words[index].loose.trailing_zeros()))
        })
    }
}
