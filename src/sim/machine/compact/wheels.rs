//! The wheels of a small machine, in a byte each, and one more where magnets can move them.

use super::magnets::Magnets;
use crate::sim::{
    machine::{Heading, Placed, Wheel},
    tiles::compact::{Plane, Seams},
};

#[derive(Clone, Copy, Default)]
pub(super) struct Wheels {
    /// For each wheel, its row times 8 plus the teeth that it has turned clockwise.
    bytes: [u8; 32],
    columns: [u8; 32],
}

impl Wheels {
    /// How far a wheel has turned.
    #[inline]
    pub fn turned(&self, index: usize) -> usize {
        usize::from(self.bytes[index % 32] % 8)
    }

    #[inline]
    pub fn column(&self, index: usize) -> usize {
        usize::from(self.columns[index % 32])
    }

    #[inline]
    pub fn row(&self, index: usize) -> usize {
        usize::from(self.bytes[index % 32] / 8)
    }

    /// A wheel's place on a plane.
    #[inline]
    pub fn place<const ROW: usize>(&self, index: usize) -> usize {
        self.row(index) * ROW + self.column(index)
    }
}

/// What never changes about one wheel.
struct Axle {
    /// Its teeth at the start.
    wheel: Wheel,
    /// The bits of its turning that tell positions apart.
    telling: u8,
}

/// What never changes about the wheels.
pub(super) struct Axles<const N: usize, const ROW: usize> {
    axles: Vec<Axle>,
    start: Wheels,
    /// They can change column.
    roam: bool,
}

impl<const N: usize, const ROW: usize> Axles<N, ROW> {
    pub fn new(placed: &[Placed], roam: bool) -> (Self, Wheels) {
        let mut start = Wheels::default();
        for (index, Placed { cell, .. }) in placed.iter().enumerate() {
            (start.bytes[index], start.columns[index]) = (cell.y as u8 * 8, cell.x as u8);
        }
        let axle =
            |&Placed { wheel, .. }: &Placed| Axle { wheel, telling: wheel.period() as u8 - 1 };
        (Self { axles: placed.iter().map(axle).collect(), start, roam }, start)
    }

    /// How many words the wheels are packed in.
    #[inline]
    pub fn words(&self) -> usize {
        self.axles.len().div_ceil(8) << usize::from(self.roam)
    }

    #[inline]
    pub fn pack(&self, wheels: &Wheels, words: &mut [u64]) {
        let (bytes, columns) = words.split_at_mut(self.axles.len().div_ceil(8));
        for (words, bytes) in [(bytes, &wheels.bytes), (columns, &wheels.columns)] {
            for (word, chunk) in words.iter_mut().zip(bytes.as_chunks().0) {
                *word = u64::from_le_bytes(*chunk);
            }
        }
    }

    #[inline]
    pub fn unpack(&self, words: &[u64]) -> Wheels {
        let (mut wheels, (bytes, columns)) =
            (self.start, words.split_at(self.axles.len().div_ceil(8)));
        for (words, bytes) in [(bytes, &mut wheels.bytes), (columns, &mut wheels.columns)] {
            for (chunk, word) in bytes.as_chunks_mut().0.iter_mut().zip(words) {
                *chunk = word.to_le_bytes();
            }
        }
        wheels
    }

    /// The cells that hold a wheel.
    #[inline]
    pub fn cells(&self, wheels: &Wheels) -> Plane<N, ROW> {
        let places = (0..self.axles.len()).map(|index| wheels.place::<ROW>(index));
        places.fold(Plane::EMPTY, |cells, place| cells | Plane::at(place))
    }

    /// Where the wheels, which are in `cells`, slip against one another or against `magnets`.
    #[inline]
    pub fn slips(
        &self,
        wheels: &Wheels,
        cells: Plane<N, ROW>,
        magnets: Magnets<N, ROW>,
    ) -> Seams<N, ROW> {
        let contacts = Seams::between(cells, cells | magnets.all());
        if (contacts.right | contacts.up).is_empty() {
            return contacts;
        }
        // The tiles that show S at 12, 3, 6 and 9 o'clock.
        let mut south = [magnets.south; 4];
        for (index, axle) in self.axles.iter().enumerate() {
            let teeth = axle.wheel.turned(wheels.turned(index) as i32).bits();
            let place = wheels.place::<ROW>(index);
            for (quarter, plane) in south.iter_mut().enumerate() {
                plane.0[place / 64] |= u64::from(teeth >> (2 * quarter) & 1) << (place % 64);
            }
        }
        let [top, right, bottom, left] = south;
        Seams {
            right: contacts.right - (right ^ left.left()),
            up: contacts.up - (top ^ bottom.down()),
        }
    }

    /// Turns the wheels in `turning`, of which some go `clockwise` and the rest the other way.
    #[inline]
    pub fn turn(&self, wheels: &mut Wheels, turning: Plane<N, ROW>, clockwise: Plane<N, ROW>) {
        for (index, axle) in self.axles.iter().enumerate() {
            let place = wheels.place::<ROW>(index);
            let teeth = u8::from(turning.has(place)) * if clockwise.has(place) { 1 } else { 7 };
            let byte = &mut wheels.bytes[index % 32];
            *byte = *byte & !7 | (*byte + teeth) & axle.telling;
        }
    }

    /// Lowers the wheels that are in `dropping` by a row.
    #[inline]
    pub fn lower(&self, wheels: &mut Wheels, dropping: Plane<N, ROW>) {
        for index in 0..self.axles.len() {
            wheels.bytes[index % 32] -= 8 * u8::from(dropping.has(wheels.place::<ROW>(index)));
        }
    }

    /// Moves the wheels that are in `load` by a cell.
    pub fn shift(&self, wheels: &mut Wheels, load: Plane<N, ROW>, way: Heading) {
        let (dx, dy) = way.offset();
        for index in 0..self.axles.len() {
            if load.has(wheels.place::<ROW>(index)) {
                wheels.bytes[index] = wheels.bytes[index].wrapping_add_signed(8 * dy as i8);
                wheels.columns[index] = wheels.columns[index].wrapping_add_signed(dx as i8);
            }
        }
    }
}
