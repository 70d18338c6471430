//! Lower bounds on the moves left. No move lowers one by more than 1, which keeps A* exact.

use crate::sim::{
    cave::{self, Cave, Tile},
    gears::{self, Gears},
    packing::Packable,
};

pub(super) trait Bounded: Packable {
    /// For positions of this puzzle: how many moves a win needs at least, or `None` if none can.
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize>;
}

/// What one column holds.
#[derive(Clone, Copy, Default)]
struct Column {
    tiles: usize,
    iron: usize,
    gems: usize,
    /// Tiles and iron under its highest gem.
    under_gem: (usize, usize),
}

/// Tiles keep their column and their order in it, and a throw breaks at most one. So each tile
/// that must leave a column costs a throw, and iron that must leave one ends all hope.
impl Bounded for Cave {
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize> {
        let mut columns = vec![Column::default(); self.grid().width()];
        let mut pictured = vec![0; columns.len()];
        if let Some(cave::Goal::Shape(shape)) = self.goal() {
            shape.tiles().for_each(|(cell, _)| pictured[cell.x] += 1);
        }
        move |cave| {
            columns.fill(Column::default());
            cave.for_each_tile(|x, tile| {
                let column = &mut columns[x];
                if tile == Tile::Gem {
                    column.gems += 1;
                    column.under_gem = (column.tiles, column.iron);
                }
                column.tiles += 1;
                column.iron += usize::from(tile == Tile::Iron);
            });
            let goal = cave.goal()?;
            let cost = |(column, &pictured): (&Column, &usize)| match goal {
                cave::Goal::Shatter => Some(column.gems),
                cave::Goal::Deliver => {
                    (column.gems < 2 && column.under_gem.1 == 0).then_some(column.under_gem.0)
                }
                cave::Goal::Flatten(line) => (column.iron <= line.number())
                    .then(|| column.tiles.saturating_sub(line.number())),
                cave::Goal::Shape(_) => {
                    column.tiles.checked_sub(pictured).filter(|_| column.iron <= pictured)
                }
            };
            columns.iter().zip(&pictured).map(cost).sum()
        }
    }
}

/// A move turns each wheel by at most a tooth, so the wheel furthest from its pole sets the bound.
impl Bounded for Gears {
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize> {
        let wheels_of = |bits| self.wheels().filter(|wheel| wheel.bits() == bits).count();
        let (always_north, always_south) = (wheels_of(0), wheels_of(u8::MAX));
        let south_possible = always_south..=self.wheel_count() - always_north;
        move |gears| match gears.goal()? {
            gears::Goal::South(count) => south_possible.contains(count).then_some(0),
            gears::Goal::Top(_) => gears.teeth_from_goal(),
        }
    }
}
