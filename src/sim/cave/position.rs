//! A cave in play.

use std::{fmt, sync::Arc};

use super::{Cell, Goal, Gravity, Grid, Side};
use crate::sim::{
    Misfit, Progress,
    packing::{BitReader, BitWriter, Packable},
    tiles::Word,
};

/// A cave's tiles, whose throw it is, its gravity and its goal.
#[derive(Clone, Debug)]
pub struct Cave {
    pub(super) grid: Grid,
    pub(super) side: Side,
    pub(super) gravity: Gravity,
    goal: Option<Arc<Goal>>,
    pub(super) gems_broken: usize,
    /// Some tile may be marked loose. While this is false, a throw need not look for one.
    pub(super) maybe_loose: bool,
    /// The cave began with gems, and with iron. A kind that is absent needs no bits when packed.
    began_with: (bool, bool),
}

impl Cave {
    /// A sandbox in which the left side throws first and clusters fall together.
    pub fn new(mut grid: Grid) -> Self {
        let has = |plane: fn(&Word) -> u64| grid.words.iter().any(|word| plane(word) != 0);
        Self {
            began_with: (has(|word| word.gem), has(|word| word.iron | word.magnet)),
            maybe_loose: grid.mark_loose(&[]),
            grid,
            side: Side::default(),
            gravity: Gravity::default(),
            goal: None,
            gems_broken: 0,
        }
    }

    /// Sets the side that throws next.
    #[must_use]
    pub fn with_side(self, side: Side) -> Self {
        Self { side, ..self }
    }

    /// Sets the gravity rule.
    #[must_use]
    pub fn with_gravity(self, gravity: Gravity) -> Self {
        Self { gravity, ..self }
    }

    /// Sets or removes the goal. A goal's picture must be the size of the cave.
    pub fn with_goal(self, goal: Option<Goal>) -> Result<Self, Misfit> {
        goal.iter().try_for_each(|goal| goal.check(&self.grid))?;
        Ok(Self { goal: goal.map(Arc::new), ..self })
    }

    /// The tiles.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The side that throws next.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The gravity rule.
    pub fn gravity(&self) -> Gravity {
        self.gravity
    }

    /// The goal, or `None` in a sandbox.
    pub fn goal(&self) -> Option<&Goal> {
        self.goal.as_deref()
    }

    /// How near one of the goal's [parts](Goal::parts) is.
    pub fn progress_of(&self, part: &Goal) -> Progress {
        part.progress(&self.grid, self.gems_broken)
    }

    /// The cells in which the goal asks for a gem.
    pub fn sockets(&self) -> Vec<Cell> {
        self.goal().map(Goal::sockets).unwrap_or_default()
    }

    /// How many gems sticks have broken.
    pub fn gems_broken(&self) -> usize {
        self.gems_broken
    }

    /// Whether tiles hang loose under a gravity that would have brought them down.
    pub fn is_unsettled(&self) -> bool {
        self.gravity == Gravity::Together && self.first_loose_tile().is_some()
    }

    /// The first tile in reading order whose cluster does not reach the floor.
    pub fn first_loose_tile(&self) -> Option<Cell> {
        let (index, bit) = self.grid.first_loose(self.grid.height())?;
        self.grid.cells_of(index, bit).next()
    }
}

/// The count of broken gems is left out: it matters only once a level is lost.
impl Packable for Cave {
    fn pack(&self, bits: &mut BitWriter) {
        let width = self.grid.width().min(64);
        bits.write(u64::from(self.side == Side::Right), 1);
        for word in &self.grid.words {
            bits.write(word.solid, width);
            if self.began_with.0 {
                bits.write(word.gem, width);
            }
            if self.began_with.1 {
                bits.write(word.iron | word.magnet, width);
            }
        }
    }

    fn unpack(&mut self, bits: &mut BitReader) {
        let width = self.grid.width().min(64);
        self.side = if bits.read(1) == 1 { Side::Right } else { Side::Left };
        for word in &mut self.grid.words {
            let mut plane = |present: bool| if present { bits.read(width) } else { 0 };
            let (gems, iron) = self.began_with;
            let (solid, gem, iron) = (plane(true), plane(gems), plane(iron));
            *word = Word { solid, gem, iron, ..Word::default() };
        }
        // Only the start can have loose clusters that fall together, and only if it was marked so.
        if self.maybe_loose || self.gravity == Gravity::OnePerThrow {
            self.maybe_loose = self.grid.mark_loose(&[]);
        }
    }

    fn copy_position(&mut self, from: &Self) {
        self.grid.words.copy_from_slice(&from.grid.words);
        self.side = from.side;
        self.gems_broken = from.gems_broken;
        self.maybe_loose = from.maybe_loose;
    }
}

impl PartialEq for Cave {
    fn eq(&self, other: &Self) -> bool {
        (&self.grid, self.side, self.gravity, &self.goal, self.gems_broken)
            == (&other.grid, other.side, other.gravity, &other.goal, other.gems_broken)
    }
}

impl fmt::Display for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}
