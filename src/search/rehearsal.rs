//! The work on one plan: it is played again and again, with a few changes tried at each move.

use fastrand::Rng;

use super::plan::Plan;
use crate::sim::{player::Player, space::Space};

/// The changes tried at one move before going on to the next.
const TRIES: usize = 4;
/// In a hundred, the chance of putting up with a game that is worse by one: when hot, and when cold.
/// There is no floating point, so that every machine draws alike.
const TOLERANCE: (usize, usize) = (33, 4);
/// The steps from hot to cold, for each move of the plan up to the 64th.
const COOLING: usize = 4_000;
/// By how many moves a game may beat what the rule of thumb expects of it.
const LUCK: u32 = 2;
/// The moves after a win that a change may still touch.
const SPARE: usize = 8;

pub(super) struct Rehearsal {
    rng: Rng,
    plan: Plan,
    /// How the plan's game ends.
    outcome: Game,
    /// The move that is to be changed next.
    cursor: usize,
    /// The moves made in all, and when it was last hot.
    steps: usize,
    heated_at: usize,
    /// The moves of the game last played.
    moves: Vec<usize>,
    best: Option<Vec<usize>>,
}

/// A game as far as it has been played.
#[derive(Clone, Copy)]
struct Game {
    made: usize,
    /// The least gap so far, and the moves that had been made when it was last seen.
    gap: u32,
    nearest: usize,
}

impl Game {
    const NEW: Self = Self { made: 0, gap: u32::MAX, nearest: 0 };

    /// Makes the plan's next move, adds it to `moves`, and says whether the game goes on. It ends early
    /// if it looks unable to win in `most` moves.
    #[inline]
    fn step(
        &mut self,
        plan: &Plan,
        player: &mut dyn Player,
        moves: &mut Vec<usize>,
        most: usize,
    ) -> bool {
        let look = player.look(plan.rule(self.made));
        if look.gap <= self.gap {
            (self.gap, self.nearest) = (look.gap, self.made);
        }
        let left = look.usual.map_or(0, |_| look.gap.saturating_sub(LUCK) as usize);
        let goes_on = look.gap > 0 && self.made + left < most;
        let Some(by) = plan.next(self.made, look).filter(|_| goes_on) else { return false };
        moves.truncate(self.made);
        moves.push(by);
        self.made += 1;
        player.make(by)
    }
}

impl Rehearsal {
    pub fn new(mut plan: Plan, length: usize, seed: u64) -> Self {
        let (mut rng, moves) = (Rng::with_seed(seed), Vec::new());
        plan.lengthen(length, &mut rng);
        Self { rng, plan, outcome: Game::NEW, cursor: 0, steps: 0, heated_at: 0, moves, best: None }
    }

    pub fn best(&self) -> Option<&[usize]> {
        self.best.as_deref()
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Goes on from where it left off, for about so many `steps`.
    pub fn go_on(&mut self, space: &dyn Space, steps: usize) {
        let until = self.steps + steps;
        while let Some(mut player) = space.player() {
            let mut game = Game::NEW;
            while game.made <= self.outcome.nearest.min(self.plan.len() - 1) {
                if game.made == self.cursor {
                    player.mark();
                    (0..TRIES).for_each(|_| self.try_a_change(&mut *player, game));
                    self.cursor += 1;
                    if self.steps >= until {
                        return;
                    }
                }
                self.steps += 1;
                if !game.step(&self.plan, &mut *player, &mut self.moves, usize::MAX) {
                    break;
                }
            }
            self.cursor = 0;
            if self.steps - self.heated_at > self.cooling() {
                self.heated_at = self.steps;
                // It may be that no plan so short wins.
                self.plan.lengthen(usize::from(self.outcome.gap > 0), &mut self.rng);
            }
        }
    }

    /// Plays a changed plan from the mark, and keeps it unless it does too much worse.
    fn try_a_change(&mut self, player: &mut dyn Player, mut game: Game) {
        let varied = self.plan.varied(game.made..self.in_play(), &mut self.rng);
        let most = self.score(self.outcome).saturating_add(self.allowance());
        self.steps += 1;
        while game.step(&varied, player, &mut self.moves, most) {
            self.steps += 1;
        }
        player.rewind();
        if self.score(game) <= most {
            (self.plan, self.outcome) = (varied, game);
        }
        if game.gap == 0 && self.best().is_none_or(|best| game.made < best.len()) {
            self.best = Some(self.moves[..game.made].to_vec());
        }
    }

    /// How many of the plan's moves matter: those of its win and a few more, or all until it has one.
    fn in_play(&self) -> usize {
        let needed = if self.outcome.gap == 0 { self.outcome.made + SPARE } else { usize::MAX };
        needed.min(self.plan.len())
    }

    /// Less is better. A short win beats a long one, and any win beats the nearest miss.
    fn score(&self, game: Game) -> usize {
        if game.gap == 0 { game.made } else { self.plan.len().saturating_add(game.gap as usize) }
    }

    fn cooling(&self) -> usize {
        COOLING * self.plan.len().min(64)
    }

    /// By how much the next game may score worse, and still be kept.
    fn allowance(&mut self) -> usize {
        let ((hot, cold), cooling) = (TOLERANCE, self.cooling());
        let chance = hot - (hot - cold) * (self.steps - self.heated_at).min(cooling) / cooling;
        std::iter::repeat_with(|| self.rng.usize(..100)).take_while(|&draw| draw < chance).count()
    }
}
