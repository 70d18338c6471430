//! Changes to a cave.

use super::{Cave, Goal, Gravity, Grid};
use crate::sim::{
    Editable, Lineage,
    clip::{Clip, Selection},
    tiles::{Drawing, TileEdit},
};

/// A change to a cave, besides those to its tiles.
#[derive(Clone, Debug, PartialEq)]
pub enum CaveEdit {
    /// Sets the gravity rule.
    Gravity(Gravity),
}

impl Editable for Cave {
    type Edit = CaveEdit;

    /// An empty cave, whose goal is to break the gems.
    fn blank() -> Self {
        let cave = Self::new(Grid::empty(9, 6)).with_goal(Some(Goal::Shatter));
        cave.expect("`Shatter` fits any cave")
    }

    fn edited(&self, &CaveEdit::Gravity(rule): &CaveEdit) -> Option<Self> {
        Some(self.clone().with_gravity(rule))
    }

    fn with_tiles_edited(&self, edit: &TileEdit) -> Option<Self> {
        if matches!(edit, TileEdit::Paste(clip, _) if clip.wheel_count() > 0) {
            return None;
        }
        Some(Self::from_drawing(self.drawing()?.edited(edit)?)?.with_gravity(self.gravity))
    }

    fn lineage_of_tiles(&self, edit: &TileEdit) -> Lineage {
        Lineage { rows: edit.row_origins(&self.grid), wheels: None }
    }

    fn copied(&self, selection: Selection) -> Option<Clip> {
        let Selection::Area(area) = selection else { return None };
        Clip::of(area, &self.grid, [], self.sockets())
    }

    fn aiming_at(&self, reached: Option<&Self>) -> Option<Self> {
        self.clone().with_goal(reached.map(|reached| Goal::outline_of(&reached.grid))).ok()
    }

    fn drawing(&self) -> Option<Drawing> {
        Some(Drawing { grid: self.grid.clone(), first: self.side, goal: self.goal().cloned() })
    }

    fn from_drawing(Drawing { grid, first, goal }: Drawing) -> Option<Self> {
        Self::new(Some(grid).filter(|grid| !grid.has_magnets())?)
            .with_side(first)
            .with_goal(goal)
            .ok()
    }
}
