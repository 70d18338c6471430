//! Plain breadth-first search.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Position;

/// A position with its goal and its legal moves.
pub struct Problem<P: Position> {
    pub start: P,
    pub goal: P::Goal,
    pub moves: Vec<P::Move>,
}

impl<P: Position> Problem<P> {
    /// The length of a shortest solution, or `None` if there is none.
    pub fn par(&self) -> Option<usize> {
        if self.start.wins(&self.goal) {
            return Some(0);
        }
        let mut seen = HashSet::from([self.start.clone()]);
        let mut queue = VecDeque::from([(self.start.clone(), 0)]);
        while let Some((position, made)) = queue.pop_front() {
            for next in self.next(&position) {
                if next.wins(&self.goal) {
                    return Some(made + 1);
                }
                if !seen.contains(&next) {
                    seen.insert(next.clone());
                    queue.push_back((next, made + 1));
                }
            }
        }
        None
    }

    /// How many lists of `par` moves win.
    pub fn solutions(&self, par: usize) -> u64 {
        let mut ways = HashMap::from([(self.start.clone(), 1)]);
        for _ in 0..par {
            for (position, count) in std::mem::take(&mut ways) {
                self.next(&position).for_each(|next| *ways.entry(next).or_default() += count);
            }
        }
        ways.iter().filter(|(position, _)| position.wins(&self.goal)).map(|way| way.1).sum()
    }

    /// The position after each move that does not lose.
    fn next(&self, position: &P) -> impl Iterator<Item = P> {
        self.moves.iter().filter_map(|&mv| {
            let mut next = position.clone();
            next.play(mv);
            (!next.loses(&self.goal)).then_some(next)
        })
    }
}
