//! The wheels as bit planes: one word holds the same tooth of 64 wheels.

use super::{Direction, Wheel};
use crate::sim::packing::low_bits;

type Block = [u64; Wheel::TEETH];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Train {
    pub len: usize,
    /// The bits past the last wheel stay clear.
    pub blocks: Vec<Block>,
}

impl Train {
    pub fn new(wheels: &[Wheel]) -> Self {
        let mut blocks = vec![Block::default(); wheels.len().div_ceil(64)];
        for (index, eight) in wheels.chunks(8).enumerate() {
            let bytes =
                eight.iter().rev().fold(0, |bytes, wheel| bytes << 8 | u64::from(wheel.bits()));
            for (tooth, plane) in blocks[index / 8].iter_mut().enumerate() {
                // The product gathers the lowest bit of each byte into the highest byte.
                let teeth =
                    (bytes >> tooth & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080);
                *plane |= teeth >> 56 << (index % 8 * 8);
            }
        }
        Self { len: wheels.len(), blocks }
    }

    pub fn wheel(&self, index: usize) -> Wheel {
        let teeth = self.blocks[index / 64].iter().rev();
        Wheel::from_bits(teeth.fold(0, |bits, plane| bits << 1 | (plane >> (index % 64) & 1) as u8))
    }

    pub fn south_count(&self) -> usize {
        self.blocks.iter().map(|block| block[Wheel::TOP].count_ones() as usize).sum()
    }

    /// A bit for each wheel of the block that slips against the next. The last wheel always does.
    #[inline]
    pub fn slips(&self, block: usize) -> u64 {
        let here = &self.blocks[block];
        let (beyond, end) = match self.blocks.get(block + 1) {
            Some(next) => (next[Wheel::LEFT] << 63, 0),
            None => (0, 1 << ((self.len - 1) % 64)),
        };
        !(here[Wheel::RIGHT] ^ (here[Wheel::LEFT] >> 1 | beyond)) | end
    }

    /// The indices of the first and last wheels that grip their way to `index`.
    #[inline]
    pub fn gripped_with(&self, index: usize) -> (usize, usize) {
        let (home, onward) = (index / 64, u64::MAX << (index % 64));
        let (mut block, mut slips) = (home, self.slips(home) & onward);
        while slips == 0 {
            block += 1;
            slips = self.slips(block);
        }
        let last = block * 64 + slips.trailing_zeros() as usize;

        (block, slips) = (home, self.slips(home) & !onward);
        while slips == 0 && block > 0 {
            block -= 1;
            slips = self.slips(block);
        }
        (slips.checked_ilog2().map_or(0, |slip| block * 64 + slip as usize + 1), last)
    }

    /// Turns the wheels from `first` to `last`: those at even indices one way, the rest the other.
    #[inline]
    pub fn turn(&mut self, first: usize, last: usize, even: Direction) {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let clockwise = if even == Direction::Cw { EVEN } else { !EVEN };
        let turn = |block: &mut Block, moving: u64| {
            let (old, cw, ccw) = (*block, moving & clockwise, moving & !clockwise);
            for (tooth, plane) in block.iter_mut().enumerate() {
                *plane =
                    old[tooth] & !moving | old[(tooth + 7) % 8] & cw | old[(tooth + 1) % 8] & ccw;
            }
        };
        let (from_first, to_last) = (u64::MAX << (first % 64), low_bits(last % 64 + 1));
        match &mut self.blocks[first / 64..=last / 64] {
            [] => {}
            [only] => turn(only, from_first & to_last),
            [head, whole @ .., tail] => {
                turn(head, from_first);
                whole.iter_mut().for_each(|block| turn(block, u64::MAX));
                turn(tail, to_last);
            }
        }
    }
}
