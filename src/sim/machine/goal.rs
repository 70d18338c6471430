//! What wins a machine: any goal of tiles, any of wheels, or several at once.

use super::{Grid, Wheel};
use crate::sim::{Misfit, Progress, Status, combined, tiles, wheel};

/// What a player must bring about in a machine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Something of the tiles, among which the wheels count.
    Tiles(tiles::Goal),
    /// Something of the wheels, by number, wherever they lie.
    Wheels(wheel::Goal),
    /// Two to four goals, none an `All`, are true at once. A machine that is given an `All` of tiles
    /// or of wheels keeps it in this form.
    All(Vec<Self>),
}

impl Goal {
    /// The goal, if it is one of tiles.
    pub fn of_tiles(&self) -> Option<&tiles::Goal> {
        if let Self::Tiles(goal) = self { Some(goal) } else { None }
    }

    /// The goal, if it is one of wheels.
    pub fn of_wheels(&self) -> Option<&wheel::Goal> {
        if let Self::Wheels(goal) = self { Some(goal) } else { None }
    }

    /// The goals that an `All` combines. Any other goal is its own one part.
    pub fn parts(&self) -> &[Self] {
        if let Self::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    /// The parts that read the tiles.
    pub fn tile_parts(&self) -> impl Iterator<Item = &tiles::Goal> {
        self.parts().iter().filter_map(Self::of_tiles)
    }

    /// The parts that read the wheels.
    pub fn wheel_parts(&self) -> impl Iterator<Item = &wheel::Goal> {
        self.parts().iter().filter_map(Self::of_wheels)
    }

    /// The goal that asks for all of `parts`: none for none, and the part itself for one.
    pub fn from_parts(mut parts: Vec<Self>) -> Option<Self> {
        if parts.len() > 1 { Some(Self::All(parts)) } else { parts.pop() }
    }

    /// All that it asks of the tiles, as one goal of tiles.
    pub fn asked_of_tiles(&self) -> Option<tiles::Goal> {
        tiles::Goal::from_parts(self.tile_parts().cloned().collect())
    }

    /// All that it asks of the wheels, as one goal of wheels.
    pub fn asked_of_wheels(&self) -> Option<wheel::Goal> {
        wheel::Goal::from_parts(self.wheel_parts().cloned().collect())
    }

    /// The same goal, with an `All` of one kind as [`Goal::All`].
    pub(super) fn spread(self) -> Self {
        match self {
            Self::Tiles(tiles::Goal::All(all)) => {
                Self::All(all.into_iter().map(Self::Tiles).collect())
            }
            Self::Wheels(wheel::Goal::All(all)) => {
                Self::All(all.into_iter().map(Self::Wheels).collect())
            }
            goal => goal,
        }
    }

    pub(super) fn check(&self, grid: &Grid, wheels: usize) -> Result<(), Misfit> {
        match self {
            Self::Tiles(goal) => goal.check(grid),
            Self::Wheels(goal) => goal.check(wheels),
            Self::All(parts) => {
                combined::check(parts, |part| {
                    matches!(
                        part,
                        Self::All(_)
                            | Self::Tiles(tiles::Goal::All(_))
                            | Self::Wheels(wheel::Goal::All(_))
                    )
                })?;
                parts.iter().try_for_each(|part| part.check(grid, wheels))
            }
        }
    }

    #[inline]
    pub(super) fn status(
        &self,
        grid: &Grid,
        gems_broken: usize,
        teeth: impl Iterator<Item = Wheel> + Clone,
    ) -> Status {
        let mut status = Status::Won;
        for part in self.tile_parts() {
            match part.status(grid, gems_broken) {
                Status::Lost => return Status::Lost,
                Status::Open => status = Status::Open,
                Status::Won => {}
            }
        }
        let shown = self.wheel_parts().all(|part| part.progress(teeth.clone()).gap() == 0);
        if shown { status } else { Status::Open }
    }

    pub(super) fn progress(
        &self,
        grid: &Grid,
        gems_broken: usize,
        teeth: impl Iterator<Item = Wheel> + Clone,
    ) -> Progress {
        match self {
            Self::Tiles(goal) => goal.progress(grid, gems_broken),
            Self::Wheels(goal) => goal.progress(teeth),
            Self::All(parts) => combined::progress(
                parts.iter().map(|part| part.progress(grid, gems_broken, teeth.clone())),
            ),
        }
    }
}
