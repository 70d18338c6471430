//! Counts the level's ideas after each change, and holds them against the intended one.

use super::{Analysis, Answer, solver};
use crate::{
    game::{prelude::*, view::Workbench},
    search::{self, Idea, Ideas, Verdict},
    sim::{Board, Move},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Variety>();
    app.add_systems(
        Update,
        count.run_if(in_state(Screen::Editor)).after(solver::analyse).in_set(Phase::React),
    );
    app.add_systems(OnExit(Screen::Editor), reset::<Variety>);
}

#[derive(Resource, Default)]
pub struct Variety {
    /// A board that is solved, with its intended moves if they are a shortest solution.
    of: Option<(Board, Option<Vec<Move>>)>,
    pub counted: Answer<Counted>,
}

pub struct Counted {
    pub ideas: Ideas,
    /// The idea of the intended moves.
    pub intended: Option<Idea>,
}

impl Counted {
    /// An idea that wins as fast as the intended one.
    pub fn rival(&self) -> Option<&Idea> {
        self.ideas.rival_of(self.intended.as_ref()?)
    }
}

fn count(
    bench: Res<Workbench>,
    analysis: Res<Analysis>,
    jobs: Res<Jobs>,
    mut variety: ResMut<Variety>,
) {
    let wanted = bench.level().and_then(|level| {
        let par = analysis.grade_of(&level.board)?.solution.len();
        let intended = level.solution().filter(|own| level.intended && own.len() == par);
        Some((&level.board, intended))
    });
    if wanted != variety.of.as_ref().map(|(board, intended)| (board, intended.as_deref())) {
        let of = wanted.map(|(board, intended)| (board.clone(), intended.map(Vec::from)));
        let counted = of.clone().map(|(board, intended)| {
            Answer::seek(&board, &jobs, move |board, limits| match search::ideas(board, limits) {
                Verdict::Solved(ideas) => Verdict::Solved(Counted {
                    ideas,
                    intended: intended.map(|own| Idea::of(board, &own)),
                }),
                Verdict::Unsolvable => Verdict::Unsolvable,
                Verdict::GaveUp(why) => Verdict::GaveUp(why),
            })
        });
        // Dropping the last job cancels it.
        *variety = Variety { of, counted: counted.unwrap_or_default() };
    }
    variety.counted.poll();
}
