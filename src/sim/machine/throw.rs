//! The parts of one throw, and the whole of it made at once.

use smallvec::SmallVec;

use super::{
    Contact, Direction, Heading, Height, Jam, Machine, MagnetContact, Outcome, Pull, Rider, Side,
    Tile, Turning, WheelNumber,
    contact::{Contacts, train},
};
use crate::sim::tiles::Collapse;

/// Clusters that have been lifted out of the grid to fall, and the wheels in them.
#[derive(Clone, Debug)]
pub(super) struct Loose {
    pub fall: Collapse,
    pub riders: SmallVec<[Rider; 4]>,
}

/// What a turn did besides turning its wheels.
pub(super) struct Turned {
    pub pulls: Vec<Pull>,
    /// Contacts of wheels that went from a grip to a slip or back, as they now are.
    pub changed: Contacts,
    pub released: Vec<MagnetContact>,
}

impl Machine {
    pub(super) fn throw(&mut self, height: Height) -> Outcome {
        let mut outcome = Outcome::miss(self.side, height);
        self.strike(&mut outcome);
        if let Some((wheel, direction)) = outcome.struck {
            let contacts = self.judge_contacts();
            _ = self.turn(&train(&contacts, wheel, direction), &contacts, &mut outcome);
        }
        if let Some(loose) = self.loosen() {
            loose.count_in(&mut outcome);
            self.let_fall(loose, |_, _| ());
        }
        self.side = self.side.opposite();
        outcome
    }

    /// Finds what the stick meets, and breaks it if it breaks.
    pub(super) fn strike(&mut self, outcome: &mut Outcome) {
        outcome.throw.hit = outcome.throw.target(&self.grid);
        match outcome.throw.hit {
            None | Some((_, Tile::Magnet(_))) => {}
            Some((cell, Tile::Iron)) => {
                let direction = match outcome.throw.side {
                    Side::Left => Direction::Cw,
                    Side::Right => Direction::Ccw,
                };
                outcome.struck = self.wheel_at(cell).map(|wheel| (wheel, direction));
            }
            Some((cell, tile @ (Tile::Mineral | Tile::Gem))) => {
                self.gems_broken += usize::from(tile == Tile::Gem);
                self.grid.set(cell, None);
                self.at_rest = false;
            }
        }
    }

    /// Turns `train`, which `contacts` carry, and moves the loads that it pulls, unless it jams.
    pub(super) fn turn(
        &mut self,
        train: &[Turning],
        contacts: &[Contact],
        outcome: &mut Outcome,
    ) -> Result<Turned, Jam> {
        let pulls = self.pulls(train).inspect_err(|jam| outcome.jam = Some(jam.cause))?;
        let magnets = self.magnet_contacts();
        for turning in train {
            let wheel = &mut self.wheels[turning.wheel.index()].wheel;
            *wheel = wheel.turned(turning.direction.sign());
        }
        self.carry(&pulls);

        let mut changed = self.judge_contacts();
        changed.retain(|now| contacts.contains(&Contact { grips: !now.grips, ..*now }));
        let mut released = self.magnet_contacts();
        released.retain(|now| {
            let same_place = |was: &MagnetContact| (was.wheel, was.side) == (now.wheel, now.side);
            !now.grips && magnets.iter().any(|was| was.grips && same_place(was))
        });
        outcome.carried = train.len() - 1;
        outcome.slipped = changed.iter().filter(|contact| !contact.grips).count() + released.len();
        outcome.pulled = pulls.len();
        outcome.lifted = pulls.iter().filter(|pull| pull.heading == Heading::Up).count();
        self.at_rest &= outcome.slipped == 0;
        Ok(Turned { pulls, changed, released })
    }

    /// Lifts out all that will fall, if anything will.
    pub(super) fn loosen(&mut self) -> Option<Loose> {
        if std::mem::replace(&mut self.at_rest, true) {
            return None;
        }
        let cuts = self.cuts();
        let fall = Collapse::past_cuts(&mut self.grid, &cuts);
        let rider = |wheel| {
            Some(Rider { wheel, cluster: fall.cluster_from(self.cell_of(wheel), &self.grid)? })
        };
        let riders =
            || (0..self.wheels.len()).map(WheelNumber::from_index).filter_map(rider).collect();
        (!fall.falling.is_empty()).then(riders).map(|riders| Loose { fall, riders })
    }

    /// `landed` is told each cluster's number, and how far it fell.
    pub(super) fn let_fall(&mut self, mut loose: Loose, mut landed: impl FnMut(usize, usize)) {
        loose.fall.finish(&mut self.grid, |cluster, rows| {
            for rider in loose.riders.iter().filter(|rider| rider.cluster == cluster) {
                self.wheels[rider.wheel.index()].cell.y -= rows;
            }
            landed(cluster, rows);
        });
    }
}

impl Loose {
    pub fn count_in(&self, outcome: &mut Outcome) {
        self.fall.count_in(&mut outcome.throw);
        outcome.wheels_fell = self.riders.len();
    }
}
