//! How many of the shortest solutions really differ.

use foldhash::HashSet;

use super::{
    idea::{Idea, effect},
    ways::Ways,
};
use crate::{
    search::{
        GaveUp, Limits, Verdict,
        anytime::{Patience, search},
        run::Run,
    },
    sim::{Board, Move, Puzzle},
};

/// The count stops after so many wins that differ in more than their order and their misses.
const MOST_WINS: usize = 2_000;

/// The ideas among a level's shortest solutions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ideas {
    /// One solution of each. There is at least one.
    pub each: Vec<Idea>,
    /// Whether these are all. If not, there were too many wins to go through.
    pub is_whole: bool,
}

/// Sorts the shortest solutions by their [`Idea`]s.
///
/// ```
/// use lodestone::{level, search::{Limits, ideas}};
///
/// let file = r#"Level(format: 3, title: "Pair", puzzle: Cave(rows: ["*#*", "*#*"], goal: Shatter))"#;
/// let reading = level::read("pair", file);
/// let board = &reading.level().ok_or("faulty")?.board;
/// let found = ideas(board, &Limits::default()).solved().ok_or("unsolved")?;
/// assert_eq!(found.each.len(), 1);
/// # Ok::<(), &str>(())
/// ```
pub fn ideas(board: &Board, limits: &Limits) -> Verdict<Ideas> {
    let mut run = Run::new(board, limits);
    if let Err(why) = search(&mut run, Patience::ENDLESS) {
        return Verdict::GaveUp(why);
    }
    let Some(solution) = run.best.clone() else { return Verdict::Unsolvable };
    Ideas::of(board, &solution, &mut run).map_or_else(Verdict::GaveUp, Verdict::Solved)
}

impl Ideas {
    /// `run` has proved that `solution` is a shortest one.
    pub(super) fn of(board: &Board, solution: &[Move], run: &mut Run) -> Result<Self, GaveUp> {
        let only_one = |is_whole| Ok(Self { each: vec![Idea::of(board, solution)], is_whole });
        let ways = match Ways::of(run, solution.len()) {
            _ if solution.is_empty() => return only_one(true),
            Err(GaveUp::Memory) => return only_one(false),
            ways => ways?,
        };
        let (moves, mut each, mut wins) = (board.moves(), Vec::<Idea>::new(), 0);
        // Two ways to one position by the same effects go on alike, so only the first is followed.
        let mut followed = HashSet::default();
        let (mut path, mut made) =
            (vec![(board.clone(), 0_u64, ways.leaving(0).iter())], Vec::new());
        while let Some((position, effects, untried)) = path.last_mut() {
            let Some(step) = untried.next() else {
                path.pop();
                made.pop();
                continue;
            };
            run.check(0)?;
            let (mut next, mv) = (position.clone(), moves[step.by as usize]);
            next.apply(mv).expect("a puzzle lists only legal moves");
            let effects = effects.wrapping_add(effect(position, &next));
            if !followed.insert((step.to, effects)) {
                continue;
            }
            made.push(mv);
            path.push((next, effects, ways.leaving(step.to).iter()));
            if made.len() == solution.len() {
                let idea = Idea::of(board, &made);
                if !each.iter().any(|known| known.is_like(&idea)) {
                    each.push(idea);
                }
                wins += 1;
            }
            if wins == MOST_WINS || followed.len() > MOST_WINS * 100 {
                return Ok(Self { each, is_whole: false });
            }
        }
        Ok(Self { each, is_whole: true })
    }

    /// The most idle moves that any of them has.
    pub fn idle(&self) -> usize {
        self.each.iter().map(|idea| idea.idle.len()).max().unwrap_or(0)
    }

    /// One that is not the idea of `own`, which is itself a shortest solution.
    pub fn rival_of(&self, own: &Idea) -> Option<&Idea> {
        self.each.iter().find(|idea| self.each.len() > 1 && !idea.is_like(own))
    }
}
