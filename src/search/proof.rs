//! A*, which raises the lower bound until it meets a win. It can be paused and taken up again.

use super::{
    GaveUp,
    run::{NEVER, Run},
    seen::{Purpose, Reached, Seen},
    shard::Id,
};

pub(super) struct Proof {
    seen: Seen,
    /// Positions waiting, by the least length of a win through them, and then by depth.
    waiting: Vec<Vec<Vec<Id>>>,
    /// The length that the first of `waiting` stands for.
    least: u32,
    /// How many of `waiting` are finished with.
    finished: usize,
}

impl Proof {
    pub fn new(run: &Run) -> Self {
        let (seen, start) = Seen::new(&*run.space, Purpose::Prove);
        Self { seen, waiting: vec![vec![vec![start.id]]], least: start.left, finished: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.seen.bytes()
    }

    /// Goes on until the search is over, or has done so much `work` in all.
    pub fn advance(&mut self, run: &mut Run, work: usize) -> Result<(), GaveUp> {
        let (mut parents, mut reached) = (Vec::new(), Vec::new());
        loop {
            while self.waiting.get(self.finished).is_some_and(|ids| ids.iter().all(Vec::is_empty)) {
                self.waiting[self.finished] = Vec::new();
                self.finished += 1;
            }
            let exhausted = self.finished == self.waiting.len();
            run.proved(if exhausted { NEVER } else { self.least + self.finished as u32 });
            if run.is_over() || run.work >= work {
                return Ok(());
            }
            self.take(run.batch(run.breadth), &mut parents);
            self.seen.grow(run, &parents, run.ceiling, &mut reached)?;
            for node in reached.drain(..) {
                match node.left {
                    0 => run.found(self.seen.path(node.id)),
                    _ => self.put(node),
                }
            }
        }
    }

    /// Of the most promising positions, the deepest lead to a win soonest.
    fn take(&mut self, count: usize, parents: &mut Vec<Reached>) {
        parents.clear();
        for (depth, ids) in self.waiting[self.finished].iter_mut().enumerate().rev() {
            let kept = ids.len().saturating_sub(count - parents.len());
            let node = |id| Reached { id, depth: depth as u32, left: 0 };
            parents.extend(ids.drain(kept..).map(node));
        }
    }

    /// A bound may drop by more than one in a move, but what has been proved still stands.
    #[inline]
    fn put(&mut self, Reached { id, depth, left, .. }: Reached) {
        let length = ((depth + left).saturating_sub(self.least) as usize).max(self.finished);
        grown(grown(&mut self.waiting, length), depth as usize).push(id);
    }
}

#[inline]
fn grown<T>(lists: &mut Vec<Vec<T>>, index: usize) -> &mut Vec<T> {
    if lists.len() <= index {
        lists.resize_with(index + 1, Vec::new);
    }
    &mut lists[index]
}
