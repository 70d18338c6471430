//! Where wheels meet one another and the tiles, and what a turn carries.

use smallvec::{SmallVec, smallvec};

use super::{Cell, Direction, Machine, MagnetContact, Placed, Tile, Wheel, WheelNumber};
use crate::sim::tiles::Cut;

/// Two wheels that share an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contact {
    /// The left or lower wheel, and then the other.
    pub wheels: [WheelNumber; 2],
    /// The tooth with which each faces the other.
    pub teeth: [usize; 2],
    /// Their facing poles differ. Otherwise they slip.
    pub grips: bool,
}

/// One wheel that a stick turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turning {
    /// Which wheel.
    pub wheel: WheelNumber,
    /// Which way.
    pub direction: Direction,
    /// How many grips lie between it and the struck wheel, by the shortest way.
    pub depth: usize,
    /// The wheel before it on that way. The struck wheel has none.
    pub carried_by: Option<WheelNumber>,
}

pub(super) type Contacts = SmallVec<[Contact; 8]>;
type Turnings = SmallVec<[Turning; 8]>;

impl Contact {
    /// The wheel that faces `wheel` here, if that is one of the two.
    pub fn other(self, wheel: WheelNumber) -> Option<WheelNumber> {
        let [first, second] = self.wheels;
        [(first, second), (second, first)]
            .into_iter()
            .find(|pair| pair.0 == wheel)
            .map(|pair| pair.1)
    }

    #[inline]
    fn between((one, first): (usize, &Placed), (other, second): (usize, &Placed)) -> Option<Self> {
        let teeth = match second.cell {
            cell if cell == first.cell.offset(1, 0) => [Wheel::RIGHT, Wheel::LEFT],
            cell if cell == first.cell.offset(0, 1) => [Wheel::TOP, Wheel::BOTTOM],
            _ => return None,
        };
        let grips = grip([first.wheel, second.wheel], teeth);
        Some(Self { wheels: [one, other].map(WheelNumber::from_index), teeth, grips })
    }
}

#[inline]
fn grip(wheels: [Wheel; 2], teeth: [usize; 2]) -> bool {
    wheels[0].pole(teeth[0]) != wheels[1].pole(teeth[1])
}

impl Machine {
    /// Every contact of two wheels, in the order of its first wheel. Those with magnets are in
    /// [`magnet_contacts`](Self::magnet_contacts).
    ///
    /// Between the ticks of a fall, wheels that only pass each other are listed too. A view keeps
    /// the contacts that it has, and follows [`Event::Parted`](super::Event::Parted) and
    /// [`Event::Met`](super::Event::Met).
    pub fn contacts(&self) -> Vec<Contact> {
        self.judge_contacts().into_vec()
    }

    /// The cells of each cluster, wheels included, in reading order. A slip parts two clusters.
    pub fn clusters(&self) -> Vec<Vec<Cell>> {
        self.grid.clusters_past(&self.cuts())
    }

    /// The cells of the mineral, gems and iron that `wheel` is fixed to.
    pub fn fixings(&self, wheel: WheelNumber) -> Vec<Cell> {
        let around = self.wheel(wheel).into_iter().flat_map(|placed| placed.cell.neighbours());
        let fixes = |cell| !matches!(self.grid.get(cell), None | Some(Tile::Magnet(_)));
        around.filter(|&cell| fixes(cell) && self.wheel_at(cell).is_none()).collect()
    }

    pub(super) fn judge_contacts(&self) -> Contacts {
        let mut contacts = Contacts::new();
        for first in self.wheels.iter().enumerate() {
            for second in self.wheels.iter().enumerate() {
                if let Some(contact) = Contact::between(first, second) {
                    contacts.push(contact);
                }
            }
        }
        contacts
    }

    pub(super) fn cell_of(&self, wheel: WheelNumber) -> Cell {
        self.wheels[wheel.index()].cell
    }

    /// The edges that hold no weight.
    pub(super) fn cuts(&self) -> SmallVec<[Cut; 8]> {
        self.cuts_and(|contact| !contact.grips)
    }

    /// The edges at which two wheels slip, and those contacts with magnets that `parts` picks.
    pub(super) fn cuts_and(&self, parts: fn(&MagnetContact) -> bool) -> SmallVec<[Cut; 8]> {
        let piece = |cell| self.grid.locate(cell).expect("a contact is in the grid");
        self.edges(parts).map(|edge| edge.map(piece)).collect()
    }

    /// The same as pairs of cells, the left or lower one first.
    pub(super) fn edges(
        &self,
        parts: fn(&MagnetContact) -> bool,
    ) -> impl Iterator<Item = [Cell; 2]> {
        let slips = self.judge_contacts().into_iter().filter(|contact| !contact.grips);
        let magnets = self.magnet_contacts().into_iter().filter(parts);
        (slips.map(|contact| contact.wheels.map(|wheel| self.cell_of(wheel))))
            .chain(magnets.map(|contact| self.edge_of(contact)))
    }
}

/// The `struck` wheel and all that `contacts` carry with it, nearest first.
pub(super) fn train(contacts: &[Contact], struck: WheelNumber, direction: Direction) -> Turnings {
    let mut train: Turnings =
        smallvec![Turning { wheel: struck, direction, depth: 0, carried_by: None }];
    let mut next = 0;
    while let Some(&from) = train.get(next) {
        let grips = contacts.iter().filter(|contact| contact.grips);
        for wheel in grips.filter_map(|contact| contact.other(from.wheel)) {
            if train.iter().all(|turning| turning.wheel != wheel) {
                let (direction, depth) = (from.direction.opposite(), from.depth + 1);
                train.push(Turning { wheel, direction, depth, carried_by: Some(from.wheel) });
            }
        }
        next += 1;
    }
    train
}
