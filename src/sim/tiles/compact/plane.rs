//! A set of cells of a small grid, in a few words.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::sim::{packing::set_bits, tiles::Side};

/// `N` words of rows, from the floor up, with `ROW` bits to a row and the leftmost cell lowest.
///
/// The top bit of each row is no cell. It stops carries, and what a shift puts there does no harm
/// once the plane is intersected with one of real cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Plane<const N: usize, const ROW: usize>(pub [u64; N]);

impl<const N: usize, const ROW: usize> Plane<N, ROW> {
    const ROWS_PER_WORD: usize = 64 / ROW;
    const FIRST_ROW: u64 = (1 << ROW) - 1;
    const FIRST_COLUMN: u64 = u64::MAX / Self::FIRST_ROW;
    const SPARE: u64 = Self::FIRST_COLUMN << (ROW - 1);

    pub const EMPTY: Self = Self([0; N]);
    pub const FULL: Self = Self([!Self::SPARE; N]);
    pub const FLOOR: Self = {
        let mut words = [0; N];
        words[0] = Self::FIRST_ROW >> 1;
        Self(words)
    };

    /// Whether a grid of this size fits.
    pub const fn holds(width: usize, height: usize) -> bool {
        width < ROW && height <= N * Self::ROWS_PER_WORD
    }

    /// A plain loop, since `array::from_fn` is inlined only with link-time optimisation.
    #[inline]
    pub fn of_words(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; N];
        for (index, own) in words.iter_mut().enumerate() {
            *own = word(index);
        }
        Self(words)
    }

    /// The one cell at `place`, which is `y * ROW + x`.
    #[inline]
    pub fn at(place: usize) -> Self {
        Self::of_words(|word| u64::from(word == place / 64) << (place % 64))
    }

    /// One colour of a chequerboard: that of `place` for the left, and the other for the right.
    #[inline]
    pub fn chequered(place: usize, side: Side) -> Self {
        let odd_rows = (u64::MAX / ((1 << ROW) + 1)) << ROW;
        let even = 0x5555_5555_5555_5555 ^ odd_rows;
        Self(
            [if (place / ROW + place).is_multiple_of(2) == (side == Side::Left) {
                even
            } else {
                !even
            }; N],
        )
    }

    /// The cells of row `y` that are set in `bits`.
    #[inline]
    pub fn in_row(y: usize, bits: u64) -> Self {
        let (home, shift) = (y * ROW / 64, y * ROW % 64);
        Self::of_words(|word| if word == home { bits << shift } else { 0 })
    }

    #[inline]
    pub fn has(self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    #[inline]
    pub fn row(self, y: usize) -> u64 {
        self.0[y * ROW / 64] >> (y * ROW % 64) & Self::FIRST_ROW
    }

    /// Visits the place of each cell, from the floor up and from left to right.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, word) in self.0.into_iter().enumerate() {
            set_bits(word).for_each(|bit| visit(index * 64 + bit));
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The rows under each cell, in all.
    #[inline]
    pub fn heights(self) -> u32 {
        let mut total = 0;
        self.for_each(|place| total += (place / ROW) as u32);
        total
    }

    #[inline]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self::of_words(|word| change(self.0[word]))
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self::of_words(|word| join(self.0[word], other.0[word]))
    }

    /// Each cell moved one to the left.
    #[inline]
    pub fn left(self) -> Self {
        self.map(|word| word >> 1)
    }

    /// Each cell moved one to the right.
    #[inline]
    pub fn right(self) -> Self {
        self.map(|word| word << 1)
    }

    /// Each cell moved one up.
    #[inline]
    pub fn up(self) -> Self {
        let carried = |word: usize| if word > 0 { self.0[word - 1] >> (64 - ROW) } else { 0 };
        Self::of_words(|word| self.0[word] << ROW | carried(word))
    }

    /// Each cell moved one down.
    #[inline]
    pub fn down(self) -> Self {
        let carried = |word: usize| if word + 1 < N { self.0[word + 1] << (64 - ROW) } else { 0 };
        Self::of_words(|word| self.0[word] >> ROW | carried(word))
    }

    /// These cells, with those that are in `dropping` moved one down.
    #[inline]
    pub fn lowered(self, dropping: Self) -> Self {
        (self - dropping) | (self & dropping).down()
    }

    /// The cells to the left and right of these.
    #[inline]
    pub fn beside(self) -> Self {
        self.left() | self.right()
    }

    /// These cells and all that are over one.
    #[inline]
    pub fn and_over(mut self) -> Self {
        let mut carried = 0;
        for word in &mut self.0 {
            *word |= carried;
            (0..Self::ROWS_PER_WORD.ilog2()).for_each(|step| *word |= *word << (ROW << step));
            carried = *word >> (64 - ROW);
        }
        self
    }

    /// These cells and all that are under one.
    #[inline]
    pub fn and_under(mut self) -> Self {
        let mut carried = 0;
        for word in self.0.iter_mut().rev() {
            *word |= carried;
            (0..Self::ROWS_PER_WORD.ilog2()).for_each(|step| *word |= *word >> (ROW << step));
            carried = *word << (64 - ROW);
        }
        self
    }

    /// The whole of each column that has one of these cells.
    #[inline]
    pub fn columns(self) -> Self {
        Self([self.and_under().row(0) * Self::FIRST_COLUMN; N])
    }

    /// These cells, and those of `open` that an unbroken line of it joins to the right of one.
    #[inline]
    pub fn spread_right(self, open: Self) -> Self {
        self | (self.right() & open).zip(open, |seeds, open| ((open + seeds) ^ open) & open | seeds)
    }

    /// These cells, and those of `open` that an unbroken line of it joins to the left of one.
    #[inline]
    pub fn spread_left(self, open: Self) -> Self {
        self.zip(open, |mut reached, mut open| {
            for step in 0..ROW.ilog2() {
                reached |= open & reached >> (1 << step);
                open &= open >> (1 << step);
            }
            reached
        })
    }

    /// The first cell of each row, seen from `side`.
    #[inline]
    pub fn first_from(self, side: Side) -> Self {
        match side {
            Side::Left => self.map(|word| word & !((word | Self::SPARE) - Self::FIRST_COLUMN)),
            Side::Right => self - self.spread_left(Self::FULL).left(),
        }
    }

    /// The first cell in reading order.
    pub fn first_read(self) -> Self {
        let mut first = Self::EMPTY;
        self.first_from(Side::Left).for_each(|place| first = Self::at(place));
        first
    }
}

impl<const N: usize, const ROW: usize> BitAnd for Plane<N, ROW> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const N: usize, const ROW: usize> BitOr for Plane<N, ROW> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const N: usize, const ROW: usize> BitXor for Plane<N, ROW> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
}

/// The cells of one plane that are not in another.
impl<const N: usize, const ROW: usize> Sub for Plane<N, ROW> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
