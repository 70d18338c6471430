//! Solves the independent pieces of a puzzle one by one. Their wins add up, and so do their bounds.

use super::{
    GaveUp,
    run::{Patience, Run},
};

/// The work that each piece gets in the first round, and how many times more in each later one.
const FIRST_TURN: usize = 1 << 14;
const GROWTH: usize = 4;

/// The pieces take turns at `search`, so that a hard one does not keep the others from their wins.
pub(super) fn search_apart(
    run: &mut Run,
    mut pieces: Vec<Run>,
    search: fn(&mut Run, Patience) -> Result<(), GaveUp>,
) -> Result<(), GaveUp> {
    let (mut open, mut turn) = (Vec::from_iter(0..pieces.len()), FIRST_TURN);
    while !open.is_empty() {
        for index in std::mem::take(&mut open) {
            run.check(0)?;
            let all_won = pieces.iter().all(|piece| piece.best.is_some());
            let piece = &mut pieces[index];
            let (before, more) = (piece.work, turn.min(run.most_work() - run.work));
            // Until every piece has a win, none is worth shortening.
            let with_a_win = if all_won { before + more } else { 0 };
            (piece.positions, piece.of_whole) = (run.positions, Some(run.effort()));
            let ending = search(piece, Patience { with_a_win, without: before + more });
            (run.work, run.positions) = (run.work + piece.work - before, piece.positions);
            add_up(run, &pieces);
            match ending {
                _ if run.is_over() => return Ok(()),
                Ok(()) => {}
                Err(GaveUp::Memory) if pieces[index].best.is_some() => {}
                Err(GaveUp::Positions) => open.push(index),
                Err(why) => return Err(why),
            }
        }
        turn = turn.saturating_mul(GROWTH);
    }
    Err(GaveUp::Memory)
}

fn add_up(run: &mut Run, pieces: &[Run]) {
    run.proved(pieces.iter().fold(0, |sum, piece| piece.at_least.saturating_add(sum)));
    let wins: Option<Vec<_>> = pieces.iter().map(|piece| piece.best.as_deref()).collect();
    if let Some(wins) = wins {
        run.know(wins.concat());
    }
}
