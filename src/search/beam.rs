//! A beam search, which follows only the positions of each depth that look best.
//!
//! It holds whole positions for two depths. Of the earlier ones it keeps a fingerprint and a move,
//! so a long win on a large board takes little memory. It proves nothing.

use foldhash::HashSet;

use super::{
    GaveUp,
    run::Run,
    shortlist::{Nominator, Shortlist},
};

/// A beam is dropped once it has got no further for this many moves, and as many again each time
/// that its width doubles.
const PATIENCE: u32 = 8;
/// The moves without progress after which a beam that looks for a first win widens.
const STUCK: u32 = 3;
/// After so many moves in a row that each look better, a beam is taken to be over a setback.
const RECOVERY: u32 = 6;
/// What is kept of an earlier position, with its share of lists in the middle of doubling.
const BYTES_BEHIND: usize = 56;

/// How a beam ended.
pub(super) enum Ending {
    /// With a shorter win, given by the places of its moves in the puzzle's list.
    Won(Vec<usize>),
    /// With none, but a wider beam would have kept more.
    TooNarrow,
    /// With none, although there was room for every position that it came to.
    Exhausted,
}

/// Looks for a shorter win.
pub(super) fn beam(run: &mut Run, width: usize) -> Result<Ending, GaveUp> {
    let layer = Shortlist::of(&run.space.start());
    let visited = layer.candidates.iter().map(|start| start.fingerprint).collect();
    let mut beam = Beam { layer, visited, links: Vec::new(), breadth: run.breadth };
    let mut headway = Headway::new(run, width);
    let mut was_full = false;
    while let Some(most) = run.ceiling.checked_sub(beam.links.len() as u32 + 2) {
        beam.deepen(run, headway.width, most)?;
        was_full |= beam.layer.candidates.len() == headway.width;
        let Some(best) = beam.layer.candidates.first() else { break };
        if best.guess() == 0 {
            run.found(&beam.path());
            return Ok(Ending::Won(beam.path()));
        }
        if !headway.note(run, best.guess()) {
            return Ok(Ending::TooNarrow);
        }
    }
    Ok(if was_full { Ending::TooNarrow } else { Ending::Exhausted })
}

struct Beam {
    layer: Shortlist,
    visited: HashSet<u64>,
    /// For each depth, the parent and the move of each position.
    links: Vec<Vec<(u32, u32)>>,
    /// The steps that one part of a position's moves took at the last depth.
    breadth: usize,
}

impl Beam {
    /// Goes on to the best `width` successors that may win in `most` more moves.
    fn deepen(&mut self, run: &mut Run, width: usize, most: u32) -> Result<(), GaveUp> {
        let (parts, stride, layer) = (run.space.parts(), run.stride, &self.layer);
        let (jobs, mut done) = (layer.candidates.len() * parts, 0);
        let mut next = Shortlist::new(width, stride, u64::MAX);
        while done < jobs {
            let batch = done..(done + run.batch(self.breadth)).min(jobs);
            let steps = batch.len() * self.breadth;
            let in_hand = layer.candidates.len() + width.min(jobs * self.breadth) + steps;
            run.check(self.visited.len() * BYTES_BEHIND + in_hand * Shortlist::bytes_each(stride))?;

            let (crew, before, space) = (run.crew(steps), next.steps, &*run.space);
            let explore = |list: &mut Shortlist, job: usize| {
                let from = &layer.candidates[job / parts];
                let parent = ((job / parts) as u32, from.fingerprint);
                let mut scout = Nominator { list, parent, visited: &self.visited };
                space.explore(layer.position(from), job % parts, most, &mut scout);
            };
            match crew.pieces() {
                1 => batch.clone().for_each(|job| explore(&mut next, job)),
                pieces => {
                    let list = |_| Shortlist::new(width, stride, next.cutoff);
                    let mut lists: Vec<_> = (0..pieces).map(list).collect();
                    let edge = |piece| batch.start + batch.len() * piece / pieces;
                    crew.each(&mut lists, |(piece, list)| {
                        (edge(piece)..edge(piece + 1)).for_each(|job| explore(list, job));
                    });
                    lists.iter().for_each(|list| next.merge(list));
                }
            }
            run.spend((next.steps - before).max(batch.len()), next.steps - before);
            done = batch.end;
        }
        next.trim();
        self.breadth = next.steps.div_ceil(jobs).max(1);
        self.visited.extend(next.candidates.iter().map(|kept| kept.fingerprint));
        self.links.push(next.candidates.iter().map(|kept| (kept.parent, kept.by)).collect());
        self.layer = next;
        Ok(())
    }

    /// The moves to the best position, by their places in the puzzle's list.
    fn path(&self) -> Vec<usize> {
        let (mut path, mut place) = (vec![0; self.links.len()], 0);
        for (mv, links) in path.iter_mut().zip(&self.links).rev() {
            (place, *mv) = (links[place].0 as usize, links[place].1 as usize);
        }
        path
    }
}

/// How a beam is getting on, and so how wide it should be.
struct Headway {
    width: usize,
    usual_width: usize,
    last_guess: u32,
    best_guess: u32,
    /// The moves since the best guess that looked no better than the move before.
    stalls: u32,
    /// The moves since the last of those.
    gains: u32,
    /// The search's work when the beam began, and at its best guess.
    began: usize,
    best_at: usize,
}

impl Headway {
    fn new(run: &Run, width: usize) -> Self {
        let (last_guess, best_guess, began, best_at) = (u32::MAX, u32::MAX, run.work, run.work);
        Self {
            width,
            usual_width: width,
            last_guess,
            best_guess,
            stalls: 0,
            gains: 0,
            began,
            best_at,
        }
    }

    /// Notes the best guess of a depth, and says whether to go on.
    ///
    /// One hard spot should not cost a long way its win. So a beam that is stuck widens, for as
    /// long as that is cheaper than to begin again.
    fn note(&mut self, run: &Run, guess: u32) -> bool {
        self.stalls += u32::from(guess >= self.last_guess);
        self.gains = if guess < self.last_guess { self.gains + 1 } else { 0 };
        self.last_guess = guess;
        if guess < self.best_guess || self.gains >= RECOVERY {
            (self.best_guess, self.best_at, self.stalls) = (guess, run.work, 0);
            self.width = self.usual_width.max(self.width / 2);
        } else if self.stalls >= STUCK
            && run.best.is_none()
            && 8 * (run.work - self.best_at) < self.best_at - self.began
        {
            self.width *= 2;
        }
        self.stalls <= PATIENCE * self.width.max(4).ilog2()
    }
}
