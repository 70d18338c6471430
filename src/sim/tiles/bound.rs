//! How many throws a goal needs at least.

use super::{Cell, Goal, Grid, Tile};

/// What one column holds.
#[derive(Clone, Copy, Default)]
struct ColumnTally {
    tiles: usize,
    iron: usize,
    gems: usize,
    /// Tiles and iron under its highest gem.
    under_gem: (usize, usize),
}

/// Tiles keep their column and their order in it, and a throw breaks at most one. So each tile
/// that must leave a column costs a throw, and iron that must leave one ends all hope.
impl Goal {
    /// For grids of this `width`: the throws that a win needs at least, or `None` if none can win.
    pub(in crate::sim) fn lower_bound(&self, width: usize) -> impl FnMut(&Grid) -> Option<usize> {
        let mut parts: Vec<_> = self.parts().iter().map(|part| part.part_bound(width)).collect();
        move |grid| parts.iter_mut().try_fold(0, |most, part| Some(part(grid)?.max(most)))
    }

    /// The same where loads are pulled. A throw then also moves a tile by a cell, in any direction.
    pub(in crate::sim) fn lower_bound_with_pulls(&self, grid: &Grid) -> Option<usize> {
        match self {
            Self::Shatter => Some(grid.gems().count()),
            Self::Deliver | Self::Flatten(_) => Some(0),
            Self::Shape(shape) => grid.tiles().count().checked_sub(shape.tiles().count()),
            Self::Place(sockets) => sockets.gems().try_fold(0, |most, socket| {
                let pulls = |gem: Cell| gem.x.abs_diff(socket.x) + socket.y.saturating_sub(gem.y);
                Some(grid.gems().map(pulls).min()?.max(most))
            }),
            Self::All(parts) => (parts.iter())
                .try_fold(0, |most, part| Some(part.lower_bound_with_pulls(grid)?.max(most))),
        }
    }

    fn part_bound(&self, width: usize) -> impl FnMut(&Grid) -> Option<usize> {
        let mut columns = vec![ColumnTally::default(); width];
        let mut pictured = vec![0; columns.len()];
        if let Self::Shape(shape) | Self::Place(shape) = self {
            shape.tiles().for_each(|(cell, _)| pictured[cell.x] += 1);
        }
        move |grid| {
            columns.fill(ColumnTally::default());
            grid.for_each_tile(|x, tile| {
                let column = &mut columns[x];
                match tile {
                    Tile::Mineral => {}
                    Tile::Gem => {
                        column.gems += 1;
                        column.under_gem = (column.tiles, column.iron);
                    }
                    Tile::Iron | Tile::Magnet(_) => column.iron += 1,
                }
                column.tiles += 1;
            });
            let cost = |(column, &pictured): (&ColumnTally, &usize)| match self {
                Self::Shatter => Some(column.gems),
                Self::Deliver => {
                    (column.gems < 2 && column.under_gem.1 == 0).then_some(column.under_gem.0)
                }
                Self::Flatten(line) => (column.iron <= line.number())
                    .then(|| column.tiles.saturating_sub(line.number())),
                Self::Shape(_) => {
                    column.tiles.checked_sub(pictured).filter(|_| column.iron <= pictured)
                }
                Self::Place(_) => (column.gems >= pictured).then_some(0),
                Self::All(_) => Some(0),
            };
            columns.iter().zip(&pictured).map(cost).sum()
        }
    }
}
