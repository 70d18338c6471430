//! The few positions of one depth that a beam keeps. Which they are does not depend on the order in
//! which they come, and so not on the threads that bring them.

use std::hash::BuildHasher;

use foldhash::{HashSet, fast::FixedState};

use crate::sim::{
    packing::fingerprint,
    space::{Scout, Successor},
};

/// A position that a beam may keep. The one that sorts first is the best.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    /// How far off a win looks: 0 only if it is won. The low half breaks ties at random.
    rank: u64,
    /// Its parent's place in the shortlist before.
    pub parent: u32,
    /// The move from there, by its place in the puzzle's list.
    pub by: u32,
    /// The fingerprint of its gist.
    pub fingerprint: u64,
    /// Its position's place in the shortlist's store.
    slot: u32,
}

impl Candidate {
    pub fn guess(&self) -> u32 {
        (self.rank >> 32) as u32
    }
}

/// The best `width` different positions, and some worse ones until it is next trimmed.
pub(super) struct Shortlist {
    pub candidates: Vec<Candidate>,
    /// No position of a higher rank can be among the best.
    pub cutoff: u64,
    /// How many steps were looked at on the way.
    pub steps: usize,
    width: usize,
    stride: usize,
    positions: Vec<u64>,
}

impl Shortlist {
    pub fn new(width: usize, stride: usize, cutoff: u64) -> Self {
        Self { candidates: Vec::new(), cutoff, steps: 0, width, stride, positions: Vec::new() }
    }

    /// A list of one position.
    pub fn of(position: &[u64]) -> Self {
        let mut list = Self::new(1, position.len(), u64::MAX);
        let fingerprint = fingerprint(position);
        list.push(Candidate { rank: u64::MAX, fingerprint, ..Candidate::default() }, position);
        list
    }

    /// The most that a list takes for each position of its width, which is while it is trimmed.
    pub fn bytes_each(stride: usize) -> usize {
        3 * (stride * 8 + size_of::<Candidate>())
    }

    pub fn position(&self, candidate: &Candidate) -> &[u64] {
        &self.positions[candidate.slot as usize * self.stride..][..self.stride]
    }

    #[inline]
    fn push(&mut self, candidate: Candidate, position: &[u64]) {
        self.candidates.push(Candidate { slot: self.candidates.len() as u32, ..candidate });
        self.positions.extend_from_slice(position);
        if self.candidates.len() >= 2 * self.width {
            self.trim();
        }
    }

    /// Takes in what is good enough of another list.
    pub fn merge(&mut self, other: &Self) {
        self.steps += other.steps;
        for candidate in &other.candidates {
            if candidate.rank <= self.cutoff {
                self.push(*candidate, other.position(candidate));
            }
        }
    }

    /// Leaves only the best, in order.
    pub fn trim(&mut self) {
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.sort_unstable();
        let count = candidates.len().min(self.width);
        let mut taken = HashSet::with_capacity_and_hasher(count, Default::default());
        candidates.retain(|one| taken.len() < count && taken.insert(one.fingerprint));

        let mut positions = Vec::with_capacity(2 * count * self.stride);
        for (slot, candidate) in candidates.iter_mut().enumerate() {
            positions.extend_from_slice(self.position(candidate));
            candidate.slot = slot as u32;
        }
        if let Some(last) = candidates.get(self.width - 1) {
            self.cutoff = last.rank;
        }
        (self.candidates, self.positions) = (candidates, positions);
    }
}

/// Puts the successors of one position on a shortlist.
pub(super) struct Nominator<'a> {
    pub list: &'a mut Shortlist,
    /// The position's place in its own list, and its fingerprint.
    pub parent: (u32, u64),
    /// The fingerprints of the positions that the beam has kept before.
    pub visited: &'a HashSet<u64>,
}

impl Nominator<'_> {
    #[inline]
    fn rank(&self, by: usize, guess: u32) -> u64 {
        u64::from(guess) << 32 | FixedState::default().hash_one((self.parent.1, by as u64)) >> 32
    }
}

impl Scout for Nominator<'_> {
    fn width(&self) -> usize {
        self.list.width
    }

    fn wants(&mut self, by: usize, guess: u32) -> bool {
        self.list.steps += 1;
        self.rank(by, guess) <= self.list.cutoff
    }

    fn spend(&mut self, steps: usize) {
        self.list.steps += steps;
    }

    fn offer(&mut self, step: Successor, guess: u32, position: &[u64], gist: &[u64]) {
        let fingerprint = fingerprint(gist);
        if !self.visited.contains(&fingerprint) {
            let (rank, parent, by) = (self.rank(step.by, guess), self.parent.0, step.by as u32);
            self.list.push(Candidate { rank, parent, by, fingerprint, slot: 0 }, position);
        }
    }
}
