//! Positions squeezed into a few words, so that a search can hold millions.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::Puzzle;

/// A puzzle whose positions can be stored apart from its rules and goal.
pub(crate) trait Packable: Puzzle {
    /// Writes the position. All positions of one puzzle take the same number of bits.
    fn pack(&self, bits: &mut BitWriter);

    /// Becomes a position that this same puzzle packed.
    fn unpack(&mut self, bits: &mut BitReader);

    /// Becomes another position of this same puzzle, without allocating.
    fn copy_position(&mut self, from: &Self);
}

/// A word with its lowest `count` bits set, for `count` from 1 to 64.
pub(super) fn low_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// The places of a word's set bits, lowest first.
pub(super) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// The sum of the numbers of three bits each that two words hold, with no carry from one to the next.
#[inline]
pub(super) fn octal_sum(one: u64, other: u64) -> u64 {
    const LOW: u64 = 0o333_333_333_333_333_333_333;
    const HIGH: u64 = 0o444_444_444_444_444_444_444;
    ((one & LOW) + (other & LOW)) ^ ((one ^ other) & HIGH)
}

/// A hash of some words that is the same on any machine.
#[inline]
pub(crate) fn fingerprint(words: &[u64]) -> u64 {
    words.iter().fold(0, |hash, word| FixedState::default().hash_one((hash, word)))
}

#[derive(Default)]
pub(crate) struct BitWriter {
    words: Vec<u64>,
    len: usize,
}

impl BitWriter {
    /// Packs `position` in place of what was here.
    pub fn pack(&mut self, position: &impl Packable) -> &[u64] {
        self.words.clear();
        self.len = 0;
        position.pack(self);
        &self.words
    }

    /// Appends the low `count` bits of `value`, whose other bits must be clear.
    #[inline]
    pub(super) fn write(&mut self, value: u64, count: usize) {
        let used = self.len % 64;
        match self.words.last_mut() {
            Some(last) if used > 0 => {
                *last |= value << used;
                if used + count > 64 {
                    self.words.push(value >> (64 - used));
                }
            }
            _ => self.words.push(value),
        }
        self.len += count;
    }
}

pub(crate) struct BitReader<'a> {
    words: &'a [u64],
    at: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(words: &'a [u64]) -> Self {
        Self { words, at: 0 }
    }

    #[inline]
    pub(super) fn read(&mut self, count: usize) -> u64 {
        let (word, used) = (self.at / 64, self.at % 64);
        let mut value = self.words[word] >> used;
        if used + count > 64 {
            value |= self.words[word + 1] << (64 - used);
        }
        self.at += count;
        value & low_bits(count)
    }
}
