//! What a throw at a machine tells of itself.

use super::{
    Cell, Contact, Direction, Height, Jam, JamCause, MagnetContact, Pull, Side, Turning,
    WheelNumber,
};
use crate::sim::tiles;

/// Something that happened in one tick of a throw. They are listed in the order that they come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The stick or the tiles did as in any cave. A stick bounces off a wheel as it does off iron,
    /// and a cluster's cells include those of its wheels.
    Tiles(tiles::Event),
    /// What the stick bounced off, in this same tick, is a wheel, and will turn this way.
    Struck(WheelNumber, Direction),
    /// The contacts were judged, and these wheels will turn, nearest first. Nothing has moved yet.
    Gripped(Vec<Turning>),
    /// They turned a tooth.
    Turned(Vec<Turning>),
    /// The wheels that turned in this same tick moved each of these loads by a cell.
    Pulled(Vec<Pull>),
    /// The wheels could not turn, and nothing moved. It stands in place of `Turned`.
    Jammed(Jam),
    /// What was pulled, or strained in a jam, is still again, and fixed to any tile that it now touches.
    /// It comes in the tick after.
    Halted,
    /// These contacts gripped before the turn, and now slip.
    Slipped(Vec<Contact>),
    /// These contacts slipped before the turn, and now grip. It shares a tick with `Slipped`.
    Caught(Vec<Contact>),
    /// At each of these contacts the wheel gripped a magnet before the turn, and now slips against
    /// the one that is there. It shares a tick with `Slipped`.
    Released(Vec<MagnetContact>),
    /// These wheels are in the clusters that were loosened in this same tick.
    Loosened(Vec<Rider>),
    /// The pull in this same tick, or the fall that is starting in it, ends these contacts.
    Parted(Vec<Contact>),
    /// A wheel came to rest in this cell, with the cluster that landed in this same tick.
    Landed(WheelNumber, Cell),
    /// The loads that were pulled in this same tick, or the clusters that fused in it, made these contacts.
    Met(Vec<Contact>),
}

/// A wheel in a falling cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rider {
    /// Which wheel.
    pub wheel: WheelNumber,
    /// Its cluster's place in [`tiles::Event::Loosened`].
    pub cluster: usize,
}

/// What a whole throw did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What it did to the tiles. A wheel counts as iron, and only clusters that dropped as fallen.
    pub throw: tiles::Outcome,
    /// The wheel that the stick hit, and which way it turned, or would have but for a jam.
    pub struck: Option<(WheelNumber, Direction)>,
    /// How many other wheels turned with it.
    pub carried: usize,
    /// How many contacts, with wheels or magnets, gripped before the turn and slip after it.
    pub slipped: usize,
    /// How many wheels fell.
    pub wheels_fell: usize,
    /// How many loads were pulled.
    pub pulled: usize,
    /// How many of those were pulled up.
    pub lifted: usize,
    /// Why nothing turned, if the machine jammed.
    pub jam: Option<JamCause>,
}

impl Outcome {
    pub(super) fn miss(side: Side, height: Height) -> Self {
        let throw = tiles::Outcome::miss(side, height);
        Self {
            throw,
            struck: None,
            carried: 0,
            slipped: 0,
            wheels_fell: 0,
            pulled: 0,
            lifted: 0,
            jam: None,
        }
    }

    /// Whether a slip let go of a load.
    pub fn let_go(self) -> bool {
        self.slipped > 0 && self.throw.tiles_fell > 0
    }
}
