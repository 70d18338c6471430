//! The solver: beams and annealing shorten the best win, and between them A* raises the lower bound.

pub(super) use super::run::Patience;
use super::{
    GaveUp,
    anneal::Annealing,
    apart::search_apart,
    beam::{Ending, beam},
    proof::Proof,
    run::Run,
    shorten::shorten,
};

/// The width of the first beam, unless the board is large. Then it is 1.
const FIRST_WIDTH: usize = 4;
/// How many times wider each beam is than the last.
const WIDENING: usize = 3;
/// A board is large if the successors of one position take more words than this.
const LARGE: usize = 200;
/// On a small board, the proof goes on without beams once the bounds differ by no more than this.
const NEAR: u32 = 3;
/// On a large board, a proof is far off while the bounds differ by more moves than this.
const FAR: u32 = 12;
/// Annealing joins a search that has found no win after so much work, which is a few milliseconds.
const STUCK: usize = 1 << 15;
/// The work that a far-off proof does between looks at its size, which adds a few megabytes at most.
const SLICE: usize = 1 << 16;

/// Searches until nothing of interest is left to find.
pub(super) fn search(run: &mut Run, patience: Patience) -> Result<(), GaveUp> {
    if run.at_least == 0 {
        run.found(&[]);
    }
    run.patience = patience;
    let pieces = if run.is_over() { Vec::new() } else { run.pieces() };
    let ending = if pieces.is_empty() { alternate(run) } else { search_apart(run, pieces, search) };
    run.patience = Patience::ENDLESS;
    if run.is_over() { Ok(()) } else { ending }
}

fn alternate(run: &mut Run) -> Result<(), GaveUp> {
    let mut width = if is_large(run) { 1 } else { FIRST_WIDTH };
    let (mut proof, mut round) = (Some(Proof::new(run)), 0);
    let mut annealing = None;
    // On a large board, one game by a rule of thumb may win long before a beam does.
    run.in_spare_space(|run| anneal(run, &mut annealing, 1))?;
    while !run.is_over() {
        let (before, ceiling) = (run.work, run.ceiling);
        run.held = proof.as_ref().map_or(0, Proof::bytes);
        // If there are two spaces, there is no telling which guides better, so they take turns.
        let is_near = proof.is_some() && is_near(run);
        let ending = match round % 2 {
            _ if is_near => Ok(Ending::TooNarrow),
            0 => run.in_spare_space(|run| improve(run, width)),
            _ => improve(run, width),
        };
        let could_widen = match ending {
            // The proof is the first to give way, since a beam may yet shorten the win.
            Err(GaveUp::Memory) if proof.take().is_some() => continue,
            ending => !matches!(ending?, Ending::Exhausted),
        };
        let spent = if is_near { run.work / 4 } else { run.work - before }.max(1);
        if !is_near {
            (width, round) = (width.saturating_mul(WIDENING), round + 1);
        }
        if could_widen && !is_near {
            run.in_spare_space(|run| anneal(run, &mut annealing, spent))?;
        }
        run.held = 0;
        if run.is_over() {
            break;
        }

        // The proof gets more of the time when the beams have stopped paying, unless it is far off.
        let share = match run.best {
            _ if !could_widen => run.work.max(6 * spent),
            _ if is_far(run) => spent.div_ceil(4),
            None => 3 * spent,
            Some(_) if run.ceiling < ceiling => 4 * spent,
            // A proof in two goes gains little from a shorter win, and its steps are cheap.
            Some(_) if run.space.is_quick_when_tight() => 48 * spent,
            Some(_) => 16 * spent,
        };
        prove(run, &mut proof, run.work + share, could_widen)?;
    }
    Ok(())
}

/// Sharpens the bounds and goes on with the proof, until so much work is done in all. A proof that
/// runs out of memory is dropped, and the search goes on if a beam `could_widen`.
fn prove(
    run: &mut Run,
    proof: &mut Option<Proof>,
    until: usize,
    could_widen: bool,
) -> Result<(), GaveUp> {
    run.check(0)?;
    if run.sharpen(until) && proof.is_some() {
        *proof = Some(Proof::new(run));
    }
    let is_sparing = could_widen && is_far(run);
    let advance = |proof: &mut Proof| match is_sparing {
        true => advance_sparingly(proof, run, until),
        false => proof.advance(run, until),
    };
    match proof.as_mut().map(advance) {
        Some(Err(GaveUp::Memory)) => *proof = None,
        Some(outcome) => outcome?,
        None if could_widen => {}
        None => return Err(GaveUp::Memory),
    }
    Ok(())
}

/// Looks for a shorter win with one beam. If it finds a long one, its stretches are searched too.
fn improve(run: &mut Run, width: usize) -> Result<Ending, GaveUp> {
    let before = run.work;
    let ending = beam(run, width)?;
    if let Ending::Won(path) = &ending
        && is_far(run)
    {
        match shorten(run, path, (run.work - before) / 4) {
            Ok(()) | Err(GaveUp::Memory) => {}
            Err(why) => return Err(why),
        }
    }
    Ok(ending)
}

/// Anneals for a share of the work that a beam has just `spent`, which is larger while that pays.
fn anneal(run: &mut Run, annealing: &mut Option<Annealing>, spent: usize) -> Result<(), GaveUp> {
    let is_stuck = run.best.is_none() && run.work > STUCK;
    if annealing.is_none() && (is_stuck || is_far(run)) && !run.seeks_only_a_refutation {
        *annealing = Annealing::new(run);
    }
    let Some(annealing) = annealing else { return Ok(()) };
    let share = match (&run.best, annealing.best()) {
        (None, _) => 8,
        (Some(best), Some(own)) if own.len() <= best.len() + best.len() / 8 => 32,
        _ => usize::from(is_far(run)),
    };
    annealing.advance(run, run.work + share * spent)
}

/// A proof that is far off leaves most of the memory to the beams.
fn advance_sparingly(proof: &mut Proof, run: &mut Run, until: usize) -> Result<(), GaveUp> {
    while run.work < until && !run.is_over() && run.check(2 * proof.bytes()) != Err(GaveUp::Memory)
    {
        proof.advance(run, until.min(run.work + SLICE))?;
    }
    Ok(())
}

fn is_large(run: &Run) -> bool {
    run.breadth * run.stride > LARGE
}

fn is_near(run: &Run) -> bool {
    !is_large(run) && run.best.is_some() && run.ceiling - run.at_least <= NEAR
}

fn is_far(run: &Run) -> bool {
    is_large(run) && run.ceiling.saturating_sub(run.at_least) > FAR
}
