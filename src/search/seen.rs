//! The positions that a search has seen, and how all cores add to them with the same result.
//!
//! Work goes in batches, whose size depends on the search alone. First the threads make the moves,
//! and sort the arrivals by shard. Then each shard admits its own, in the order of their parents.

use std::ops::Range;

use super::{
    GaveUp,
    crew::Crew,
    run::Run,
    shard::{Arrival, Id, SHARDS, Shard},
};
use crate::sim::{
    packing::fingerprint,
    space::{Space, Successor},
};

/// A position just reached, for the first time or by a shorter way.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub id: Id,
    pub depth: u32,
    /// A lower bound on the moves left.
    pub left: u32,
}

/// What is worked out for each position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Prove,
    /// How many ways lead there. It needs positions to be expanded in order of depth.
    Count,
}

/// Arrivals on their way from one piece of a batch to one shard.
#[derive(Clone, Default)]
struct Tray {
    arrivals: Vec<Arrival>,
    positions: Vec<u64>,
}

pub(super) struct Seen {
    purpose: Purpose,
    stride: usize,
    /// Each shard, and the nodes that it has just admitted.
    shards: Vec<(Shard, Vec<Reached>)>,
    trays: Vec<[Tray; SHARDS]>,
}

/// The shard of a position, and its hash there.
#[inline]
fn hash(position: &[u64]) -> (usize, u32) {
    let hash = fingerprint(position);
    (hash as usize % SHARDS, (hash >> 32) as u32)
}

impl Seen {
    /// Only the start, and its node.
    pub fn new(space: &dyn Space, purpose: Purpose) -> (Self, Reached) {
        let start = space.start();
        let (stride, (home, hash)) = (start.len(), hash(&start));
        let shard = |number| (Shard::new(number, stride, purpose == Purpose::Count), Vec::new());
        let mut shards: Vec<_> = (0..SHARDS).map(shard).collect();
        let left = space.left(&start).unwrap_or(u32::MAX);
        let arrival = Arrival { hash, parent: Id::NONE, by: 0, depth: 0, left, ways: 1.0 };
        let id = shards[home].0.admit(&arrival, &start).expect("an empty shard admits anything");
        (Self { purpose, stride, shards, trays: Vec::new() }, Reached { id, depth: 0, left })
    }

    /// Adds the position that one step leads to, unless it has been reached as soon before.
    pub fn add(&mut self, from: Reached, step: Successor, position: &[u64]) -> Option<Reached> {
        let ((home, hash), depth, left) = (hash(position), from.depth + 1, step.left);
        let arrival = Arrival { hash, parent: from.id, by: step.by as u32, depth, left, ways: 1.0 };
        Some(Reached { id: self.shards[home].0.admit(&arrival, position)?, depth, left })
    }

    pub fn position(&self, id: Id) -> &[u64] {
        self.shards[id.shard()].0.position(id)
    }

    fn len(&self) -> usize {
        self.shards.iter().map(|(shard, _)| shard.len()).sum()
    }

    /// Memory in use, with room for each position to wait in a queue.
    pub fn bytes(&self) -> usize {
        self.len() * (self.shards[0].0.bytes_each() + 8)
    }

    pub fn ways(&self, id: Id) -> f64 {
        self.shards[id.shard()].0.ways(id)
    }

    /// The moves from the start to a position, by their places in the puzzle's list.
    pub fn path(&self, id: Id) -> Vec<usize> {
        let parent = |id: Id| self.shards[id.shard()].0.parent(id);
        let steps = std::iter::successors(parent(id), |&(id, _)| parent(id));
        let mut path: Vec<_> = steps.map(|(_, by)| by).collect();
        path.reverse();
        path
    }

    /// Makes every move from `parents` that may still win in fewer than `ceiling` all told, and
    /// adds the nodes that this reaches to `reached`.
    pub fn grow(
        &mut self,
        run: &mut Run,
        parents: &[Reached],
        ceiling: u32,
        reached: &mut Vec<Reached>,
    ) -> Result<(), GaveUp> {
        let (parts, mut done) = (run.space.parts(), 0);
        while done < parents.len() * parts {
            let batch = done..(done + run.batch(run.breadth)).min(parents.len() * parts);
            let (steps, before) = (batch.len() * run.breadth, self.len());
            // The batch may be all new, and is held twice on its way in.
            let each = 2 * (self.shards[0].0.bytes_each() + size_of::<Reached>());
            // The trays grow by doubling, and each keeps the largest size that it has had.
            let in_hand = steps * (each + 4 * 8 * self.stride);
            run.check(
                self.bytes() + in_hand + (parents.len() + reached.len()) * size_of::<Reached>(),
            )?;

            done = batch.end;
            let crew = run.crew(steps);
            self.make_moves(crew, &*run.space, parents, batch, ceiling);
            let trays = self.trays.iter().flatten();
            self.admit(run.crew(trays.map(|tray| tray.arrivals.len()).sum()));
            self.shards.iter_mut().for_each(|(_, nodes)| reached.append(nodes));
            run.spend(steps, self.len() - before);
        }
        Ok(())
    }

    /// `batch` numbers the parts of the parents' moves.
    fn make_moves(
        &mut self,
        crew: Crew,
        space: &dyn Space,
        parents: &[Reached],
        batch: Range<usize>,
        ceiling: u32,
    ) {
        let (pieces, parts, shards) = (crew.pieces(), space.parts(), &self.shards);
        let expand = match self.purpose {
            Purpose::Prove => Space::expand_for_one_win,
            Purpose::Count => Space::expand,
        };
        self.trays.resize_with(pieces, Default::default);
        crew.each(&mut self.trays, |(piece, trays)| {
            for tray in &mut *trays {
                tray.arrivals.clear();
                tray.positions.clear();
            }
            let edge = |piece| batch.start + batch.len() * piece / pieces;
            for job in edge(piece)..edge(piece + 1) {
                let Reached { id, depth, .. } = parents[job / parts];
                let shard = &shards[id.shard()].0;
                let Some(most) = ceiling.checked_sub(depth + 2) else { continue };
                if shard.depth(id) < depth {
                    continue; // It has been reached by a shorter way since.
                }
                expand(space, shard.position(id), job % parts, most, &mut |step, position| {
                    let (home, hash) = hash(position);
                    let (by, ways) = (step.by as u32, shard.ways(id) * step.alike as f64);
                    let (tray, depth, left) = (&mut trays[home], depth + 1, step.left);
                    tray.arrivals.push(Arrival { hash, parent: id, by, depth, left, ways });
                    tray.positions.extend(position.iter().copied());
                });
            }
        });
    }

    fn admit(&mut self, crew: Crew) {
        let (trays, stride) = (&self.trays, self.stride);
        crew.each(&mut self.shards, |(number, (shard, nodes))| {
            for tray in trays.iter().map(|trays| &trays[number]) {
                for (nth, arrival) in tray.arrivals.iter().enumerate() {
                    let position = &tray.positions[nth * stride..][..stride];
                    let Some(id) = shard.admit(arrival, position) else { continue };
                    nodes.push(Reached { id, depth: arrival.depth, left: arrival.left });
                }
            }
        });
    }
}
