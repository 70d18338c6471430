//! What a throw would do, and what would fall without one.

use super::{
    Cell, Contact, Event, Height, Jam, Machine, MagnetContact, Outcome, Pull, Rider, Turning,
    WheelNumber,
};
use crate::sim::{IllegalMove, puzzle::replay, tiles::Replay};

/// A cluster that would fall.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Load {
    /// Where it stands before it falls, which is after any pull. Wheels are included,
    /// from the floor up and from left to right.
    pub cells: Vec<Cell>,
    /// The wheels in it.
    pub wheels: Vec<WheelNumber>,
    /// How far it would fall.
    pub rows: usize,
}

/// What a throw would do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preview {
    /// The whole of it, in short.
    pub outcome: Outcome,
    /// The wheels that would turn, nearest to the stick first. In a jam there are none.
    pub turning: Vec<Turning>,
    /// The grips that would slip.
    pub slipping: Vec<Contact>,
    /// The grips on magnets that would slip, where they would be after any pull.
    pub releasing: Vec<MagnetContact>,
    /// The loads that the wheels would pull, before anything falls.
    pub pulls: Vec<Pull>,
    /// Why nothing would turn, if the machine would jam.
    pub jam: Option<Jam>,
    /// What would fall.
    pub loads: Vec<Load>,
    /// The machine afterwards.
    pub after: Machine,
}

impl Machine {
    /// What a throw at `height` would do.
    pub fn preview(&self, height: Height) -> Result<Preview, IllegalMove> {
        let (mut after, mut told) = (self.clone(), Replay::default());
        let (mut turning, mut slipping, mut riders) = (vec![], vec![], vec![]);
        let (mut releasing, mut pulls, mut jam) = (vec![], vec![], None);
        let outcome = replay(&mut after, height, |event| match event {
            Event::Tiles(event) => told.note(event),
            Event::Turned(train) => turning = train,
            Event::Slipped(contacts) => slipping = contacts,
            Event::Released(contacts) => releasing = contacts,
            Event::Pulled(loads) => pulls = loads,
            Event::Jammed(why) => jam = Some(why),
            Event::Loosened(wheels) => riders = wheels,
            _ => {}
        })?;
        let loads = loads(told.loose, &told.drops, &riders);
        Ok(Preview { outcome, turning, slipping, releasing, pulls, jam, loads, after })
    }

    /// What would fall before any throw, in reading order. A playable start has nothing.
    pub fn unsupported(&self) -> Vec<Load> {
        let mut machine = self.clone();
        let Some(loose) = machine.loosen() else { return Vec::new() };
        let (cells, riders) = (loose.fall.cells(&self.grid), loose.riders.clone());
        let mut drops = vec![0; cells.len()];
        machine.let_fall(loose, |cluster, rows| drops[cluster] = rows);
        loads(cells, &drops, &riders)
    }

    /// Lets fall whatever would.
    pub fn settle(&mut self) {
        if let Some(loose) = self.loosen() {
            self.let_fall(loose, |_, _| ());
        }
    }
}

fn loads(clusters: Vec<Vec<Cell>>, drops: &[usize], riders: &[Rider]) -> Vec<Load> {
    let load = |(cluster, cells)| {
        let own = riders.iter().filter(|rider| rider.cluster == cluster);
        Load { cells, wheels: own.map(|rider| rider.wheel).collect(), rows: drops[cluster] }
    };
    clusters.into_iter().enumerate().map(load).collect()
}
