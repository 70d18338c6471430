//! A small cave as the solver sees it.

use smallvec::SmallVec;

use super::{Cave, Goal, Gravity};
use crate::sim::{
    player::{Look, Player, player},
    space::{OnSuccessor, Space, Successor},
    tiles::compact::{Compact, GoalPlanes, Packer, Plane, Seams, TilePlanes},
};

struct SmallCave<const N: usize, const ROW: usize> {
    start: TilePlanes<N, ROW>,
    height: usize,
    gravity: Gravity,
    /// Nothing is ever loose between throws.
    settled: bool,
    aim: GoalPlanes<N, ROW>,
    packer: Packer<N, ROW>,
}

impl Compact for (&Cave, &Goal) {
    fn space<const N: usize, const ROW: usize>(&self) -> Box<dyn Space> {
        let (cave, goal) = *self;
        let start = TilePlanes::<N, ROW>::new(cave.grid(), cave.side(), Some(goal));
        let fixed = Seams::NONE.clusters(start.hard, Plane::FLOOR);
        Box::new(SmallCave {
            start,
            height: cave.grid().height(),
            gravity: cave.gravity(),
            settled: cave.gravity() == Gravity::Together && start.loose(Seams::NONE).is_empty(),
            aim: GoalPlanes::new(goal, start.hard, fixed),
            packer: Packer::new(&start, fixed),
        })
    }
}

impl<const N: usize, const ROW: usize> SmallCave<N, ROW> {
    /// The tiles after a throw that breaks `broken`. Only `joints` may hold others up.
    #[inline]
    fn after(
        &self,
        tiles: &TilePlanes<N, ROW>,
        broken: Plane<N, ROW>,
        joints: Plane<N, ROW>,
    ) -> TilePlanes<N, ROW> {
        let mut next = tiles.after(broken);
        if !self.settled || broken.meets(joints) {
            let loose = next.loose(Seams::NONE);
            let falling = match self.gravity {
                Gravity::Together => loose,
                Gravity::OnePerThrow => Seams::NONE.clusters(loose, loose.first_read()),
            };
            next.fall(falling, Seams::NONE, |_| ());
        }
        next
    }
}

impl<const N: usize, const ROW: usize> Space for SmallCave<N, ROW> {
    fn start(&self) -> Vec<u64> {
        self.packer.pack(&self.start)
    }

    fn left(&self, position: &[u64]) -> Option<u32> {
        self.aim.left(&self.packer.unpack(position), Plane::EMPTY, u32::MAX)
    }

    fn guess(&self, position: &[u64]) -> u32 {
        self.aim.guess(&self.packer.unpack(position), Plane::EMPTY)
    }

    fn expand(&self, position: &[u64], _: usize, most: u32, visit: OnSuccessor) {
        let tiles = self.packer.unpack(position);
        let joints = tiles.solid.joints(Plane::EMPTY);
        let mut words = SmallVec::<[u64; 16]>::from_slice(position);
        let mut packed = tiles;
        let allowed = self.aim.allowed(&tiles, Plane::EMPTY, most);
        allowed.for_each(tiles.exposed() - tiles.hard, self.height, |by, alike, broken| {
            let next = self.after(&tiles, broken, joints);
            if let Some(left) = self.aim.left(&next, Plane::EMPTY, most) {
                self.packer.repack(&next, &packed, &mut words);
                packed = next;
                visit(Successor { by, alike, left }, &words);
            }
        });
    }

    fn player(&self) -> Option<Box<dyn Player + '_>> {
        let look = |tiles: &TilePlanes<N, ROW>, _| Look { gap: self.aim.gap(tiles), usual: None };
        let make = |tiles: &mut TilePlanes<N, ROW>, y| {
            let broken = tiles.hit(y) - tiles.hard;
            let is_lost = broken.meets(self.aim.precious(tiles));
            *tiles = self.after(tiles, broken, tiles.solid.joints(Plane::EMPTY));
            !is_lost
        };
        Some(player(self.start, look, make))
    }
}
