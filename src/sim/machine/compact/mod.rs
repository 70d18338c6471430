//! A small machine as the solver sees it.

mod aim;
mod chains;
mod lamps;
mod magnets;
mod position;
mod reach;
mod table;
mod throw;
mod wheels;

use aim::Aim;
use magnets::Magnets;
use position::Position;
use reach::Reach;
use smallvec::SmallVec;
use wheels::Axles;

use super::{Goal, Machine};
use crate::sim::{
    player::{Look, Player, player},
    space::{OnSuccessor, Scout, Space, Successor},
    tiles::compact::{Compact, Packer, Plane, TilePlanes},
};

struct SmallMachine<const N: usize, const ROW: usize> {
    start: Position<N, ROW>,
    height: usize,
    /// Every cell of the board.
    board: Plane<N, ROW>,
    /// Nothing would fall between throws.
    settled: bool,
    has_magnets: bool,
    axles: Axles<N, ROW>,
    aim: Aim<N, ROW>,
    packer: Packer<N, ROW>,
}

impl Compact for (&Machine, &Goal) {
    fn space<const N: usize, const ROW: usize>(&self) -> Box<dyn Space> {
        let (machine, goal) = *self;
        let tiles = TilePlanes::new(&machine.grid, machine.side, goal.asked_of_tiles().as_ref());
        let (reach, fixed) = Reach::of::<N, ROW>(machine, goal, &tiles);
        let (axles, wheels) = Axles::new(&reach.placed(), machine.has_magnets);
        let (cells, magnets) = (axles.cells(&wheels), Magnets::of(&machine.grid));
        let start = Position { tiles, wheels, cells, magnets };
        let row = |y| Plane::in_row(y, (1 << machine.width()) - 1);
        Box::new(SmallMachine {
            start,
            height: machine.height(),
            board: (0..machine.height()).map(row).fold(Plane::EMPTY, |all, row| all | row),
            settled: machine.at_rest,
            has_magnets: machine.has_magnets,
            axles,
            aim: Aim::new(goal, reach, tiles.hard, fixed),
            packer: Packer::new(&start.plain_tiles(), fixed - cells),
        })
    }
}

impl<const N: usize, const ROW: usize> SmallMachine<N, ROW> {
    /// Packs all but the tiles, which come first in `words`.
    #[inline]
    fn pack_fittings(&self, position: &Position<N, ROW>, words: &mut [u64]) {
        let (wheels, magnets) = words[self.packer.words()..].split_at_mut(self.axles.words());
        self.axles.pack(&position.wheels, wheels);
        if self.has_magnets {
            position.magnets.pack(magnets);
        }
    }

    /// Packs `position` into `words`, which hold a position whose tiles are `packed`.
    #[inline]
    fn repack(
        &self,
        position: &Position<N, ROW>,
        packed: &mut TilePlanes<N, ROW>,
        words: &mut [u64],
    ) {
        let tiles = position.plain_tiles();
        self.packer.repack(&tiles, packed, &mut words[..self.packer.words()]);
        self.pack_fittings(position, words);
        *packed = tiles;
    }

    #[inline]
    fn unpack(&self, words: &[u64]) -> Position<N, ROW> {
        let (tiles, rest) = words.split_at(self.packer.words());
        let (wheels, magnets) = rest.split_at(self.axles.words());
        let (tiles, wheels) = (self.packer.unpack(tiles), self.axles.unpack(wheels));
        let magnets = if self.has_magnets { Magnets::unpack(magnets) } else { Magnets::NONE };
        let cells = self.axles.cells(&wheels);
        let hard = tiles.hard | cells | magnets.all();
        Position { tiles: TilePlanes { hard, ..tiles }, wheels, cells, magnets }
    }

    /// The wheels that no throw need hit again, since it may as well pass through the empty top row.
    #[inline]
    fn finished(&self, now: &Position<N, ROW>) -> Plane<N, ROW> {
        if now.tiles.solid.row(self.height - 1) == 0 {
            self.aim.finished(now)
        } else {
            Plane::EMPTY
        }
    }

    /// Visits the steps, but for those that hit a tile that is `spared`.
    #[inline]
    fn expand_sparing(
        &self,
        position: &[u64],
        most: u32,
        spared: impl Fn(&Position<N, ROW>) -> Plane<N, ROW>,
        visit: OnSuccessor,
    ) {
        let now = self.unpack(position);
        let (mut words, mut packed) =
            (SmallVec::<[u64; 16]>::from_slice(position), now.plain_tiles());
        self.for_each_throw(&now, most, spared(&now), |by, alike, next| {
            if let Some(left) = self.aim.left(next, most) {
                self.repack(next, &mut packed, &mut words);
                visit(Successor { by, alike, left }, &words);
            }
        });
    }
}

impl<const N: usize, const ROW: usize> Space for SmallMachine<N, ROW> {
    fn start(&self) -> Vec<u64> {
        let mut words = self.packer.pack(&self.start.plain_tiles());
        let fittings = self.axles.words() + if self.has_magnets { 2 * N } else { 0 };
        words.resize(words.len() + fittings, 0);
        self.pack_fittings(&self.start, &mut words);
        words
    }

    fn left(&self, position: &[u64]) -> Option<u32> {
        self.aim.left(&self.unpack(position), u32::MAX)
    }

    fn guess(&self, position: &[u64]) -> u32 {
        self.aim.guess(&self.unpack(position))
    }

    fn expand(&self, position: &[u64], _: usize, most: u32, visit: OnSuccessor) {
        self.expand_sparing(position, most, |_| Plane::EMPTY, visit);
    }

    fn expand_for_one_win(&self, position: &[u64], _: usize, most: u32, visit: OnSuccessor) {
        self.expand_sparing(position, most, |now| self.finished(now), visit);
    }

    fn is_quick_when_tight(&self) -> bool {
        true
    }

    fn explore(&self, position: &[u64], _: usize, most: u32, scout: &mut dyn Scout) {
        let now = self.unpack(position);
        let (mut words, mut packed) =
            (SmallVec::<[u64; 16]>::from_slice(position), now.plain_tiles());
        self.for_each_throw(&now, most, self.finished(&now), |by, alike, next| {
            let guess = self.aim.guess(next);
            if scout.wants(by, guess)
                && let Some(left) = self.aim.left(next, most)
            {
                self.repack(next, &mut packed, &mut words);
                scout.offer(Successor { by, alike, left }, guess, &words, &words);
            }
        });
    }

    fn player(&self) -> Option<Box<dyn Player + '_>> {
        let look = |now: &Position<N, ROW>, _| Look { gap: self.aim.gap(now), usual: None };
        Some(player(self.start, look, |now, y| self.throw_in_row(now, y)))
    }

    fn sharpen(&mut self, steps: usize) -> bool {
        self.aim.sharpen(steps)
    }
}
