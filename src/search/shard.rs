//! One share of the positions that a search has seen. One thread at a time adds to it.

use hashbrown::{HashTable, hash_table::Entry};

use super::records::Blocks;

/// How many shares there are. It is fixed, so that no position's place depends on the cores.
pub(super) const SHARDS: usize = 16;

/// A position, by its shard and its place there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Id(u32);

impl Id {
    pub const NONE: Self = Self(u32::MAX);
    /// How many positions can be told apart, with room for shards to be uneven.
    pub const MOST: usize = u32::MAX as usize / 2;

    pub fn shard(self) -> usize {
        self.0 as usize % SHARDS
    }

    fn place(self) -> usize {
        self.0 as usize / SHARDS
    }
}

/// A way to a position, which may or may not be new.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub hash: u32,
    pub parent: Id,
    /// The move from the parent, by its place in the puzzle's list.
    pub by: u32,
    pub depth: u32,
    /// A lower bound on the moves left.
    pub left: u32,
    /// How many lists of moves come this way.
    pub ways: f64,
}

/// Aligned so that the threads do not share a cache line.
#[repr(align(128))]
pub(super) struct Shard {
    number: usize,
    stride: usize,
    /// Each position's hash and place. With the hash at hand, growing reads no position.
    table: HashTable<(u32, u32)>,
    /// For each position its `stride` words, then one with its parent and its depth.
    records: Blocks,
    by: Vec<u32>,
    /// How many shortest ways lead to each position, if they are being counted.
    ways: Option<Vec<f64>>,
}

impl Shard {
    pub fn new(number: usize, stride: usize, counting: bool) -> Self {
        let (records, ways) = (Blocks::new(stride + 1), counting.then(Vec::new));
        Self { number, stride, table: HashTable::new(), records, by: Vec::new(), ways }
    }

    pub fn len(&self) -> usize {
        self.by.len()
    }

    /// The most that a position takes, with its share of a table in the middle of doubling.
    pub fn bytes_each(&self) -> usize {
        (self.stride + 1) * 8 + 4 + 28 + if self.ways.is_some() { 8 } else { 0 }
    }

    /// Notes an arrival. Returns the position if it is new, or has not been reached so soon.
    #[inline]
    pub fn admit(&mut self, arrival: &Arrival, position: &[u64]) -> Option<Id> {
        let (stride, records) = (self.stride, &mut self.records);
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_it = |&(hash, place): &(u32, u32)| {
            hash == arrival.hash
                && records.get(place as usize).iter().zip(position).all(|(a, b)| a == b)
        };
        let link = u64::from(arrival.parent.0) << 32 | u64::from(arrival.depth);
        let place = match self.table.entry(widen(arrival.hash), is_it, |&(hash, _)| widen(hash)) {
            Entry::Vacant(entry) => {
                let place = self.by.len();
                entry.insert((arrival.hash, place as u32));
                records.push(position, link);
                self.by.push(arrival.by);
                self.ways.iter_mut().for_each(|ways| ways.push(arrival.ways));
                place
            }
            Entry::Occupied(entry) => {
                let place = entry.get().1 as usize;
                let known = &mut records.get_mut(place)[stride];
                if let Some(ways) = self.ways.as_mut().filter(|_| *known as u32 == arrival.depth) {
                    ways[place] += arrival.ways;
                }
                if *known as u32 <= arrival.depth {
                    return None;
                }
                (*known, self.by[place]) = (link, arrival.by);
                place
            }
        };
        Some(Id((place * SHARDS + self.number) as u32))
    }

    #[inline]
    pub fn position(&self, id: Id) -> &[u64] {
        &self.records.get(id.place())[..self.stride]
    }

    #[inline]
    fn link(&self, id: Id) -> u64 {
        self.records.get(id.place())[self.stride]
    }

    /// The fewest moves in which the position has been reached.
    #[inline]
    pub fn depth(&self, id: Id) -> u32 {
        self.link(id) as u32
    }

    /// The position before, and the move from it, unless this is the start.
    pub fn parent(&self, id: Id) -> Option<(Id, usize)> {
        let parent = Id((self.link(id) >> 32) as u32);
        (parent != Id::NONE).then(|| (parent, self.by[id.place()] as usize))
    }

    #[inline]
    pub fn ways(&self, id: Id) -> f64 {
        self.ways.as_ref().map_or(1.0, |ways| ways[id.place()])
    }
}
