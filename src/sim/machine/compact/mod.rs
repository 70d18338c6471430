//! A small machine as the solver sees it.

mod lamps;
mod wheels;

use lamps::Lamps;
use smallvec::SmallVec;
use wheels::{Axles, Wheels};

use super::{Goal, Machine};
use crate::sim::{
    space::{OnSuccessor, Space, Successor},
    tiles::compact::{Allowed, Compact, GoalPlanes, Packer, Plane, Seams, TilePlanes},
};

#[derive(Clone, Copy)]
struct Position<const N: usize, const ROW: usize> {
    /// The wheels are among the hard tiles.
    tiles: TilePlanes<N, ROW>,
    wheels: Wheels,
    /// The cells that hold a wheel.
    cells: Plane<N, ROW>,
}

impl<const N: usize, const ROW: usize> Position<N, ROW> {
    /// The tiles as they are packed, with only iron hard.
    #[inline]
    fn plain_tiles(&self) -> TilePlanes<N, ROW> {
        TilePlanes { hard: self.tiles.hard - self.cells, ..self.tiles }
    }
}

enum SmallGoal<const N: usize, const ROW: usize> {
    Tiles(GoalPlanes<N, ROW>),
    Wheels(Lamps),
}

struct SmallMachine<const N: usize, const ROW: usize> {
    start: Position<N, ROW>,
    height: usize,
    /// Nothing would fall between throws.
    settled: bool,
    mounts: Axles<N, ROW>,
    target: SmallGoal<N, ROW>,
    packer: Packer<N, ROW>,
}

impl Compact for (&Machine, &Goal) {
    fn space<const N: usize, const ROW: usize>(&self) -> Box<dyn Space> {
        let (machine, goal) = *self;
        let (mounts, wheels) = Axles::<N, ROW>::new(machine.wheels());
        let tiles = TilePlanes::new(&machine.grid, machine.side, goal.of_tiles());
        let start = Position { tiles, wheels, cells: mounts.cells(&wheels) };
        let fixed = Seams::among(start.cells).clusters(tiles.hard, Plane::FLOOR);
        Box::new(SmallMachine {
            start,
            height: machine.height(),
            settled: machine.at_rest,
            mounts,
            target: match goal {
                Goal::Tiles(goal) => SmallGoal::Tiles(GoalPlanes::new(goal, fixed)),
                Goal::Wheels(goal) => SmallGoal::Wheels(Lamps::new(machine.wheels(), goal)),
                Goal::All(_) => unreachable!("an `All` is searched by its whole positions"),
            },
            packer: Packer::new(&start.plain_tiles(), fixed - start.cells),
        })
    }
}

impl<const N: usize, const ROW: usize> SmallMachine<N, ROW> {
    #[inline]
    fn unpack(&self, words: &[u64]) -> Position<N, ROW> {
        let (tiles, wheels) = words.split_at(self.packer.words());
        let (tiles, wheels) = (self.packer.unpack(tiles), Wheels::unpack(wheels));
        let cells = self.mounts.cells(&wheels);
        Position { tiles: TilePlanes { hard: tiles.hard | cells, ..tiles }, wheels, cells }
    }

    fn fall(&self, Position { tiles, wheels, cells }: &mut Position<N, ROW>, slips: Seams<N, ROW>) {
        tiles.fall(tiles.loose(slips), slips, |dropping| {
            self.mounts.lower(wheels, dropping);
            *cells = cells.lowered(dropping);
        });
    }

    #[inline]
    fn bound(
        &self,
        Position { tiles, wheels, cells }: &Position<N, ROW>,
        most: u32,
    ) -> Option<u32> {
        match &self.target {
            SmallGoal::Tiles(aim) => aim.left(tiles, *cells, most),
            SmallGoal::Wheels(lamps) => {
                let idle = !tiles.exposed().meets(*cells);
                lamps.left(wheels, tiles.side, idle).filter(|&left| left <= most)
            }
        }
    }
}

impl<const N: usize, const ROW: usize> Space for SmallMachine<N, ROW> {
    fn start(&self) -> Vec<u64> {
        let mut wheels = vec![0; self.mounts.words()];
        self.start.wheels.pack(&mut wheels);
        [self.packer.pack(&self.start.plain_tiles()), wheels].concat()
    }

    fn left(&self, position: &[u64]) -> Option<u32> {
        self.bound(&self.unpack(position), u32::MAX)
    }

    fn guess(&self, position: &[u64]) -> u32 {
        let Position { tiles, wheels, cells } = self.unpack(position);
        match &self.target {
            SmallGoal::Tiles(aim) => aim.guess(&tiles, cells),
            SmallGoal::Wheels(lamps) => 8 * lamps.guess(&wheels) + tiles.solid.count(),
        }
    }

    fn expand(&self, position: &[u64], _: usize, most: u32, visit: OnSuccessor) {
        let now = self.unpack(position);
        let Position { tiles, cells, .. } = now;
        let (slips, joints) = (self.mounts.slips(&now.wheels, cells), tiles.solid.joints(cells));
        let (mut words, mut packed) =
            (SmallVec::<[u64; 16]>::from_slice(position), now.plain_tiles());
        let mut offer = |by, alike, next: &Position<N, ROW>| {
            if let Some(left) = self.bound(next, most) {
                let (tiles, wheels) = words.split_at_mut(self.packer.words());
                self.packer.repack(&next.plain_tiles(), &packed, tiles);
                next.wheels.pack(wheels);
                packed = next.plain_tiles();
                visit(Successor { by, alike, left }, &words);
            }
        };

        let allowed = match &self.target {
            SmallGoal::Tiles(aim) => aim.allowed(&tiles, cells, most),
            SmallGoal::Wheels(_) => Allowed { targets: Plane::FULL, idle: true },
        };
        let telling = tiles.exposed() - (tiles.hard - cells);
        allowed.for_each(telling, self.height, |y, alike, hit| {
            let mut next = Position { tiles: tiles.after(hit - cells), ..now };
            let (mut slips_now, mut let_go) = (slips, hit.meets(joints - cells));
            if hit.meets(cells) {
                let chain = slips.clusters(cells, hit);
                let struck = y * ROW + hit.row(y).trailing_zeros() as usize;
                self.mounts.turn(&mut next.wheels, chain, struck, tiles.side);
                slips_now = self.mounts.slips(&next.wheels, cells);
                let_go = !((slips_now.right - slips.right) | (slips_now.up - slips.up)).is_empty();
            }
            if let_go || !self.settled {
                self.fall(&mut next, slips_now);
            }
            offer(y, alike, &next);
        });
    }
}
