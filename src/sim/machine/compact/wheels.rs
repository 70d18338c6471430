//! The wheels of a small machine, in a byte each.

use crate::sim::{
    machine::{Placed, Side, Wheel},
    tiles::compact::{Plane, Seams},
};

/// For each wheel, its row times 8 plus the teeth that it has turned clockwise.
#[derive(Clone, Copy)]
pub(super) struct Wheels([u8; 32]);

impl Wheels {
    #[inline]
    pub fn unpack(words: &[u64]) -> Self {
        let mut bytes = [0; 32];
        for (chunk, word) in bytes.as_chunks_mut().0.iter_mut().zip(words) {
            *chunk = word.to_le_bytes();
        }
        Self(bytes)
    }

    #[inline]
    pub fn pack(&self, words: &mut [u64]) {
        for (word, chunk) in words.iter_mut().zip(self.0.as_chunks().0) {
            *word = u64::from_le_bytes(*chunk);
        }
    }

    /// How far a wheel has turned.
    #[inline]
    pub fn turned(&self, index: usize) -> usize {
        usize::from(self.0[index] % 8)
    }
}

/// What never changes about one wheel.
struct Axle {
    column: usize,
    /// Its teeth at the start.
    wheel: Wheel,
    /// The bits of its turning that tell positions apart.
    telling: u8,
}

/// What never changes about the wheels.
pub(super) struct Axles<const N: usize, const ROW: usize>(Vec<Axle>);

impl<const N: usize, const ROW: usize> Axles<N, ROW> {
    pub fn new(placed: &[Placed]) -> (Self, Wheels) {
        let mut bytes = [0; 32];
        bytes.iter_mut().zip(placed).for_each(|(byte, placed)| *byte = placed.cell.y as u8 * 8);
        let mount = |&Placed { cell, wheel }: &Placed| Axle {
            column: cell.x,
            wheel,
            telling: wheel.period() as u8 - 1,
        };
        (Self(placed.iter().map(mount).collect()), Wheels(bytes))
    }

    /// How many words the wheels are packed in.
    pub fn words(&self) -> usize {
        self.0.len().div_ceil(8)
    }

    #[inline]
    fn place(mount: &Axle, byte: u8) -> usize {
        usize::from(byte / 8) * ROW + mount.column
    }

    /// The cells that hold a wheel.
    #[inline]
    pub fn cells(&self, wheels: &Wheels) -> Plane<N, ROW> {
        let places = self.0.iter().zip(wheels.0).map(|(mount, byte)| Self::place(mount, byte));
        places.fold(Plane::EMPTY, |cells, place| cells | Plane::at(place))
    }

    /// Where the wheels, which are in `cells`, touch and slip.
    #[inline]
    pub fn slips(&self, wheels: &Wheels, cells: Plane<N, ROW>) -> Seams<N, ROW> {
        // The wheels that show S at 12, 3, 6 and 9 o'clock.
        let mut south = [Plane::EMPTY; 4];
        for (mount, byte) in self.0.iter().zip(wheels.0) {
            let (place, teeth) = (Self::place(mount, byte), mount.wheel.turned(byte.into()).bits());
            for (quarter, plane) in south.iter_mut().enumerate() {
                plane.0[place / 64] |= u64::from(teeth >> (2 * quarter) & 1) << (place % 64);
            }
        }
        let ([top, right, bottom, left], contacts) = (south, Seams::among(cells));
        Seams {
            right: contacts.right - (right ^ left.left()),
            up: contacts.up - (top ^ bottom.down()),
        }
    }

    /// Turns the wheels in `chain` as a stick from `side` does that hits the one at `struck`.
    #[inline]
    pub fn turn(&self, wheels: &mut Wheels, chain: Plane<N, ROW>, struck: usize, side: Side) {
        let colour = |place: usize| (place / ROW + place) % 2;
        for (mount, byte) in self.0.iter().zip(&mut wheels.0) {
            let place = Self::place(mount, *byte);
            let clockwise = (colour(place) == colour(struck)) == (side == Side::Left);
            let teeth = u8::from(chain.has(place)) * if clockwise { 1 } else { 7 };
            *byte = *byte & !7 | (*byte + teeth) & mount.telling;
        }
    }

    /// Lowers the wheels that are in `dropping` by a row.
    #[inline]
    pub fn lower(&self, wheels: &mut Wheels, dropping: Plane<N, ROW>) {
        for (mount, byte) in self.0.iter().zip(&mut wheels.0) {
            *byte -= 8 * u8::from(dropping.has(Self::place(mount, *byte)));
        }
    }
}
