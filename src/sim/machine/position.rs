//! A machine in play.

use std::sync::Arc;

use super::{Cell, Goal, Grid, Lamp, Side, Tile, Wheel, WheelNumber};
use crate::sim::{Misfit, Progress, tiles, wheel::drawn};

/// A wheel in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// Where it is.
    pub cell: Cell,
    /// Its teeth as they stand.
    pub wheel: Wheel,
}

/// A machine's tiles and wheels, whose throw it is, and its goal.
/// It displays as its rows, and then a wheel per line.
#[derive(Clone, Debug)]
pub struct Machine {
    /// The tiles, with iron where each wheel is: neither breaks, and both fall.
    pub(super) grid: Grid,
    /// By number. Only a board that is being edited has none.
    pub(super) wheels: Vec<Placed>,
    pub(super) side: Side,
    pub(super) goal: Option<Arc<Goal>>,
    pub(super) gems_broken: usize,
    /// Nothing would fall, so a throw that takes no support away need not look.
    pub(super) at_rest: bool,
    pub(super) has_magnets: bool,
}

impl Machine {
    /// The most rows that a machine has, and cells in a row.
    pub const LONGEST_SIDE: usize = 100;
    /// The most wheels that it has.
    pub const MOST_WHEELS: usize = drawn::MOST;

    /// A sandbox in which the left side throws first. A wheel replaces any tile in its cell.
    pub fn new(tiles: Grid, wheels: Vec<Placed>) -> Result<Self, Misfit> {
        if wheels.is_empty() { Err(Misfit::Empty) } else { Self::assembled(tiles, wheels) }
    }

    pub(super) fn assembled(mut grid: Grid, wheels: Vec<Placed>) -> Result<Self, Misfit> {
        if grid.width().max(grid.height()) > Self::LONGEST_SIDE || wheels.len() > Self::MOST_WHEELS
        {
            return Err(Misfit::TooLarge);
        }
        for (index, &Placed { cell, .. }) in wheels.iter().enumerate() {
            if !grid.contains(cell) || wheels[..index].iter().any(|other| other.cell == cell) {
                return Err(Misfit::WheelPlace(WheelNumber::from_index(index)));
            }
            grid.set(cell, Some(Tile::Iron));
        }
        let (side, has_magnets) = (Side::default(), grid.has_magnets());
        let machine =
            Self { grid, wheels, side, goal: None, gems_broken: 0, at_rest: false, has_magnets };
        Ok(Self { at_rest: machine.clone().loosen().is_none(), ..machine })
    }

    /// Sets the side that throws next.
    #[must_use]
    pub fn with_side(self, side: Side) -> Self {
        Self { side, ..self }
    }

    /// Sets or removes the goal, which must be the size of the board or have a place for each wheel.
    pub fn with_goal(self, goal: Option<Goal>) -> Result<Self, Misfit> {
        goal.iter().try_for_each(|goal| goal.check(&self.grid, self.wheels.len()))?;
        Ok(Self { goal: goal.map(Goal::spread).map(Arc::new), ..self })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height()
    }

    /// The mineral, gems, iron and magnets, with air where the wheels are.
    pub fn tiles(&self) -> Grid {
        let mut tiles = self.grid.clone();
        self.wheels.iter().for_each(|placed| tiles.set(placed.cell, None));
        tiles
    }

    /// Every cell that stops a stick. A wheel stands in it as iron, which also falls and never breaks.
    pub fn solids(&self) -> &Grid {
        &self.grid
    }

    /// The wheels, from wheel 1.
    pub fn wheels(&self) -> &[Placed] {
        &self.wheels
    }

    /// One wheel, if the machine has it.
    pub fn wheel(&self, wheel: WheelNumber) -> Option<Placed> {
        self.wheels.get(wheel.index()).copied()
    }

    /// The wheel in `cell`, if one is.
    #[inline]
    pub fn wheel_at(&self, cell: Cell) -> Option<WheelNumber> {
        self.wheels.iter().position(|placed| placed.cell == cell).map(WheelNumber::from_index)
    }

    /// The side that throws next.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The goal, or `None` in a sandbox.
    pub fn goal(&self) -> Option<&Goal> {
        self.goal.as_deref()
    }

    /// The lamp on `wheel`, if the goal asks a pole of it.
    pub fn lamp(&self, wheel: WheelNumber) -> Option<Lamp> {
        let teeth = self.wheel(wheel)?.wheel;
        self.goal()?.wheel_parts().find_map(|part| part.lamp(wheel, teeth))
    }

    /// How near one of the goal's [parts](Goal::parts) is.
    pub fn progress_of(&self, part: &Goal) -> Progress {
        part.progress(&self.grid, self.gems_broken, self.teeth())
    }

    /// The cells in which the goal asks for a gem.
    pub fn sockets(&self) -> Vec<Cell> {
        self.goal().into_iter().flat_map(Goal::tile_parts).flat_map(tiles::Goal::sockets).collect()
    }

    /// How many gems sticks have broken.
    pub fn gems_broken(&self) -> usize {
        self.gems_broken
    }
}

impl PartialEq for Machine {
    fn eq(&self, other: &Self) -> bool {
        (&self.grid, &self.wheels, self.side, &self.goal, self.gems_broken)
            == (&other.grid, &other.wheels, other.side, &other.goal, other.gems_broken)
    }
}
