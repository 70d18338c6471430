//! Where wheels meet magnets, and which way a wheel pulls one.

use super::{Cell, Direction, Machine, Placed, Pole, Tile, WheelNumber};

/// A way to go on the board, or a side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Away from the floor.
    Up,
    /// Away from the left wall.
    Right,
    /// Toward the floor.
    Down,
    /// Toward the left wall.
    Left,
}

impl Heading {
    /// Clockwise from the top, as the teeth 0, 2, 4 and 6 of a wheel face.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The cells that one step goes to the right, and up.
    pub const fn offset(self) -> (isize, isize) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    /// The cell one step from `cell`. Past a wall or the floor it lies outside every board.
    pub const fn step(self, cell: Cell) -> Cell {
        cell.offset(self.offset().0, self.offset().1)
    }
}

/// A wheel and a magnet that share an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MagnetContact {
    /// Which wheel.
    pub wheel: WheelNumber,
    /// The side of the wheel that the magnet is on.
    pub side: Heading,
    /// The magnet's cell.
    pub magnet: Cell,
    /// The magnet's pole.
    pub pole: Pole,
    /// The facing tooth has the other pole. Otherwise they slip.
    pub grips: bool,
}

impl MagnetContact {
    /// The tooth that faces the magnet.
    pub const fn tooth(self) -> usize {
        2 * self.side as usize
    }

    /// The way that the wheel's rim moves here when it turns in `direction`.
    pub const fn heading(self, direction: Direction) -> Heading {
        let quarters = if matches!(direction, Direction::Cw) { 1 } else { 3 };
        Heading::ALL[(self.side as usize + quarters) % 4]
    }
}

impl Machine {
    /// Whether any tile is a magnet. That never changes in play.
    pub fn has_magnets(&self) -> bool {
        self.has_magnets
    }

    /// Every contact of a wheel with a magnet, by wheel and then clockwise from its top.
    ///
    /// Between the ticks of a fall, those that only pass each other are listed too.
    pub fn magnet_contacts(&self) -> Vec<MagnetContact> {
        let mut contacts = Vec::new();
        let wheels = self.wheels.iter().enumerate().take_while(|_| self.has_magnets);
        for (index, &Placed { cell, wheel: teeth }) in wheels {
            for side in Heading::ALL {
                let (wheel, magnet) = (WheelNumber::from_index(index), side.step(cell));
                if let Some(Tile::Magnet(pole)) = self.grid.get(magnet) {
                    let grips = teeth.pole(2 * side as usize) != pole;
                    contacts.push(MagnetContact { wheel, side, magnet, pole, grips });
                }
            }
        }
        contacts
    }

    /// The edge that a contact lies on, as its left or lower cell and then the other.
    pub(super) fn edge_of(&self, contact: MagnetContact) -> [Cell; 2] {
        let wheel = self.cell_of(contact.wheel);
        [wheel.min(contact.magnet), wheel.max(contact.magnet)]
    }
}
