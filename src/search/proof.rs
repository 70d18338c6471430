//! A*, which raises the lower bound until it meets a win. It can be paused and taken up again.
//!
//! A position may be expanded in two goes. The first makes only the moves that may win in the length
//! in hand, and the second makes all, once that length is ruled out. Most positions belong to the last
//! length, so most never have a second go.

use super::{
    GaveUp,
    run::{NEVER, Run},
    seen::{Purpose, Reached, Seen},
    shard::Id,
};

/// Positions, by depth.
type Queue = Vec<Vec<Id>>;

pub(super) struct Proof {
    seen: Seen,
    /// The positions that wait for their first go, by the least length of a win through them.
    waiting: Vec<Queue>,
    /// The length that the first of `waiting` stands for.
    least: u32,
    /// How many of `waiting` are finished with.
    finished: usize,
    /// The positions whose second go is due, and those for which it is due at the next length.
    due: Queue,
    put_off: Queue,
}

impl Proof {
    pub fn new(run: &Run) -> Self {
        let (seen, start) = Seen::new(&*run.space, Purpose::Prove);
        let (waiting, due, put_off) = (vec![vec![vec![start.id]]], Queue::new(), Queue::new());
        Self { seen, waiting, least: start.left, finished: 0, due, put_off }
    }

    pub fn bytes(&self) -> usize {
        self.seen.bytes()
    }

    /// Goes on until the search is over, or has done so much `work` in all.
    pub fn advance(&mut self, run: &mut Run, work: usize) -> Result<(), GaveUp> {
        let (mut parents, mut reached) = (Vec::new(), Vec::new());
        loop {
            let length = self.length_in_hand();
            run.proved(length);
            if run.is_over() || run.work >= work {
                return Ok(());
            }
            let count = run.batch(run.breadth);
            take(&mut self.waiting[self.finished], count, &mut parents);
            let mut ceiling = run.ceiling;
            if parents.is_empty() {
                take(&mut self.due, count, &mut parents);
            } else if self.pays_to_put_off(run, length) {
                parents.iter().for_each(|it| grown(&mut self.put_off, it.depth).push(it.id));
                ceiling = length + 1;
            }
            self.seen.grow(run, &parents, ceiling, &mut reached)?;
            for node in reached.drain(..) {
                match node.left {
                    0 => run.found(&self.seen.path(node.id)),
                    _ => self.put(node),
                }
            }
        }
    }

    /// Two goes cost more than one if the best win already prunes as well, or if the first is no quicker
    /// than the second. The first length is put off anyway: it is either small, or nearly all the work.
    fn pays_to_put_off(&self, run: &Run, length: u32) -> bool {
        length + 2 < run.ceiling && (self.finished == 0 || run.space.is_quick_when_tight())
    }

    /// The least length that is not ruled out, which is [`NEVER`] if all are.
    fn length_in_hand(&mut self) -> u32 {
        let is_empty = |queue: &Queue| queue.iter().all(Vec::is_empty);
        while is_empty(grown(&mut self.waiting, self.finished as u32)) && is_empty(&self.due) {
            if is_empty(&self.put_off) && self.waiting[self.finished..].iter().all(is_empty) {
                return NEVER;
            }
            self.waiting[self.finished] = Queue::new();
            (self.due, self.finished) = (std::mem::take(&mut self.put_off), self.finished + 1);
        }
        self.least.saturating_add(self.finished as u32)
    }

    /// A bound may drop by more than one in a move, but what has been proved still stands.
    #[inline]
    fn put(&mut self, Reached { id, depth, left, .. }: Reached) {
        let length = (depth + left).saturating_sub(self.least).max(self.finished as u32);
        grown(grown(&mut self.waiting, length), depth).push(id);
    }
}

/// Takes up to `count` positions from a queue. The deepest lead to a win soonest.
fn take(queue: &mut Queue, count: usize, parents: &mut Vec<Reached>) {
    parents.clear();
    for (depth, ids) in queue.iter_mut().enumerate().rev() {
        let kept = ids.len().saturating_sub(count - parents.len());
        let node = |id| Reached { id, depth: depth as u32, left: 0 };
        parents.extend(ids.drain(kept..).map(node));
    }
}

#[inline]
fn grown<T>(lists: &mut Vec<Vec<T>>, index: u32) -> &mut Vec<T> {
    if lists.len() <= index as usize {
        lists.resize_with(index as usize + 1, Vec::new);
    }
    &mut lists[index as usize]
}
