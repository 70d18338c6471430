//! The plain A* that a candidate must yield to.
//!
//! Where it gives up and which solution it finds decide the level that a seed gives. So, unlike the
//! solver, it must never search in another order or with other bounds.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::{HashTable, hash_table};

use crate::sim::{
    Board, Bounded, Listed, Move, Status,
    packing::{BitReader, BitWriter},
    with_puzzle,
};

/// Positions that it may spend on one candidate.
const MOST_POSITIONS: usize = 30_000;
/// Words of positions to look at between looks at that limit.
const WORDS_PER_CHECK: usize = 1 << 13;

/// Whether to stop at the first shortest solution or to count them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Want {
    One,
    All,
}

pub(super) struct Shortest {
    pub moves: Vec<Move>,
    /// How many move lists of that length win. Complete only for [`Want::All`].
    pub count: f64,
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// The move from the parent, by its place in the puzzle's list.
    by: u32,
    depth: u32,
    /// A lower bound on the moves left: 0 if won, and `HOPELESS` if no win is possible.
    left: u32,
    /// How many shortest ways lead here.
    ways: f64,
}

const HOPELESS: u32 = u32::MAX;

/// Every position seen, each packed into `stride` words.
struct Seen {
    stride: usize,
    words: Vec<u64>,
    nodes: Vec<Node>,
    table: HashTable<u32>,
}

impl Seen {
    fn packed(&self, id: u32) -> &[u64] {
        &self.words[id as usize * self.stride..][..self.stride]
    }

    /// The id of a position, which is the next node's if it is new.
    #[inline]
    fn intern(&mut self, packed: &[u64]) -> u32 {
        let of = |&id: &u32| &self.words[id as usize * self.stride..][..self.stride];
        let hash = |words: &[u64]| FixedState::default().hash_one(words);
        match self.table.entry(hash(packed), |id| of(id).iter().eq(packed), |id| hash(of(id))) {
            hash_table::Entry::Occupied(entry) => *entry.get(),
            hash_table::Entry::Vacant(entry) => {
                self.words.extend_from_slice(packed);
                *entry.insert(self.nodes.len() as u32).get()
            }
        }
    }

    fn path<M: Copy>(&self, mut id: u32, moves: &[M]) -> Vec<M> {
        let mut path = Vec::new();
        while id != 0 {
            let node = self.nodes[id as usize];
            path.push(moves[node.by as usize]);
            id = node.parent;
        }
        path.reverse();
        path
    }
}

/// Nodes waiting, by how much their least total exceeds the start's bound, then by depth.
#[derive(Default)]
struct Queue {
    buckets: Vec<Vec<Vec<u32>>>,
    excess: usize,
}

impl Queue {
    fn push(&mut self, excess: usize, depth: usize, id: u32) {
        if self.buckets.len() <= excess {
            self.buckets.resize_with(excess + 1, Vec::new);
        }
        let depths = &mut self.buckets[excess];
        if depths.len() <= depth {
            depths.resize_with(depth + 1, Vec::new);
        }
        depths[depth].push(id);
    }

    /// Deepest first finds a win soonest. Shallowest first completes each count before it is used.
    fn pop(&mut self, want: Want) -> Option<(u32, usize)> {
        loop {
            let mut depths = self.buckets.get_mut(self.excess)?.iter_mut().enumerate();
            let take = |(depth, ids): (usize, &mut Vec<u32>)| Some((ids.pop()?, depth));
            let next =
                if want == Want::One { depths.rev().find_map(take) } else { depths.find_map(take) };
            if next.is_some() {
                return next;
            }
            self.buckets[self.excess] = Vec::new();
            self.excess += 1;
        }
    }
}

/// A shortest way to win, or `None` if there is none or it is too hard to find.
pub(super) fn trial(board: &Board, want: Want) -> Option<Shortest> {
    with_puzzle!(board, puzzle => search(puzzle, want))
}

fn search<P: Bounded + Listed>(start: &P, want: Want) -> Option<Shortest> {
    let mut bound = start.lower_bound();
    let mut moves_left = |position: &P, status| match status {
        Status::Won => 0,
        Status::Open => bound(position).map_or(HOPELESS, |left| left.max(1) as u32),
        Status::Lost => HOPELESS,
    };
    let least = moves_left(start, start.status());
    if least == HOPELESS {
        return None;
    }

    let moves = start.moves();
    let mut bits = BitWriter::default();
    let packed = bits.pack(start);
    let mut seen =
        Seen { stride: packed.len(), words: vec![], nodes: vec![], table: HashTable::new() };
    seen.intern(packed);
    seen.nodes.push(Node { parent: 0, by: 0, depth: 0, left: least, ways: 1.0 });
    let mut queue = Queue::default();
    queue.push(0, 0, 0);

    let (mut parent, mut child) = (start.clone(), start.clone());
    let (mut best, mut unchecked) = (None::<Shortest>, WORDS_PER_CHECK);
    while let Some((id, depth)) = queue.pop(want) {
        let (node, at_least) = (seen.nodes[id as usize], least as usize + queue.excess);
        if best.as_ref().is_some_and(|best| best.moves.len() < at_least) {
            break;
        }
        if node.depth as usize != depth {
            continue; // It was reached by a shorter way since it was queued.
        }
        if node.left == 0 {
            let path = || seen.path(id, &moves).into_iter().map(P::any_move).collect();
            let found = || Shortest { moves: path(), count: 0.0 };
            best.get_or_insert_with(found).count += node.ways;
            if want == Want::One {
                break;
            }
            continue;
        }

        parent.unpack(&mut BitReader::new(seen.packed(id)));
        for (by, &mv) in moves.iter().enumerate() {
            unchecked += seen.stride;
            if unchecked >= WORDS_PER_CHECK {
                unchecked = 0;
                if seen.nodes.len() > MOST_POSITIONS {
                    return None;
                }
            }
            child.copy_position(&parent);
            child.apply(mv).expect("a puzzle lists only legal moves");
            let reached = Node { parent: id, by: by as u32, depth: node.depth + 1, ..node };
            let child_id = seen.intern(bits.pack(&child));
            let left = match seen.nodes.get_mut(child_id as usize) {
                None => {
                    let left = moves_left(&child, child.status());
                    seen.nodes.push(Node { left, ..reached });
                    left
                }
                Some(known) if reached.depth < known.depth => {
                    *known = Node { left: known.left, ..reached };
                    known.left
                }
                Some(known) => {
                    known.ways += if reached.depth == known.depth { node.ways } else { 0.0 };
                    continue;
                }
            };
            if left != HOPELESS {
                queue.push((reached.depth + left - least) as usize, depth + 1, child_id);
            }
        }
    }
    best
}
