//! The solver: ever wider beams shorten the best win, and between them A* raises the lower bound.

use super::{GaveUp, proof::Proof, run::Run, sweep::beam};

const FIRST_WIDTH: usize = 4;
/// How many times wider each beam is than the last.
const WIDENING: usize = 3;

/// How much work a search may do before it settles for what it has, in the unit of [`Run::work`].
#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub with_a_win: usize,
    pub without: usize,
}

impl Patience {
    pub const ENDLESS: Self = Self { with_a_win: usize::MAX, without: usize::MAX };
    pub const ANY_WIN: Self = Self { with_a_win: 0, ..Self::ENDLESS };

    fn of(self, run: &Run) -> usize {
        if run.best.is_some() { self.with_a_win } else { self.without }
    }
}

/// Searches until nothing of interest is left to find.
pub(super) fn search(run: &mut Run, patience: Patience) -> Result<(), GaveUp> {
    if run.at_least == 0 {
        run.found(Vec::new());
    }
    let (mut proof, mut width) = (Some(Proof::new(run)), FIRST_WIDTH);
    while !run.is_over() {
        if run.work >= patience.of(run) {
            return Err(GaveUp::Positions);
        }
        let (before, ceiling) = (run.work, run.ceiling);
        run.held = proof.as_ref().map_or(0, Proof::bytes);
        match beam(run, width) {
            // The proof is the first to give way, since a beam may yet shorten the win.
            Err(GaveUp::Memory) if proof.take().is_some() => continue,
            outcome => outcome?,
        }
        (run.held, width) = (0, width * WIDENING);

        // The proof gets more of the time when the beams have stopped paying.
        let share = match run.best {
            None => 2,
            Some(_) if run.ceiling < ceiling => 1,
            Some(_) => 6,
        };
        let until = (run.work + (run.work - before) * share).min(patience.of(run));
        let Some(going) = proof.as_mut().filter(|_| !run.is_over()) else { continue };
        if run.space.sharpen(until) {
            *going = Proof::new(run);
        }
        match going.advance(run, until) {
            Err(GaveUp::Memory) => proof = None,
            outcome => outcome?,
        }
    }
    Ok(())
}
