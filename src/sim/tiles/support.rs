//! Which tiles are loose. Floods spread a word at a time, and after a hit only round the hit.

use smallvec::SmallVec;

use super::{Cell, Grid, grid::Word};

/// Some cells of one word: its index, and their bits.
pub(in crate::sim) type WordCells = (usize, u64);
pub(in crate::sim) type Pieces = SmallVec<[WordCells; 24]>;

/// Two tiles that share an edge but are not joined by it. The left or lower one comes first.
pub(in crate::sim) type Cut = [WordCells; 2];

/// Pieces that a flood may cover at its first try.
const FIRST_BUDGET: usize = 16;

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

/// Like [`spread`], in the word at `index`, but never across one of `cuts`.
#[inline]
fn spread_within(cuts: &[Cut], index: usize, seeds: u64, open: u64) -> u64 {
    let here = cuts.iter().filter(|[left, right]| left.0 == index && right.0 == index);
    let cut = here.fold(0, |cut, [left, _]| cut | left.1);
    if cut == 0 {
        return spread(seeds, open);
    }
    // A bit of `joined` says that its tile is joined to the one `shift` to its right.
    let (mut reached, mut joined) = (seeds, open & open >> 1 & !cut);
    for shift in [1, 2, 4, 8, 16, 32] {
        reached |= (reached & joined) << shift | reached >> shift & joined;
        joined &= joined >> shift;
    }
    reached
}

/// The tiles of word `to` that `cuts` part from word `from`.
#[inline]
fn barred(cuts: &[Cut], from: usize, to: usize) -> u64 {
    let both_ways = cuts.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
    both_ways
        .filter(|(near, far)| (near.0, far.0) == (from, to))
        .fold(0, |all, (_, far)| all | far.1)
}

impl Grid {
    /// The pieces that share an edge with a piece. The one below comes last.
    #[inline]
    fn for_neighbours(&self, (index, bits): WordCells, mut visit: impl FnMut(usize, u64)) {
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
        seed: WordCells,
        cuts: &[Cut],
        open: impl Fn(&Word) -> u64,
        mut stop: impl FnMut(WordCells) -> bool,
    ) -> (Pieces, bool) {
        let (mut flipped, mut pending) = (Pieces::new(), Pieces::new());
        pending.push(seed);
        while let Some((index, seeds)) = pending.pop() {
            let through = open(&self.words[index]);
            if seeds & through == 0 {
                continue;
            }
            let bits = spread_within(cuts, index, seeds & through, through);
            self.words[index].loose ^= bits;
            flipped.push((index, bits));
            if stop((index, bits)) {
                return (flipped, true);
            }
            self.for_neighbours((index, bits), |next, bits| {
                let bits = bits & !barred(cuts, index, next);
                if open(&self.words[next]) & bits != 0 {
                    pending.push((next, bits));
                }
            });
        }
        (flipped, false)
    }

    fn flip(&mut self, pieces: &[WordCells]) {
        for &(index, bits) in pieces {
            self.words[index].loose ^= bits;
        }
    }

    /// Unmarks the loose cluster at `seed` and returns it.
    pub(in crate::sim) fn claim_loose(&mut self, seed: WordCells, cuts: &[Cut]) -> Pieces {
        self.flip_joined(seed, cuts, |word| word.loose, |_| false).0
    }

    /// Marks the loose tiles of the whole grid afresh, and says whether there are any.
    pub(in crate::sim) fn mark_loose(&mut self, cuts: &[Cut]) -> bool {
        for word in &mut self.words {
            word.loose = word.solid;
        }
        for index in 0..self.stride {
            self.claim_loose((index, u64::MAX), cuts);
        }

        self.words.iter().any(|word| word.loose != 0)
    }

    /// Clears `cell` and marks what that cuts off from the floor. Says whether it cut anything off.
    ///
    /// A tile above the floor was held up by one of the groups round it. The groups are flooded in
    /// turn, further each time, and if all but one prove to be cut off, the last needs no flood.
    /// So a twig costs its own size, however long the trunk's way to the floor. Each flood stays
    /// marked during the next, to hem it in: so a loop is soon found to be one.
    pub(in crate::sim) fn remove(&mut self, cell: Cell) -> bool {
        self.set(cell, None);
        let mut groups = self.groups_round(cell);
        let (stride, mut cut) = (self.stride, false);
        let (mut holder_unknown, mut budget, mut hem) = (cell.y > 0, FIRST_BUDGET, Pieces::new());
        while groups.len() > usize::from(holder_unknown) {
            let seed = groups.remove(0);
            let meets_another = |(index, bits): WordCells| {
                groups.iter().any(|&(other, bit)| other == index && bit & bits != 0)
            };
            let mut spent = 0;
            let stop = |piece: WordCells| {
                spent += usize::from(holder_unknown);
                piece.0 < stride || meets_another(piece) || spent > budget
            };
            let (marked, stopped) =
                self.flip_joined(seed, &[], |word| word.solid & !word.loose, stop);
            let was_hemmed = !hem.is_empty();
            self.flip(&std::mem::take(&mut hem));
            let Some(&last) = marked.last() else { continue };

            let met_the_hem = !stopped && was_hemmed && self.touches_unmarked(&marked);
            if !stopped && !met_the_hem {
                cut = true;
            } else if stopped && last.0 < stride {
                (holder_unknown, hem) = (false, marked);
            } else if met_the_hem || meets_another(last) {
                // It is joined to another group, and shares that one's fate.
                self.flip(&marked);
            } else {
                groups.push(seed);
                (budget, hem) = (budget * 2, marked);
            }
        }
        self.flip(&hem);
        cut
    }

    /// One tile from each group next to `cell` that joins up within the ring of eight round it.
    /// The one below, which most often is the holder, comes last.
    fn groups_round(&self, cell: Cell) -> SmallVec<[WordCells; 4]> {
        const RING: [(isize, isize); 8] =
            [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
        let tile = |place: usize| {
            let (dx, dy) = RING[place % 8];
            let piece = self.locate(cell.offset(dx, dy));
            piece.filter(|&(index, bit)| self.words[index].solid & bit != 0)
        };
        let end_of_group =
            |place| tile(place).filter(|_| tile(place + 1).is_none() || tile(place + 2).is_none());
        [0, 2, 6, 4].into_iter().filter_map(end_of_group).collect()
    }

    /// Unmarks the cluster at `seed` if it has come to touch the floor or a supported tile.
    pub(in crate::sim) fn fuse(&mut self, seed: WordCells) {
        let cluster = self.claim_loose(seed, &[]);
        self.flip(&cluster);
        if cluster.iter().any(|piece| piece.0 < self.stride) || self.touches_unmarked(&cluster) {
            self.flip(&cluster);
        }
    }

    fn touches_unmarked(&self, pieces: &[WordCells]) -> bool {
        pieces.iter().any(|&(index, bits)| {
            let mut touches = false;
            let mut touch = |index: usize, bits: u64| {
                touches |= self.words[index].solid & !self.words[index].loose & bits != 0;
            };
            touch(index, bits << 1 | bits >> 1);
            self.for_neighbours((index, bits), touch);
            touches
        })
    }

    /// The first loose tile in reading order, in the rows below `below_y`.
    pub(in crate::sim) fn first_loose(&self, below_y: usize) -> Option<WordCells> {
        (0..below_y).rev().find_map(|y| {
            let mut row = y * self.stride..(y + 1) * self.stride;
            let index = row.find(|&index| self.words[index].loose != 0)?;
            Some((index, 1 << self.words[index].loose.trailing_zeros()))
        })
    }
}
