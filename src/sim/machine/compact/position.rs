//! A position of a small machine, and how its loads move.

use super::{
    magnets::Magnets,
    wheels::{Axles, Wheels},
};
use crate::sim::{
    machine::Heading,
    tiles::compact::{Plane, Seams, TilePlanes},
};

#[derive(Clone, Copy)]
pub(super) struct Position<const N: usize, const ROW: usize> {
    /// The wheels and the magnets are among the hard tiles.
    pub tiles: TilePlanes<N, ROW>,
    pub wheels: Wheels,
    /// The cells that hold a wheel.
    pub cells: Plane<N, ROW>,
    pub magnets: Magnets<N, ROW>,
}

/// The tiles that are pulled each way, in the order of [`Heading::ALL`].
type Pulls<const N: usize, const ROW: usize> = [Plane<N, ROW>; 4];

#[inline]
fn stepped<const N: usize, const ROW: usize>(cells: Plane<N, ROW>, way: Heading) -> Plane<N, ROW> {
    match way {
        Heading::Up => cells.up(),
        Heading::Right => cells.right(),
        Heading::Down => cells.down(),
        Heading::Left => cells.left(),
    }
}

impl<const N: usize, const ROW: usize> Position<N, ROW> {
    /// The tiles that may part from one another without breaking.
    #[inline]
    pub fn seamed(&self) -> Plane<N, ROW> {
        self.cells | self.magnets.all()
    }

    /// The tiles that break and may hold others up.
    #[inline]
    pub fn joints(&self) -> Plane<N, ROW> {
        self.tiles.solid.joints(self.seamed()) - self.cells
    }

    /// The tiles as they are packed, with only iron hard.
    #[inline]
    pub fn plain_tiles(&self) -> TilePlanes<N, ROW> {
        TilePlanes { hard: self.tiles.hard - self.seamed(), ..self.tiles }
    }

    /// Lets fall what `slips` and broken tiles have left loose.
    pub fn fall(&mut self, slips: Seams<N, ROW>, axles: &Axles<N, ROW>) {
        let Self { tiles, wheels, cells, magnets } = self;
        tiles.fall(tiles.loose(slips), slips, |dropping| {
            axles.lower(wheels, dropping);
            *cells = cells.lowered(dropping);
            *magnets = magnets.map(|plane| plane.lowered(dropping));
        });
    }

    /// What the `turning` wheels pull, of which some turn `clockwise`, or `None` if they jam.
    #[inline]
    pub fn pulls(
        &self,
        turning: Plane<N, ROW>,
        clockwise: Plane<N, ROW>,
        slips: Seams<N, ROW>,
        board: Plane<N, ROW>,
    ) -> Option<Pulls<N, ROW>> {
        let (magnets, mut pulls) = (self.magnets.all(), [Plane::EMPTY; 4]);
        if !magnets.meets(turning.beside() | turning.up() | turning.down()) {
            return Some(pulls);
        }
        let slipping = [slips.up, slips.right, slips.up.up(), slips.right.right()];
        let gripped = |wheels: Plane<N, ROW>, side: usize| {
            stepped(wheels - slipping[side % 4], Heading::ALL[side % 4]) & magnets
        };
        let facing = Seams::between(self.cells, magnets);
        let seams = Seams { right: slips.right | facing.right, up: slips.up | facing.up };
        let (mut held, mut entered) = (turning, Plane::EMPTY);
        for (index, way) in Heading::ALL.into_iter().enumerate() {
            let mut seeds = gripped(clockwise, index + 3) | gripped(turning - clockwise, index + 1);
            while !seeds.is_empty() {
                let load = seams.clusters(self.tiles.solid, seeds.first_read());
                let moved = stepped(load, way) & board;
                let in_the_way = (self.tiles.solid - load) | entered;
                if load.meets(held) || moved.count() < load.count() || moved.meets(in_the_way) {
                    return None;
                }
                (held, entered, seeds) = (held | load, entered | moved, seeds - load);
                pulls[index] = pulls[index] | load;
            }
        }
        Some(pulls)
    }

    /// Moves the loads. Says whether there were any.
    #[inline]
    pub fn carry(&mut self, pulls: Pulls<N, ROW>, axles: &Axles<N, ROW>) -> bool {
        let mut any = false;
        for (load, way) in pulls.into_iter().zip(Heading::ALL).filter(|it| !it.0.is_empty()) {
            let moved = |plane: Plane<N, ROW>| (plane - load) | stepped(plane & load, way);
            let TilePlanes { solid, gem, hard, .. } = &mut self.tiles;
            for plane in [solid, gem, hard, &mut self.cells] {
                *plane = moved(*plane);
            }
            self.magnets = self.magnets.map(moved);
            axles.shift(&mut self.wheels, load, way);
            any = true;
        }
        any
    }
}
