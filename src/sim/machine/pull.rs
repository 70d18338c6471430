//! The loads that turning wheels pull, and what jams them.

use super::{Cell, Heading, Machine, MagnetContact, Turning, WheelNumber};

/// A load that is pulled by one cell: a magnet, and all that is joined to it but through a contact
/// of a wheel with a magnet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pull {
    /// Where it stands before it moves, wheels included, from the floor up and from left to right.
    pub cells: Vec<Cell>,
    /// The wheels in it.
    pub wheels: Vec<WheelNumber>,
    /// Which way it goes.
    pub heading: Heading,
    /// The grips by which it is pulled that way.
    pub grips: Vec<MagnetContact>,
}

/// Why nothing turns. Where several causes hold, the first in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JamCause {
    /// A load holds a turning wheel. The jam's cells are those of such wheels.
    HoldsTurningWheel,
    /// A load is pulled two ways. The jam's cells are the magnets by which it is pulled.
    PulledTwoWays,
    /// A load would leave the board. The jam's cells are its own, at the edge.
    OffTheBoard,
    /// A load would enter a tile outside it. The jam's cells are such tiles.
    Blocked,
    /// Two loads would enter one cell. The jam's cells are such cells.
    LoadsMeet,
}

/// A turn that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Jam {
    /// Why.
    pub cause: JamCause,
    /// The wheels that would have turned, nearest to the stick first.
    pub turning: Vec<Turning>,
    /// The loads that they would have pulled. One that is pulled two ways is listed for each.
    pub pulls: Vec<Pull>,
    /// Where it is blocked. Each [`JamCause`] says which cells these are.
    pub cells: Vec<Cell>,
}

impl Pull {
    /// Whether the load stands in `cell` before it moves.
    pub fn holds(&self, cell: Cell) -> bool {
        self.cells.binary_search_by_key(&(cell.y, cell.x), |own| (own.y, own.x)).is_ok()
    }

    /// Where it stands once it has moved.
    pub fn destination(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|&cell| self.heading.step(cell))
    }

    fn entered(&self) -> impl Iterator<Item = Cell> {
        self.destination().filter(|&cell| !self.holds(cell))
    }
}

impl Machine {
    /// The loads that `train` pulls, or why it cannot turn.
    pub(super) fn pulls(&self, train: &[Turning]) -> Result<Vec<Pull>, Jam> {
        let pulls = self.loads(train);
        if pulls.is_empty() {
            return Ok(pulls);
        }
        use JamCause::*;
        let causes = [HoldsTurningWheel, PulledTwoWays, OffTheBoard, Blocked, LoadsMeet];
        for cause in causes {
            let of_pull = |pull| self.jammed_cells(cause, pull, &pulls, train);
            let mut cells: Vec<_> = pulls.iter().flat_map(of_pull).collect();
            if !cells.is_empty() {
                cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
                cells.dedup();
                return Err(Jam { cause, turning: train.to_vec(), pulls, cells });
            }
        }
        Ok(pulls)
    }

    /// Each load that `train` grips, once for each way that it is pulled.
    fn loads(&self, train: &[Turning]) -> Vec<Pull> {
        let (contacts, mut pulls) = (self.magnet_contacts(), Vec::<Pull>::new());
        for turning in train {
            for &grip in contacts.iter().filter(|it| it.grips && it.wheel == turning.wheel) {
                let heading = grip.heading(turning.direction);
                match pulls.iter_mut().find(|it| it.heading == heading && it.holds(grip.magnet)) {
                    Some(pull) => pull.grips.push(grip),
                    None => {
                        let cells = self.grid.cluster_at(grip.magnet, &self.cuts_and(|_| true));
                        let mut pull = Pull { cells, wheels: vec![], heading, grips: vec![grip] };
                        let all = (0..self.wheels.len()).map(WheelNumber::from_index);
                        pull.wheels = all.filter(|&it| pull.holds(self.cell_of(it))).collect();
                        pulls.push(pull);
                    }
                }
            }
        }
        pulls
    }

    /// Where `pull`, which is one of `all`, jams for this cause.
    fn jammed_cells(
        &self,
        cause: JamCause,
        pull: &Pull,
        all: &[Pull],
        train: &[Turning],
    ) -> Vec<Cell> {
        let others = || all.iter().filter(|&other| !std::ptr::eq(other, pull));
        match cause {
            JamCause::HoldsTurningWheel => {
                let turning = train.iter().map(|turning| self.cell_of(turning.wheel));
                turning.filter(|&cell| pull.holds(cell)).collect()
            }
            JamCause::PulledTwoWays => {
                let magnets = pull.grips.iter().map(|grip| grip.magnet);
                magnets.filter(|&cell| others().any(|other| other.holds(cell))).collect()
            }
            JamCause::OffTheBoard => {
                let cells = pull.cells.iter().copied();
                cells.filter(|&cell| !self.grid.contains(pull.heading.step(cell))).collect()
            }
            JamCause::Blocked => pull.entered().filter(|&it| self.grid.get(it).is_some()).collect(),
            JamCause::LoadsMeet => {
                let enters = |other: &Pull, cell: Cell| {
                    let (dx, dy) = other.heading.offset();
                    other.holds(cell.offset(-dx, -dy))
                };
                pull.entered().filter(|&cell| others().any(|other| enters(other, cell))).collect()
            }
        }
    }

    /// Moves each load by its cell. No load enters a cell that another leaves.
    pub(super) fn carry(&mut self, pulls: &[Pull]) {
        for pull in pulls {
            let tiles: Vec<_> = pull.cells.iter().map(|&cell| self.grid.get(cell)).collect();
            pull.cells.iter().for_each(|&cell| self.grid.set(cell, None));
            pull.destination().zip(tiles).for_each(|(cell, tile)| self.grid.set(cell, tile));
            for wheel in &pull.wheels {
                let cell = &mut self.wheels[wheel.index()].cell;
                *cell = pull.heading.step(*cell);
            }
            self.at_rest = false;
        }
    }
}
