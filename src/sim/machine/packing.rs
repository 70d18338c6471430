//! A position in two or three bits for each cell, and a few for each wheel.

use super::{Machine, Side, Wheel};
use crate::sim::{
    packing::{BitReader, BitWriter, Packable},
    tiles::Word,
};

/// Enough for how far a wheel has turned.
const TURN_BITS: usize = 3;
const COLUMN_BITS: usize = Machine::LONGEST_SIDE.ilog2() as usize + 1;

/// How far `wheel` is turned from the way round in which its bits are least. Turning it does not
/// change that way round, and a wheel that looks the same after a turn gets the same number.
fn turns(wheel: Wheel) -> i32 {
    (0..Wheel::TEETH as i32).min_by_key(|&teeth| wheel.turned(-teeth).bits()).unwrap_or(0)
}

impl Machine {
    /// The bits that a word of a row takes, and a wheel's height. Only magnets change its column.
    fn bit_counts(&self) -> (usize, usize) {
        (self.width().min(64), self.height().ilog2() as usize + 1)
    }
}

/// The count of broken gems is left out: it matters only once a level is lost.
impl Packable for Machine {
    fn pack(&self, bits: &mut BitWriter) {
        let (width, y_bits) = self.bit_counts();
        bits.write(u64::from(self.side == Side::Right), 1);
        for word in &self.grid.words {
            bits.write(word.solid & !word.gem, width);
            bits.write(word.gem | word.iron, width);
            if self.has_magnets {
                bits.write(word.magnet, width);
            }
        }
        for placed in &self.wheels {
            let state = (placed.cell.y as u64) << TURN_BITS | turns(placed.wheel) as u64;
            bits.write(state, y_bits + TURN_BITS);
            if self.has_magnets {
                bits.write(placed.cell.x as u64, COLUMN_BITS);
            }
        }
    }

    fn unpack(&mut self, bits: &mut BitReader) {
        let (width, y_bits) = self.bit_counts();
        self.side = if bits.read(1) == 1 { Side::Right } else { Side::Left };
        for word in &mut self.grid.words {
            let (dull, special) = (bits.read(width), bits.read(width));
            *word = Word {
                solid: dull | special,
                gem: special & !dull,
                iron: special & dull,
                magnet: if self.has_magnets { bits.read(width) } else { 0 },
                loose: 0,
            };
        }
        for placed in &mut self.wheels {
            placed.wheel = placed.wheel.turned(bits.read(TURN_BITS) as i32 - turns(placed.wheel));
            placed.cell.y = bits.read(y_bits) as usize;
            if self.has_magnets {
                placed.cell.x = bits.read(COLUMN_BITS) as usize;
            }
        }
    }

    fn copy_position(&mut self, from: &Self) {
        self.grid.words.copy_from_slice(&from.grid.words);
        self.wheels.copy_from_slice(&from.wheels);
        (self.side, self.gems_broken, self.at_rest) = (from.side, from.gems_broken, from.at_rest);
    }
}
