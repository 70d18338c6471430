//! How many throws a win needs at least, and how far off one looks.

use super::{Cave, Goal, Height};
use crate::sim::{
    Bounded, Playout, Puzzle, Status,
    space::Space,
    tiles::{Survey, compact::Compact},
};

impl Bounded for Cave {
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize> {
        let mut by_columns = self.goal().map(|goal| goal.lower_bound(self.grid.width()));
        let mut by_rows = self.goal().map(|goal| goal.shielded(&self.grid));
        move |cave| Some(by_rows.as_mut()?(&cave.grid)?.max(by_columns.as_mut()?(&cave.grid)?))
    }

    fn guess(&self) -> impl FnMut(&Self) -> u32 {
        let mut survey = Survey::new(self.goal(), &self.grid);
        move |cave| survey.guess(&cave.grid)
    }

    fn aims(&self) -> Vec<usize> {
        let mut survey = Survey::new(self.goal(), &self.grid);
        survey.guess(&self.grid);
        survey.aims(self.side).collect()
    }

    /// Digs toward the lowest gem. A side that has none to dig for helps in the hardest row.
    fn playout(&self, most: usize) -> Option<Playout> {
        let goal = self.goal().filter(|&goal| *goal == Goal::Shatter)?;
        let (mut cave, mut survey) = (self.clone(), Survey::new([goal], &self.grid));
        let mut moves = 0;
        while moves < most {
            survey.guess(&cave.grid);
            let Some(y) = survey.aims(cave.side).next().or_else(|| survey.hardest_row()) else {
                break;
            };
            cave.throw(Height::from_y(y));
            moves += 1;
        }
        Some(Playout { moves, won: cave.status() == Status::Won })
    }

    fn compact(&self) -> Option<Box<dyn Space>> {
        (self, self.goal()?).smallest_space(self.grid.width(), self.grid.height())
    }
}
