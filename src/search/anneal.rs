//! Simulated annealing, which changes a plan for the whole game a little, and plays it again.
//!
//! A beam must judge each move as it is made. Here a move is judged by how the game ends, so an early
//! mistake that shows only much later is still found and mended. It proves nothing.

use super::{GaveUp, plan::Plan, rehearsal::Rehearsal, run::Run};
use crate::sim::player::Rule;

/// How many plans are worked on. It is fixed, so that no win depends on the cores.
const PLANS: u64 = 2;
/// The work that goes into each between two looks at the limits.
const SLICE: usize = 1 << 14;
/// The fewest moves in a plan.
const SHORTEST: usize = 30;
/// The most work that one game may take, since a search cannot be stopped in the middle of it.
const LONGEST_GAME: usize = 1 << 20;

pub(super) struct Annealing {
    rehearsals: Vec<Rehearsal>,
}

impl Annealing {
    /// `None` if the puzzle is not one of two sides, or its games are too long.
    pub fn new(run: &Run) -> Option<Self> {
        let look = run.space.player()?.look(Rule::default());
        // A game by a rule of thumb stops when it is won, so its plan can be generous.
        let length = match look.usual {
            Some(_) => 8 * look.gap as usize,
            None => 2 * run.at_least as usize,
        };
        let plan = Plan::new(run.move_count(), look);
        let rehearsal = |seed| Rehearsal::new(plan.clone(), length.max(SHORTEST), seed);
        (run.work_of(length) <= LONGEST_GAME)
            .then(|| Self { rehearsals: (0..PLANS).map(rehearsal).collect() })
    }

    /// Its shortest win, by the places of the moves in the puzzle's list.
    pub fn best(&self) -> Option<&[usize]> {
        self.rehearsals.iter().filter_map(Rehearsal::best).min_by_key(|win| win.len())
    }

    /// Goes on until the search is over, or has done so much `work` in all.
    pub fn advance(&mut self, run: &mut Run, work: usize) -> Result<(), GaveUp> {
        while run.work < work && !run.is_over() {
            run.check(0)?;
            let (steps, before) = (run.batch(1).min(SLICE / run.work_of(1)), self.steps());
            let (crew, space) = (run.crew(steps * self.rehearsals.len()), &*run.space);
            crew.each(&mut self.rehearsals, |(_, rehearsal)| rehearsal.go_on(space, steps));
            run.spend(self.steps() - before, self.steps() - before);
            self.best().into_iter().for_each(|win| run.found(win));
        }
        Ok(())
    }

    fn steps(&self) -> usize {
        self.rehearsals.iter().map(Rehearsal::steps).sum()
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Annealing, Rule, Run};
    use crate::{
        level::Pack,
        search::{Limits, whole::spaces},
        sim::{Board, Puzzle, Status},
    };

    /// The shipped levels that have a goal, with their solutions as places in the list of moves.
    fn levels() -> Vec<(Board, Vec<usize>)> {
        let pack = Pack::built_in();
        let levels = pack.all_entries().filter_map(|entry| entry.reading.level());
        let solved = levels.filter(|level| !level.board.is_sandbox()).map(|level| {
            let place = |mv| level.board.moves().iter().position(|own| own == mv).unwrap();
            (level.board.clone(), level.moves.iter().map(place).collect())
        });
        solved.collect()
    }

    #[test]
    fn a_player_sees_a_win_just_when_the_rules_do() {
        let (rng, mut wins) = (&mut Rng::with_seed(1), 0);
        for (start, solution) in levels() {
            let (space, moves) = (spaces(&start).0, start.moves());
            let Some(mut player) = space.player() else { continue };
            for strays in 0..40 {
                let mut board = start.clone();
                player.rewind();
                for &by in solution.iter().cycle().take(30) {
                    let by = if rng.u8(..40) < strays { rng.usize(..moves.len()) } else { by };
                    board.apply(moves[by]).unwrap();
                    let is_won = board.status() == Status::Won;
                    let goes_on = player.make(by);
                    assert_eq!(goes_on && player.look(Rule::default()).gap == 0, is_won, "{board}");
                    assert!(goes_on || board.status() == Status::Lost, "{board}");
                    wins += usize::from(is_won);
                    if is_won || !goes_on {
                        break;
                    }
                }
            }
        }
        assert!(wins > 500, "only {wins} games were won");
    }

    #[test]
    fn a_win_is_reported_only_if_it_is_short_enough() {
        let (limits, mut too_long) = (Limits::positions(usize::MAX), 0);
        for (board, solution) in levels() {
            let mut run = Run::new(&board, &limits);
            run.ceiling = solution.len() as u32 + 1;
            let Some(mut annealing) = Annealing::new(&run) else { continue };
            annealing.advance(&mut run, 5_000).unwrap();
            let is_too_long = annealing.best().is_some_and(|win| win.len() > solution.len());
            assert_eq!(run.best.is_some(), annealing.best().is_some() && !is_too_long);
            assert!(run.best.is_none_or(|win| board.is_solved_by(&win)));
            too_long += usize::from(is_too_long);
        }
        assert!(too_long > 0);
    }
}
