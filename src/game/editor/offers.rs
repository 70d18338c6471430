//! What the author wants of a change, and the search for changes that give it.

use std::time::Duration;

use super::{Study, editor_limits, solver, study::Tab};
use crate::{
    game::{prelude::*, view::Workbench},
    level::Level,
    search::{self, Aim, Brief, Demand, Suggestion, Suggestions},
    sim::{Board, Piece},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Wishes>().init_resource::<Offers>();
    app.add_systems(
        Update,
        (keep_wishes, collect)
            .chain()
            .run_if(in_state(Screen::Editor))
            .after(solver::analyse)
            .in_set(Phase::React),
    );
    app.add_systems(OnExit(Screen::Editor), (reset::<Wishes>, reset::<Offers>));
}

const MOST_SUGGESTIONS: usize = 12;
const MOST_IMPROVEMENTS: usize = 4;
const IMPROVING_TIME: Duration = Duration::from_secs(30);

/// They last from one edit to the next.
#[derive(Resource)]
pub struct Wishes {
    pub aim: Aim,
    /// Only those that suit the level count.
    pub demands: Vec<Demand>,
    pub keeps_intended: bool,
    pub locked: Vec<Piece>,
    /// The pointer locks, and does not draw.
    pub locking: bool,
}

impl Default for Wishes {
    fn default() -> Self {
        Self {
            aim: Aim::Harder,
            demands: vec![Demand::NoMoreIdle],
            keeps_intended: true,
            locked: Vec::new(),
            locking: false,
        }
    }
}

/// What can be asked of a board of this puzzle.
pub fn demands_for(board: &Board) -> Vec<Demand> {
    let contents = board.contents();
    let of_throws = contents.solids.map(|_| Demand::NoMoreIdle);
    let of_wheels = (!contents.wheels.is_empty()).then_some(Demand::EveryWheelMatters);
    of_throws
        .into_iter()
        .chain(of_wheels)
        .chain(board.feats().iter().copied().map(Demand::Shows))
        .collect()
}

impl Wishes {
    /// A harder or an easier level needs other moves, so only a tighter one can keep the intended ones.
    pub fn can_keep(&self, level: &Level) -> bool {
        level.intended && self.aim == Aim::Tighter
    }

    fn brief(&self, level: &Level) -> Brief {
        let mut demands = demands_for(&level.board);
        demands.retain(|demand| self.demands.contains(demand));
        demands.extend(
            (self.keeps_intended && self.can_keep(level))
                .then(|| Demand::Keeps(level.moves.clone())),
        );
        Brief { aim: self.aim, locked: self.locked.clone(), demands, only_gains: true }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    /// Of every single change.
    Suggest,
    /// Of chains of them.
    Improve,
}

#[derive(Resource, Default)]
pub struct Offers {
    /// The last search, and what it was asked. Its offers go when that changes.
    asked: Option<(Search, Board, Brief)>,
    /// Best first. They fill while the search goes on.
    pub best: Vec<Suggestion>,
    /// The search ended before it had tried all that it meant to.
    pub is_cut_short: bool,
    /// What the offer under the pointer would change.
    pub pointed_at: Vec<Piece>,
    news: Mailbox<Vec<Suggestion>>,
    job: Option<Job<Suggestions>>,
}

impl Offers {
    pub fn search(&self) -> Option<Search> {
        self.asked.as_ref().map(|&(search, ..)| search)
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub fn start(&mut self, search: Search, level: &Level, wishes: &Wishes, jobs: &Jobs) {
        let (board, brief) = (level.board.clone(), wishes.brief(level));
        *self = Self { asked: Some((search, board.clone(), brief.clone())), ..default() };
        let (news, wake, limits) = (self.news.clone(), jobs.waker(), editor_limits(&board));
        let show = move |best: &[Suggestion]| {
            news.put(best.into());
            wake();
        };
        self.job = Some(match search {
            Search::Suggest => jobs.search(limits, move |limits| {
                search::suggest_for(&board, &brief, MOST_SUGGESTIONS, limits, show)
            }),
            Search::Improve => jobs.search(limits.with_time(IMPROVING_TIME), move |limits| {
                search::improve(&board, &brief, MOST_IMPROVEMENTS, limits, show)
            }),
        });
    }

    /// What has been found stays.
    pub fn stop(&mut self) {
        (self.job, self.news, self.is_cut_short) = (None, default(), true);
    }
}

/// A lock names a place or a number, which means something else once the board has another size.
fn keep_wishes(
    bench: Res<Workbench>,
    study: Res<Study>,
    mut wishes: ResMut<Wishes>,
    mut size: Local<(Option<[usize; 2]>, usize)>,
) {
    wishes.locking &= study.shows(Tab::Changes);
    let Some(contents) =
        bench.level().filter(|_| bench.is_changed()).map(|level| level.board.contents())
    else {
        return;
    };
    let (cells, wheels) =
        (contents.solids.map(|grid| [grid.width(), grid.height()]), contents.wheels.len());
    let (cells_were, wheels_were) = std::mem::replace(&mut *size, (cells, wheels));
    wishes.locked.retain(|piece| match piece {
        Piece::Tile(_) => cells == cells_were,
        Piece::Wheel(_) => wheels == wheels_were || cells.is_some() && wheels > wheels_were,
    });
}

fn collect(bench: Res<Workbench>, wishes: Res<Wishes>, mut offers: ResMut<Offers>) {
    let is_stale = |(_, board, brief): &(_, Board, Brief)| {
        bench.level().is_none_or(|level| level.board != *board || wishes.brief(level) != *brief)
    };
    if offers.asked.as_ref().is_some_and(is_stale) {
        // Dropping the job cancels it.
        *offers = default();
    }
    if let Some(found) = finished(&mut offers.job) {
        offers.is_cut_short = found.gave_up.is_some();
    }
    // The list holds still under the pointer, so that a click makes the offer that it was meant for.
    if offers.pointed_at.is_empty()
        && let Some(best) = offers.news.take()
    {
        offers.best = best;
    }
}
