//! Rewrites a level file so that each comment stays with its row, wheel, crank or puzzle.

use super::{Form, Level, Reading, ron, wrapping};
use crate::{
    sim::Lineage,
    text::ron::{Fate, Tree},
};

impl Reading {
    /// RON for `changed`, whose board is this one's after an edit.
    pub(crate) fn rewrite_edited(&self, changed: &Level, lineage: &Lineage) -> String {
        let Lineage { rows, wheels } = lineage;
        let lists = [("rows", rows), ("goal", rows), ("wheels", wheels)];
        let rearranged = lists
            .into_iter()
            .filter_map(|(field, origins)| Some((field, Fate::Rearranged(origins.as_ref()?))));
        let fates: Vec<_> =
            rearranged.chain([("cranks", Fate::Numbers(wheels.as_ref()))]).collect();
        self.patched(changed, Some(&fates))
    }

    /// RON for `changed`, which has another puzzle, and that written as `puzzle` if it is given.
    pub(crate) fn rewrite_swapped(&self, changed: &Level, puzzle: Option<&str>) -> String {
        self.patched(changed, Some(&[("puzzle", Fate::Swapped(puzzle))]))
    }

    /// The value of the field `puzzle`, as it is written.
    pub(crate) fn puzzle_text(&self) -> Option<&str> {
        let tree = Tree::parse(self.text(), wrapping::unwrapped(self.text())).ok()?;
        Some(&self.text()[tree.root().field("puzzle")?.span()])
    }

    pub(super) fn patched(&self, changed: &Level, fates: Option<&[(&str, Fate)]>) -> String {
        let original = self.draft().filter(|_| self.form() == Form::Ron);
        (original.and_then(|original| ron::patch(self.text(), original, changed, fates)))
            .unwrap_or_else(|| ron::to_ron(changed))
    }
}
