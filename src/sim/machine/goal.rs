//! What wins a machine: any goal of tiles, or any of wheels.

use super::{Grid, Pole, Wheel};
use crate::sim::{Progress, Status, tiles, wheel};

/// What a player must bring about in a machine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Something of the tiles, among which the wheels count.
    Tiles(tiles::Goal),
    /// Something of the wheels, by number, wherever they lie.
    Wheels(wheel::Goal),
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

    pub(super) fn fits(&self, grid: &Grid, wheels: usize) -> bool {
        match self {
            Self::Tiles(goal) => goal.fits(grid),
            Self::Wheels(wheel::Goal::Top(poles)) => poles.len() == wheels,
            Self::Wheels(wheel::Goal::South(_)) => true,
        }
    }

    #[inline]
    pub(super) fn status(
        &self,
        grid: &Grid,
        gems_broken: usize,
        teeth: impl Iterator<Item = Wheel>,
    ) -> Status {
        match self {
            Self::Tiles(goal) => goal.status(grid, gems_broken),
            Self::Wheels(_) => match self.progress(grid, gems_broken, teeth).gap() {
                0 => Status::Won,
                _ => Status::Open,
            },
        }
    }

    pub(super) fn progress(
        &self,
        grid: &Grid,
        gems_broken: usize,
        teeth: impl Iterator<Item = Wheel>,
    ) -> Progress {
        let shown = teeth.map(|wheel| wheel.pole(Wheel::TOP));
        match self {
            Self::Tiles(goal) => goal.progress(grid, gems_broken),
            Self::Wheels(wheel::Goal::Top(poles)) => Progress {
                have: shown.zip(poles).filter(|&(pole, &wanted)| Some(pole) == wanted).count(),
                want: poles.iter().flatten().count(),
            },
            &Self::Wheels(wheel::Goal::South(want)) => {
                Progress { have: shown.filter(|&pole| pole == Pole::S).count(), want }
            }
        }
    }
}
