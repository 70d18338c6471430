//! The solver: ever wider beams shorten the best win, and between them A* raises the lower bound.

pub(super) use super::run::Patience;
use super::{GaveUp, apart::search_apart, beam::beam, proof::Proof, run::Run, shorten::shorten};

/// How many times wider each beam is than the last.
const WIDENING: usize = 3;
/// A board is large if the successors of one position take more words than this.
const LARGE: usize = 400;
/// On a large board, a proof is far off while the bounds differ by more moves than this.
const FAR: u32 = 12;

/// Searches until nothing of interest is left to find.
pub(super) fn search(run: &mut Run, patience: Patience) -> Result<(), GaveUp> {
    if run.at_least == 0 {
        run.found(Vec::new());
    }
    run.patience = patience;
    let pieces = if run.is_over() { Vec::new() } else { run.pieces() };
    let ending = if pieces.is_empty() { alternate(run) } else { search_apart(run, pieces, search) };
    run.patience = Patience::ENDLESS;
    if run.is_over() { Ok(()) } else { ending }
}

fn alternate(run: &mut Run) -> Result<(), GaveUp> {
    let is_large = run.breadth * run.stride > LARGE;
    let (mut proof, mut width) = (Some(Proof::new(run)), if is_large { 1 } else { 4 });
    while !run.is_over() {
        let (before, ceiling) = (run.work, run.ceiling);
        run.held = proof.as_ref().map_or(0, Proof::bytes);
        let could_widen = match beam(run, width) {
            // The proof is the first to give way, since a beam may yet shorten the win.
            Err(GaveUp::Memory) if proof.take().is_some() => continue,
            outcome => outcome?,
        };
        let spent = run.work - before;
        let is_far = is_large && run.ceiling.saturating_sub(run.at_least) > FAR;
        if is_far {
            match shorten(run, spent / 4) {
                Ok(()) | Err(GaveUp::Memory) => {}
                Err(why) => return Err(why),
            }
        }
        (run.held, width) = (0, width.saturating_mul(WIDENING));

        // The proof gets more of the time when the beams have stopped paying, unless it is far off.
        let quarters = match run.best {
            _ if !could_widen => 24,
            _ if is_far => 1,
            None => 8,
            Some(_) if run.ceiling < ceiling => 4,
            Some(_) => 24,
        };
        let until = run.work + spent * quarters / 4 + 1;
        if run.is_over() {
            break;
        }
        run.check(0)?;
        if run.sharpen(until) && proof.is_some() {
            proof = Some(Proof::new(run));
        }
        let until = if could_widen { until } else { until.max(2 * run.work) };
        match proof.as_mut().map(|proof| proof.advance(run, until)) {
            Some(Err(GaveUp::Memory)) => proof = None,
            Some(outcome) => outcome?,
            None if could_widen => {}
            None => return Err(GaveUp::Memory),
        }
    }
    Ok(())
}
