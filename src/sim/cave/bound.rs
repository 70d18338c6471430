//! How many throws a win needs at least, and how far off one looks.

use super::Cave;
use crate::sim::{
    Bounded,
    player::{Look, Rule},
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
        Survey::new(self.goal(), &self.grid).aims(&self.grid, self.side)
    }

    fn look(&self) -> Option<impl FnMut(&Self, Rule) -> Look> {
        let mut survey = Survey::new(self.goal(), &self.grid);
        Some(move |cave: &Self, rule| {
            survey.look(&cave.grid, cave.side, rule).unwrap_or_else(|| Look::at(cave))
        })
    }

    fn compact(&self) -> Option<Box<dyn Space>> {
        (self, self.goal()?).smallest_space(self.grid.width(), self.grid.height())
    }
}
