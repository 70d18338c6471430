//! The ironwork that holds a piece up: a post, a post with an arm, or a gantry.

use super::{
    super::{Cell, Machine, Side, Tile},
    workshop::{DOWN, LEFT, RIGHT, UP, Way, Workshop, step},
};
use crate::sim::difficulty::below;

/// The longest arm.
const REACH: usize = 4;

/// Whether there is iron, and all of it reaches the floor without resting on a wheel.
pub fn stands_on_a_frame(machine: &Machine) -> bool {
    let tiles = machine.tiles();
    let is_iron = |&cell: &Cell| tiles.get(cell) == Some(Tile::Iron);
    let mut frames =
        tiles.clusters().into_iter().filter(|cells| cells.iter().any(is_iron)).peekable();
    frames.peek().is_some() && frames.all(|cells| cells.iter().any(|cell| cell.y == 0))
}

impl Workshop<'_> {
    /// Joins the piece in `cell` to the floor or to other iron, by the frame that is least in the way.
    pub fn frame(&mut self, cell: Cell) -> Option<()> {
        if cell.y == 0 || self.touching(cell).any(|next| self.is_iron(next)) {
            return Some(());
        }
        let arms = [LEFT, RIGHT]
            .into_iter()
            .flat_map(|way| (1..=REACH).map(move |length| vec![way; length]));
        let gantries = arms.clone().filter(|arm| arm.len() > 1).map(|arm| [vec![UP], arm].concat());
        let shapes = [Vec::new()].into_iter().chain(arms).chain(gantries);
        let frames: Vec<_> = shapes.filter_map(|ways| self.route(cell, &ways)).collect();
        let costs: Vec<_> =
            frames.iter().map(|frame| self.cost(frame) + below(self.rng, 3)).collect();
        let (frame, _) = frames.into_iter().zip(costs).min_by_key(|&(_, cost)| cost)?;
        frame.into_iter().for_each(|cell| self.grid.set(cell, Some(Tile::Iron)));
        Some(())
    }

    /// The cells that lead from `piece` by `ways` and then down, until they meet iron or the floor.
    fn route(&self, piece: Cell, ways: &[Way]) -> Option<Vec<Cell>> {
        let (mut cells, mut at) = (Vec::new(), piece);
        for &way in ways.iter().chain(std::iter::repeat(&DOWN)) {
            at = step(at, way, 1);
            let is_held_too = |next: Cell| self.unframed.contains(&next);
            let others = || self.touching(at).filter(|&next| next != piece && !is_held_too(next));
            // Iron that touched a load would fix it for good.
            if !self.is_free(at) || !others().all(|next| self.is_iron(next)) || others().count() > 1
            {
                return None;
            }
            cells.push(at);
            if at.y == 0 || others().count() == 1 {
                break;
            }
        }
        Some(cells)
    }

    fn cost(&self, frame: &[Cell]) -> usize {
        let cost = |&cell: &Cell| {
            let in_the_way = self.clear.contains(&cell);
            let brushes = cell.neighbours().iter().any(|next| self.clear.contains(next));
            1 + 12 * usize::from(in_the_way)
                + 5 * usize::from(brushes)
                + 2 * usize::from(self.hides_a_wheel(cell))
        };
        frame.iter().map(cost).sum()
    }

    /// Whether iron in `cell` would stop a stick that now reaches a wheel.
    fn hides_a_wheel(&self, cell: Cell) -> bool {
        let wheel_hit =
            |side| self.grid.first_tile(cell.y, side).filter(|&hit| self.wheel_in(hit).is_some());
        wheel_hit(Side::Left).is_some_and(|hit| cell.x < hit.x)
            || wheel_hit(Side::Right).is_some_and(|hit| cell.x > hit.x)
    }
}
